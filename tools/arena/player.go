package main

import (
	"fmt"
	"math/rand/v2"

	"pegsolitaire/src/crazy8/bot"
	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/tools/arena/rival"
)

// player chooses a move. Its dice have nothing to do with the deals.
type player func(view rules.View, dice *rand.Rand) rules.Move

const playerNames = "classic, bluffer, random or expert"

func playerNamed(name string) (player, error) {
	switch name {
	case "classic":
		return skilled(bot.Classic), nil
	case "expert":
		return skilled(bot.Expert), nil
	case "bluffer":
		return styled(rival.Bluffer), nil
	case "random":
		return styled(rival.Random), nil
	default:
		return nil, fmt.Errorf("must be %s, not %q", playerNames, name)
	}
}

func skilled(skill bot.Skill) player {
	return func(view rules.View, dice *rand.Rand) rules.Move { return skill.Choose(view, dice.Uint64()) }
}

func styled(style rival.Style) player {
	return func(view rules.View, dice *rand.Rand) rules.Move {
		return style.Move(view.Options, view.Turn, view.Hand, view.CanDraw(), dice)
	}
}
