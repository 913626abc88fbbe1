package campaign

import (
	"context"
	"slices"

	"github.com/numball/numball/internal/search"
	"github.com/numball/numball/internal/tree"
)

// planWidth returns the width of the beam that plans a game's cells. A longer search repays a
// closer plan.
func (c *campaign) planWidth() int {
	if c.job.Pairs() < 40_000_000 {
		return 1
	}
	return 3
}

// minPiecedPairs is the size of a cell, in candidates times guesses, whose plan would keep all shards waiting.
const minPiecedPairs = 60_000_000

// addPieces spells out the guesses that the plan of a large cell would try. Their cells are its
// pieces, which shards can plan side by side.
func (c *campaign) addPieces(t search.Thread, cell *part) {
	if c.Ledger == nil || cell.Size() < c.minPieced || !cell.parent.contends() {
		return
	}
	for _, guess := range cell.parts[:min(c.planWidth(), len(cell.parts))] {
		cell.pieces = append(cell.pieces, guess.addCells(t)...)
	}
}

// plan finds a strategy for each cell that has none on record, and reports whether it got through.
func (c *campaign) plan(ctx context.Context) bool {
	cells := c.cellsToPlan()
	var pieces []*part
	for _, cell := range cells {
		if pieces = append(pieces, cell.pieces...); len(cell.pieces) == 0 {
			pieces = append(pieces, cell)
		}
	}
	cells, pieces = c.fromOwnStart(cells), c.fromOwnStart(pieces)
	return c.job.Run(ctx, func(t search.Thread) {
		t.Each(len(pieces), func(t search.Thread, i int) { c.planPart(t, pieces[i]) })
		if c.top.Limited() {
			t.Each(len(cells), func(t search.Thread, i int) { c.planInTime(t, cells[i]) })
		}
	})
}

// cellsToPlan returns the cells of the first guesses that contend or that this shard has a share in.
func (c *campaign) cellsToPlan() (cells []*part) {
	if len(c.top.parts) == 0 {
		return []*part{c.top}
	}
	dealt := map[*part]bool{}
	for _, unit := range c.units {
		if len(unit.parts) > 0 || c.isMine(unit) {
			dealt[unit.opening()] = true
		}
	}
	for _, opening := range c.top.parts {
		if dealt[opening] || opening.contends() {
			cells = append(cells, opening.parts...)
		}
	}
	if len(cells) == 0 {
		return c.top.parts[:1]
	}
	return cells
}

// fromOwnStart lets shards that start together start at different parts, and read the rest from each other.
func (c *campaign) fromOwnStart(parts []*part) []*part {
	start := c.Shard * len(parts) / max(c.Shards, 1)
	return slices.Concat(parts[start:], parts[:start])
}

func (c *campaign) needsPlan(t search.Thread, p *part) bool {
	c.Lock()
	defer c.Unlock()
	c.syncIfDue(t)
	_, matters := p.opening().pending()
	return matters && p.best == nil && p.lower < search.Impossible
}

// planInTime serves a cell in which the beam broke the guess limit. It finds any strategy that keeps
// the limit, or shows that there is none.
func (c *campaign) planInTime(t search.Thread, p *part) {
	if p.guess != nil || !c.needsPlan(t, p) {
		return
	}
	c.record(t, func() (Record, bool) {
		if root := t.InTime(p.Position, nil); root != nil {
			return p.planRecord(root)
		}
		return Record{Unit: p.name, Cost: search.Impossible}, true
	})
}

// planRecord reports false for a plan that breaks the limit.
func (p *part) planRecord(root *tree.Node) (Record, bool) {
	cost := p.Cost(root)
	return Record{Unit: planPrefix + p.name, Cost: cost, Exact: true, Tree: root}, cost < search.Impossible
}

func (c *campaign) planPart(t search.Thread, p *part) {
	if !c.needsPlan(t, p) {
		return
	}
	width := c.planWidth()
	if !p.Limited() && (width == 1 || !p.opening().contends()) {
		width = 0
	}
	c.record(t, func() (Record, bool) { return p.planRecord(t.Plan(p.Position, p.guess, width)) })
}

// contends reports whether a first guess is expected to come within 1.5% of the likeliest one. The
// others fall by so much that a rough plan will do.
func (p *part) contends() bool {
	return p.guess == nil || 1000*p.guess.Estimate() <= 1015*p.parent.parts[0].guess.Estimate()
}
