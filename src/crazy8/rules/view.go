package rules

import "slices"

// View is all that the player to move can see or remember of the present hand.
// It shares no memory with the Match, so another goroutine may keep it.
type View struct {
	Options  Options
	Turn     Turn  // Turn.Seat is the viewer
	Hand     Cards // the viewer's cards
	Dealt    Cards // the cards the viewer began the hand with
	Covered  Cards // the discard pile below Turn.Top
	DeckSize int
	Counts   [MaxSeats]int // how many cards each seat holds
	Scores   [MaxSeats]int
	History  []Event // from Dealt on, without the cards that others drew
}

// View returns what the player to move can see. It is meaningful only in the
// Playing phase.
func (m *Match) View() View {
	p := &m.position
	seat := p.Turn.Seat
	view := View{
		Options:  p.Options,
		Turn:     p.Turn,
		Hand:     p.Hands[seat],
		Dealt:    m.dealt[seat],
		Covered:  p.Covered,
		DeckSize: p.DeckSize,
		Scores:   m.scores,
		History:  slices.Clone(m.history),
	}
	for other, hand := range p.Hands {
		view.Counts[other] = hand.Len()
	}
	for i, event := range view.History {
		if event.Seat != seat && event.Kind != Reshuffled {
			view.History[i].Cards = 0
		}
	}
	return view
}

// CanDraw reports whether the viewer may draw.
func (v *View) CanDraw() bool { return canDraw(v.Hand, v.DeckSize) }

// CanPass reports whether the viewer may pass.
func (v *View) CanPass() bool { return v.Turn.Drew || !v.CanDraw() }
