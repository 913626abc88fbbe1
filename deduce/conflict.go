package deduce

import (
	"cmp"
	"context"
	"iter"
	"math/big"
	"slices"

	"github.com/numball/numball/game"
	"github.com/numball/numball/internal/clock"
	"github.com/numball/numball/internal/sorting"
)

// MaxDrop is the most clues and facts that [Conflicts] drops at once.
const MaxDrop = 3

// Conflict says which clues may be wrong when nothing fits.
type Conflict struct {
	Drops   []Drop // the smallest ones, all of one size, by their clues; those with facts come last
	Many    bool   // no MaxDrop clues are enough
	Partial bool   // the context ended: drops or corrections may be missing
}

// Drop is a set of clues and facts without which some secret fits.
type Drop struct {
	Clues []int    // from 0, in order
	Count *big.Int // the secrets that fit the rest
	// Corrections has the one that most secrets fit first. For a drop of several clues in a huge
	// game it holds only some likely ones.
	Corrections []Correction
	Facts       []int // of the [Position]: from 0, in order
}

// Correction is what the replies of a [Drop] could have been.
type Correction struct {
	Replies []game.Reply // one for each clue of the drop
	Count   *big.Int     // the secrets that then fit
}

const (
	groupLimit        = 200_000 // candidates that are sorted into drops one by one
	likelyCorrections = 12
)

// Conflicts finds the fewest clues that must be wrong. If some secret fits them all, the result is
// the zero Conflict. The error is a [*game.ClueError].
func Conflicts(ctx context.Context, rules game.Rules, clues []game.Clue) (Conflict, error) {
	return Position{Rules: rules, Clues: clues}.Conflicts(ctx)
}

// Conflicts is the function [Conflicts], where a fact may be wrong as well as a clue.
func (p Position) Conflicts(ctx context.Context) (Conflict, error) {
	if err := p.check(); err != nil {
		return Conflict{}, err
	}
	for size := range MaxDrop + 1 {
		conflict := p.dropsOf(ctx, size)
		if size == 0 && len(conflict.Drops) > 0 {
			return Conflict{}, nil
		}
		if conflict.Partial || len(conflict.Drops) > 0 {
			conflict.sort()
			return conflict, nil
		}
	}
	return Conflict{Many: true}, nil
}

// dropsOf finds the drops of one size, where there is none smaller. It leaves out each set of facts
// in turn, and allows the rest of the size as lies.
func (p Position) dropsOf(ctx context.Context, size int) (conflict Conflict) {
	for lies := size; lies >= 0; lies-- {
		for dropped := range subsets(suspects(p.Facts, size), size-lies) {
			if len(dropped) > 0 && clock.Ended(ctx) {
				conflict.Partial = true
				return conflict
			}
			found := Position{p.Rules, p.Clues, without(p.Facts, dropped), lies}.dropsOfClues(ctx)
			for _, drop := range found.Drops {
				if len(dropped) > 0 {
					drop.Facts = slices.Clone(dropped)
				}
				conflict.Drops = append(conflict.Drops, drop)
			}
			if conflict.Partial = found.Partial; found.Partial {
				return conflict
			}
		}
	}
	return conflict
}

// dropsOfClues finds the drops of p.Lies clues, where there is none smaller.
func (p Position) dropsOfClues(ctx context.Context) Conflict {
	puzzle := p.puzzle()
	found := puzzle.exact(ctx)
	switch {
	case found == nil:
		return Conflict{Partial: true}
	case found.count().Sign() == 0:
		return Conflict{}
	case p.Lies == 0:
		return Conflict{Drops: []Drop{{Count: found.count()}}}
	}
	if codes, few := listed(found, groupLimit); few {
		return groupDrops(puzzle, p.Clues, codes)
	}
	return p.countDrops(ctx)
}

// groupDrops sorts codes, each of which breaks just p.lies clues, by those clues and their true replies.
func groupDrops(p *puzzle, clues []game.Clue, codes []game.Code) Conflict {
	type fault struct {
		clues   [MaxDrop]int
		replies [MaxDrop]game.Reply
	}
	suspects := suspects(clues, p.lies)
	sizes := map[fault]int64{}
	for _, code := range codes {
		var f fault
		n := 0
		for _, i := range suspects {
			if reply := game.Score(p.rules, code, clues[i].Guess); !clues[i].Reply.Admits(reply) {
				f.clues[n], f.replies[n] = i, reply
				n++
			}
		}
		sizes[f]++
	}
	var drops []Drop
	index := map[[MaxDrop]int]int{}
	for f, size := range sizes {
		if _, known := index[f.clues]; !known {
			index[f.clues] = len(drops)
			drops = append(drops, Drop{Clues: f.clues[:p.lies], Count: new(big.Int)})
		}
		drop, count := &drops[index[f.clues]], big.NewInt(size)
		drop.Count.Add(drop.Count, count)
		drop.Corrections = append(drop.Corrections, Correction{Replies: f.replies[:p.lies], Count: count})
	}
	return Conflict{Drops: drops}
}

