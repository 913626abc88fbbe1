package notation

import (
	"slices"

	"github.com/numball/numball/game"
)

// A list is somebody's own notes, but a log is printed by a program that may have its own customs. So a log that no
// win or secret bears out is only offered unless it is plain: its words can mean nothing else, and no play is left over.

const (
	fewestUnwon  = 3 // turns, to rule out a custom that was not thought of
	mostAfterOne = 4 // lines after the only turn; with more, it may be a part of the instructions
)

func (a *attempt) isLog() bool {
	return !a.chat && !a.options.Strict && slices.ContainsFunc(a.turns, func(t turn) bool { return !t.guess.leads || t.guess.skips > 0 })
}

// checkTurns holds the turns to the rest of the text, and asks where that speaks against them.
func (a *attempt) checkTurns() {
	if len(a.turns) == 0 {
		return
	}
	played := map[string]bool{}
	for _, entry := range a.reading.Entries {
		played[string(entry.Clue.Guess)] = true
	}
	a.checkUntimed(played)
	if !a.chat {
		a.checkShown()
		a.checkPattern()
		a.checkLog(played)
	}
}

// startsAsList reports whether the text starts with its first guess, and as notes do rather than a console.
func (a *attempt) startsAsList() bool {
	first := a.turns[0]
	mayBeTitle := first.reply.talk > 0 && first.answer.line != a.first.line && len(a.turns) == 1 // under a shown secret
	return first.guess.line == a.first.line && (!first.guess.typed || first.guess.leads && !mayBeTitle)
}

// checkLog asks about a log that is not plain.
func (a *attempt) checkLog(played map[string]bool) {
	first, last := a.turns[0], a.turns[len(a.turns)-1]
	if a.options.Strict || first.guess.cell || a.startsAsList() {
		return
	}
	isEnded := a.concluded || a.confirmed
	isBorneOut := isEnded && len(a.turns) >= fewestUnwon
	for _, t := range a.turns {
		isExample := t.guess.nearExample && !t.guess.typed && !t.guess.leads && !t.guess.prompted
		if !isBorneOut && (isExample || !a.isPlain(t)) || a.isInterrupted(t, isEnded) || a.lacksCount(t) {
			a.question(t.answer)
		}
	}
	isGuessed := a.unsure != nil && len(a.turns) < fewestUnwon && first.guess.line > a.first.line && !isEnded
	if isGuessed || len(a.turns) == 1 && !a.wins(last) && a.isBuried(last) {
		a.question(last.answer)
	}
	for _, left := range a.maybes {
		e := left.answer
		isInside := e.order > first.guess.order && (e.order < last.answer.order || !a.wins(last))
		if a.isInGame(e.line) && (e.isGuess() && !played[e.guess] && a.isLostGuess(e) || e.doubted == StrayReply && isInside && !isBorneOut) {
			a.question(e)
		}
	}
}

// wordedClues returns the typed guesses whose two counts are in known words. A second reading may not drop one unasked.
func (a *attempt) wordedClues() (clues []game.Clue) {
	for _, t := range a.turns {
		if !t.guess.typed || !t.reply.isWhole() || !t.answer.isFirm() || len(t.answer.reply.slots) > 0 || t.reply.unclear {
			continue
		}
		if result, ok := a.result(t.reply, a.length); ok {
			clues = append(clues, game.Clue{Guess: game.Code(t.guess.guess), Reply: result})
		}
	}
	return clues
}

