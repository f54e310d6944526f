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

// Sound is sound play by rule of thumb: keep a card that beats the one just
// given away, and otherwise part with a Low one.
func Sound(held card.Rank, given []Given, deck card.Deck, players int) bool {
	return (len(given) == 0 || held <= given[0].Card.Rank()) && Low(held, deck, players)
}

// EasyParts is a beginner's play: part with a card below 7 whatever the table,
// and one time in three do the opposite. Even a beginner keeps a King.
func EasyParts(held card.Rank, dice *domain.Dice) bool {
	blunder := dice.Below(3) == 0
	return held != card.King && (held < 7) != blunder
}

// NormalParts follows a sound choice, but one time in five clings to a card
// that should go. The game has so little room for skill that a bot without
// lapses would be as strong as a hard one.
func NormalParts(sound bool, dice *domain.Dice) bool { return sound && dice.Below(5) != 0 }
