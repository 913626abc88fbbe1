package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/numball/numball/game"
)

// Either reading may lose a guess without knowing. So before one is taken, the text is searched for
// the traces of a lost guess, by its characters alone.

// promptSize is how many bytes before a guess are taken for its prompt.
const promptSize = 8

// audit makes a question of an outcome that has such a trace.
func (h *sheet) audit(o outcome) outcome {
	if !o.isSure || h.chat || h.table != nil {
		return o
	}
	a := o.readings[0]
	explained := a.doubtedLines()
	for _, m := range h.mentions {
		explained[h.lineOf(m)] = explained[h.lineOf(m)] || h.isExplained(m, a.reading)
	}
	if trace := cmp.Or(h.besideClue(a.reading), h.likeAGuess(a, explained), h.causeOfConflict(a, explained), h.unansweredFirst(a.reading)); trace != nil {
		o.isSure, a.unsure = false, &event{line: trace.number, text: trace.line}
	}
	return o
}

func (h *sheet) lineOf(m *mention) int { return h.rows[m.row].number }

func (r Reading) plays(code string) bool {
	return slices.ContainsFunc(r.Entries, func(e Entry) bool { return string(e.Clue.Guess) == code })
}

// besideClue returns the row of a clue on which another code may be a guess too, or nil.
func (h *sheet) besideClue(read Reading) *row {
	for i, m := range h.mentions {
		r, next := &h.rows[m.row], following(h.mentions, i)
		if read.plays(m.code) || read.Rules.CheckGuess(game.Code(m.code)) != nil || !slices.ContainsFunc(read.Entries, func(e Entry) bool { return e.Line == r.number }) {
			continue
		}
		heard := h.passage(m, next).heard
		isAnswered := len(heard) > 0 && heard[0].first == 0 && (heard[0].named() || heard[0].isAlone)
		// After a guess that has no reply yet, the code may be its secret.
		followsGuess := i > 0 && h.mentions[i-1].row == m.row && read.plays(h.mentions[i-1].code) && len(h.passage(h.mentions[i-1], m).heard) == 0
		// With one turn there is no pattern to tell which of two codes side by side is the guess.
		isTwin := len(read.Entries) == 1 && !m.isSecret && next != nil && next.row == m.row && neighbour(r.tokens, m.at, 1) > next.at
		if isAnswered && !followsGuess && read.Games == 0 || isTwin {
			return r
		}
	}
	return nil
}

// likeAGuess returns a row that was skipped although it has the form of a guess with its prompt, or nil.
func (h *sheet) likeAGuess(a *attempt, explained map[int]bool) *row {
	forms := map[string]bool{}
	for _, m := range h.mentions {
		if slices.ContainsFunc(a.reading.Entries, func(e Entry) bool { return e.Line == h.lineOf(m) && string(e.Clue.Guess) == m.code }) {
			code := h.rows[m.row].tokens[m.at]
			forms[h.masked(h.rows[m.row].line)[max(int(code.start)-promptSize, 0):code.end+1]] = true
		}
	}
	for i, r := range h.rows {
		if explained[r.number] || !a.isInGame(r.number) || a.notes.find(Skipped) == nil {
			continue
		}
		masked := h.masked(r.line)
		for form := range forms {
			if _, rest, isAlike := strings.Cut(masked, form); isAlike && !strings.HasPrefix(rest, "0") {
				return &h.rows[i]
			}
		}
	}
	return nil
}

// unansweredFirst returns the row of the first guess, if it has neither the prompt of the second nor any count after it. It may be the secret.
func (h *sheet) unansweredFirst(read Reading) *row {
	if len(read.Entries) < 2 {
		return nil
	}
	first, second := h.mentionsOf[string(read.Entries[0].Clue.Guess)], h.mentionsOf[string(read.Entries[1].Clue.Guess)]
	if len(first) != 1 || len(second) == 0 || !second[0].follows(first[0]) || first[0].prompt() == second[0].prompt() {
		return nil
	}
	if p := h.passage(first[0], second[0]); len(p.heard) > 0 || read.Entries[0].Clue.Reply != (game.Reply{}) && len(p.counts) > 0 || p.hasZero() {
		return nil
	}
	return &h.rows[first[0].row]
}

// causeOfConflict returns the row of a code that was passed over, if no secret fits the reading. Otherwise it returns nil.
func (h *sheet) causeOfConflict(a *attempt, explained map[int]bool) *row {
	i := slices.IndexFunc(h.mentions, func(m *mention) bool { return !explained[h.lineOf(m)] })
	if i < 0 || a.reading.Games > 0 || a.someSecretFits() {
		return nil
	}
	return &h.rows[h.mentions[i].row]
}

// doubtedLines returns the lines that a reading uses for facts, or speaks of.
func (a *attempt) doubtedLines() map[int]bool {
	lines := map[int]bool{}
	for _, doubt := range a.reading.Doubts {
		lines[doubt.Line] = true
	}
	for _, fact := range a.reading.Facts {
		lines[fact.Line] = true
	}
	if waiting := a.notes.find(Waiting); waiting != nil {
		lines[waiting.Lines[0]] = true
	}
	return lines
}

// isExplained reports whether a code is played, would be refused, or may be the secret.
func (h *sheet) isExplained(m *mention, read Reading) bool {
	code := game.Code(m.code)
	isLabelled := hasRole([]token{beside(h.rows[m.row].tokens, m.at, -1)}, roleGuess, roleTurn) && len(h.mentionsOf[m.code]) == 1
	return read.plays(m.code) || read.Rules.CheckGuess(code) != nil || m.isSecret || !isLabelled && read.Rules.Fits(code, read.Clues()...)
}

// masked writes 0 for each digit and symbol of a line, and marks its start.
func (h *sheet) masked(line string) string {
	masked := []byte("\n" + line)
	for i, c := range masked {
		if isDigit(c) || strings.IndexByte(h.game.Symbols(), c) >= 0 {
			masked[i] = '0'
		}
	}
	return string(masked)
}
