package campaign

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/numball/numball/game"
	"github.com/numball/numball/internal/check"
	"github.com/numball/numball/internal/reference"
	"github.com/numball/numball/internal/search"
	"github.com/numball/numball/internal/space"
	"github.com/numball/numball/internal/tree"
)

type memoryLedger struct {
	records []Record
	read    int
	full    error
}

func (l *memoryLedger) Sync() ([]Record, error) {
	fresh := slices.Clone(l.records[l.read:])
	l.read = len(l.records)
	return fresh, nil
}

func (l *memoryLedger) Append(r Record) error {
	if l.full == nil {
		l.records = append(l.records, r)
	}
	return l.full
}

func (l *memoryLedger) reopened() *memoryLedger { return &memoryLedger{records: l.records} }

// sample describes a job.
type sample struct {
	rules          string
	limit, threads int
}

func (s sample) start(t *testing.T) *search.Job {
	t.Helper()
	rules := game.MustParseRules(s.rules)
	solver := must(search.New(rules, search.Resources{Threads: max(s.threads, 1)}))
	return must(solver.Start(search.Task{Candidates: space.Candidates(rules, nil), MaxGuesses: s.limit}))
}

func (s sample) run(t *testing.T, options Options) search.Result {
	t.Helper()
	return must(Run(t.Context(), s.start(t), options))
}

func TestUnitsGiveTheTreeOfAPlainSearch(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 1))
		rules := reference.RandomRules(random, 130)
		_, set := reference.RandomPosition(random, rules, 30)
		task := search.Task{Candidates: set, MaxGuesses: random.IntN(6) * random.IntN(2)}
		if guesses := slices.Collect(rules.Guesses()); random.IntN(4) == 0 && rules.GuessRule() != game.GuessConsistent {
			task.First = guesses[random.IntN(len(guesses))]
		}
		solver := must(search.New(rules, search.Resources{Threads: 1 + random.IntN(2)}))
		got := must(Run(t.Context(), must(solver.Start(task)), Options{Ledger: new(memoryLedger)}))
		if want := must(Run(t.Context(), must(solver.Start(task)), Options{})); !got.Proven || !reflect.DeepEqual(got.Root, want.Root) {
			t.Fatalf("seed %d: %v %+v: got %+v, want %+v", seed, rules, task, got, want)
		}
	}
}

func TestShardsGiveTheTreeOfASingleRun(t *testing.T) {
	for _, s := range []sample{{"4:1-6,repeats", 5, 2}, {"4:1-6,repeats", 0, 2}, {"4:1-8", 0, 2}, {"4:0-6,no-leading-zero", 0, 2}} {
		want := s.run(t, Options{})
		ledger := new(memoryLedger)
		for _, shard := range []int{2, 0, 1} {
			ledger = ledger.reopened()
			got := s.run(t, Options{Ledger: ledger, Shard: shard, Shards: 3})
			if got.Root != nil || got.Proven || got.LowerBound > want.Cost || got.Cost < want.Cost {
				t.Fatalf("%v, shard %d: got %+v; the least total is %d", s, shard, got, want.Cost)
			}
		}
		ledger = ledger.reopened()
		if got := s.run(t, Options{Ledger: ledger}); !got.Proven || !reflect.DeepEqual(got.Root, want.Root) {
			t.Errorf("%v: got %+v, want %+v", s, got, want)
		}
		status, err := Status(t.Context(), s.start(t), Options{Ledger: ledger.reopened()})
		if err != nil || status.Done != status.Units || status.LowerBound != want.Cost || status.UpperBound != want.Cost {
			t.Errorf("%v: the status is %+v, %v", s, status, err)
		}
	}
}

func TestCellsPlannedInPiecesGiveTheTreeOfASingleRun(t *testing.T) {
	isPiece := func(r Record) bool {
		return strings.HasPrefix(r.Unit, planPrefix) && len(strings.Fields(r.subject())) == 4
	}
	for _, s := range []sample{{"4:1-8", 0, 2}, {"4:1-8", 6, 1}, {"4:1-7,repeats", 6, 2}} {
		want, ledger := s.run(t, Options{}), new(memoryLedger)
		var got search.Result
		for _, shards := range []int{3, 0} {
			ledger = ledger.reopened()
			c := newCampaign(s.start(t), Options{Ledger: ledger, Shard: shards / 2, Shards: shards})
			c.minPieced = 0
			got = must(c.finish(t.Context()))
		}
		if pieced := slices.ContainsFunc(ledger.records, isPiece); !pieced || !got.Proven || !reflect.DeepEqual(got.Root, want.Root) {
			t.Errorf("%v: got %+v, want %+v; a piece was planned: %v", s, got, want, pieced)
		}
	}
}

func TestCutOfAGuessThatHasPiecesStillBoundsThem(t *testing.T) {
	const guess = "1234 0S2B 2356"
	ledger := &memoryLedger{records: []Record{{Unit: cutPrefix + guess, Plans: []int{1001}, Bounds: []int{1000}}}}
	c := newCampaign(sample{rules: "4:1-8"}.start(t), Options{Ledger: ledger})
	c.minPieced = 0
	c.open(t.Context())
	if piece := c.byName[guess].parts[0]; c.byName["1234 0S2B"].pieces[0] != piece || piece.lower != 1000 || piece.planned != 1001 {
		t.Errorf("got %+v", piece)
	}
}

