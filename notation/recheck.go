package notation

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/numball/numball/game"
)

// The stages read a text by its layout and its words, and either may mislead them. So a short text is read again
// by another method: see recheck_find.go. That settles what the stages left open, and where the two differ the reader asks.

// recheck returns the outcome of both readings, given that of the stages.
func (s *scanner) recheck(text string, first outcome) outcome {
	refusal, _ := errors.AsType[*Error](first.err)
	isCertain := refusal != nil && (s.table != nil && s.table.counts() > 0 && len(s.typed) < 2 || refusal.Kind == FewerClues)
	if len(text) > longestRecheck || !s.isOneLog() || isCertain {
		return first
	}
	h := s.sheetOf(text)
	return h.trustWin(h.audit(h.compare(h.audit(first), refusal)))
}

// trustWin takes the only reading without a question, if it is a long game that is won and has just the guesses that were typed.
func (h *sheet) trustWin(o outcome) outcome {
	if o.isSure || len(o.readings) != 1 || h.chat {
		return o
	}
	a := o.readings[0]
	read, last := a.reading, len(a.reading.Entries)-1
	isDoubtful := func(e Entry) bool { return h.typed[string(e.Clue.Guess)] == 0 || !read.Rules.Complete(e.Clue.Reply) }
	if last < fewestUnwon || read.Games > 0 || read.Entries[last].Clue.Reply != read.Rules.Win() || a.notes.find(Won) != nil || slices.ContainsFunc(read.Entries, isDoubtful) {
		return o
	}
	played := 0
	for code := range h.typed {
		if read.Rules.CheckGuess(game.Code(code)) == nil {
			played++
		}
	}
	if o.isSure = played == last+1 && a.concluded && a.someSecretFits(); o.isSure {
		a.notes.add(Arithmetic, a.unsure.line, a.unsure.text)
	}
	return o
}

// compare makes the second reading, and weighs it against the outcome of the stages.
func (h *sheet) compare(first outcome, refusal *Error) outcome {
	if first.isSure && h.isUsedUp(first.readings[0]) {
		return first
	}
	// The stages have missed any guess with a colour that they do not know.
	isMissed := func(m *mention) bool { return !first.readings[0].reading.plays(m.code) && h.isInWords(m) }
	if first.isSure && h.hasUnknownColours && slices.ContainsFunc(h.mentions, isMissed) {
		first.isSure, first.readings[0].unsure = false, h.eventOf(h.mentions[0])
	}
	second := h.outcome()
	isInvented := first.isSure && slices.ContainsFunc(first.readings[0].reading.Entries, func(e Entry) bool {
		return len(h.mentionsOf[string(e.Clue.Guess)])+h.typed[string(e.Clue.Guess)] == 0
	})
	for first.isSure && len(second.readings) > 0 && !second.readings[0].challenges(first.readings[0]) && (!isInvented || !second.isSure || !second.readings[0].concluded) {
		second = outcome{readings: second.readings[1:]}
	}
	if len(second.readings) == 0 || refusal != nil && (refusal.Kind == SeveralGames || refusal.Kind == BadFact) && !second.readings[0].isWhole {
		return first
	}
	if best := second.readings[0]; refusal != nil && best.passesOver(refusal) {
		// Inside the game, only a secret can outweigh an error that names a lost clue.
		if second.isSure = false; !best.confirmed && len(strings.Fields(refusal.Text)) <= longestTalk && refusal.Line > best.reading.Entries[0].Line {
			return first
		}
	}
	return first.settledBy(second)
}

