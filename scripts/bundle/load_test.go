package main

import (
	"bytes"
	"go/types"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"gridbfs/scripts/internal/gotest"
)

// An oldImporter acts as the real one does beside a newer go.
type oldImporter struct{}

func (oldImporter) Import(string) (*types.Package, error) { panic("export data version 4") }

func TestNewerGoIsAnError(t *testing.T) {
	p := &program{stdlib: oldImporter{}}
	const want = `cannot read package "io"; build bundle with the go on PATH, and try again: export data version 4`
	if _, err := p.Import("io"); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

// load imports the standard packages itself, and must not let that panic through.
func TestLoadBesideANewerGo(t *testing.T) {
	listings := []listing{
		{ImportPath: "io", Standard: true, Export: newerExport(t, "io")},
		{ImportPath: "m", Deps: []string{"io"}},
	}
	if _, err := load(".", listings); err == nil || !strings.Contains(err.Error(), `"io"`) {
		t.Errorf("got %v, want an error that names the package", err)
	}
}

// newerExport returns a file with the types of a standard package, marked with a
// version that no importer knows.
func newerExport(t *testing.T, path string) string {
	t.Helper()
	file, err := openExport(".", path, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	if err != nil {
		t.Fatal(err)
	}
	const beforeVersion = "\n$$B\nu" // see ReadUnified in Go's internal/exportdata
	at := bytes.Index(data, []byte(beforeVersion))
	if at < 0 {
		t.Skip("this Go stores types in another format")
	}
	data[at+len(beforeVersion)] = 99
	return filepath.Join(gotest.Write(t, map[string]string{"export": string(data)}), "export")
}