func TestResumesAfterEachStop(t *testing.T) {
	const least = 2463
	s, ledger := sample{rules: "4:1-5,repeats"}, new(memoryLedger)
	for runs := 1; ; runs++ {
		ledger = ledger.reopened()
		got := must(Run(&reference.Fuse{Context: t.Context(), Left: 30 * runs}, s.start(t), Options{Ledger: ledger}))
		if got.Histogram.Secrets() != 625 || got.Cost < least || got.LowerBound > least || runs > 100 {
			t.Fatalf("run %d: got %+v", runs, got)
		}
		if got.Proven {
			if got.Cost != least || runs == 1 {
				t.Errorf("run %d proves %d", runs, got.Cost)
			}
			break
		}
	}
	if again := s.run(t, Options{Ledger: ledger.reopened()}); again.Nodes != 0 || !again.Proven {
		t.Errorf("a finished ledger gave %+v", again)
	}
}

func TestRecordWithAWrongTreeIsRedone(t *testing.T) {
	s, ledger := sample{rules: "3:1-7"}, new(memoryLedger)
	want := s.run(t, Options{Ledger: ledger})
	for i := range ledger.records {
		if r := &ledger.records[i]; r.Exact && i%2 == 0 {
			r.Cost--
		} else if r.Exact {
			r.Tree = &tree.Node{Guess: r.Tree.Guess}
		}
	}
	if got := s.run(t, Options{Ledger: ledger.reopened()}); !reflect.DeepEqual(got.Root, want.Root) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestLedgerErrorEndsTheSearch(t *testing.T) {
	full := errors.New("disk full")
	if got, err := Run(t.Context(), sample{"3:1-7", 0, 2}.start(t), Options{Ledger: &memoryLedger{full: full}}); !errors.Is(err, full) || got.Proven {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestStatusOfAnImpossibleLimit(t *testing.T) {
	// Cell sizes alone rule out two guesses. Four take a search.
	for _, limit := range []int{2, 4} {
		for _, leastWorst := range []bool{false, true} {
			s, ledger := sample{rules: "baseball", limit: limit}, new(memoryLedger)
			s.run(t, Options{LeastWorst: leastWorst, Ledger: ledger})
			got, err := Status(t.Context(), s.start(t), Options{Ledger: ledger.reopened()})
			if err != nil || !got.Impossible || got.LowerBound != 0 || got.Done != got.Units {
				t.Errorf("within %d guesses: got %+v, %v", limit, got, err)
			}
		}
	}
}

func TestOutlineKeepsToItsRoom(t *testing.T) {
	s := sample{rules: "4:1-8"}
	want := s.run(t, Options{})
	for _, row := range []struct{ room, mostUnits int }{{0, 1}, {1, 13}} {
		c := newCampaign(s.start(t), Options{})
		c.room = row.room
		if got := c.run(t.Context()); !got.Proven || !reflect.DeepEqual(got.Root, want.Root) || len(c.units) > row.mostUnits {
			t.Errorf("with room for %d: got %+v in %d units, want %+v", row.room, got, len(c.units), want)
		}
	}
}

func TestEachUnitIsDealtToOneShard(t *testing.T) {
	c := newCampaign(sample{rules: "4:1-7,repeats"}.start(t), Options{Ledger: new(memoryLedger)})
	c.open(t.Context())
	for _, shards := range []int{1, 3, 4, 7, 16, 1000} {
		dealt := map[*part]int{}
		for shard := range shards {
			c.Shard, c.Shards = shard, shards
			c.deal()
			for _, unit := range c.units {
				if c.isMine(unit) {
					dealt[unit]++
				}
			}
		}
		for _, unit := range c.units {
			if dealt[unit] != 1 {
				t.Fatalf("%d of %d shards have %q", dealt[unit], shards, unit.name)
			}
		}
	}
}

func TestManyShardsCutSooner(t *testing.T) {
	few, many, told := Options{Shards: 64}, Options{Shards: 1000}, Options{Shards: 1000, CutAfter: 7}
	if many.patience() >= few.patience() || told.patience() != 7 {
		t.Errorf("they wait %v, %v and %v", few.patience(), many.patience(), told.patience())
	}
}

// hasty runs a job with no patience, so that every unit of minCut secrets or more is cut.
func hasty(ctx context.Context, job *search.Job, options Options, minCut int) search.Result {
	c := newCampaign(job, options)
	c.CutAfter, c.minCut = -1, minCut
	return must(c.finish(ctx))
}

func TestCutUnitsGiveTheTreeOfAPlainSearch(t *testing.T) {
	kinds := map[string]int{}
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 2))
		rules := reference.RandomRules(random, 400)
		clues, set := reference.RandomPosition(random, rules, 70)
		task := search.Task{Candidates: set, MaxGuesses: (3 + random.IntN(4)) * random.IntN(2)}
		leastWorst, minCut := random.IntN(4) == 0, max(3, len(set)/4)
		start := func() *search.Job {
			return must(must(search.New(rules, search.Resources{Threads: 1 + random.IntN(2), Memory: 16 << 20})).Start(task))
		}
		want, ledger := must(Run(t.Context(), start(), Options{LeastWorst: leastWorst})), new(memoryLedger)
		// Some shards run, one is stopped, records are lost, and the rest are read in any order.
		hasty(t.Context(), start(), Options{LeastWorst: leastWorst, Ledger: ledger, Shard: 1, Shards: 3}, minCut)
		ledger = ledger.reopened()
		hasty(&reference.Fuse{Context: t.Context(), Left: random.IntN(2000)}, start(), Options{LeastWorst: leastWorst, Ledger: ledger}, minCut)
		random.Shuffle(len(ledger.records), reflect.Swapper(ledger.records))
		ledger = &memoryLedger{records: ledger.records[len(ledger.records)/10:]}
		got := hasty(t.Context(), start(), Options{LeastWorst: leastWorst, Ledger: ledger}, minCut)
		if !got.Proven || !reflect.DeepEqual(got.Root, want.Root) {
			t.Fatalf("seed %d: %v %+v: got %+v, want %+v", seed, rules, task, got, want)
		}
		before := len(ledger.records)
		ledger = ledger.reopened()
		if again := must(Run(t.Context(), start(), Options{LeastWorst: leastWorst, Ledger: ledger})); len(ledger.records) > before || !again.Proven {
			t.Fatalf("seed %d: a finished ledger gains %+v", seed, ledger.records[len(ledger.records)-1])
		}
		if !got.Impossible && !leastWorst {
			checkTop(t, start(), ledger.reopened(), rules, clues, got.Cost, got.Cost)
		}
		for _, r := range ledger.records {
			kinds["ranges"] += strings.Count(r.Unit, rangeSign)
			kinds["cut positions"] += min(len(r.Guesses), 1)
			kinds["cut guesses"] += min(len(r.Plans), 1)
			kinds["limits"] += strings.Count(r.Unit, withinPrefix)
		}
	}
	for kind, count := range kinds {
		if count < 10 {
			t.Errorf("the games gave only %d records of %s", count, kind)
		}
	}
}

