package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gridbfs/scripts/internal/gotest"
)

// module writes a user's module. Each file gets its package line, so its own
// text starts on line 2.
func module(t *testing.T, files map[string]string) string {
	all := map[string]string{"go.mod": "module m\ngo 1.21\n"}
	for name, text := range files {
		if all[name] = text; strings.HasSuffix(name, ".go") {
			all[name] = "package " + strings.Replace(filepath.Base(filepath.Dir(name)), ".", "main", 1) + "\n" + text
		}
	}
	return gotest.Write(t, all)
}

func TestLayout(t *testing.T) {
	dir := module(t, map[string]string{
		"main.go": `import "m/a"

// one comes first here.
func one() int { return a.Two - 1 } // trailing

// gone is not reached.
func gone() {} // nor is this

// main is the entry.
func main() { println(one(), late) }`,
		"late.go": "const late = 3",
		"a/a.go": strings.ReplaceAll(`import s "strings"

// A floating comment.

const (
	// Dropped has a comment.
	Dropped = 1 // or two
	// Two stays.
	Two = len(two) /* and so does
	this */
	alsoDropped = 3; two = "ab"
)

func Upper(text string) string { return s.ToUpper(text) }`, "\n", "\r\n"),
	})
	want := `// Bundled from m (func main) by gridbfs/scripts/bundle.

package main

// main is the entry.
func main() { println(one(), late) }

// one comes first here.
func one() int { return Two - 1 } // trailing

// A floating comment.

const (
	// Two stays.
	Two = len(two) /* and so does
	this */
	two = "ab"
)

const late = 3
`
	if got := mustBundle(t, dir, "."); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAnotherSolver(t *testing.T) {
	dir := module(t, map[string]string{
		"main.go": `import ("errors"; "fmt"; "sort"; "m/deck"; . "m/log"; _ "m/a"; _ "m/b")
type hand struct{ deck.Cards; *deck.Owner }
func (h hand) Less(i, j int) bool { return h.Cards[i] < h.Cards[j] }
var started = Note("main")
func init() { Note("main.init") }
func main() {
	h := hand{Cards: deck.Cards{deck.Ace, deck.Two}, Owner: &deck.Owner{Name: "me"}}
	sort.Sort(h)
	fmt.Println(h.Cards, int(deck.Ace), h.Name, errors.Is(deck.Fault{}, deck.Empty), Notes)
}`,
		"deck/deck.go": `import ("errors"; str "strconv")
type Card int
const ( Two Card = iota + 2; three; _; Ace )
func (c Card) String() string { return "#" + str.Itoa(int(c)) }
func (c Card) Unused() {}
type Cards []Card
func (c Cards) Len() int { return len(c) }
func (c Cards) Swap(i, j int) { c[i], c[j] = c[j], c[i] }
type Owner struct{ Name string }
var Empty, unusedToo = errors.New("empty"), 0
var unusedTable = make([]int, 10)
type Fault struct{}
func (Fault) Error() string { return "fault" }
func (Fault) Unwrap() error { return Empty }`,
		"log/log.go": "var Notes []string\nfunc Note(s string) int { Notes = append(Notes, s); return 0 }",
		"a/a.go":     `import ("m/log"; _ "m/z"); var _ = log.Note("a")`,
		"b/b.go":     `import "m/log"; var _ = log.Note("b")`,
		"z/z.go":     `import "m/log"; var late, _ = log.Note("z") + early, 0; var early = log.Note("early")`,
	})
	file := mustBundle(t, dir, ".")
	if found := regexp.MustCompile(`Unused|unusedTable`).FindString(file); found != "" {
		t.Errorf("the file holds %s", found)
	}
	expectOutput(t, buildAlone(t, file), "", "[#2 #5] 5 me true [b early z a main main.init]\n")
}

// Nothing names these declarations, but each changes what the program prints.
func TestUnusedDeclarationsThatMatter(t *testing.T) {
	dir := module(t, map[string]string{"main.go": `import "fmt"
type inner struct{ N int }
func (inner) String() string { return "inner" }
type hides struct{ inner }
func (hides) String(int) string { return "" }
type other struct{}
func (other) String() {}
type ambiguous struct{ inner; other }
var cells = []int{0, 0}
var appended = append(cells[:0], 1)
var copied = copy(cells[1:], []int{2})
func queueOf(n int) chan int { c := make(chan int, 1); c <- n; return c }
var queue = queueOf(7)
var received = <-queue
func main() { fmt.Println(hides{}, ambiguous{}, cells, len(queue)) }`})
	expectOutput(t, buildAlone(t, mustBundle(t, dir, ".")), "", "{{0}} {{0} {}} [1 2] 0\n")
}

func TestBuiltInCallInParentheses(t *testing.T) {
	dir := module(t, map[string]string{"main.go": `import "fmt"
var s = []int{1, 2}
var _ = (copy)(s, []int{7})
var _ = ((append))(s[:1], 8)
func main() { fmt.Println(s) }`})
	expectOutput(t, buildAlone(t, mustBundle(t, dir, ".")), "", "[7 8]\n")
}

// Each constant has a value of its own, but iota still counts the unused ones.
func TestIotaKeepsItsPlace(t *testing.T) {
	dir := module(t, map[string]string{"main.go": `import "fmt"
const (
	unused = 7
	second = iota
)
func main() { fmt.Println(second) }`})
	expectOutput(t, buildAlone(t, mustBundle(t, dir, ".")), "", "1\n")
}

// Only the new main needs os, which neither bufio nor io imports.
func TestJudgeThatDoesNotImportOS(t *testing.T) {
	dir := module(t, map[string]string{"main.go": `import ("bufio"; "io")
func judge(in io.Reader, out, _ io.Writer) int { bufio.NewReader(in).WriteTo(out); return 0 }
func main() {}`})
	for _, target := range []string{".", "main.go"} {
		expectOutput(t, buildAlone(t, mustBundle(t, dir, target)), "echo\n", "echo\n")
	}
}

func TestJudgeWithAliases(t *testing.T) {
	t.Setenv("GODEBUG", "gotypesalias=1") // go/types then keeps aliases, as it always does from Go 1.27
	dir := module(t, map[string]string{"main.go": `import "io"
type In = io.Reader
type Status = int
func judge(in In, out, _ io.Writer) Status { io.Copy(out, in); return 0 }
func main() {}`})
	expectOutput(t, buildAlone(t, mustBundle(t, dir, ".")), "echo\n", "echo\n")
}

func TestLineEndsMakeNoDifference(t *testing.T) {
	const source = "func main() { println(a, b) }\n\nconst (\n\ta = 1\n\tgone = 2\n\tb = `x\ny\nz`\n)\n"
	lf := mustBundle(t, module(t, map[string]string{"main.go": source}), ".")
	crlf := mustBundle(t, module(t, map[string]string{"main.go": strings.ReplaceAll(source, "\n", "\r\n")}), ".")
	if crlf != lf {
		t.Errorf("CRLF gave\n%s\nbut LF gave\n%s", crlf, lf)
	}
}

func TestRefusals(t *testing.T) {
	const usesA = "import \"m/a\"\nfunc main() { a.F() }\n"
	for name, test := range map[string]struct {
		main, a string
		more    map[string]string
		args    []string
		says    string // a pattern, where @ stands for a folder
	}{
		"generics":           {main: usesA, a: "\nfunc G[T any]() {}\nfunc F() { G[int]() }", says: `@a.go:3:\d+: .*go1.18`},
		"built-in min":       {main: "func main() { println(min(1, 2)) }", says: `@main.go:2:23: .*go1.21`},
		"new loop rules":     {main: "func main() {}", more: map[string]string{"go.mod": "module m\ngo 1.22\n"}, says: `loop variables`},
		"does not build":     {main: "func main() { x }", says: `cannot build ".": (?s:.*)main.go:2`},
		"two packages":       {main: usesA, a: "func F() {}", args: []string{"./..."}, says: `names 2 packages`},
		"no such function":   {main: "func main() {}", args: []string{"-func", "f", "."}, says: `m has no function "f"`},
		"another judge":      {main: "func judge() {}\nfunc main() {}", says: `@main.go:2:6: judge must be`},
		"no such -main":      {main: "func main() {}", args: []string{"-main", "judge", "."}, says: `m has no function "judge"`},
		"another -main":      {main: "func f() {}\nfunc main() {}", args: []string{"-main", "f", "."}, says: `@main.go:2:6: f must be a func\(stdin .*\) int\n`},
		"main is needed":     {main: "func f() { main() }\nfunc main() {}", args: []string{"-func", "f", "."}, says: `@main.go:3:6: the name "main"`},
		"os is needed":       {main: "import \"io\"\nvar os int\nfunc judge(io.Reader, io.Writer, io.Writer) int { return os }\nfunc main() {}", says: `@main.go:3:5: the name "os"`},
		"same name":          {main: "import \"m/a\"\nfunc F() { a.F() }\nfunc main() { F() }", a: "func F() {}", says: `@a.go:2:6: "F" is also declared at @main.go:3:6`},
		"same import name":   {main: "import (\"m/a\"; \"math/rand\")\nfunc main() { a.F(); rand.Int() }", a: "import \"crypto/rand\"\nfunc F() { rand.Read(nil) }", says: `@a.go:2:8: "rand" is also declared at @main.go:2:16`},
		"local captures":     {main: "import \"m/a\"\nfunc main() { N := 1; println(N, a.N) }", a: "const N = 2", says: `@main.go:3:36: "N" would come to mean the one at @main.go:3:15`},
		"built-in captured":  {main: "import \"m/a\"\nfunc len(string) int { return 0 }\nfunc main() { a.F(); len(\"\") }", a: `func F() int { return len("a") }`, says: `@a.go:2:23: "len" would come to mean the one at @main.go:3:6`},
		"field captures":     {main: "import \"m/a\"\ntype in struct{ n int }\ntype mid struct{ in }\nfunc main() { println(struct{ mid; a.T }{}.n) }", a: "type T struct{ n int }", says: `@main.go:5:44: "n" would come to mean the one at @a.go:2:16`},
		"field is ambiguous": {main: "import \"m/a\"\ntype in struct{ n int }\nfunc main() { println(struct{ in; a.T }{}.n) }", a: "type T struct{ n int }", says: `@main.go:4:43: once merged, ambiguous`},
		"method captures":    {main: "import \"m/a\"\ntype t int\nfunc (t) m() {}\nfunc main() { t(0).m(); a.F(t(0)) }", a: "func F(v interface{}) bool { _, ok := v.(interface{ m() }); return ok }", says: `@a.go:2:53: "m" would be confused with the one at @main.go:4:10`},
		"init comes late":    {main: "import \"m/a\"\nvar n = a.N\nfunc main() { println(n) }", a: "var N int\nfunc init() { N = 1 }", says: `@main.go:3:9: this would run before @a.go:3:1`},
		"type names":         {main: "import (\"fmt\"; \"m/a\")\nfunc main() { fmt.Printf(\"%#v\", a.T{}) }", a: "type T struct{}", says: `@main.go:3:26: %#v would`},
		"reflection":         {main: "import \"reflect\"\nfunc main() { reflect.TypeOf(0) }", says: `@main.go:3:23: reflect could`},
		"text templates":     {main: "import \"text/template\"\nfunc main() { template.New(\"\") }", says: `@main.go:3:24: text/template could`},
		"HTML templates":     {main: "import \"html/template\"\nfunc main() { template.New(\"\") }", says: `@main.go:3:24: html/template could`},
		"dot import":         {main: "import . \"fmt\"\nfunc main() { Println() }", says: `@main.go:2:8: import "fmt" by its name`},
		"embedded file":      {main: "import \"embed\"\n//go:embed go.mod\nvar f embed.FS\nfunc main() {}", says: `@main.go:3:1: "//go:embed go.mod" cannot`},
		"one platform":       {main: "func main() {}", more: map[string]string{"x_plan9.go": ""}, says: `@x_plan9.go: is not plain Go`},
	} {
		files, args := map[string]string{"main.go": test.main, "a/a.go": test.a}, test.args
		for name, text := range test.more {
			files[name] = text
		}
		if args == nil {
			args = []string{"."}
		}
		var stdout, stderr strings.Builder
		status := run(module(t, files), args, &stdout, &stderr)
		if says := regexp.MustCompile(strings.ReplaceAll(test.says, "@", `.*[/\\]`)); status != 1 || stdout.Len() > 0 || !says.MatchString(stderr.String()) {
			t.Errorf("%s: got status %d, %d bytes of output and %q; want 1, none and %s", name, status, stdout.Len(), &stderr, test.says)
		}
	}
}
