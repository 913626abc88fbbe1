package campaign

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/numball/numball/game"
	"github.com/numball/numball/internal/search"
)

// A unit that runs long is stopped and cut: a guess into its cells, and a position into ranges of
// guesses. These are units in their turn. The cut is a record that spells out its parts, so all
// processes agree on them, however fast each is and whatever it expects of a guess.

const (
	// How long a unit may run before it is cut; the memo keeps most of that work. From manyShards on,
	// the cores that wait for a cut cost more than the further records do.
	usualPatience, shortPatience = 3 * time.Second, 100 * time.Millisecond
	manyShards                   = 256
	// minCutPairs is the least size of a unit, in candidates times guesses, that is ever cut.
	minCutPairs = 2_000_000

	// A cut makes about this many ranges, of like weight. A guess weighs 1/(rankOffset + its rank
	// by promise), since the promising ones take longest to rule out.
	rangesPerCut = 32
	rankOffset   = 100
	rangeSign    = ".."
)

// patience returns how long a unit may run before it is cut.
func (o Options) patience() time.Duration {
	if o.Shards >= manyShards {
		return cmp.Or(o.CutAfter, shortPatience)
	}
	return cmp.Or(o.CutAfter, usualPatience)
}

// cut records the parts of a unit. It is called by the thread that lost patience with it.
func (c *campaign) cut(t search.Thread, p *part) Record {
	r := Record{Unit: cutPrefix + p.name}
	if !p.isGuess() {
		r.Guesses = rangesOf(c.guessesIn(t, p))
		return r
	}
	c.Lock()
	plan, toBeat := p.best, p.position().upper
	c.Unlock()
	if plan == nil {
		plan = t.Plan(p.Position, p.guess, c.planWidth())
		// Trees are bulky, so only one that improves on the position's is kept.
		if better, keepsLimit := p.planRecord(plan); keepsLimit && better.Cost < toBeat {
			c.keep(t, better)
		}
	}
	for _, cell := range t.Cells(p.Position, p.guess) {
		r.Plans = append(r.Plans, cell.Unlimited().Cost(plan.After(cell.Reply)))
		r.Bounds = append(r.Bounds, t.Recall(cell.Position))
	}
	return r
}

// rangesOf divides guesses, which come most promising first, into ranges in the order of ties.
// Between two ranges a tie is then settled as between their first guesses.
func rangesOf(guesses []*search.Guess) (names []string) {
	weight := func(rank int) float64 { return 1 / float64(rankOffset+rank) }
	ranks, all := make([]int, len(guesses)), 0.0
	for rank := range ranks {
		ranks[rank], all = rank, all+weight(rank)
	}
	slices.SortFunc(ranks, func(a, b int) int { return compareTies(guesses[a], guesses[b]) })
	var ranges [][]int
	for start, sum, i := 0, 0.0, 0; i < len(ranks); i++ {
		if sum += weight(ranks[i]); sum >= all/rangesPerCut || i == len(ranks)-1 || len(ranks) <= rangesPerCut {
			ranges, start, sum = append(ranges, ranks[start:i+1]), i+1, 0
		}
	}
	slices.SortFunc(ranges, func(a, b []int) int { return cmp.Compare(slices.Min(a), slices.Min(b)) })
	for _, members := range ranges {
		name := string(guesses[members[0]].Code)
		if len(members) > 1 {
			name += rangeSign + string(guesses[members[len(members)-1]].Code)
		}
		names = append(names, name)
	}
	return names
}

func compareTies(a, b *search.Guess) int {
	switch {
	case a.Precedes(b):
		return -1
	case b.Precedes(a):
		return 1
	}
	return 0
}

// applyCut gives a unit the parts that a record names, unless it has some or the record is no cut of it.
func (c *campaign) applyCut(t search.Thread, p *part, r Record) {
	switch {
	case len(p.parts) > 0:
		if p.isGuess() {
			p.takeCosts(r)
		}
		return
	case p.isGuess():
		p.addCells(t)
		p.takeCosts(r)
	default:
		for _, name := range r.Guesses {
			firstText, lastText, isRange := strings.Cut(name, rangeSign)
			first, last := t.Guess(p.Position, game.Code(firstText)), t.Guess(p.Position, game.Code(lastText))
			if first == nil || isRange && last == nil {
				p.parts = nil
				return
			}
			p.addGuesses(first, last).lower = p.lower
		}
	}
	if p.best != nil {
		p.offer(t, p.best, p.upper)
	}
	for _, below := range p.parts {
		below.slot = int(below.lot() >> 1)
		c.register(t, below)
	}
}

// takeCosts gives the cells of a guess the bounds in its cut, and the plans if they have none.
func (p *part) takeCosts(cut Record) {
	for i, cell := range p.parts[:min(len(p.parts), len(cut.Plans))] {
		cell.planned = cmp.Or(cell.planned, cut.Plans[i])
	}
	for i, cell := range p.parts[:min(len(p.parts), len(cut.Bounds))] {
		cell.lower = max(cell.lower, cut.Bounds[i])
	}
}

// holds reports whether a guess is one of those that a part of a position stands for.
func (p *part) holds(guess *search.Guess) bool {
	if p.last == nil {
		return guess.Code == p.guess.Code
	}
	return !guess.Precedes(p.guess) && !p.last.Precedes(guess)
}

// guessesIn returns the guesses of a position or range, most promising first.
func (c *campaign) guessesIn(t search.Thread, p *part) (guesses []*search.Guess) {
	position := p.position()
	listed := position.listed.Load()
	if listed == nil {
		if listed = new(t.Guesses(p.Position)); !t.Stopped() {
			position.listed.Store(listed)
		}
	}
	for i := range *listed {
		if guess := &(*listed)[i]; p.guess == nil || p.holds(guess) {
			guesses = append(guesses, guess)
		}
	}
	return guesses
}

// solveRange is [search.Thread.Solve] for the strategies that start with a guess of a range.
func (c *campaign) solveRange(t search.Thread, p *part, beta int) Record {
	r := Record{Unit: p.name, Cost: search.Impossible}
	var leader *search.Guess
	for _, guess := range c.guessesIn(t, p) {
		if leader != nil {
			if beta = r.Cost; guess.Precedes(leader) {
				beta++
			}
		}
		if t.Stopped() {
			break
		}
		if guess.Floor() >= beta {
			r.Cost = min(r.Cost, guess.Floor())
			continue
		}
		cost, best := t.Solve(p.Position, guess, beta)
		if r.Cost = min(r.Cost, cost); best != nil {
			r.Exact, r.Tree, leader = true, best, guess
		}
	}
	return r
}
