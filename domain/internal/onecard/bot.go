package onecard

import (
	"podium/domain"
	"podium/domain/internal/card"
)

const (
	shortestPause domain.Millis = 700
	longestPause  domain.Millis = 2000
	// A showdown and the next deal arrive together, and people want to see both.
	showdownPause domain.Millis = 2500
)

// Pause returns when a bot moves. It must be the first use of dice, so that
// the time cannot depend on the bot's card.
func Pause(sight domain.Sight, dice *domain.Dice, afterShowdown bool) domain.Time {
	pause := shortestPause + domain.Millis(dice.Below(int(longestPause-shortestPause)+1))
	if afterShowdown {
		pause += showdownPause
	}
	if sight.Turn.Ends != 0 {
		pause = min(pause, sight.Turn.Ends.Sub(sight.Since)/2)
	}
	return sight.Since.Add(pause)
}

// Low is the rule of thumb for a card worth parting with: the larger the
// table, the likelier it is that someone else holds a lower one.
func Low(rank card.Rank, deck card.Deck, players int) bool {
	lower, kinds := int(rank-card.Ace), int(deck)/4
	if deck == card.Piquet && rank != card.Ace {
		lower -= int(card.Full-card.Piquet) / 4
	}
	return lower*(players+4) < 3*kinds
}

// EasyParts is a beginner's play: part with a card below 7 whatever the table,
// and one time in three do the opposite. Even a beginner keeps a King.
func EasyParts(held card.Rank, dice *domain.Dice) bool {
	blunder := dice.Below(3) == 0
	return held != card.King && (held < 7) != blunder
}

// NormalParts goes by the card just given away, if any, and else by Low.
func NormalParts(held card.Rank, given []Given, deck card.Deck, players int) bool {
	if len(given) > 0 && held > given[0].Card.Rank() {
		return false
	}
	return Low(held, deck, players)
}
