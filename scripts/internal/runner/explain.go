package runner

import (
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// explain prints why a case failed. For each standard error that it has shown,
// shownFor holds the case.
func explain(w io.Writer, r Result, path string, input []byte, shownFor map[string]string) {
	const short = 200
	if first, ok := shownFor[r.Stderr]; ok {
		r.Stderr = fmt.Sprintf("(the same as for %q)", first)
	} else if r.Stderr != "" {
		shownFor[r.Stderr] = filepath.Base(path)
	}
	fmt.Fprintln(w, indent("    ", r.Reason()))
	oneShortLine := utf8.RuneCount(r.Stdout) <= nearby && len(lines(r.Stdout, true)) <= 1
	alreadyQuoted := oneShortLine && strings.HasPrefix(r.Detail, "line 1:")
	if len(r.Stdout) > 0 && !alreadyQuoted {
		fmt.Fprintf(w, "    printed: %s\n", Quote(string(r.Stdout)))
	}
	fmt.Fprintf(w, "    input: %q\n", path)
	if 0 < len(input) && len(input) <= short {
		shown := strings.ReplaceAll(escape(string(input)), "\t", `\t`) // or it would pass for spaces
		fmt.Fprintln(w, indent("      ", shown))
	}
}

func indent(by, text string) string {
	return by + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+by)
}

// unseen matches what a terminal would hide or disguise. Its three parts are:
//   - control and invisible characters, but not LF or tab;
//   - separators such as the no-break space, but not the plain space;
//   - bytes that are not UTF-8.
var unseen = regexp.MustCompile(`[^\PC\n\t]|[^\PZ ]|\x{FFFD}`)

func escape(text string) string {
	return unseen.ReplaceAllStringFunc(text, func(c string) string { return strings.Trim(strconv.Quote(c), `"`) })
}
