// Package rulesets registers the games. Nothing else knows which there are.
package rulesets

import (
	"slices"

	"podium/domain"
	"podium/domain/cuckoo"
	"podium/domain/matador"
	"podium/domain/triplett"
)

// Catalog lists every version of every rule set.
func Catalog() domain.Catalog {
	return slices.Concat(
		triplett.RuleSets(),
		cuckoo.RuleSets(),
		matador.RuleSets(),
	)
}
