package problem

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/numball/numball/game"
	"github.com/numball/numball/internal/message"
	"github.com/numball/numball/internal/sorting"
)

// The terms of problem 451808.
const (
	RoundID = "451808"
	// FewestSubmissions and MostSubmissions bound n. The second is also the number of secrets.
	FewestSubmissions = 6
	MostSubmissions   = 3024
)

// The fouls of problem 451808, beside [FoulTooMany].
const (
	FoulNotNumber   Foul = "not-number"   // a submission is no integer from 1000 to 9999
	FoulWrongReturn Foul = "wrong-return" // the solution returned something other than the secret
)

// Problem 451808 of Programmers: return a secret of four different digits from 1-9, after at most n submissions.
// The limits are our own.
func init() {
	register(&Problem{ID: RoundID, Time: 10 * time.Second, Memory: 1 << 30, SameLimits: true, Parse: parseRound})
}

// RoundRules returns the rules of problem 451808.
var RoundRules = sync.OnceValue(func() game.Rules { return game.MustParseRules("4:1-9,guesses=numbers,scoring=per-guess") })

// Round is an input of problem 451808: n, and the secret of each game. There is at least one.
type Round struct {
	N       int
	Secrets []game.Code
}

func parseRound(r *Reader) Input {
	round := Round{N: r.Int("n", FewestSubmissions, MostSubmissions)}
	for more := true; more; more = r.More() {
		round.Secrets = append(round.Secrets, r.code("secret", RoundRules()))
	}
	return round
}

func (r Round) String() string { return strconv.Itoa(r.N) + "\n" + r.Answer() + "\n" }

// Answer returns what the solution must return in each game.
func (r Round) Answer() string { return joinCodes(r.Secrets, "\n") }

// Explain returns nil: the reason for a failure is the game itself.
func (Round) Explain() []message.Message { return nil }

// Size ranks by the number of games.
func (r Round) Size() []int { return []int{len(r.Secrets)} }

// AllRounds yields every secret once, shuffled by the seed, in rounds of at most so many games.
// The first is one game alone, which shows most faults at once.
func AllRounds(seed uint64, n, games int) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		all := slices.Collect(RoundRules().Secrets())
		newRand(seed).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		for _, secrets := range slices.AppendSeq([][]game.Code{all[:1]}, slices.Chunk(all[1:], games)) {
			if !yield(Round{N: n, Secrets: secrets}) {
				return
			}
		}
	}
}

// CheckSubmission returns the rule, if any, that a submission breaks after so many others, with n allowed.
func CheckSubmission(text string, earlier, n int) Foul {
	switch {
	case earlier == n:
		return FoulTooMany
	case RoundRules().CheckGuess(game.Code(text)) != nil:
		return FoulNotNumber
	}
	return ""
}

// Cell is the secrets that give one reply.
type Cell struct {
	Reply   game.Reply
	Secrets []game.Code
}

// Split sorts secrets of problem 451808 by their reply to a guess. The smallest cell comes first.
func Split(secrets []game.Code, guess game.Code) []Cell {
	var cells []Cell
	for _, secret := range secrets {
		reply := game.Score(RoundRules(), secret, guess)
		i := slices.IndexFunc(cells, func(c Cell) bool { return c.Reply == reply })
		if i < 0 {
			i, cells = len(cells), append(cells, Cell{Reply: reply})
		}
		cells[i].Secrets = append(cells[i].Secrets, secret)
	}
	sorting.Stable(cells, func(a, b Cell) int { return cmp.Compare(len(a.Secrets), len(b.Secrets)) })
	return cells
}
