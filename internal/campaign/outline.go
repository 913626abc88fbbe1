package campaign

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/numball/numball/game"
	"github.com/numball/numball/internal/search"
	"github.com/numball/numball/internal/tree"
)

// The outline is the top of a search, spelled out so that it can be recorded and shared:
//
//	root position ─ first guess ─ cell ─ second guess ─ piece (in the largest cells: see plan.go)
//
// A part that has no parts of its own is a unit, and is searched in one go, or else cut: see cut.go.

// maxOpenings is the most first guesses that are each cut into cells. More are units themselves.
const maxOpenings = 64

// The cell of a first guess that contends is cut into second guesses if it has minOutlinedCell
// secrets or more, and no more than maxOutlinedGuesses.
const (
	minOutlinedCell    = 300
	maxOutlinedGuesses = 512
)

// Without a ledger, an outline is kept small enough to fit the memory and to be gone through in a
// moment. With one it is always whole, since processes must agree on the units.
const (
	partBytes = 350
	mostParts = 200_000
)

// minUnfinishedPairs is the size of a search that is likely to be stopped, so that its lower bound is worth a moment.
const minUnfinishedPairs = 200_000_000

// part is a position, a guess made in one, or a range of such guesses.
type part struct {
	name string
	*search.Position
	guess  *search.Guess // nil for a position
	last   *search.Guess // nil but for a range, which runs from guess to here in the order of ties
	parent *part
	parts  []*part    // the cells of a guess, or else guesses and ranges, most promising first
	bySize []*part    // the cells of a guess, smallest first
	pieces []*part    // of a cell that is planned in pieces
	reply  game.Reply // that leads to a cell

	lower, upper int // upper is the cost of best, or Impossible
	// best is the best strategy known. If settled, it is the one that a finished search gives.
	best    *tree.Node
	settled bool
	// leader is the part that the best strategy of a position or range starts with, if it has one.
	leader *part
	// planned, unless 0, is the cost of a strategy that was not kept. It only guides the targets.
	planned int
	// enough, unless 0, is the lower bound at which the search of the root may end.
	enough int

	slot    int     // decides its shard
	cutHere bool    // by this process
	seconds float64 // in its own records
	// listed holds a position's guesses while its ranges are searched.
	listed atomic.Pointer[[]search.Guess]
}

func (p *part) isGuess() bool { return p.guess != nil && p.last == nil }

// position returns the part of the position that p is, or is played in.
func (p *part) position() *part {
	for p.guess != nil {
		p = p.parent
	}
	return p
}

// outline spells out the parts of the search.
func (c *campaign) outline(t search.Thread) *part {
	position, first := c.job.Root()
	root := &part{Position: position, upper: search.Impossible, enough: c.Enough}
	room := c.room
	if c.Ledger != nil || c.Shards > 0 {
		room = math.MaxInt
	} else if root.Size() <= search.MaxTableRows {
		room = -1 // most guesses fall in less time than it takes to keep track of a unit
	}
	if first != nil {
		root.addGuesses(first, nil)
	} else if room >= 0 {
		root.addAllGuesses(t, &room, math.MaxInt)
	}
	if len(root.parts) <= maxOpenings {
		begun := c.cellsBegunByGuess()
		for _, opening := range root.parts {
			for _, cell := range opening.addCells(t) {
				switch {
				case cell.Size() < minOutlinedCell || cell.lower >= search.Impossible:
				case begun[cell.name] && room >= 0:
					cell.addAllGuesses(t, &room, math.MaxInt)
				case opening.contends() && room >= 0:
					cell.addAllGuesses(t, &room, maxOutlinedGuesses)
				case c.Shards == 0 && c.job.Pairs() >= minUnfinishedPairs:
					cell.addAllGuesses(t, new(int), 0)
				}
				c.addPieces(t, cell)
			}
		}
	}
	root.walk((*part).sumUp)
	return root
}

