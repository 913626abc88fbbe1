package notation

import (
	"cmp"
	"slices"

	"github.com/numball/numball/game"
	"github.com/numball/numball/internal/sorting"
)

// This file accounts for what did not become a clue.

// doubt notes that an event was not used. With a guess, it would have been the reply to that guess.
func (a *attempt) doubt(kind NoteKind, guess, e *event) {
	e.used, e.doubted = true, kind
	a.maybes = append(a.maybes, turn{guess: guess, answer: e, reply: e.reply})
}

// skip notes that an event is no play.
func (a *attempt) skip(e *event) {
	e.used = true
	a.notes.add(Skipped, e.line, e.text)
}

// dropComments takes back each sentence that only talks about the guess above it.
func (a *attempt) dropComments() {
	kept := a.turns[:0]
	for _, t := range a.turns {
		followsWords := t.guess.order > 0 && a.events[t.guess.order-1].line == t.guess.line && t.reply.form != formUnits && t.reply.form != formPair
		inSentence := !t.guess.labelled && (followsWords || !t.guess.prompted && !t.guess.leads)
		if n := len(kept); n > 0 && inSentence && t.guess.line > kept[n-1].guess.line && !t.answer.sorry && !t.guess.timed &&
			t.guess.guess == kept[n-1].guess.guess && kept[n-1].reply.isPlain() && !a.same(kept[n-1].reply, t.reply) {
			a.doubt(Unused, t.guess, t.answer)
			continue
		}
		kept = append(kept, t)
	}
	a.turns = kept
}

// checkPattern holds a reading to the pattern of its text. Where the two differ, it is only offered.
func (a *attempt) checkPattern() {
	first, wait := a.turns[0], 0
	if len(a.turns) > 1 {
		wait = a.turns[1].answer.skips - a.turns[1].guess.skips
	}
	inProse, prose := first.guess.inProse && first.guess.talk > 0, a.skipped.skips
	isExample := inProse && prose+first.answer.line-first.guess.line > 1 || a.confirmed && (prose > 1 || prose > first.answer.skips)
	next := a.following(first.guess)
	switch {
	case !next.used && next.line <= first.guess.line+1 && len(next.reply.slots) > 1 && first.answer.reply.talk > 0, // the true reply, in unknown words
		!next.used && next.order < first.answer.order && len(next.reply.slots) >= a.length,                 // the true guess, with a label for each digit
		first.answer.skips-first.guess.skips > wait+1,                                                      // its true guess may be in the lines between
		a.reading.Assumed && a.reading.Rules.Length() < shortestCode && prose > 0 && !first.guess.labelled, // it may be the number of a row
		a.wins(first) && first.answer.remarks && len(first.answer.reply.slots) > 0,                         // a secret, and then "4 places, 10 turns"
		a.wins(first) && first.reply.phrase && first.reply.talk > 2,                                        // a banner that speaks of winning
		isExample && len(a.turns) == 1 && a.reading.Games == 0,
		first.guess.line != first.answer.line && len(a.reading.Entries) > 0 && len(a.reading.Entries) < len(a.turns): // only some replies have lost a count
		a.question(first.answer)
	}
	for i := range a.events {
		e, like := &a.events[i], first.answer.reply
		isReply := e.key == first.answer.key && e.reply.form == like.form && e.reply.fault == "" && (like.named() || len(e.reply.slots) > 1)
		if isReply && (!e.used || e.doubted == StrayReply) && e.line >= a.span[0] && e.order < a.turns[len(a.turns)-1].answer.order {
			a.question(e)
		}
	}
}

// checkUnclear asks about a sentence with unknown words, unless the hints make a puzzle with one answer.
func (a *attempt) checkUnclear() {
	const fewestHints = 4
	i := slices.IndexFunc(a.turns, func(t turn) bool { return t.reply.unclear && (!t.reply.open || a.wording[t.answer.key] == 1) })
	switch {
	case i < 0:
	case len(a.reading.Entries) >= fewestHints && len(a.reading.Facts) == 0 && !slices.ContainsFunc(a.turns, a.wins) && countSecrets(a.reading.Rules, a.reading.Clues(), nil, 2) == 1:
		a.unsure = cmp.Or(a.unsure, a.turns[i].answer)
	default:
		a.question(a.turns[i].answer)
	}
}

// checkShown tries the codes that the text shows as its secret, or above the game.
func (a *attempt) checkShown() {
	rules, clues := a.reading.Rules, a.reading.Clues()
	for i := range a.events {
		e := &a.events[i]
		isAbove := e.order < a.turns[0].guess.order && (!e.used || e.doubted != "")
		if (e.secret || isAbove) && a.isInGame(e.line) && rules.CheckGuess(game.Code(e.guess)) == nil {
			a.shown, a.confirmed = true, a.confirmed || len(clues) > 0 && rules.Fits(game.Code(e.guess), clues...)
		}
	}
}

// accountForRest lists the doubts of this game, and counts the lines that gave nothing.
func (a *attempt) accountForRest() error {
	read := &a.reading
	sorting.Stable(a.maybes, func(x, y turn) int { return x.answer.line - y.answer.line })
	for i, t := range a.maybes {
		e := t.answer
		isLast := e.isGuess() && !slices.ContainsFunc(a.maybes[i+1:], func(t turn) bool { return t.answer.isGuess() })
		if isLast && (len(a.turns) == 0 || e.order > a.turns[len(a.turns)-1].answer.order) {
			e.doubted = Waiting
		}
		if !a.isInGame(e.line) {
			continue
		}
		a.notes.add(e.doubted, e.line, cmp.Or(trimQuestion(e.guess, read.Rules.Length()), e.text))
		if e.doubted == Waiting || len(read.Doubts) == mostDoubts {
			continue
		}
		doubt := Doubt{Line: e.line, Text: excerpt(e.text)}
		if t.guess != nil {
			if entry, _, err := a.entry(t); err == nil {
				doubt.Entry = entry
			}
		}
		read.Doubts = append(read.Doubts, doubt)
	}
	for events := a.events; len(events) > 0; {
		size := 1
		for size < len(events) && events[size].line == events[0].line {
			size++
		}
		if !slices.ContainsFunc(events[:size], func(e event) bool { return e.used }) {
			a.notes.add(Skipped, events[0].line, events[0].text)
		}
		events = events[size:]
	}
	if len(read.Entries)+len(read.Facts) == 0 && a.first.line > 0 && a.first.text != "0" {
		return cmp.Or(append(a.lost, &Error{Kind: NoClue, Line: a.first.line, Text: excerpt(a.first.text)})...)
	}
	if skipped := a.notes.find(Skipped); skipped != nil && a.options.Strict {
		return &Error{Kind: NoClue, Line: skipped.Lines[0], Text: skipped.Text}
	}
	return nil
}
