package main

import (
	"go/ast"
	"go/types"
	"regexp"
)

// refuseClashes finds the names that cannot share a package.
func (m *merger) refuseClashes() error {
	topLevel, members := map[string]types.Object{}, map[string][]types.Object{}
	for _, id := range m.idents {
		obj := m.info.Defs[id]
		imported, isImport := m.info.Uses[id].(*types.PkgName)
		if isImport {
			obj = imported
		}
		switch {
		case obj == nil || id.Name == "_" || id.Name == "init" && obj.Parent() != nil:
		case isImport || obj.Parent() == obj.Pkg().Scope():
			if other := topLevel[id.Name]; other != nil && identity(other) != identity(obj) {
				return m.errorf(obj, "%q is also declared at %s; rename one", id.Name, m.where(other))
			}
			if id.Name == "main" && obj != m.entry || id.Name == "os" && m.addsMain && identity(obj) != "os" {
				return m.errorf(obj, "the name %q is needed for the file's own main; rename this or stop using it", id.Name)
			}
			topLevel[id.Name] = obj
		case obj.Parent() == nil && !obj.Exported():
			// An unexported method or field is nothing to another package's
			// interface, until the two are merged.
			for _, other := range members[id.Name] {
				if other.Pkg() != obj.Pkg() && (inInterface(other) || inInterface(obj)) {
					return m.errorf(obj, "%q would be confused with the one at %s; rename one", id.Name, m.where(other))
				}
			}
			members[id.Name] = append(members[id.Name], obj)
		}
	}
	return nil
}

// identity is the same for two imports of one package, and for nothing else.
func identity(obj types.Object) interface{} {
	if name, ok := obj.(*types.PkgName); ok {
		return name.Imported().Path()
	}
	return obj
}

func inInterface(obj types.Object) bool {
	method, ok := obj.(*types.Func)
	return ok && types.IsInterface(method.Type().(*types.Signature).Recv().Type())
}

var printsTypeName = regexp.MustCompile(`%[-+#\d.*\[\]]*(T|#[-+\d.*\[\]]*v)`)

// refuseReflection finds code that could tell at run time that it was bundled.
func (m *merger) refuseReflection() (err error) {
	movesType := false
	for _, id := range m.idents {
		if name, ok := m.info.Defs[id].(*types.TypeName); ok && name.Pkg().Name() != "main" {
			movesType = true
		}
		if obj := m.info.Uses[id]; obj != nil && obj.Pkg() != nil && id.Name != "DeepEqual" {
			switch path := obj.Pkg().Path(); path {
			case "reflect", "text/template", "html/template":
				return m.errorf(id, "%s could miss dropped methods or see package names; do without it", path)
			}
		}
	}
	for _, unit := range m.units {
		ast.Inspect(unit, func(n ast.Node) bool {
			if text, ok := n.(*ast.BasicLit); ok && movesType && printsTypeName.MatchString(text.Value) {
				err = m.errorf(text, "%s would name main as the package of every type; use another verb", printsTypeName.FindString(text.Value))
			}
			return err == nil
		})
	}
	return err
}
