package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"syscall"
	"testing"

	"pegsolitaire/src/crazy8/bot"
	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/crazy8/ui/saved"
	"pegsolitaire/src/store"
)

// toFirstTurn asks for the longest pause, so that only the test's keys move the game on.
const toFirstTurn = "enter enter 9 enter enter enter enter enter enter enter enter y y n enter enter"

// nextKeys names the keys of a sensible next step in the saved game, or none once the hand is over.
func nextKeys(t *testing.T, disk store.Memory) string {
	game, err := store.Decode(disk[saved.GameFile], saved.Game{})
	check(t, err)
	match, err := game.Replay(len(game.Moves))
	check(t, err)
	switch {
	case match.Phase() != rules.Playing:
		return ""
	case match.Turn().Seat != rules.Person:
		return "space"
	}
	move, hand := bot.Classic.Choose(match.View(), 0), match.Hand(rules.Person).Sorted()
	if move == rules.Draw() || move == rules.Pass() {
		return strings.ToLower(move.String())
	}
	number := fmt.Sprintf("%0*d", len(fmt.Sprint(len(hand))), slices.Index(hand, move.Card)+1)
	keys := strings.Join(strings.Split(number, ""), " ") + " y"
	if match.NeedsSuit(move.Card) {
		keys += " " + strings.ToLower(move.Suit.String()[:1])
	}
	return keys
}

func TestOneHandOfCrazy8sOnEveryLayout(t *testing.T) {
	for layout, real := range map[string]*strings.Replacer{
		"us": strings.NewReplacer(), "ru": strings.NewReplacer(),
		"fr": strings.NewReplacer(" q ", " a "), // AZERTY's Q is in the place of A
	} {
		t.Run(layout, func(t *testing.T) {
			w := launch(t, withLayout(t, layout), "crazy8")
			w.press(toFirstTurn)
			for _, keys := range []string{"t", "t", "f1", "esc", "f2", "esc", " q ", "n", "p", "d", "p"} {
				w.means(real.Replace(keys), keys)
			}
			for keys := nextKeys(t, w.disk); keys != ""; keys = nextKeys(t, w.disk) {
				w.press(keys)
			}
			w.twin.Expect("STRIKE ANY KEY")
			w.quit()
		})
	}
}

func TestCrazy8sByMouseKeepsItsHiddenCards(t *testing.T) {
	w := launch(t, newDesktop(t, fullHD), "crazy8")
	w.press(toFirstTurn)
	w.click(image.Pt(310, 120))
	w.twin.Expect("PLAYER 1: 9 cards")
	check(t, w.process.Process.Signal(syscall.SIGTERM))
	w.expectExit()

	const passAndWatch = "key p\nwait 60000"
	w.twin.Do(passAndWatch)
	resumed, table := headless(t, "crazy8", keyLines("enter y enter enter")+passAndWatch, "--home", w.home), w.twin.Text()
	if box := strings.Index(table, "╔"); !strings.HasPrefix(resumed, table[:box]) {
		t.Errorf("the resumed game went on to\n%s\nand not to\n%s", resumed, table)
	}
}
