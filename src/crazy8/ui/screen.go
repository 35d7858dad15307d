package ui

import (
	"strings"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/input"
)

// screen is one state of the interface.
type screen struct {
	// scene draws what lies above the communications box.
	scene func(*page)
	// notes are the box's messages, oldest first. It has noteRows for them.
	notes    []string
	noteRows int
	prompt   string
	// choices that have a label are the action words after the prompt.
	choices dos.Choices
	// otherKey takes the keys that are not choices. If nil, they get advice.
	otherKey func(input.Stroke)
	// rightClick is the key that the right button stands for, and strayClick
	// the left button away from any hotspot.
	rightClick, strayClick input.Key
	needs                  dos.Needs
	// pointerless is for a picture that the pointer's block would only blot.
	pointerless bool
}

const noKey input.Key = 0

// pickKey stands for a click on one of a row of things: a card of the hand, or a card back.
func pickKey(index int) input.Key { return input.Virtual + input.Key(index) }

func picked(key input.Key) (index int, ok bool) {
	return int(key - input.Virtual), key >= input.Virtual && key < input.Alt
}

// untilAnyKey is a screen that any key or button leaves.
func untilAnyKey(scene func(*page), next func()) screen {
	return screen{
		scene:      scene,
		prompt:     "STRIKE ANY KEY TO CONTINUE",
		otherKey:   func(input.Stroke) { next() },
		rightClick: input.Other,
		strayClick: input.Other,
	}
}

// question is a screen with one note, and a row beneath it for a complaint.
func question(scene func(*page), note, prompt string, choices dos.Choices) screen {
	return screen{scene: scene, notes: []string{note}, noteRows: 2, prompt: prompt, choices: choices}
}

// actionKey is the start of an action word, which names the key to press.
func actionKey(choice dos.Choice) string {
	if choice.Key == input.Enter {
		return enterWord
	}
	return choice.Label[:1]
}

const enterWord = "ENTER"

// choicesAdvice lists the keys that the screen takes.
func (s *screen) choicesAdvice() string {
	var keys []string
	for _, choice := range s.choices {
		if choice.Label != "" {
			keys = append(keys, actionKey(choice))
		}
	}
	last := len(keys) - 1
	return "That key is not an answer here. Press " + strings.Join(keys[:last], ", ") + " or " + keys[last] + "."
}
