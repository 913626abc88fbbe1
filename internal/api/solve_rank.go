package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/numball/numball/coach"
	"github.com/numball/numball/game"
	"github.com/numball/numball/internal/sorting"
)

// MaxRank is the most guesses that a [SolveRequest] may list.
const MaxRank = 10_000

// SolveRanking sets guesses against the best one, by their totals.
type SolveRanking struct {
	// Ranking has the best guesses, best first and one of each symmetry class, and the guess that was asked about.
	Ranking []RatedGuess `json:"ranking,omitempty"`
	// RankingComplete says that the best guesses are proven, and that no other has a lower total than the last of them.
	RankingComplete *bool `json:"ranking_complete,omitempty"`
	// Best is what the losses are counted from.
	Best *BestGuess `json:"best,omitempty"`
}

// BestGuess is the guess with the least total that was found.
type BestGuess struct {
	Guess  game.Code `json:"guess"`
	Total  *int      `json:"total"`
	Proven bool      `json:"proven"`
}

// RatedGuess says how good a guess is. Its figures are null in a position too large for whole strategies.
type RatedGuess struct {
	Guess     game.Code   `json:"guess"`
	Total     *int        `json:"total"`
	Proven    bool        `json:"proven"` // no strategy that starts with it has a lower total
	Mean      *float64    `json:"mean"`
	Worst     *int        `json:"worst"`
	Loss      *float64    `json:"loss"` // the guesses that it costs on average, against the best
	Grade     coach.Grade `json:"grade"`
	Candidate bool        `json:"candidate"`
	Bits      float64     `json:"bits"`
	Asked     bool        `json:"asked"` // it is the guess of the request
	Shown     ShownRating `json:"shown"`
}

// ShownRating holds the figures of a [RatedGuess] as they are shown. One that is not known is empty.
type ShownRating struct {
	Mean string `json:"mean"`
	Loss string `json:"loss"`
	Bits string `json:"bits"`
}

func (r SolveRequest) ranks() bool { return r.Rank > 0 || r.Guess != "" }

// readAskedGuess holds a guess to the rules. Where nothing else tells them, its length does.
func readAskedGuess(text game.Code, own *Reading, alone bool) (game.Code, error) {
	if guess := game.ParseCode(string(text)); own.Assumed && len(own.Clues) == 0 && alone {
		if rules, err := assumeRules(guess, "", guess); err == nil {
			own.Rules = rules
		}
	}
	guess, err := ReadGuess(string(text), own.Rules)
	return guess, At("--guess", err)
}

// rank fills in the ranking, and returns the advice that came with it.
func (s *solving) rank(ctx context.Context, adviser *coach.Coach, question coach.Question) (coach.Advice, error) {
	question.TriesLeft = 0
	ranking, err := adviser.Rank(ctx, coach.RankQuestion{Question: question, Count: s.request.Rank, Guess: s.guess})
	if fault, ok := errors.AsType[*coach.Error](err); ok && fault.Kind == coach.Inconsistent {
		return coach.Advice{}, At("--guess", err)
	} else if err != nil {
		return coach.Advice{}, err
	}
	ratings, best := ranking.Best, ranking.Advice
	if asked := ranking.Rated; asked != nil && !slices.Contains(ratings, *asked) {
		ratings = append(ratings, *asked)
		sorting.Stable(ratings, func(a, b coach.Rating) int { return cmp.Compare(sortingTotal(a), sortingTotal(b)) })
	}
	for _, rating := range ratings {
		s.response.Ranking = append(s.response.Ranking, ratedGuess(rating, best.Secrets, rating.Guess == s.guess))
	}
	if s.request.Rank > 0 {
		s.response.RankingComplete = &ranking.Complete
	}
	if s.response.Best = (&BestGuess{Guess: best.Guess, Proven: best.Proven}); best.Total > 0 {
		s.response.Best.Total = &best.Total
	}
	return best, nil
}

func sortingTotal(r coach.Rating) int { return cmp.Or(r.Total, math.MaxInt) }

func ratedGuess(r coach.Rating, secrets int, asked bool) RatedGuess {
	rated := RatedGuess{Guess: r.Guess, Proven: r.Proven, Grade: r.Grade, Candidate: r.Candidate, Bits: r.Bits, Asked: asked}
	rated.Shown.Bits = fmt.Sprintf("%.2f", r.Bits)
	if r.Total > 0 {
		mean := float64(r.Total) / float64(secrets)
		rated.Total, rated.Mean, rated.Worst, rated.Loss = &r.Total, &mean, &r.Worst, &r.Loss
		rated.Shown.Mean, rated.Shown.Loss = fmt.Sprintf("%.3f", mean), "0"
		if r.Loss > 0 {
			rated.Shown.Loss, _ = tellApart(r.Loss, 0, 3)
		}
	}
	return rated
}
