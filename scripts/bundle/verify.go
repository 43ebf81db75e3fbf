package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
)

// verify type-checks the finished file, and checks that each name in it means what
// it did in the source and that start-up runs in the same order.
func (m *merger) verify(text []byte) error {
	file, err := parser.ParseFile(m.fset, "bundle.go", text, 0)
	if err != nil {
		return err
	}
	info := newInfo()
	config := types.Config{Importer: m.program, GoVersion: goVersion, Error: func(error) {}}
	_, typeErr := config.Check("main", m.fset, []*ast.File{file}, info)

	// After the package line, the imports and any new main, the identifiers
	// pair up with their sources.
	ids := idents(file)
	ids = ids[len(ids)-len(m.idents):]
	sourceOf := map[token.Pos]*ast.Ident{}
	for i, id := range ids {
		sourceOf[id.Pos()] = m.idents[i]
	}
	for i, id := range ids {
		was, now := m.info.Uses[m.idents[i]], info.Uses[id]
		if was == nil || now == nil || identity(was) == identity(now) {
			continue
		}
		if declared := sourceOf[now.Pos()]; declared == nil {
			return m.errorf(m.idents[i], "%q would come to mean %s; rename one", id.Name, now)
		} else if declared.Pos() != was.Pos() {
			return m.errorf(m.idents[i], "%q would come to mean the one at %s; rename one", id.Name, m.where(declared))
		}
	}
	if failure, ok := typeErr.(types.Error); ok {
		for i, id := range ids {
			if id.Pos() >= failure.Pos || i == len(ids)-1 {
				return m.errorf(m.idents[i], "once merged, %s; rename what clashes", failure.Msg)
			}
		}
	}

	var order []ast.Node
	for _, step := range append(initialValues(info), initFuncs(file)...) {
		if ids := idents(step); ids != nil {
			order = append(order, sourceOf[ids[0].Pos()])
		}
	}
	return m.verifyOrder(order)
}

// verifyOrder is given a source node from each step of the new file's start-up.
func (m *merger) verifyOrder(order []ast.Node) error {
	due := m.startUp()
	for _, node := range order {
		if len(due) > 0 && contains(due[0], node) {
			due = due[1:]
			continue
		}
		for _, step := range due {
			if contains(step, node) {
				return m.errorf(step, "this would run before %s, not after; move it into an init function", m.where(due[0]))
			}
		}
	}
	return nil
}

// startUp returns the kept steps of start-up whose order may matter: the init
// functions, and the initial values that have an effect or read a variable.
func (m *merger) startUp() (steps []ast.Node) {
	for _, step := range m.start {
		_, matters := step.(*ast.FuncDecl)
		for _, id := range idents(step) {
			v, ok := m.info.Uses[id].(*types.Var)
			matters = matters || ok && v.Parent() == v.Pkg().Scope()
		}
		for unit := range m.kept {
			if contains(unit, step) && (matters || m.hasEffect(step)) {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

func contains(outer, inner ast.Node) bool {
	return outer.Pos() <= inner.Pos() && inner.End() <= outer.End()
}
