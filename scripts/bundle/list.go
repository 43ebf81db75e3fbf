package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sort"
)

// A listing is what go list says about a package.
type listing struct {
	ImportPath, Dir, Export                   string
	Standard, DepOnly                         bool
	Module                                    struct{ GoVersion string }
	Deps                                      []string
	GoFiles, IgnoredGoFiles, CgoFiles, SFiles []string
}

// list returns the package that pattern names, and all that it imports.
func list(dir, pattern string) ([]listing, error) {
	output, err := goList(dir, pattern, "-deps", "-json")
	if err != nil {
		return nil, err
	}
	var listings []listing
	roots := 0
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var l listing
		if err := decoder.Decode(&l); err != nil {
			return nil, err
		}
		listings = append(listings, l)
		if !l.DepOnly && !l.Standard {
			roots++
		}
	}
	if roots != 1 {
		return nil, fmt.Errorf("%q names %d packages of yours; give one, such as ./cmd/knight", pattern, roots)
	}
	return listings, nil
}

// openExport opens the file that holds the types of a standard package. That package
// may be missing from listings, as os is when only the new main imports it.
func openExport(dir, path string, listings []listing) (io.ReadCloser, error) {
	for _, l := range listings {
		if l.ImportPath == path {
			return os.Open(l.Export)
		}
	}
	file, err := goList(dir, path, "-f", "{{.Export}}")
	if err != nil {
		return nil, err
	}
	return os.Open(string(bytes.TrimSpace(file)))
}

// goList builds what pattern names, and returns what go list prints about it.
func goList(dir, pattern string, flags ...string) ([]byte, error) {
	args := append([]string{"list", "-export"}, flags...)
	var stderr bytes.Buffer
	cmd := exec.Command("go", append(args, "--", pattern)...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("cannot build %q: %w\n%s", pattern, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return output, nil
}

// inInitOrder sorts packages as Go initialises them: each time, the first by
// import path that waits for no other. So the one asked for comes last.
func inInitOrder(waiting []listing) (ordered []listing) {
	sort.Slice(waiting, func(i, j int) bool { return waiting[i].ImportPath < waiting[j].ImportPath })
	pending := map[string]bool{}
	for _, l := range waiting {
		pending[l.ImportPath] = true
	}
	for len(waiting) > 0 {
		next := 0
		for waiting[next].importsAny(pending) {
			next++
		}
		ordered = append(ordered, waiting[next])
		delete(pending, waiting[next].ImportPath)
		waiting = append(waiting[:next], waiting[next+1:]...)
	}
	return ordered
}

func (l listing) importsAny(paths map[string]bool) bool {
	for _, path := range l.Deps {
		if paths[path] {
			return true
		}
	}
	return false
}
