package ui

import (
	"fmt"
	"strconv"

	"pegsolitaire/src/crazy8/bot"
	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/crazy8/ui/saved"
	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/input"
)

// parameter is one line of the Game Parameters screen. It is answered either
// by one key or by a typed line.
type parameter struct {
	label, hint string
	value       func(*saved.Settings) string
	// answers gives the keys, each of which stores its value and calls done.
	answers func(s *saved.Settings, done func()) dos.Choices
	line    *typedLine
}

type typedLine struct {
	editor func() *dos.Editor
	// store takes a line that is not empty. Settings.Check then judges it.
	store   func(s *saved.Settings, text string)
	advice  string
	letters bool
}

// parameters are in the manual's order, with the skill added at the end.
var parameters = [...]parameter{
	{
		label: "PLAYER NAME",
		hint:  "Type what you would like to be called.",
		value: func(s *saved.Settings) string { return s.Name },
		line: &typedLine{
			editor:  dos.NameEditor,
			store:   func(s *saved.Settings, text string) { s.Name = text },
			advice:  fmt.Sprintf("A name is up to %d letters, digits or signs, and then ENTER.", dos.MaxName),
			letters: true,
		},
	},
	oneOf("PAUSE INTERVAL (1-9, SECONDS)", "Seconds to read each message before a computer player moves.",
		func(s *saved.Settings) *int { return &s.Pause }, strconv.Itoa, 1, 2, 3, 4, 5, 6, 7, 8, saved.MaxPause),
	oneOf("NUMBER OF COMPUTER PLAYERS (1 OR 3)", "Play head to head, or at a table of four.",
		func(s *saved.Settings) *int { return &s.Computers }, strconv.Itoa, 1, 3),
	{
		label: "NUMBER OF POINTS IN GAME",
		hint:  "Hands are dealt until somebody has this many points.",
		value: func(s *saved.Settings) string { return strconv.Itoa(s.Points) },
		line: &typedLine{
			editor: func() *dos.Editor { return dos.NumberEditor(len(strconv.Itoa(rules.MaxTarget))) },
			store:  func(s *saved.Settings, text string) { s.Points, _ = strconv.Atoi(text) }, // it is all digits
			advice: fmt.Sprintf("Type a number from 1 to %d, and then ENTER.", rules.MaxTarget),
		},
	},
	yesOrNo("VERIFY CARDS PLAYED", "Y shows each card you pick and asks first. N plays it at once.",
		func(s *saved.Settings) *bool { return &s.Verify }),
	yesOrNo("BEEP WHEN CARD IS PLAYED", "Y sounds the speaker as each card lands on the discard pile.",
		func(s *saved.Settings) *bool { return &s.Beep }),
	yesOrNo("DRAW TWO CARDS WHEN TWO IS PLAYED", "With Y a two costs the next player two cards, and counts 20 points.",
		func(s *saved.Settings) *bool { return &s.Twos }),
	yesOrNo("SKIP TURN WHEN JACK IS PLAYED", "With Y a jack costs the next player a turn, and counts 15 points.",
		func(s *saved.Settings) *bool { return &s.Jacks }),
	oneOf("COMPUTER SKILL", "Classic plays by rule of thumb. Expert counts the cards and thinks ahead.",
		func(s *saved.Settings) *bot.Skill { return &s.Skill }, bot.Skill.String, bot.Classic, bot.Expert),
}

// oneOf is a parameter answered by the first character of a value's name.
func oneOf[T comparable](label, hint string, field func(*saved.Settings) *T, name func(T) string, values ...T) parameter {
	return parameter{
		label: label,
		hint:  hint,
		value: func(s *saved.Settings) string { return name(*field(s)) },
		answers: func(s *saved.Settings, done func()) (choices dos.Choices) {
			for _, value := range values {
				choices = append(choices, dos.Choice{Key: input.KeyFor(rune(name(value)[0])), Label: name(value), Do: func() {
					*field(s) = value
					done()
				}})
			}
			return choices
		},
	}
}

func yesOrNo(label, hint string, field func(*saved.Settings) *bool) parameter {
	return oneOf(label, hint, field, yesNoWord, true, false)
}

func yesNoWord(yes bool) string {
	if yes {
		return "Yes"
	}
	return "No"
}
