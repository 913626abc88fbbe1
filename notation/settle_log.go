package notation

import (
	"slices"

	"github.com/numball/numball/game"
)

// A list is somebody's own notes, but a log is printed by a program that may have its own customs. So its reading
// is only offered unless it is plain: the words can mean nothing else, and nothing like play is left over.

// fewestUnwon is how many turns of a game that goes on it takes to rule out a custom that was not thought of.
const fewestUnwon = 3

// mostAfterOne is how many lines may follow the only turn of a log. With more, it may be a part of the instructions.
const mostAfterOne = 4

func (a *attempt) isLog() bool {
	return !a.chat && !a.options.Strict && slices.ContainsFunc(a.turns, func(t turn) bool { return !t.guess.leads || t.guess.skips > 0 })
}

func (a *attempt) checkLog() {
	if first := a.turns[0].guess; a.options.Strict || first.cell || first.line == a.first.line && (first.leads || !first.typed) {
		return
	}
	last := a.turns[len(a.turns)-1]
	isBorneOut := len(a.turns) > 2 && (a.concluded || a.confirmed)
	for _, t := range a.turns {
		if !isBorneOut && !a.isPlain(t) && !t.reply.win || a.lacksCount(t) || t.guess.nearExample && !t.guess.typed && !t.guess.leads && !t.guess.prompted && !isBorneOut {
			a.question(t.answer)
		}
	}
	isGuessed := a.unsure != nil && len(a.turns) < fewestUnwon && a.turns[0].guess.line > a.first.line && !a.concluded && !a.confirmed
	isBuried := len(a.turns) == 1 && !a.wins(last) && a.skipped.skips-last.answer.skips+len(a.events)-1-last.answer.order > mostAfterOne
	if isGuessed || isBuried {
		a.question(last.answer)
	}
	for _, left := range a.maybes {
		e := left.answer
		if e.isGuess() && e.typed && slices.ContainsFunc(a.turns, func(t turn) bool {
			return t.guess.order < e.order && e.order < t.answer.order && t.guess.guess != e.guess
		}) {
			a.question(e) // it came between a guess and its reply
		}
		isInside := e.order > a.turns[0].guess.order && a.isInGame(e.line) && (e.order < last.answer.order || !a.wins(last))
		isLostGuess := e.isGuess() && e.typed && a.isLegal(e) && e.order < last.guess.order && a.isInGame(e.line) && a.isLikeGuesses(e)
		if isLostGuess && e.sequel != nil && !hasRole(a.wordsAfter(e), roleRefusal) || isInside && !isBorneOut && e.doubted == StrayReply {
			a.question(e)
		}
	}
}

// checkLosses asks about a text without times in which more guesses were left out than read. It may be no chat at all.
func (a *attempt) checkLosses() {
	lost, last := 0, a.turns[len(a.turns)-1].guess
	for _, left := range a.maybes {
		e := left.answer
		isLost := e.doubted == NotRead || e.isGuess() && a.isLegal(e) && !a.reading.plays(e.guess)
		if isLost && !last.timed && a.isInGame(e.line) && e.order < last.order {
			if lost++; lost > max(len(a.reading.Entries), 1) {
				a.question(e)
			}
		}
	}
}

func (a *attempt) wordsAfter(guess *event) []token {
	if guess.sequel == nil {
		return nil
	}
	return lexAlone(guess.sequel.text)
}

// isLikeGuesses reports whether a code that was not played comes under the prompt of one that was.
func (a *attempt) isLikeGuesses(e *event) bool {
	return e.order > a.turns[0].guess.order && !a.reading.plays(e.guess) || e.prompted && a.turns[0].guess.prompted && e.key == a.turns[0].guess.key && !e.aside && !a.reading.plays(e.guess)
}

// lacksCount reports whether a reply has a count that is not known, beside a number that was not used.
func (a *attempt) lacksCount(t turn) bool {
	return t.reply.form == formSentence && t.reply.count[balls] == game.Unknown && (t.guess.typed || len(t.reply.slots) > 0) && !a.rules.StrikesOnly()
}

// isPlain reports whether a turn's reply is in a form that means the same in every program.
func (a *attempt) isPlain(t turn) bool {
	r, written := t.reply, t.answer.reply
	next := a.following(t.answer)
	if t.guess.order < t.answer.order && slices.ContainsFunc(a.events[t.guess.order:t.answer.order], func(e event) bool { return e.reply.named() && e.doubted == "" && !e.used }) {
		return false // an earlier reply gave way to this one
	}
	hasMoreNumbers := len(r.slots) > 0 && !r.tally || !next.used && len(next.reply.slots) > 0 && next.line <= t.answer.line+1
	switch r.form {
	case formUnits:
		return r.isWhole() && (written.named() || len(a.turns) > 1) || !r.isWhole() && !hasMoreNumbers
	case formSentence:
		return !r.given[outs] && (r.isWhole() || !r.open && len(r.slots) == 0)
	case formPair:
		return r.isWhole() || !hasMoreNumbers
	case formDigits:
		return t.guess.line == t.answer.line && (len(t.answer.text) == 2 || a.anyReply(func(r reply) bool { return r.form == formPair }))
	default:
		return true
	}
}
