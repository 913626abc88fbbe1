package strategy

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/numball/numball/game"
)

// Method is a way to choose guesses.
type Method string

// The methods. All but the first two look one guess ahead; their ties go to a candidate, and then
// to the lowest code.
const (
	Exact        Method = "exact"         // the exhaustive search
	Beam         Method = "beam"          // that search over the best few guesses, widening while time lasts
	First        Method = "first"         // the lowest candidate
	Knuth        Method = "knuth"         // the least largest cell
	ExpectedSize Method = "expected-size" // the least sum of squared cell sizes
	Entropy      Method = "entropy"       // the most information
	Parts        Method = "parts"         // the most cells
)

// Methods lists every method.
func Methods() []Method { return []Method{Exact, Beam, First, Knuth, ExpectedSize, Entropy, Parts} }

// Options says what [Optimize] looks for and what it may use. The zero value asks for the least
// total of the whole game, on all cores, in 1 GiB.
type Options struct {
	Clues      []game.Clue // what is known already
	Goal       Goal        // GoalWorst needs Exact
	MaxGuesses int         // no secret may take more, not counting the clues; needs Exact or Beam
	Method     Method
	Width      int // makes Beam run once, over this many guesses of each set; on one thread that is repeatable

	Threads   int
	Memory    int64 // bytes; with less the search is slower, and its answer the same
	TimeLimit time.Duration
	Progress  func(Progress) // called now and then, one call at a time

	// Work names a folder where an Exact search records its units, to be resumed or shared.
	Work string
	// With Shards above 0, only share number Shard (from 0) of the units is done, into Work.
	Shard, Shards int
	// CutAfter is how long a unit of Work may run before it is cut into smaller ones. 0 is 3 s, or 0.1 s with 256 shards or more.
	CutAfter time.Duration

	Facts []game.Fact // what is known besides the clues
	First game.Code   // forces the first guess, unless empty
	// Costs takes the place of the total, in the goal and in every bound. A method that looks one
	// guess ahead plays as it always does.
	Costs Costs
	// Enough, unless 0, ends an Exact search once no strategy can cost less than this. If one does, the best is found.
	Enough int
}

// OptionFault is the cause of an [OptionError].
type OptionFault string

// The causes of an [OptionError].
const (
	OptionValue  OptionFault = "value"   // Option is out of range or unknown
	OptionMethod OptionFault = "method"  // Method cannot serve Option
	OptionNoWork OptionFault = "no-work" // Option needs a work folder

	OptionInconsistent OptionFault = "inconsistent" // First does not fit the clues, and the rules say that it must
	OptionOverflow     OptionFault = "overflow"     // Costs are too large for so many secrets; see MaxCost
)

// OptionError is [Options] that ask for no search.
type OptionError struct {
	Kind   OptionFault
	Option string // "rules", or the field in lower case with hyphens, such as "max-guesses"
	Method Method
}

func (e *OptionError) Error() string {
	cause := "is out of range or unknown"
	switch e.Kind {
	case OptionMethod:
		cause = "does not go with the method " + string(e.Method)
	case OptionNoWork:
		cause = "needs a work folder"
	case OptionInconsistent:
		cause = "does not fit the clues"
	case OptionValue, OptionOverflow:
	}
	return fmt.Sprintf("strategy: option %s %s", e.Option, cause)
}

// checked returns the options with their defaults.
func (o Options) checked(rules game.Rules) (Options, error) {
	o.Goal, o.Method = cmp.Or(o.Goal, GoalMean), cmp.Or(o.Method, Exact)
	for _, check := range []struct {
		fails  bool
		kind   OptionFault
		option string
	}{
		{rules.IsZero(), OptionValue, "rules"},
		{o.Goal != GoalMean && o.Goal != GoalWorst, OptionValue, "goal"},
		{!slices.Contains(Methods(), o.Method), OptionValue, "method"},
		{o.MaxGuesses < 0, OptionValue, "max-guesses"},
		{!o.Costs.Valid(), OptionValue, "costs"},
		{o.Width < 0, OptionValue, "width"},
		{o.Threads < 0, OptionValue, "threads"},
		{o.Memory < 0, OptionValue, "memory"},
		{o.TimeLimit < 0, OptionValue, "time-limit"},
		{o.Shards < 0 || o.Shard < 0 || o.Shard >= max(o.Shards, 1), OptionValue, "shard"},
		{o.CutAfter < 0, OptionValue, "cut-after"},
		{o.Enough < 0, OptionValue, "enough"},
		{o.Method != Exact && o.Enough > 0, OptionMethod, "enough"},
		{o.Method != Exact && o.Goal == GoalWorst, OptionMethod, "goal"},
		{o.Method != Exact && o.Method != Beam && o.MaxGuesses > 0, OptionMethod, "max-guesses"},
		{o.Method != Exact && o.Work != "", OptionMethod, "work"},
		{o.Method != Beam && o.Width > 0, OptionMethod, "width"},
		{o.Shards > 0 && o.Work == "", OptionNoWork, "shard"},
		{o.CutAfter != 0 && o.Work == "", OptionNoWork, "cut-after"},
	} {
		if check.fails {
			return o, &OptionError{check.kind, check.option, o.Method}
		}
	}
	if err := cmp.Or(rules.CheckClues(o.Clues), rules.CheckFacts(o.Facts)); err != nil || o.First == "" {
		return o, err
	}
	if err := rules.CheckGuess(o.First); err != nil {
		return o, err
	}
	fits := rules.CheckSecret(o.First) == nil && rules.Fits(o.First, o.Clues...) && rules.Holds(o.First, o.Facts...)
	if rules.GuessRule() == game.GuessConsistent && !fits {
		return o, &OptionError{OptionInconsistent, "first", o.Method}
	}
	return o, nil
}
