package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"pegsolitaire/data"
	"pegsolitaire/src/peg/hint"
	"pegsolitaire/src/peg/rules"
)

const deadEnd = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5"

func pegsolve(input string, args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = run(args, strings.NewReader(input), &out, &errs)
	return out.String(), errs.String(), status
}

func succeed(t *testing.T, input string, args ...string) string {
	t.Helper()
	stdout, stderr, status := pegsolve(input, args...)
	if status != 0 || stderr != "" {
		t.Fatalf("%v: status %d, %s", args, status, stderr)
	}
	return stdout
}

func TestAnswersGiveTheFewestPegsAndAJump(t *testing.T) {
	want := regexp.MustCompile("^26\tnone\n1\t(d2|b4|f4|d6)-d4\n$")
	if got := succeed(t, deadEnd+"\n\n"); !want.MatchString(got) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := succeed(t, ""); got != "" {
		t.Errorf("no input gave %q", got)
	}
}

func TestSpellingsOfAPositionAgree(t *testing.T) {
	want := succeed(t, "d2-d4 f3-d3 e1-e3 e4-e2 c1-e1 e1-e3\n")
	for _, input := range []string{
		"d2-d4 f3-d3 e1-e3 e4-e2 c1-e1-e3",
		"D2-D4,F3-D3, E1-E3,E4-E2,C1-E1-E3\r\n",
		"\uFEFFd2-d4\tf3-d3  e1-e3 e4-e2 c1-e1-e3 \n",
	} {
		if got := succeed(t, input); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	plain := deadEnd + "\n\nd2-d4\n"
	want, windows := succeed(t, plain), strings.ReplaceAll(plain, "\n", "\r\n")
	inputs := []string{windows, strings.ReplaceAll(plain, "\n", "\r"), strings.TrimSuffix(windows, "\r\n")}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(windows)
		if err != nil {
			t.Fatal(err)
		}
		inputs = append(inputs, text)
	}
	for _, input := range inputs {
		var got strings.Builder
		if run(nil, iotest.OneByteReader(strings.NewReader(input)), &got, &got); got.String() != want || succeed(t, input) != want {
			t.Errorf("%q: got %q, want %q", input, got.String(), want)
		}
	}
}

func TestColorAnswersAreWholeFinishes(t *testing.T) {
	for game, want := range map[string]int{"easy": 60, "HARD": 68} {
		count, text, _ := strings.Cut(succeed(t, "\n", "--game", game), "\t")
		if jumps, err := rules.ParseJumps(text); err != nil || len(jumps) != want || count != strconv.Itoa(want) {
			t.Errorf("%s: got %s and %q, want %d jumps", game, count, text, want)
		}
		if got := succeed(t, text, "--game", game); got != "0\t\n" {
			t.Errorf("%s: the finished game gave %q", game, got)
		}
	}
}

func TestEachLineIsAnsweredBeforeTheNextArrives(t *testing.T) {
	stdin, questions := io.Pipe()
	answers, stdout := io.Pipe()
	status := make(chan int)
	go func() { status <- run(nil, stdin, stdout, io.Discard) }()
	reader := bufio.NewReader(answers)
	for _, turn := range [][2]string{{"\n", "1\t"}, {deadEnd + "\n", "26\t"}} {
		if _, err := io.WriteString(questions, turn[0]); err != nil {
			t.Fatal(err)
		}
		if got, err := reader.ReadString('\n'); !strings.HasPrefix(got, turn[1]) {
			t.Fatalf("%q: got %q, %v", turn[0], got, err)
		}
	}
	if err := questions.Close(); err != nil || <-status != 0 {
		t.Errorf("the end of input was not a success: %v", err)
	}
}

func TestErrorsAreOneLineWithTheRightStatus(t *testing.T) {
	for _, test := range []struct {
		input, args, want string
		status            int
	}{
		{"\nd2-d4 d1-d3\n", "", "line 2: jump 2, d1-d3: ", statusFailure},
		{"d2-d9", "", "line 1: jump 1, d2-d9: the board has no hole d9", statusFailure},
		{"c1-c3 d1-b3", "--game hard", "line 1: jump 2, d1-b3: ", statusFailure},
		{"\n" + strings.Repeat(" ", maxLineBytes) + "\n", "", "line 2: longer than", statusFailure},
		{"5-17", "", `line 1: "5-17" is not a jump: there is no hole "5"; write it like d2-d4, or use --holes`, statusFailure},
		{three, "", "needs --solve", statusFailure},
		{three + "\n12x12:PPH", "--count", "line 2: the board is 12x12", statusFailure},
		{three + " a1-a3", "--solve", "line 1: jump 1, a1-a3: the board has no hole a3", statusFailure},
		{"", "--solve --count", "--count does not go with --solve", statusUsage},
		{"", "--memory 1GB", "--memory needs --shortest or --count", statusUsage},
		{"", "--count --memory 4", "such as 500MB", statusUsage},
		{"", "--solve --budget 0", "number of positions", statusUsage},
		{"", "--holes roman", "from0, from1 or digits", statusUsage},
		{"", "--data .", hint.BundleName, statusFailure},
		{"", "--build help.txt", "help.txt", statusFailure},
		{"", "--game chess", "use solitaire, easy or hard", statusUsage},
		{"", "--fast", "-fast", statusUsage},
		{"", "d2-d4", "standard input", statusUsage},
		{"", "--build", "needs an argument", statusUsage},
		{"", "--build=", "name a folder", statusUsage},
		{"", "--census --game easy", "no other option", statusUsage},
		{"", "--verify --game easy", "Game #1 only", statusUsage},
	} {
		_, stderr, status := pegsolve(test.input, strings.Fields(test.args)...)
		if status != test.status || !strings.Contains(stderr, test.want) || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%q with %.20q: got status %d and %q", test.args, test.input, status, stderr)
		}
	}
}

func TestHelp(t *testing.T) {
	if got := succeed(t, "", "--help"); got != help {
		t.Errorf("got %q", got)
	}
}

func TestCensusEndsWithTheTotal(t *testing.T) {
	got := succeed(t, "", "--census")
	if !strings.HasPrefix(got, "0\t1\n1\t1\n2\t2\n3\t8\n") || !strings.HasSuffix(got, "31\t2\ntotal\t23475688\n") {
		t.Errorf("got %q", got)
	}
}

func TestBuildWritesABundleThatDataReads(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	succeed(t, "", "--build", folder)
	built, err := os.ReadFile(filepath.Join(folder, hint.BundleName))
	if shipped, _ := data.Bundles.ReadFile(hint.BundleName); err != nil || !bytes.Equal(built, shipped) {
		t.Errorf("the bundle is not the shipped one: %v", err)
	}
	if got := succeed(t, deadEnd, "--data", folder); got != "26\tnone\n" {
		t.Errorf("got %q", got)
	}
}