// isPlain reports whether a turn's reply is in a form that means the same in every program.
func (a *attempt) isPlain(t turn) bool {
	r, next := t.reply, a.following(t.answer)
	gaveWay := t.guess.order < t.answer.order &&
		slices.ContainsFunc(a.events[t.guess.order:t.answer.order], func(e event) bool { return e.reply.named() && !e.used })
	hasMoreNumbers := len(r.slots) > 0 && !r.tally || !next.used && len(next.reply.slots) > 0 && next.line <= t.answer.line+1
	switch {
	case r.win:
		return true
	case gaveWay:
		return false
	case r.form == formUnits && r.isWhole():
		return t.answer.reply.named() || len(a.turns) > 1
	case r.form == formUnits: // a game that leaves zeros out writes none
		return !hasMoreNumbers && (!r.writesZero() || a.rules.StrikesOnly())
	case r.form == formSentence:
		return !r.given[outs] && (r.isWhole() || !r.open && len(r.slots) == 0)
	case r.form == formPair:
		return r.isWhole() || !hasMoreNumbers
	case r.isSigns(): // they may head the columns of the counts
		return len(next.reply.slots) < 2 || next.line != t.answer.line+1
	case r.form == formDigits:
		return t.guess.line == t.answer.line && (len(t.answer.text) == 2 || len(a.turns) >= fewestUnwon)
	}
	return true
}

// lacksCount reports whether a sentence tells of no balls, where a program or another number may have.
func (a *attempt) lacksCount(t turn) bool {
	mayHave := t.guess.typed || !t.guess.leads || len(t.reply.slots) > 0
	return t.reply.form == formSentence && t.reply.count[balls] == game.Unknown && mayHave && !a.rules.StrikesOnly()
}

// isBuried reports whether the only turn stands amid other text, and is not printed as a turn is.
func (a *attempt) isBuried(t turn) bool {
	after := a.skipped.skips - t.answer.skips + len(a.events) - 1 - t.answer.order
	r := t.reply
	isTerse := r.talk == 0 || r.talk <= 2 && r.counted() || r.hasBothUnits() && r.talk <= longestTalk
	isRow := t.guess.talk == 0 && !t.guess.inProse && t.guess.line == t.answer.line && (t.guess.leads || r.counted())
	if isTerse && (t.guess.typed || isRow) {
		return after > mostAfterOne
	}
	return after > 1 || after > 0 && !t.guess.labelled || r.talk > longestTalk || r.talk > 0 && !r.counted()
}

// isInterrupted reports whether another guess was typed, or made by the computer, between that of a turn and its reply.
func (a *attempt) isInterrupted(t turn, isEnded bool) bool {
	return slices.ContainsFunc(a.events[min(t.guess.order, t.answer.order):t.answer.order], func(e event) bool {
		isBlock := e.leads && t.guess.leads && e.used && e.doubted == "" && (t.reply.isWhole() || len(a.turns) > 2) // all guesses, and then all replies
		return (e.typed && !isEnded || e.rival && !e.typed) && e.guess != t.guess.guess && a.fits(&e) && !e.scored && !isBlock
	})
}

// isLostGuess reports whether a code that was left out was typed as the others were, and got words that are no refusal.
func (a *attempt) isLostGuess(e *event) bool {
	first, last := a.turns[0].guess, a.turns[len(a.turns)-1].guess
	isLikeThem := e.order > first.order || e.prompted && first.prompted && e.key == first.key && !e.aside
	return e.typed && isLikeThem && e.order < last.order && a.isLegal(e) && e.sequel != nil && !hasRole(lexAlone(e.sequel.text), roleRefusal)
}

// checkUntimed asks about a text without times that starts with an example, or in which more turns were left out than read.
// If it has names, it may still be no chat at all.
func (a *attempt) checkUntimed(played map[string]bool) {
	if first := a.turns[0].guess; a.chat && !first.timed && first.nearExample && first.talk > longestTalk {
		a.question(first)
	}
	lost, last := 0, a.turns[len(a.turns)-1].guess
	if last.timed {
		return
	}
	for _, left := range a.maybes {
		e := left.answer
		if e.order >= last.order || !a.isInGame(e.line) {
			continue
		}
		if e.doubted == NotRead || e.isGuess() && a.isLegal(e) && !played[e.guess] {
			if lost++; lost > max(len(a.reading.Entries), 1) {
				a.question(e)
				return
			}
		}
	}
}
