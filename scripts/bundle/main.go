// Bundle prints a command and the packages it uses as one file for a judge.
//
//	go run ./scripts/bundle [-func NAME | -main NAME] PACKAGE
//
// The file holds what its entry point and any start-up code reach, with the source's
// names and comments. Source files are copied in the order that they are first needed,
// unless start-up code fixes their order. The entry point comes before them, and is:
//
//   - with -func, that function. The file has no package line and no main.
//   - func judge(stdin io.Reader, stdout, stderr io.Writer) int, if the package
//     has one, or the function of that type that -main names. A new main calls it
//     and exits with its result.
//   - otherwise main.
//
// Init functions are always kept. So is a variable whose initial value calls a
// function or receives from a channel. Of the built-in functions, only append and
// copy count, so an unused make(...) is dropped. A method of a kept type is kept
// if some interface in the program has a method of that name.
//
// Bundle refuses, with the positions and what to change, whatever one Go 1.16
// file might not run the same way:
//
//   - newer language features (it does not notice newer library functions);
//   - names that collide, or capture one another, once the packages are merged;
//   - an order of initialisation that one package cannot have;
//   - reflection and templates, and %T or %#v when types change package;
//   - cgo, assembly, build tags, directives such as go:embed, and dot or blank
//     imports from the standard library.
//
// The exit status is then 1, and nothing goes to standard output.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"gridbfs/scripts/internal/usage"
)

// goVersion is the oldest Go that a judge runs.
const goVersion = "go1.16"

func main() {
	os.Exit(run(".", os.Args[1:], os.Stdout, os.Stderr))
}

func run(dir string, args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("bundle [-func NAME | -main NAME] PACKAGE", flag.ContinueOnError)
	function := flags.String("func", "", "print the function `NAME` and what it needs, for a judge that adds its own main")
	start := flags.String("main", "", "print a program that starts from the function `NAME`, in place of judge")
	valid := func() bool { return flags.NArg() == 1 && (*function == "" || *start == "") }
	if status, ok := usage.Parse(flags, args, stderr, valid); !ok {
		return status
	}
	file, err := bundle(dir, flags.Arg(0), *function, *start)
	if err == nil {
		_, err = stdout.Write(file)
	}
	if err != nil {
		fmt.Fprintln(stderr, "bundle:", err)
		return 1
	}
	return 0
}

func bundle(dir, pattern, function, start string) ([]byte, error) {
	listings, err := list(dir, pattern)
	if err != nil {
		return nil, err
	}
	p, err := load(dir, listings)
	if err != nil {
		return nil, err
	}
	entry, err := p.findEntry(function, start)
	if err != nil {
		return nil, err
	}
	m := merge(p, p.keep(entry), entry, function == "")
	if err := errors.Join(m.refuseClashes(), m.refuseReflection()); err != nil {
		return nil, err
	}
	file, err := m.format()
	if err != nil {
		return nil, err
	}
	if err := m.verify(file); err != nil {
		return nil, err
	}
	if function != "" {
		file = bytes.Replace(file, []byte("\npackage main\n"), nil, 1)
	}
	return file, nil
}
