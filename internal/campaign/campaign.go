// Package campaign runs a long exact search as units, which can be watched, recorded in a work
// folder, resumed, and shared between processes on any number of machines.
//
// A quick search first plans a strategy for each cell. That gives every unit a target before any
// other is done, so they can be done in any order.
package campaign

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/numball/numball/internal/search"
)

// Between two looks at the ledger, with their progress reports, lies at least syncInterval, and
// syncSpacing times what the last one took.
const (
	syncInterval = 100 * time.Millisecond
	syncSpacing  = 20
)

// Units give a search progress, bounds and a strategy to fall back on, for the price of a plan.
// These are the sizes, in candidates times guesses, from which that is worth it.
const (
	minWatchedPairs = 10_000_000 // where somebody asks for progress
	minPairs        = 30_000_000
)

// Options says how a search is run.
type Options struct {
	// LeastWorst first lowers the guess limit to the least that can be kept.
	LeastWorst bool
	// Report, unless nil, is called now and then, never by two goroutines at once.
	Report func(Progress)
	// Ledger, unless nil, records the units, and those on record are skipped. It must hold no record
	// of another game or task.
	Ledger Ledger
	// With Shards above 0, only share number Shard of the units is done, counted from 0. The result
	// has the bounds known by then, and no Root.
	Shard, Shards int
	// CutAfter, unless 0, is how long a unit may run before it is cut.
	CutAfter time.Duration
	// Enough, unless 0, ends the search once no strategy can cost less than this.
	Enough int
}

// Progress is how far a search has come.
type Progress struct {
	Done, Units int
	LowerBound  int
	UpperBound  int  // 0 until a strategy is known
	Impossible  bool // no strategy keeps the guess limit, and there are no bounds
	Nodes       int64
	Left        Estimate // only from [Status]
	SecondsLeft float64  // only in a report: the clock time that the sample points to, or 0
}

type campaign struct {
	Options
	job       *search.Job
	floor     int // the job's lower bound at the start
	room      int // the most guesses that an outline with no ledger spells out
	minCut    int // the fewest candidates in a unit that is ever cut
	minPieced int // likewise in a cell that is planned in pieces
	readOnly  bool
	top       *part
	units     []*part // of the outline. Some may have been cut since

	// The lock guards the parts and the ledger.
	sync.Mutex
	byName   map[string]*part
	waiting  map[string][]Record // those about no part, or none so far
	nextSync time.Time
	err      error // from the ledger
}

func newCampaign(job *search.Job, options Options) *campaign {
	root, _ := job.Root()
	c := &campaign{
		Options: options, job: job, floor: job.Result().LowerBound, room: int(min(job.SpareMemory()/partBytes, mostParts)),
		minCut:    max(int(minCutPairs*int64(root.Size())/job.Pairs()), 3),
		minPieced: int(minPiecedPairs * int64(root.Size()) / job.Pairs()),
		byName:    map[string]*part{}, waiting: map[string][]Record{},
	}
	if c.Ledger != nil {
		job.AskInTime, job.CollectsLemmas = c.askInTime, c.Shards > 1
	}
	return c
}

// Run is [search.Job.Exact], in units where that is asked for or pays. The error is the ledger's.
func Run(ctx context.Context, job *search.Job, options Options) (search.Result, error) {
	return newCampaign(job, options).finish(ctx)
}

func (c *campaign) finish(ctx context.Context) (search.Result, error) {
	job, keepLimit := c.job, c.job.KeepLimit
	if c.LeastWorst {
		keepLimit = job.LowerLimit
	}
	switch {
	case !keepLimit(ctx):
		if c.Ledger != nil && job.Result().Impossible && len(c.waiting[""]) == 0 {
			c.err = cmp.Or(c.err, c.Ledger.Append(Record{Cost: search.Impossible})) // for Status
		}
	case c.Ledger != nil, c.Shards > 0, c.Enough > 0, job.Pairs() >= minPairs, c.Report != nil && job.Pairs() >= minWatchedPairs:
		result := c.run(ctx)
		return result, c.err
	default:
		job.Exact(ctx)
	}
	return job.Result(), c.err
}

// Status returns the progress of the search that a ledger holds. It searches no unit, and records nothing.
func Status(ctx context.Context, job *search.Job, options Options) (Progress, error) {
	c := newCampaign(job, options)
	c.readOnly = true
	// The units of the least worst case are about that limit, so there are none until it is known.
	if c.LeastWorst && !job.LowerLimit(ctx) && !job.Result().Impossible {
		return Progress{Units: 1, LowerBound: c.floor}, cmp.Or(c.err, ctx.Err())
	}
	if !c.open(ctx) {
		return Progress{}, cmp.Or(c.err, ctx.Err(), context.DeadlineExceeded)
	}
	progress := c.progress()
	progress.Left = estimate(c.sample())
	return progress, nil
}

// open makes the outline and reads the ledger. An outline cut short lacks guesses, and its bounds
// would be false.
func (c *campaign) open(ctx context.Context) (finished bool) {
	return c.job.Run(ctx, func(t search.Thread) {
		c.sync(t)
		if c.top = c.outline(t); t.Interrupted() {
			return
		}
		c.units = c.top.appendUnits(nil)
		c.deal()
		c.top.walk(func(p *part) { c.register(t, p) })
		c.top.walk((*part).sumUp)
	})
}

func (c *campaign) run(ctx context.Context) search.Result {
	progress, finished := Progress{LowerBound: c.floor}, false
	if c.open(ctx) {
		finished = c.plan(ctx) && c.job.Run(ctx, c.settle)
		progress = c.progress()
		c.report()
	}
	switch {
	case c.Shards > 0:
		return search.Result{Cost: progress.UpperBound, LowerBound: progress.LowerBound, Nodes: c.job.Nodes()}
	case finished && (c.top.settled || c.top.lower >= search.Impossible):
		c.job.Conclude(c.top.best)
		return c.job.Result()
	}
	if c.job.Offer(c.top.best); c.job.Result().Root == nil {
		c.job.Salvage(ctx, c.planWidth())
	} else if len(c.top.parts) == 0 {
		c.job.Salvage(ctx, 0) // the only unit may have found a better guess than its plan
	}
	result := c.job.Result()
	result.LowerBound = progress.LowerBound
	return result
}

func (c *campaign) report() {
	if c.Report != nil && c.top != nil {
		progress := c.progress()
		progress.SecondsLeft = c.secondsLeft()
		c.Report(progress)
	}
}

func (c *campaign) progress() Progress {
	progress := Progress{LowerBound: max(c.floor, c.top.lower), Nodes: c.job.Nodes()}
	if c.top.lower >= search.Impossible {
		progress.LowerBound, progress.Impossible = 0, true
	}
	if c.top.best != nil {
		progress.UpperBound = c.top.upper
	}
	c.top.walk(func(p *part) {
		if len(p.parts) > 0 {
			return
		}
		progress.Units++
		if _, pending := p.pending(); !pending {
			progress.Done++
		}
	})
	return progress
}
