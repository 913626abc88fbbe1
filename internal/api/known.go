package api

import (
	"slices"

	"github.com/numball/numball/deduce"
	"github.com/numball/numball/game"
	"github.com/numball/numball/internal/sorting"
	"github.com/numball/numball/notation"
)

// ReadFact is a fact and how it was written.
type ReadFact struct {
	game.ToldFact
	Line int    `json:"line"` // as in [ReadClue]
	Text string `json:"text"`
}

// ToldFacts returns the facts as package game has them.
func (r Reading) ToldFacts() []game.ToldFact {
	told := make([]game.ToldFact, len(r.Facts))
	for i, fact := range r.Facts {
		told[i] = fact.ToldFact
	}
	return told
}

// GameFacts returns the facts alone.
func (r Reading) GameFacts() []game.Fact { return game.Facts(r.ToldFacts()) }

// cluesBefore returns for each fact how many clues come before it.
func (r Reading) cluesBefore() []int {
	after := make([]int, len(r.Facts))
	for i, fact := range r.Facts {
		after[i] = fact.After
	}
	return after
}

func (r Reading) position() deduce.Position {
	return deduce.Position{Rules: r.Rules, Clues: r.GameClues(), Facts: r.GameFacts()}
}

// withFacts adds the facts that a request gives beside its text, and holds them to the rules.
func (r Reading) withFacts(input ClueInput) (Reading, error) {
	if len(input.Know)+len(input.GivenFacts) > notation.MaxClues {
		return Reading{}, &notation.Error{Kind: notation.TooManyClues, Limit: notation.MaxClues}
	}
	var facts []ReadFact
	for _, text := range input.Know {
		fact, err := readFact(text, r.Rules)
		if err != nil {
			return Reading{}, At("--know", err)
		}
		facts = append(facts, ReadFact{ToldFact: game.ToldFact{Fact: fact}, Text: text})
	}
	for _, given := range input.GivenFacts {
		given.After = min(max(given.After, 0), len(r.Clues))
		facts = append(facts, ReadFact{ToldFact: given})
	}
	// With nothing else to go by, the guess of a total gives the length.
	isTotal := func(f ReadFact) bool { return f.Fact.Kind == game.FactTotal }
	if i := slices.IndexFunc(facts, isTotal); i >= 0 && r.Assumed && len(r.Clues) == 0 && !slices.ContainsFunc(r.Facts, isTotal) {
		var err error
		if r.Rules, err = assumeRules(facts[i].Fact.Guess, ""); err != nil {
			return Reading{}, At("--know", err)
		}
	}
	for _, fact := range facts {
		if err := r.Rules.CheckFact(fact.Fact); err != nil {
			return Reading{}, At("--know", err)
		}
	}
	r.Facts = append(append([]ReadFact{}, facts...), r.Facts...)
	sorting.Stable(r.Facts, func(a, b ReadFact) int { return a.After - b.After })
	return r, nil
}

// readFact reads a fact that stands alone. A total is not held to the rules here, since it may give their length.
func readFact(text string, rules game.Rules) (game.Fact, error) {
	if fact, err := game.ParseFact(text); fact.Kind == game.FactTotal {
		return fact, err
	}
	return notation.ReadFact(text, rules)
}

// FactTexts writes each fact in its canonical form.
func FactTexts(facts []game.Fact) []string {
	texts := make([]string, len(facts))
	for i, fact := range facts {
		texts[i] = fact.String()
	}
	return texts
}