// checkTop holds the top of a proof in parts to the checker, and a sample of the parts that it cites to the search.
func checkTop(t *testing.T, job *search.Job, ledger Ledger, rules game.Rules, clues []game.Clue, bound, least int) {
	t.Helper()
	root, _ := job.Root()
	q := check.Question{Rules: rules.String(), MaxGuesses: cmp.Or(root.Limit(), check.NoLimit)}
	for _, clue := range clues {
		q.Clues = append(q.Clues, rules.FormatClue(clue))
	}
	file := bytes.NewBufferString(q.Header())
	err := WriteTop(t.Context(), file, job, ledger, rules, bound)
	top, checkErr := check.Check(bytes.NewReader(file.Bytes()), check.Options{})
	if err != nil || checkErr != nil || top.LowerBound < int64(bound) || top.LowerBound > int64(least) {
		t.Fatalf("got %+v, %v, %v; want %d from\n%s", top, err, checkErr, bound, file)
	}
	solver := must(search.New(rules, search.Resources{Threads: 1, Memory: 16 << 20}))
	for _, number := range check.Sample(len(top.Cited), 10, 1) {
		part := top.Cited[number]
		var path []game.Clue
		for _, clue := range part.Clues {
			path = append(path, must(rules.ParseClue(clue)))
		}
		task := search.Task{Candidates: space.Candidates(rules, path), First: game.Code(part.First), MaxGuesses: max(part.MaxGuesses, 0)}
		if got := must(Run(t.Context(), must(solver.Start(task)), Options{})); !got.Impossible && int64(got.Cost) < part.Bound {
			t.Fatalf("%s: %v is cited, but it costs %d", rules, part, got.Cost)
		}
	}
}

// The first release spelled out the guesses of every large cell, and its records must still count.
func TestRecordOfAGuessThatTheOutlineLeavesOut(t *testing.T) {
	const cell, guess = "1111 0S0B", "1111 0S0B 2234"
	for _, records := range [][]Record{nil, {{Unit: guess, Cost: 9999}}} {
		c := newCampaign(sample{rules: "mastermind"}.start(t), Options{Ledger: &memoryLedger{records: records}})
		c.open(t.Context())
		if p := c.byName[guess]; c.byName[cell] == nil || (p != nil && p.lower == 9999) != (records != nil) {
			t.Errorf("with %v: got %+v", records, p)
		}
	}
}

func TestAnUnfinishedSearchIsBoundedByItsSecondGuesses(t *testing.T) {
	const (
		bySecondGuesses = 80359 // the sizes of the cells alone give 78873
		least           = 85645
	)
	status := must(Status(t.Context(), sample{rules: "5:1-7,repeats"}.start(t), Options{Ledger: new(memoryLedger)}))
	if status.LowerBound < bySecondGuesses || status.LowerBound > least {
		t.Errorf("the lower bound is %d", status.LowerBound)
	}
}