// cellsBegunByGuess returns the cells that have records of single guesses, and no cut. The first
// release spelled out every cell's guesses, however many.
func (c *campaign) cellsBegunByGuess() map[string]bool {
	begun := map[string]bool{}
	for name := range c.waiting {
		if words := strings.Fields(name); len(words) == 3 {
			cell := words[0] + " " + words[1]
			begun[cell] = !slices.ContainsFunc(c.waiting[cell], func(r Record) bool { return strings.HasPrefix(r.Unit, cutPrefix) })
		}
	}
	return begun
}

// addAllGuesses makes a part of each guess in p, if there are at most so many, and room for them.
// Otherwise p gets the least of their bounds, as if they were its parts.
func (p *part) addAllGuesses(t search.Thread, room *int, most int) {
	guesses := t.Guesses(p.Position)
	if len(guesses) <= most {
		*room -= len(guesses)
	}
	switch {
	case t.Interrupted():
	case len(guesses) == 0:
		p.lower = search.Impossible
	case len(guesses) > most || *room < 0:
		lowest := slices.MinFunc(guesses, func(a, b search.Guess) int { return a.Floor() - b.Floor() })
		p.lower = max(p.lower, lowest.Floor())
	default:
		for i := range guesses {
			p.addGuesses(&guesses[i], nil)
		}
	}
}

// nameAfter returns the name of a guess in the position of p.
func (p *part) nameAfter(guess string) string {
	return strings.TrimSpace(p.position().name + " " + guess)
}

// addGuesses adds a part for one guess or, unless last is nil, for a range.
func (p *part) addGuesses(first, last *search.Guess) *part {
	name := p.nameAfter(string(first.Code))
	if last != nil {
		name += rangeSign + string(last.Code)
	}
	added := &part{name: name, Position: p.Position, guess: first, last: last, parent: p, lower: first.Floor(), upper: search.Impossible}
	p.parts = append(p.parts, added)
	return added
}

func (p *part) addCells(t search.Thread) []*part {
	for _, c := range t.Cells(p.Position, p.guess) {
		name := p.name + " " + c.Reply.String()
		p.parts = append(p.parts, &part{name: name, Position: c.Position, parent: p, reply: c.Reply, lower: c.Floor(), upper: search.Impossible})
	}
	p.bySize = slices.SortedStableFunc(slices.Values(p.parts), func(a, b *part) int { return cmp.Compare(a.Size(), b.Size()) })
	return p.parts
}

// walk calls visit on everything below p, and then on p.
func (p *part) walk(visit func(*part)) {
	for _, below := range p.parts {
		below.walk(visit)
	}
	visit(p)
}

// sumUp sets what the parts of p say of it.
func (p *part) sumUp() {
	switch {
	case len(p.parts) == 0 || p.settled:
	case p.isGuess():
		p.sumUpGuess()
	default:
		p.sumUpPosition()
	}
}

func (p *part) sumUpPosition() {
	var chosen *part
	for _, guess := range p.parts {
		if chosen == nil || guess.lower < chosen.lower || guess.lower == chosen.lower && guess.precedes(chosen) {
			chosen = guess
		}
		if guess.upper < p.upper {
			p.best, p.upper = guess.best, guess.upper
		}
	}
	p.leader = nil
	for _, guess := range p.parts {
		if guess.best != nil && guess.upper == p.upper && (p.leader == nil || guess.precedes(p.leader)) {
			p.leader = guess
		}
	}
	// No guess can cost less than the chosen one, and none that might tie comes before it.
	if p.lower, p.settled = max(p.lower, chosen.lower), chosen.settled; p.settled {
		p.best, p.upper = chosen.best, chosen.upper
	}
}

func (p *part) precedes(other *part) bool { return p.guess.Precedes(other.guess) }

func (p *part) sumUpGuess() {
	upper := p.GuessCost()
	node := &tree.Node{Guess: p.guess.Code}
	p.settled = true
	for _, c := range p.parts {
		upper, p.settled = upper+c.upper, p.settled && c.settled
		node.Next = append(node.Next, tree.Branch{Reply: c.reply, Node: c.best})
	}
	if p.lower = max(p.lower, min(p.cellsLower(), search.Impossible)); upper < p.upper || p.settled {
		p.best, p.upper = node, upper
	}
}
