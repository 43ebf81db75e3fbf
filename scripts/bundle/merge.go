package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"strings"
)

const newMain = "func main() {\n\tos.Exit(%s(os.Stdin, os.Stdout, os.Stderr))\n}\n"

// A merger joins the kept declarations. It copies their source text, less some
// cuts, which leaves every comment where its author put it.
type merger struct {
	*program
	kept     map[ast.Node]bool
	entry    *types.Func
	addsMain bool
	body     bytes.Buffer
	units    []ast.Node   // what body holds
	idents   []*ast.Ident // the source of each identifier in body, in order
	imports  []*types.PkgName
}

type span struct{ from, to int }

// merge starts with the entry point, which is the first of the reached units.
func merge(p *program, reached []ast.Node, entry *types.Func, wholeProgram bool) *merger {
	m := &merger{program: p, kept: map[ast.Node]bool{}, entry: entry, addsMain: wholeProgram && entry.Name() != "main"}
	for _, unit := range reached {
		m.kept[unit] = true
	}
	// It reads best from the top down, but code that runs at start-up must keep
	// the order that it had.
	files := p.files
	if len(m.startUp()) == 0 {
		files = p.filesOf(reached)
	}
	addEach := func(wanted func(ast.Node) bool) {
		for _, file := range files {
			for i, decl := range file.Decls {
				if wanted(decl) {
					m.add(file, i)
				}
			}
		}
	}
	addEach(func(decl ast.Node) bool { return decl == reached[0] })
	addEach(func(decl ast.Node) bool { return decl != reached[0] })
	return m
}

// filesOf returns the files that hold the units, in the order that the units first need them.
func (p *program) filesOf(units []ast.Node) (files []*source) {
	listed := map[*source]bool{}
	for _, unit := range units {
		for _, file := range p.files {
			if contains(file, unit) && !listed[file] {
				listed[file] = true
				files = append(files, file)
			}
		}
	}
	return files
}

// add copies the kept parts of a file's i'th declaration, and its comments.
func (m *merger) add(file *source, i int) {
	whole, before := m.extent(file, i), len(m.units)
	cuts := m.addUnits(file, file.Decls[i], whole.from)
	if len(m.units) == before {
		return // none of it is kept
	}
	from := whole.from
	for _, cut := range cuts {
		m.body.Write(file.text[from:cut.from])
		from = cut.to
	}
	m.body.Write(file.text[from:whole.to])
	m.body.WriteString("\n\n")
}

// extent returns the text that goes with a file's i'th declaration: all that
// follows the one before, and for the last, the rest of the file.
func (m *merger) extent(file *source, i int) span {
	whole := span{m.endOf(file, file.Name.End()), m.endOf(file, file.Decls[i].End())}
	if i > 0 {
		whole.from = m.endOf(file, file.Decls[i-1].End())
	}
	if i == len(file.Decls)-1 {
		whole.to = len(file.text)
	}
	return whole
}

// addUnits records the kept units of decl, whose text starts at from, and returns
// what to cut from that text: their qualifiers, and the other units.
func (m *merger) addUnits(file *source, decl ast.Decl, from int) (cuts []span) {
	if group, ok := decl.(*ast.GenDecl); ok && group.Lparen.IsValid() {
		from = m.endOf(file, group.Lparen+1)
	}
	for _, unit := range units(decl) {
		to := m.endOf(file, unit.End())
		switch {
		case m.kept[unit]:
			cuts = append(cuts, m.addUnit(unit)...)
		case bytes.HasPrefix(file.text[to:], []byte("\n")):
			cuts = append(cuts, span{from, to})
		default: // the next unit is on this one's line, so the line end before it stays
			lineStart := from + bytes.IndexByte(file.text[from:to], '\n') + 1
			cuts = append(cuts, span{lineStart, to})
		}
		from = to
	}
	return cuts
}

// addUnit records a unit's names and imports, and returns the qualifiers to cut
// from it, such as the "bfs." of bfs.Point.
func (m *merger) addUnit(unit ast.Node) (cuts []span) {
	m.units = append(m.units, unit)
	ids := idents(unit)
	for i, id := range ids {
		if name, ok := m.info.Uses[id].(*types.PkgName); ok {
			if m.own[name.Imported().Path()] != nil {
				cuts = append(cuts, span{m.where(id).Offset, m.where(ids[i+1]).Offset})
				continue
			}
			m.imports = append(m.imports, name)
		}
		m.idents = append(m.idents, id)
	}
	return cuts
}

var trailer = regexp.MustCompile(`^[ \t;]*(?:/\*(?s:.*?)\*/[ \t]*)*(?://.*)?`)

// endOf returns the offset of pos, moved past any comment on the rest of its line.
func (m *merger) endOf(file *source, pos token.Pos) int {
	offset := m.fset.Position(pos).Offset
	return offset + len(trailer.Find(file.text[offset:]))
}

// format returns the finished file, with a package line.
func (m *merger) format() ([]byte, error) {
	var imports []string
	body := m.body.String()
	if m.addsMain {
		imports, body = []string{`"os"`}, fmt.Sprintf(newMain, m.entry.Name())+"\n"+body
	}
	for _, name := range m.imports {
		spec := fmt.Sprintf("%q", name.Imported().Path())
		if name.Name() != path.Base(name.Imported().Path()) {
			spec = name.Name() + " " + spec
		}
		imports = append(imports, spec) // go/format sorts them and drops repeats
	}
	if imports != nil {
		body = "import (\n" + strings.Join(imports, "\n") + "\n)\n\n" + body
	}
	const layout = "// Bundled from %s (func %s) by gridbfs/scripts/bundle.\n\npackage main\n\n%s"
	return format.Source([]byte(fmt.Sprintf(layout, m.root.Path(), m.entry.Name(), body)))
}