// settledBy returns the best second reading if it needs no question, and else a question with those of both outcomes.
// It needs a secret, unless the stages gave no reading or no other that can be true.
func (o outcome) settledBy(second outcome) outcome {
	best := second.readings[0]
	agreed := slices.IndexFunc(o.readings, best.equals)
	isDisputed := o.isSure && !o.readings[0].isPartOf(best) && len(best.reading.Entries) >= len(o.readings[0].reading.Entries)
	if len(o.readings) > 0 && agreed < 0 && best.leavesOut(o.readings[0].worded) && o.readings[0].someSecretFits() {
		isDisputed = true
	}
	if !second.isSure || isDisputed || !best.confirmed && o.err == nil && (agreed != 0 || slices.ContainsFunc(o.readings[1:], (*attempt).someSecretFits)) {
		return o.beside(second)
	}
	at, how := best.unsure, best.foundBy
	// The stages know more of the text, such as that a guess was made twice.
	if agreed >= 0 && o.readings[agreed].reading.Entries[0].Clue == best.reading.Entries[0].Clue {
		best = o.readings[agreed]
	}
	if onlyWon := agreed >= 0 && how == PickedOut && best.notes.find(Won) != nil; !onlyWon {
		best.notes.add(how, at.line, at.text)
	}
	return outcome{readings: []*attempt{best}, isSure: true}
}

// isOneLog reports whether all of the text is asked for, and it is no chat and has replies that are two counts.
func (s *scanner) isOneLog() bool {
	return !s.options.Strict && s.options.Player == "" && s.options.Game == 0 && !s.rules.StrikesOnly() &&
		!slices.ContainsFunc(s.events, func(e event) bool { return e.timed || len(e.reply.marks) > 0 && !e.reply.tally })
}

// isUsedUp reports whether a reading leaves no code over, and the first does not stand alone, as a secret may.
func (h *sheet) isUsedUp(a *attempt) bool {
	return !slices.ContainsFunc(h.mentions, func(m *mention) bool { return !a.reading.plays(m.code) }) &&
		(len(h.mentions) < 2 || h.passage(h.mentions[0], h.mentions[1]).hasCounts())
}

// outcome returns the different readings of the findings, the best first.
func (h *sheet) outcome() (o outcome) {
	for _, f := range h.findings() {
		if a := f.attempt(); a != nil && !slices.ContainsFunc(o.readings, a.isPartOf) && a.someSecretFits() {
			if o.readings = append(o.readings, a); len(o.readings) == mostReadings {
				break
			}
		}
	}
	o.isSure = len(o.readings) > 0 && !o.readings[0].offered && !slices.ContainsFunc(o.readings[1:], func(a *attempt) bool {
		return a.confirmed && !o.readings[0].confirmed || !a.offered && len(a.reading.Entries) == len(o.readings[0].reading.Entries)
	})
	return o
}

// challenges reports whether a second reading tells against a first one that needed no question. It has all of its
// clues and more, or more clues where the first has doubts, or the replies to a secret above the game, which the
// first may have taken for a guess. That the first cannot be true is not enough: a wrong reply must be reported.
func (a *attempt) challenges(sure *attempt) bool {
	if sure.isPartOf(a) {
		return !a.isPartOf(sure) && (a.confirmed || !a.offered && sure.reading.Games == 0)
	}
	lacks := len(sure.reading.Entries) - len(a.reading.Entries)
	return lacks < 0 && !a.offered && len(sure.reading.Doubts) > 0 || a.shown && (lacks <= 0 || lacks == 1 && !a.offered && !sure.someSecretFits())
}

// passesOver reports whether a second reading leaves out a line of its game that the stages refused.
func (a *attempt) passesOver(refusal *Error) bool {
	clues := a.reading.Entries
	isOutside := refusal.Line < clues[0].Line || a.concluded && refusal.Line > clues[len(clues)-1].Line
	return refusal.Kind != NoClue && (!a.isWhole || refusal.Kind == BreaksRules) && (!a.confirmed || !isOutside) && !slices.Contains(a.understood, refusal.Line)
}

// beside returns a question with the readings of both outcomes. The second's best comes first, if anything speaks for it.
func (o outcome) beside(second outcome) outcome {
	readings := slices.Clone(o.readings)
	for i, a := range second.readings {
		switch {
		case slices.ContainsFunc(o.readings[:min(len(o.readings), mostReadings)], a.addsNothingTo):
		case i == 0 && (a.confirmed || !a.offered):
			readings = slices.Insert(readings, 0, a)
		case i == 0 || !o.isSure:
			readings = slices.Insert(readings, min(len(readings), mostReadings-1+i), a)
		}
	}
	for _, a := range readings {
		a.unsure = cmp.Or(a.unsure, second.readings[0].unsure)
	}
	return outcome{readings: readings}
}

