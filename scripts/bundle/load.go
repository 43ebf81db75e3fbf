package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"go/version"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// A program is a package and all that it imports, parsed and type-checked.
type program struct {
	fset   *token.FileSet
	info   *types.Info
	root   *types.Package
	own    map[string]*types.Package // those to merge, by import path
	std    []*types.Package
	stdlib types.Importer
	files  []*source  // in the order that they are initialised
	start  []ast.Node // each variable's initial value and each init, likewise
}

type source struct {
	*ast.File
	text []byte
}

// load reads the packages that list found in dir.
func load(dir string, listings []listing) (*program, error) {
	listings = inInitOrder(listings)
	p := &program{fset: token.NewFileSet(), info: newInfo(), own: map[string]*types.Package{}}
	p.stdlib = importer.ForCompiler(p.fset, "gc", func(path string) (io.ReadCloser, error) { return openExport(dir, path, listings) })
	for _, l := range listings {
		var err error
		if l.Standard {
			var pkg *types.Package
			pkg, err = p.Import(l.ImportPath)
			p.std = append(p.std, pkg)
		} else {
			p.root, err = p.check(l)
			p.own[l.ImportPath] = p.root
		}
		if err != nil {
			return nil, err
		}
	}
	return p, nil
}

var directive = regexp.MustCompile(`^//(go:(build|embed|linkname|debug)| \+build) `)

// check parses and type-checks one of the packages to merge.
func (p *program) check(l listing) (*types.Package, error) {
	for _, name := range append(append(l.IgnoredGoFiles, l.CgoFiles...), l.SFiles...) {
		if !strings.HasSuffix(name, "_test.go") {
			return nil, fmt.Errorf("%s: is not plain Go for every platform; rewrite it or move it out", filepath.Join(l.Dir, name))
		}
	}
	if version.Compare("go"+l.Module.GoVersion, "go1.22") >= 0 {
		return nil, fmt.Errorf("%s: loop variables act differently in go %s and %s; lower the go line of go.mod", l.Dir, l.Module.GoVersion, goVersion)
	}
	pkg := types.NewPackage(l.ImportPath, "")
	var files []*ast.File
	var inits []ast.Node
	for _, name := range l.GoFiles {
		file, err := p.parse(filepath.Join(l.Dir, name))
		if err != nil {
			return nil, err
		}
		files = append(files, file)
		inits = append(inits, initFuncs(file)...)
	}
	err := types.NewChecker(&types.Config{Importer: p, GoVersion: goVersion}, p.fset, pkg, p.info).Files(files)
	p.start = append(append(p.start, initialValues(p.info)...), inits...)
	return pkg, err
}

func (p *program) parse(path string) (*ast.File, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	// The text is cut at line ends, and by offsets that a dropped CR would shift.
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	file, err := parser.ParseFile(p.fset, path, text, parser.ParseComments)
	if err != nil {
		return nil, err
	}
	for _, group := range file.Comments {
		for _, c := range group.List {
			if directive.MatchString(c.Text) {
				return nil, p.errorf(c, "%q cannot be carried into one file; do without it", c.Text)
			}
		}
	}
	for _, spec := range file.Imports {
		if name := spec.Name.String(); (name == "." || name == "_") && p.own[strings.Trim(spec.Path.Value, "\"`")] == nil {
			return nil, p.errorf(spec, "import %s by its name, not as %q", spec.Path.Value, name)
		}
	}
	p.files = append(p.files, &source{file, text})
	return file, nil
}

// Import makes a program a types.Importer.
func (p *program) Import(path string) (*types.Package, error) {
	if pkg := p.own[path]; pkg != nil {
		return pkg, nil
	}
	return p.importStandard(path)
}

// importStandard reads the types that the go on PATH compiled. The importer panics
// if that go is so new that it writes them in a format that it does not know.
func (p *program) importStandard(path string) (pkg *types.Package, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("cannot read package %q; build bundle with the go on PATH, and try again: %v", path, cause)
		}
	}()
	return p.stdlib.Import(path)
}

func newInfo() *types.Info {
	return &types.Info{
		Defs:  map[*ast.Ident]types.Object{},
		Uses:  map[*ast.Ident]types.Object{},
		Types: map[ast.Expr]types.TypeAndValue{},
	}
}

func initialValues(info *types.Info) (values []ast.Node) {
	for _, initializer := range info.InitOrder {
		values = append(values, initializer.Rhs)
	}
	return values
}

func initFuncs(file *ast.File) (inits []ast.Node) {
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Recv == nil && f.Name.Name == "init" {
			inits = append(inits, f)
		}
	}
	return inits
}

// A place is a node or an object.
type place interface{ Pos() token.Pos }

func (p *program) where(at place) token.Position { return p.fset.Position(at.Pos()) }

func (p *program) errorf(at place, format string, args ...interface{}) error {
	return fmt.Errorf("%s: %s", p.where(at), fmt.Sprintf(format, args...))
}
