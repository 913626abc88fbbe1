package campaign

import (
	"cmp"
	"slices"

	"github.com/numball/numball/internal/search"
)

// pending reports whether a unit still needs searching, and with what beta.
func (p *part) pending() (beta int, ok bool) {
	beta = p.target()
	return beta, !p.settled && p.lower < beta
}

// owes reports whether this shard has a unit to search at or below p.
func (c *campaign) owes(p *part) bool {
	if _, pending := p.pending(); !pending {
		return false
	}
	if len(p.parts) == 0 {
		return c.isMine(p)
	}
	return slices.ContainsFunc(p.parts, c.owes)
}

// settle searches this shard's units until none is pending. A unit that beats its plan changes
// other targets, so some may come round again.
func (c *campaign) settle(t search.Thread) {
	if c.Shards == 0 { // shards have lemmas for that
		c.top.walk(func(p *part) { c.remember(t, p) })
	}
	for !t.Interrupted() {
		c.sync(t)
		round := slices.DeleteFunc(slices.Clone(c.units), func(p *part) bool { return !c.owes(p) })
		if len(round) == 0 {
			return
		}
		slices.SortStableFunc(round, c.byUrgency())
		t.Each(len(round), func(t search.Thread, i int) { c.work(t, round[i]) })
	}
}

// byUrgency puts first the units that are likeliest to lower the others' targets. The sample comes
// right after those of the best plan, so that an estimate can soon be made.
func (c *campaign) byUrgency() func(a, b *part) int {
	stage := func(p *part) uint64 {
		switch {
		case c.Ledger == nil || c.leads(p):
			return 0
		case p.sampled() && !c.waits(p):
			return 1 + uint64(p.lot())
		}
		return 1 << 63
	}
	return func(a, b *part) int {
		return cmp.Or(cmp.Compare(stage(a), stage(b)),
			cmp.Compare(a.opening().upper, b.opening().upper), cmp.Compare(b.followsPlan(), a.followsPlan()))
	}
}

// leads reports whether a unit of the outline is on the way of the best strategy known.
func (c *campaign) leads(p *part) bool {
	return p.opening() == c.top.leader && (p.guess == nil && !p.isPiece() || p.followsPlan() == 1)
}

// waits reports whether a unit is a long cell of a rival opening. That can take hours, and far less once the
// best opening is settled, so it does not go early even if it is in the sample.
func (c *campaign) waits(p *part) bool {
	return p.guess == nil && len(p.parts) > 0 && p != c.top && p.parent.parent == c.top && p.parent != c.top.leader
}

// opening returns the first guess on the way to p.
func (p *part) opening() *part {
	for p.parent != nil && p.parent.parent != nil {
		p = p.parent
	}
	return p
}

// isPiece reports whether a unit of the outline lies below a second guess.
func (p *part) isPiece() bool { return p.guess == nil && p.parent != nil && p.parent != p.opening() }

func (p *part) followsPlan() int {
	if p.isPiece() {
		p = p.parent
	}
	if p.guess != nil && p.parent.leader == p {
		return 1
	}
	return 0
}

// work does this shard's pending units at or below p, and records the results.
func (c *campaign) work(t search.Thread, p *part) {
	c.Lock()
	c.syncIfDue(t)
	beta, _ := p.pending()
	owed, whole := c.owes(p), len(p.parts) == 0
	c.Unlock()
	if !owed {
		return
	}
	if whole {
		c.record(t, func() (Record, bool) { return c.solveOrCut(t, p, beta), true })
	}
	c.Lock()
	parts := p.partsInTurn()
	if p.cutHere = p.cutHere || whole; whole && c.waits(p) {
		parts = nil // until the next round
	}
	c.Unlock()
	t.Each(len(parts), func(t search.Thread, i int) { c.work(t, parts[i]) })
	p.listed.Store(nil)
	if len(parts) > 0 {
		c.remember(t, p)
	}
}

// remember tells the memo the bound of a position. It comes up again with its clues in another order.
func (c *campaign) remember(t search.Thread, p *part) {
	c.Lock()
	lower := p.lower
	c.Unlock()
	if p.guess == nil && p.Size() >= c.minCut && lower > p.Floor() {
		t.Remember(p.Position, lower)
	}
}

// partsInTurn returns the parts of p in the order that they are searched in.
func (p *part) partsInTurn() []*part {
	if p.isGuess() {
		// Small cells are cheap. One that beats its plan raises the others' targets, which would
		// have a large cell searched twice.
		return p.bySize
	}
	return slices.SortedStableFunc(slices.Values(p.parts), func(a, b *part) int { return cmp.Compare(b.followsPlan(), a.followsPlan()) })
}

func (p *part) appendUnits(units []*part) []*part {
	if len(p.parts) == 0 {
		return append(units, p)
	}
	for _, below := range p.partsInTurn() {
		units = below.appendUnits(units)
	}
	return units
}

// solveOrCut returns the result of a unit, or its cut if that takes too long.
func (c *campaign) solveOrCut(t search.Thread, p *part, beta int) (r Record) {
	solve := func() {
		if p.last != nil {
			r = c.solveRange(t, p, beta)
			return
		}
		cost, best := t.Solve(p.Position, p.guess, beta)
		r = Record{Unit: p.name, Cost: cost, Exact: best != nil, Tree: best}
	}
	if !c.patiently(t, p.Position, solve) && !t.Stopped() {
		if r = c.cut(t, p); len(r.Guesses)+len(r.Plans) == 0 {
			solve() // It has no parts after all, and so is quick.
		}
	}
	return r
}

// patiently calls do, which searches a position, and reports whether it got through in time. Without
// a ledger nothing is gained by a cut, so it has all the time that it needs.
func (c *campaign) patiently(t search.Thread, p *search.Position, do func()) (finished bool) {
	if c.Ledger == nil || p.Size() < c.minCut {
		do()
		return true
	}
	return t.Within(c.patience(), do)
}