// addsNothingTo reports whether a second reading is not worth offering beside one of the stages. With no secret
// behind it, it must have more clues, or counts that the other lacks.
func (a *attempt) addsNothingTo(other *attempt) bool {
	lacksCounts := slices.ContainsFunc(other.reading.Entries, func(e Entry) bool { return !a.reading.Rules.Complete(e.Clue.Reply) })
	isAsLong := len(other.reading.Entries) == len(a.reading.Entries)
	return a.equals(other) || !a.confirmed && !lacksCounts && (a.isPartOf(other) || a.offered && isAsLong && other.someSecretFits())
}

func (a *attempt) equals(other *attempt) bool { return a.isPartOf(other) && other.isPartOf(a) }

// isPartOf reports whether another reading has all the clues of this one.
func (a *attempt) isPartOf(other *attempt) bool { return !other.leavesOut(a.reading.Clues()) }

func (a *attempt) leavesOut(clues []game.Clue) bool {
	own := a.reading.Clues()
	return slices.ContainsFunc(clues, func(clue game.Clue) bool { return !slices.Contains(own, clue) })
}

// attempt makes a reading of a finding, or returns nil if the rules do not allow it.
func (f *finding) attempt() *attempt {
	a := &attempt{scanner: *f.scanner, offered: f.offered, confirmed: f.secret != "", shown: f.isShown() && !f.plays[0].isSecret, concluded: f.isWon(), isWhole: f.isWhole, span: [2]int{0, MaxBytes}}
	a.events, a.length = nil, f.game.Length()
	a.notes = slices.DeleteFunc(slices.Clone(a.notes), func(n Note) bool { return n.Kind == Skipped })
	for _, p := range f.plays {
		t := turn{guess: f.eventOf(p.mention), reply: reply{form: formUnits}.with(strikes, int8(p.reply.Strikes)).with(balls, int8(p.reply.Balls))}
		t.answer, a.understood = &event{line: t.guess.line, order: t.guess.order}, append(a.understood, t.guess.line)
		for _, r := range p.rows[p.first : p.last+1] {
			t.answer.line, t.answer.text, a.understood = r.number, t.answer.text+" "+span(r.line, r.tokens), append(a.understood, r.number)
		}
		if a.turns = append(a.turns, t); p.heard.named() && !p.heard.isAlone {
			a.doubt(Unused, nil, t.answer)
		}
		if p.isInferredWin {
			a.notes.add(Won, t.answer.line, t.answer.text)
		}
	}
	for _, m := range f.unused {
		if f.hasPromptOfPlay(m) {
			a.doubt(Unanswered, nil, f.eventOf(m))
		} else {
			a.doubt(Unused, nil, f.eventOf(m))
		}
	}
	for _, r := range f.rows {
		isUsed := slices.Contains(a.understood, r.number) || slices.ContainsFunc(a.facts, func(e event) bool { return e.line == r.number }) ||
			slices.ContainsFunc(a.maybes, func(t turn) bool { return t.answer.line == r.number })
		if !isUsed && countRole(r.tokens, roleMark) < len(r.tokens) {
			a.notes.add(Skipped, r.number, r.line)
		}
	}
	for _, m := range f.mentionsOf[f.secret] {
		a.understood = append(a.understood, f.rows[m.row].number)
	}
	if a.unsure, a.foundBy = a.turns[0].answer, Arithmetic; f.custom == inKnownWords {
		a.foundBy = PickedOut
	}
	a.settleRules()
	if slices.ContainsFunc(a.turns, func(t turn) bool { return a.addClue(t) != nil }) || a.addFacts() != nil || a.accountForRest() != nil {
		return nil
	}
	a.offerRules()
	return a
}

func (h *sheet) eventOf(m *mention) *event {
	r := h.rows[m.row]
	return &event{guess: m.code, line: r.number, order: r.number, text: span(r.line, r.tokens[m.at:m.at+1])}
}
