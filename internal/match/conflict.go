package match

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/numball/numball/deduce"
	"github.com/numball/numball/game"
	"github.com/numball/numball/internal/sorting"
)

// Change is a new reply for one of the engine's moves, or a fact to take back.
type Change struct {
	Move   int        `json:"move"` // counted from 1
	Reply  game.Reply `json:"reply"`
	Forget *game.Fact `json:"forget,omitempty"` // if it is set, Move and Reply are not used
}

// Fix is one way out of a conflict.
type Fix struct {
	Changes []Change `json:"changes"`
	Count   string   `json:"count"` // the secrets that then fit, in decimal; "" if not known
}

// Conflict says which of your replies and facts are wrong.
type Conflict struct {
	Suspects     []int       `json:"suspects"` // moves, counted from 1; none if they were not found in time
	SuspectFacts []game.Fact `json:"suspect_facts"`
	Partial      bool        `json:"partial"` // the time ran out, so there may be other suspects
	Wrong        int         `json:"wrong"`   // at least this many of them are wrong
	Fixes        []Fix       `json:"fixes"`   // the likeliest first
}

// maxFixes is as many fixes as anybody reads.
const maxFixes = 6

func (m *Match) inConflict() bool {
	if m.Secret != "" {
		return !m.fits(m.Secret)
	}
	return m.fitting != nil && m.fitting.Empty()
}

// Conflict explains a game whose turn is [TurnConflict].
func (m *Match) Conflict(ctx context.Context) (Conflict, error) {
	if m.Secret != "" {
		return m.conflictWithSecret(), nil
	}
	timed, stop := context.WithTimeout(ctx, 2*countLimit)
	defer stop()
	found, err := deduce.Position{Rules: m.Rules, Clues: Clues(m.Engines), Facts: m.facts()}.Conflicts(timed)
	if err != nil {
		return Conflict{}, err
	}
	conflict := Conflict{Suspects: []int{}, SuspectFacts: []game.Fact{}, Fixes: []Fix{}, Partial: found.Partial}
	for _, drop := range found.Drops {
		conflict.Wrong = len(drop.Clues) + len(drop.Facts)
		for _, i := range drop.Clues {
			conflict.Suspects = append(conflict.Suspects, i+1)
		}
		for _, i := range drop.Facts {
			if fact := m.Known[i].Fact; !slices.Contains(conflict.SuspectFacts, fact) {
				conflict.SuspectFacts = append(conflict.SuspectFacts, fact)
			}
		}
		if len(drop.Clues) == 0 {
			drop.Corrections = []deduce.Correction{{Count: drop.Count}}
		}
		for _, correction := range drop.Corrections {
			conflict.Fixes = append(conflict.Fixes, m.fixOf(drop, correction))
		}
	}
	slices.Sort(conflict.Suspects)
	conflict.Suspects = slices.Compact(conflict.Suspects)
	// A small slip is likelier than a large one. Among equal slips, so is the one that more secrets explain.
	sorting.Stable(conflict.Fixes, func(a, b Fix) int {
		return cmp.Or(m.misjudged(a)-m.misjudged(b), len(b.Count)-len(a.Count), cmp.Compare(b.Count, a.Count))
	})
	conflict.Fixes = shortlist(conflict.Fixes)
	return conflict, nil
}

// shortlist keeps maxFixes of the fixes, in their order. The likeliest for each suspect
// has a place before any suspect has a second.
func shortlist(fixes []Fix) []Fix {
	var firsts, others []int
	covered := map[string]bool{}
	for i, fix := range fixes {
		known := len(covered)
		for _, change := range fix.Changes {
			covered[fmt.Sprint(change.Move, change.Forget)] = true
		}
		if len(covered) > known {
			firsts = append(firsts, i)
		} else {
			others = append(others, i)
		}
	}
	chosen := slices.Concat(firsts, others)[:min(len(fixes), maxFixes)]
	slices.Sort(chosen)
	kept := make([]Fix, len(chosen))
	for i, index := range chosen {
		kept[i] = fixes[index]
	}
	return kept
}

func (m *Match) fixOf(drop deduce.Drop, correction deduce.Correction) Fix {
	var fix Fix
	for i, reply := range correction.Replies {
		fix.Changes = append(fix.Changes, Change{Move: drop.Clues[i] + 1, Reply: reply})
	}
	for _, i := range drop.Facts {
		fix.Changes = append(fix.Changes, Change{Forget: new(m.Known[i].Fact)})
	}
	if correction.Count != nil {
		fix.Count = correction.Count.String()
	}
	return fix
}

// misjudged returns how many symbols you must have misjudged if the fix is right. A fact counts as one.
func (m *Match) misjudged(fix Fix) int {
	misjudged := 0
	for _, change := range fix.Changes {
		if change.Forget != nil {
			misjudged++
			continue
		}
		given := m.Engines[change.Move-1].Reply
		strikes, balls := change.Reply.Strikes-given.Strikes, change.Reply.Balls-given.Balls
		misjudged += max(strikes, -strikes, balls, -balls, strikes+balls, -strikes-balls)
	}
	return misjudged
}

func (m *Match) conflictWithSecret() Conflict {
	conflict := Conflict{Suspects: []int{}, SuspectFacts: []game.Fact{}}
	fix := Fix{Count: "1"}
	for i, move := range m.Engines {
		if truth := game.Score(m.Rules, m.Secret, move.Guess); !move.Reply.Admits(truth) {
			conflict.Suspects = append(conflict.Suspects, i+1)
			fix.Changes = append(fix.Changes, Change{Move: i + 1, Reply: truth})
		}
	}
	for _, fact := range m.facts() {
		if !m.Rules.Holds(m.Secret, fact) {
			conflict.SuspectFacts = append(conflict.SuspectFacts, fact)
			fix.Changes = append(fix.Changes, Change{Forget: &fact})
		}
	}
	conflict.Wrong, conflict.Fixes = len(fix.Changes), []Fix{fix}
	return conflict
}

// Correct changes some of your replies, or takes back facts. A reply that becomes the winning one
// drops all that came after it.
func (m *Match) Correct(ctx context.Context, changes ...Change) error {
	if !m.RepliesOpen() {
		return &Error{Kind: NotNow, Turn: m.Turn()}
	}
	moves, known := slices.Clone(m.Engines), slices.Clone(m.Known)
	for _, change := range changes {
		if change.Forget != nil {
			i := slices.Index(game.Facts(known), *change.Forget)
			if i < 0 {
				return &Error{Kind: NoSuchFact, Text: change.Forget.String()}
			}
			known = slices.Delete(known, i, i+1)
			continue
		}
		if change.Move < 1 || change.Move > len(moves) {
			return &Error{Kind: NoSuchMove, Move: change.Move}
		}
		move := &moves[change.Move-1]
		if err := m.Rules.CheckClue(game.Clue{Guess: move.Guess, Reply: change.Reply}); err != nil {
			return err
		}
		move.Reply = change.Reply
	}
	if i := slices.IndexFunc(moves, func(move Move) bool { return m.wins(move.Reply) }); i >= 0 {
		moves, known = moves[:i+1], slices.DeleteFunc(known, func(told game.ToldFact) bool { return told.After > i })
	}
	if err := m.revise(ctx, moves, known); err != nil {
		return err
	}
	m.Offer = nil
	return nil
}
