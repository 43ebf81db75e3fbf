package cli

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"unsafe"
)

// openTerminal returns the two ends of a new pseudo-terminal, which does not echo.
func openTerminal(t *testing.T, lineMode bool) (keyboard, terminal *os.File) {
	open := func(path string) *os.File {
		file, err := os.OpenFile(path, os.O_RDWR|syscall.O_NOCTTY, 0)
		if err != nil {
			t.Skip(err)
		}
		t.Cleanup(func() { file.Close() })
		return file
	}
	ioctl := func(file *os.File, request uintptr, arg unsafe.Pointer) {
		if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, file.Fd(), request, uintptr(arg)); errno != 0 {
			t.Fatal(errno)
		}
	}
	keyboard = open("/dev/ptmx")
	var locked, number uint32
	ioctl(keyboard, syscall.TIOCSPTLCK, unsafe.Pointer(&locked))
	ioctl(keyboard, syscall.TIOCGPTN, unsafe.Pointer(&number))
	terminal = open(fmt.Sprint("/dev/pts/", number))

	var mode syscall.Termios
	ioctl(terminal, syscall.TCGETS, unsafe.Pointer(&mode))
	mode.Lflag &^= syscall.ECHO
	if !lineMode {
		mode.Lflag &^= syscall.ICANON
	}
	ioctl(terminal, syscall.TCSETS, unsafe.Pointer(&mode))
	return keyboard, terminal
}

func TestLongLineOnARealTerminal(t *testing.T) {
	measure := Command{Name: "measure", Solve: func(job *Job, _ bool) error {
		line, err := bufio.NewReader(job.In).ReadString('\n')
		if err == nil {
			fmt.Fprintln(job.Out, len(line))
		}
		return err
	}}
	for lineMode, want := range map[bool]string{true: "use FILE or a pipe\n", false: "5001\n"} {
		keyboard, terminal := openTerminal(t, lineMode)
		go keyboard.WriteString(strings.Repeat("a", 5000) + "\n")
		var output strings.Builder
		measure.Run(nil, terminal, &output, &output)
		if !strings.HasSuffix(output.String(), want) {
			t.Errorf("with line mode %v, got %q, want %q", lineMode, &output, want)
		}
	}
}
