package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// findEntry returns the function that the file is built around, given the values
// of -func and -main.
func (p *program) findEntry(function, start string) (*types.Func, error) {
	if function != "" {
		return p.findFunc(function)
	}
	advice := ""
	if start == "" {
		start, advice = "judge", "; rename it to start from main"
		if _, err := p.findFunc(start); err != nil {
			return p.findFunc("main")
		}
	}
	entry, err := p.findFunc(start)
	if err != nil {
		return nil, err
	}
	sig := entry.Type().(*types.Signature)
	if typeList(sig.Params()) != "io.Reader, io.Writer, io.Writer" || typeList(sig.Results()) != "int" {
		return nil, p.errorf(entry, "%s must be a func(stdin io.Reader, stdout, stderr io.Writer) int%s", start, advice)
	}
	return entry, nil
}

func typeList(tuple *types.Tuple) string {
	names := make([]string, tuple.Len())
	for i := range names {
		names[i] = types.Unalias(tuple.At(i).Type()).String()
	}
	return strings.Join(names, ", ")
}

func (p *program) findFunc(name string) (*types.Func, error) {
	if f, ok := p.root.Scope().Lookup(name).(*types.Func); ok {
		return f, nil
	}
	return nil, fmt.Errorf("%s has no function %q", p.root.Path(), name)
}

// units splits a declaration into the parts that are kept or dropped whole.
func units(decl ast.Decl) []ast.Node {
	group, ok := decl.(*ast.GenDecl)
	if !ok {
		return []ast.Node{decl}
	}
	if group.Tok == token.IMPORT {
		return nil // the file gets a new list
	}
	var specs []ast.Node
	for _, spec := range group.Specs {
		// These constants take their values from their places in the group.
		if v, ok := spec.(*ast.ValueSpec); ok && group.Tok == token.CONST && (v.Values == nil || mentions(v, "iota")) {
			return []ast.Node{decl}
		}
		specs = append(specs, spec)
	}
	return specs
}

// keep returns the units that the entry point or the program's start-up reaches,
// in the order that they are first reached.
func (p *program) keep(entry *types.Func) (reached []ast.Node) {
	declaredIn := map[types.Object]ast.Node{}
	var roots []ast.Node
	for _, file := range p.files {
		roots = append(roots, initFuncs(file.File)...)
		for _, decl := range file.Decls {
			for _, unit := range units(decl) {
				for _, id := range idents(unit) {
					if obj := p.info.Defs[id]; obj != nil {
						declaredIn[obj] = unit
					}
				}
				if spec, ok := unit.(*ast.ValueSpec); ok && p.hasEffect(spec) {
					roots = append(roots, unit)
				}
			}
		}
	}

	kept, interfaceMethods := map[ast.Node]bool{}, p.interfaceMethods()
	var visit func(unit ast.Node)
	visit = func(unit ast.Node) {
		if unit == nil || kept[unit] {
			return
		}
		kept[unit] = true
		reached = append(reached, unit)
		for _, id := range idents(unit) {
			visit(declaredIn[p.info.Uses[id]])
			for _, method := range declaredMethods(p.info.Defs[id]) {
				if interfaceMethods[method.Id()] {
					visit(declaredIn[method])
				}
			}
		}
	}
	visit(declaredIn[entry])
	for _, unit := range roots {
		visit(unit)
	}
	return reached
}

// hasEffect reports whether evaluating node may do more than make a value.
func (p *program) hasEffect(node ast.Node) (found bool) {
	ast.Inspect(node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			return false
		case *ast.UnaryExpr:
			found = found || n.Op == token.ARROW
		case *ast.CallExpr:
			fun, name := p.info.Types[n.Fun], types.ExprString(ast.Unparen(n.Fun))
			found = found || !fun.IsType() && (!fun.IsBuiltin() || name == "append" || name == "copy")
		}
		return true
	})
	return found
}

func declaredMethods(obj types.Object) (methods []*types.Func) {
	if name, ok := obj.(*types.TypeName); ok && !name.IsAlias() {
		for named, i := name.Type().(*types.Named), 0; i < named.NumMethods(); i++ {
			methods = append(methods, named.Method(i))
		}
	}
	return methods
}

// interfaceMethods holds the Id of each method of the program's interfaces, including
// those like fmt.Stringer that only the standard library mentions. A method of that
// name matters whatever its signature, since it may hide an embedded one that fits.
func (p *program) interfaceMethods() map[string]bool {
	methods := map[string]bool{}
	// The standard library asks for these without exporting an interface.
	for _, name := range []string{"Error", "Unwrap", "Is", "As", "Timeout", "Temporary", "IsBoolFlag", "IsZero"} {
		methods[name] = true
	}
	add := func(t types.Type) {
		if iface, ok := t.Underlying().(*types.Interface); ok {
			for i := 0; i < iface.NumMethods(); i++ {
				methods[iface.Method(i).Id()] = true
			}
		}
	}
	for _, value := range p.info.Types {
		add(value.Type)
	}
	for _, pkg := range p.std {
		for _, name := range pkg.Scope().Names() {
			add(pkg.Scope().Lookup(name).Type())
		}
	}
	return methods
}

// idents returns the identifiers in node, in order.
func idents(node ast.Node) (ids []*ast.Ident) {
	ast.Inspect(node, func(n ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok {
			ids = append(ids, id)
		}
		return true
	})
	return ids
}

func mentions(node ast.Node, name string) bool {
	for _, id := range idents(node) {
		if id.Name == name {
			return true
		}
	}
	return false
}
