// Package usage parses the command lines of the scripts.
package usage

import (
	"flag"
	"fmt"
	"io"
)

// Parse parses args, and then asks valid whether they make sense. If the script
// must stop, Parse prints the usage and returns false, with the exit status: 0
// after -h, and otherwise 2. The name of flags is the script's synopsis.
func Parse(flags *flag.FlagSet, args []string, stderr io.Writer, valid func() bool) (status int, ok bool) {
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "usage:", flags.Name())
		flags.PrintDefaults()
	}
	switch err := flags.Parse(args); {
	case err == flag.ErrHelp:
		return 0, false
	case err != nil:
		return 2, false
	case !valid():
		flags.Usage()
		return 2, false
	}
	return 0, true
}