// suspects lists the clues or facts that a drop of this size can hold: it must take all copies of one.
func suspects[T comparable](items []T, size int) []int {
	copies := map[T]int{}
	for _, item := range items {
		copies[item]++
	}
	var indexes []int
	for i, item := range items {
		if copies[item] <= size {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// countDrops tries each set of p.Lies clues in turn, for games where too many secrets fit to list.
func (p Position) countDrops(ctx context.Context) Conflict {
	rules, clues, size := p.Rules, p.Clues, p.Lies
	var conflict Conflict
	var tries [][][]game.Reply // by drop
	for dropped := range subsets(suspects(clues, size), size) {
		rest := newPuzzle(rules, without(clues, dropped), 0).knowing(p.Facts...)
		found := rest.exact(ctx)
		if found == nil {
			conflict.Partial = true
			return conflict
		}
		if count := found.count(); count.Sign() > 0 {
			conflict.Drops = append(conflict.Drops, Drop{Clues: slices.Clone(dropped), Count: count})
			tries = append(tries, repliesToTry(&Set{puzzle: *rest, members: found}, clues, dropped))
		}
	}
	for i := range conflict.Drops {
		drop, corrected := &conflict.Drops[i], slices.Clone(clues)
		for _, replies := range tries[i] {
			for n, reply := range replies {
				corrected[drop.Clues[n]].Reply = reply
			}
			found := newPuzzle(rules, corrected, 0).knowing(p.Facts...).exact(ctx)
			if found == nil {
				conflict.Partial = true
				return conflict
			}
			if count := found.count(); count.Sign() > 0 {
				drop.Corrections = append(drop.Corrections, Correction{Replies: replies, Count: count})
			}
		}
	}
	return conflict
}

// repliesToTry returns every reply for a single clue. Several clues have too many ways to be
// answered, so for them it returns the replies of a few secrets that fit the rest.
func repliesToTry(rest *Set, clues []game.Clue, dropped []int) [][]game.Reply {
	rules := rest.puzzle.rules
	if len(dropped) == 1 {
		return slices.Collect(slices.Chunk(rules.Replies(), 1))
	}
	var tries [][]game.Reply
	for _, secret := range rest.Sample(likelyCorrections, 1) {
		var replies []game.Reply
		for _, i := range dropped {
			replies = append(replies, game.Score(rules, secret, clues[i].Guess))
		}
		if !slices.ContainsFunc(tries, func(tried []game.Reply) bool { return slices.Equal(tried, replies) }) {
			tries = append(tries, replies)
		}
	}
	return tries
}

func (c *Conflict) sort() {
	sorting.Stable(c.Drops, func(a, b Drop) int {
		return cmp.Or(len(a.Facts)-len(b.Facts), slices.Compare(a.Clues, b.Clues), slices.Compare(a.Facts, b.Facts))
	})
	byReply := func(a, b game.Reply) int { return cmp.Or(a.Strikes-b.Strikes, a.Balls-b.Balls) }
	for _, drop := range c.Drops {
		sorting.Stable(drop.Corrections, func(a, b Correction) int {
			return cmp.Or(b.Count.Cmp(a.Count), slices.CompareFunc(a.Replies, b.Replies, byReply))
		})
	}
}

func without[T any](items []T, dropped []int) []T {
	var rest []T
	for i, item := range items {
		if !slices.Contains(dropped, i) {
			rest = append(rest, item)
		}
	}
	return rest
}

// subsets yields each way to choose size of the items, in order. It reuses the slice that it yields.
func subsets(items []int, size int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var extend func(chosen, rest []int) bool
		extend = func(chosen, rest []int) bool {
			if len(chosen) == size {
				return yield(chosen)
			}
			for i, item := range rest {
				if !extend(append(chosen, item), rest[i+1:]) {
					return false
				}
			}
			return true
		}
		extend(make([]int, 0, size), items)
	}
}
