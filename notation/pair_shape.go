package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/numball/numball/game"
)

// A list or a program's log repeats one pattern: a guess, and then its reply. This file pairs them
// by that pattern, and leaves out what does not repeat with it.

// mostWaiting is how many guesses can wait for a reply at once.
const mostWaiting = 16

// shape is what the replies of a whole log have in common.
type shape struct {
	*attempt
	worded     bool // most replies are in known words, so other lines with numbers are no replies
	namesBoth  bool // those words name strikes as well as balls
	waiting    []*event
	secondCode int // see [attempt.decide]
}

func (a *attempt) pairByShape() error {
	s := shape{attempt: a}
	var seen reply
	votes := 0
	s.skipBanner()
	s.skipCounters()
	for i := range a.events {
		e := &a.events[i]
		if e.used {
			continue
		}
		afterGuess := i > 0 && a.events[i-1].isGuess()
		if e.reply.counted() && a.isTooHigh(e.reply) && !afterGuess && a.onLine(e, 1) == nil && !a.options.Strict { // "Digits: 1-6", "Time: 12s"
			if e.reply.named() {
				a.doubt(Unused, nil, e)
			} else {
				a.skip(e)
			}
			continue
		}
		if e.reply.tally && len(e.reply.slots) == 1 && a.length > 0 && int(e.reply.slots[0].value) > a.length+1 && !a.options.Strict { // a frame
			a.skip(e)
			continue
		}
		seen.learnUnits(e.reply)
		switch r := e.reply; {
		case e.isFirm() && r.form == formPair:
			votes++
		case e.isFirm() && r.form != formWord && !r.win && !r.tally:
			votes += 2
		case r.form == formUnnamed && afterGuess:
			votes--
		}
	}
	s.worded, s.namesBoth = votes > 0, seen.isWhole()
	for i := range a.events {
		switch e := &a.events[i]; {
		case e.used:
		case e.isGuess():
			s.wait(e)
		default:
			if err := s.answer(e); err != nil {
				return err
			}
		}
	}
	s.dropExample()
	return nil
}

// skipCounters passes over lines in unknown words whose one number is ever too high for a reply. They
// count something else, such as the turns that are left, even once that number is low.
func (s *shape) skipCounters() {
	isLone := func(e *event) bool {
		return e.reply.form == formUnnamed && len(e.reply.slots) == 1 && e.reply.talk > 0 && s.onLine(e, -1) == nil && s.onLine(e, 1) == nil
	}
	counters := map[uint32]bool{}
	for i := range s.events {
		if e := &s.events[i]; isLone(e) && s.length > 0 && int(e.reply.slots[0].value) > s.length {
			counters[e.key] = true
		}
	}
	for i := range s.events {
		if e := &s.events[i]; isLone(e) && counters[e.key] {
			s.skip(e)
		}
	}
}

// dropExample forks for a clue at either end that stands in a sentence, where the others have a prompt
// or none: it may be part of the instructions.
func (s *shape) dropExample() {
	// "5907: the answer" above a game that it allows shows the secret.
	if len(s.turns) > 1 && s.turns[0].reply.form == formWord && s.turns[0].reply.win && s.allow(s.turns, s.turns[0].guess.guess) && !s.options.Strict {
		s.doubt(Unused, s.turns[0].guess, s.turns[0].answer)
		s.turns = s.turns[1:]
	}
	for _, end := range [...]int{len(s.turns) - 1, 0} {
		if len(s.turns) < 2 {
			return
		}
		odd, usual := s.turns[end].guess, s.turns[max(end-1, 1-end)].guess
		followsList := end > 0 && !odd.leads && odd.key != usual.key && usual.leads && s.turns[0].guess.leads
		isOneOff := odd.talk > 0 && odd.line == s.turns[end].answer.line && s.wording[odd.key] == 1 && s.turns[end].reply.form == formUnnamed
		isWordy := (odd.inProse || odd.talk > longestTalk || followsList || isOneOff) && !usual.inProse && usual.talk == 0
		isUntyped := end == 0 && s.typed[odd.guess] == 0 && s.typed[usual.guess] > 0 && odd.line > s.first.line && odd.key != usual.key && s.turns[0].answer.line < usual.line-1
		if isWordy || isUntyped || odd.aside && !usual.aside || end == 0 && s.hasOwnSecret() {
			if s.offered = true; s.fork(2, odd) == 0 {
				s.doubt(Unused, odd, s.turns[end].answer)
				s.turns = slices.Delete(s.turns, end, end+1)
			}
		}
	}
}

// hasOwnSecret reports whether the first turn stands apart, under a secret that only it allows.
func (s *shape) hasOwnSecret() bool {
	first := s.turns[0]
	return s.turns[1].guess.skips > first.answer.skips && slices.ContainsFunc(s.events[:first.guess.order], func(e event) bool {
		return e.secret && s.allow(s.turns[:1], e.guess) && !s.allow(s.turns, e.guess)
	})
}

// allow reports whether a secret gives the replies of these turns.
func (a *attempt) allow(turns []turn, secret string) bool {
	rules, err := game.ParseRules(fmt.Sprintf("%d:0-9A-Z,repeats", len(secret)))
	return err == nil && !slices.ContainsFunc(turns, func(t turn) bool {
		result, ok := a.result(t.reply, len(secret))
		guess := trimQuestion(t.guess.guess, len(secret))
		return !ok || len(guess) != len(secret) || !rules.Fits(game.Code(secret), game.Clue{Guess: game.Code(guess), Reply: result})
	})
}

func (a *attempt) join(guess, answer *event) {
	guess.used, answer.used = true, true
	a.turns = append(a.turns, turn{guess: guess, answer: answer, reply: answer.reply})
}

// wait lets a code wait for a reply, unless it is plainly something else: a secret, or a number of
// the wrong length inside a turn.
func (s *shape) wait(e *event) {
	inTurn := len(s.waiting) > 0 && s.fits(s.waiting[len(s.waiting)-1]) && (!e.leads || s.waiting[len(s.waiting)-1].line == e.line) ||
		len(s.turns) > 0 && !e.leads && !e.labelled && s.turns[len(s.turns)-1].guess.key != e.key
	answered := s.onLine(e, 1) != nil && s.onLine(e, 1).isFirm() && s.onLine(e, 1).reply.counted()
	if !s.fits(e) && e.order > 0 && s.events[e.order-1].line == e.line && s.onLine(e, 1) == nil && !e.aside {
		s.doubt(Unused, nil, e)
	}
	// Whatever its words, a code that is answered turn after turn is the guess.
	next := s.following(e)
	answered = answered || !e.secret && s.wording[e.key] > 1 && next.line == e.line+1 && next.isFirm() && next.reply.counted()
	if e.used || e.aside && (!answered || len(s.waiting) > 0) || !s.fits(e) && inTurn {
		return
	}
	s.waiting = append(s.waiting[max(len(s.waiting)+1-mostWaiting, 0):], e)
}

// onLine returns the event next to e, if it is on the same line and free, or nil.
func (a *attempt) onLine(e *event, step int) *event {
	if i := e.order + step; i >= 0 && i < len(a.events) && a.events[i].line == e.line && !a.events[i].used {
		return &a.events[i]
	}
	return nil
}

func (s *shape) answer(e *event) error {
	var last *event
	if len(s.waiting) > 0 {
		last = s.waiting[len(s.waiting)-1]
	}
	sameLine := last != nil && last.line == e.line
	switch after := s.onLine(e, 1); {
	case !sameLine && (e.cell || e.suspect != "" && s.wording[e.key] == 1 && (last == nil || last.talk > 0)):
		return s.stray(e)
	case after != nil && after.isGuess() && !after.prompted && !sameLine && s.onLine(after, 1) == nil && e.isFirm() && s.leadsLine(e, last):
		s.join(after, e)
	case last == nil:
		if len(s.turns) == 0 || !s.goOn(&s.turns[len(s.turns)-1], e) {
			return s.stray(e)
		}
		e.used = true
	case s.isReply(e, last):
		isColumn := !slices.ContainsFunc(s.waiting, func(guess *event) bool { return !guess.leads || guess.talk > 0 || guess.skips != e.skips })
		if !isColumn || !s.answersInOrder(e, s.waiting) || s.onLine(e, 1) != nil {
			s.waiting = []*event{s.pickGuess(e)}
		}
		for i, guess := range s.waiting {
			s.join(guess, &s.events[e.order+i])
		}
		s.waiting = nil
	}
	return nil
}

// leadsLine reports whether a reply belongs to the guess after it, as in "1 bull for 123". A code that
// waits above the first turn may be its guess instead, or the secret.
func (s *shape) leadsLine(e, waiting *event) bool {
	if waiting == nil || waiting.talk > 0 {
		return true
	}
	if len(s.turns) > 0 || waiting.labelled || s.onLine(e, 1).labelled || !e.remarks {
		return false
	}
	s.offered = true
	return s.fork(2, e) == 1
}

// isReply reports whether the first numbers or reply words after a guess are its reply.
func (s *shape) isReply(e, guess *event) bool {
	r, next := e.reply, s.following(e)
	switch {
	case r.form == formWord:
		return r.win && !e.asks && (!r.phrase || !e.timed && s.isLegal(guess)) || r.talk == 0 || r.talk <= 3 && !e.asks && (!r.win || s.isLegal(guess))
	case e.isFirm(), len(r.marks) == s.length && s.length > 0, e.line == guess.line && (guess.leads || guess.prompted):
		return true
	case r.named():
		return r.fault == "" || s.wording[e.key] > 1
	case r.form == formUnnamed && len(r.slots) == 1 && !r.tally && !s.fits(guess): // "it must have 4 places"
		return false
	case r.form == formUnnamed && !s.namesBoth && next.line == e.line+1 && next.reply.named() && next.reply.open: // only the second line has known words
		return true
	}
	return r.form != formUnnamed && r.talk == 0 || !s.worded && (r.talk <= 2*longestTalk || s.wording[e.key] > 1)
}

// answersInOrder reports whether one speaker gives as many replies in a row, from first on, as there are guesses.
func (a *attempt) answersInOrder(first *event, guesses []*event) bool {
	replies := a.events[first.order:min(first.order+len(guesses)+1, len(a.events))]
	count := slices.IndexFunc(append(replies[:len(replies):len(replies)], event{}), func(e event) bool {
		return e.speaker != first.speaker || !e.isFirm() || e.sorry || e.reply.open
	})
	return len(guesses) > 1 && count == len(guesses) && (len(guesses) > 2 || guesses[0].guess != guesses[1].guess)
}

// pickGuess returns the code that a reply answers. That is the last, unless the pattern has two
// codes in a turn and no known word says which is the guess.
func (s *shape) pickGuess(e *event) *event {
	last := s.waiting[len(s.waiting)-1]
	for _, other := range slices.Backward(s.waiting[:len(s.waiting)-1]) {
		sameLine := other.line == last.line && last.labelled == other.labelled && e.reply.form != formTally
		switch {
		case other.guess == last.guess && other.talk <= last.talk: // an echo
			last.used, last = true, other
		case other.guess == last.guess || !s.fits(other):
		case sameLine, other.key != last.key && !last.labelled && (!last.leads || last.talk > 0) && (last.line != e.line || other.line == e.line) &&
			s.wording[other.key] >= s.wording[last.key] && (other.talk <= 2 || s.wording[other.key] > 1):
			other.used, last.used = true, true
			return [...]*event{last, other}[s.decide(&s.secondCode, 2, last)]
		}
	}
	return last
}

// goOn adds to a turn a further line of its reply. It reports whether the line belongs to it.
func (s *shape) goOn(t *turn, e *event) bool {
	adjacent := e.skips == t.answer.skips
	switch {
	case e.reply.win && e.reply.form == formWord && t.reply.form == formUnnamed:
		t.reply.win = true
	case t.reply.marks != nil && e.reply.form == formSentence: // it explains them
		s.doubt(Unused, nil, e)
	case e.sorry && e.isFirm(), e.isFirm() && e.reply.named() && !t.reply.named() && t.reply.form != formUnnamed && t.guess.line != t.answer.line,
		e.isFirm() && t.reply.form == formUnnamed && s.namesBoth:
		if len(t.reply.slots) > 1 && e.reply.talk > 0 && !e.sorry { // the first may have been the true reply
			s.question(e)
		}
		t.correct(e)
	case e.reply.form == formUnnamed && t.reply.named() && (s.namesBoth || !adjacent || e.reply.tally),
		e.reply.named() && (!adjacent && !e.reply.open || t.guess.leads && t.guess.line == t.answer.line && !e.reply.open):
		return s.same(t.reply, e.reply)
	default:
		return (adjacent || !e.isFirm() || e.reply.named()) && t.extend(e) || s.same(t.reply, e.reply)
	}
	return true
}

// extend reads the reply again together with a further part of it, as "1 strike" and then "2 balls", or a
// word for each place. It reports whether the parts make one reply.
func (t *turn) extend(part *event) bool {
	isOver := t.reply.form == formSentence && t.reply.given[strikes] && t.reply.given[balls] && t.reply.count[balls] != game.Unknown
	if isOver && part.reply.form == formSentence && !part.reply.given[outs] {
		return false
	}
	text := t.answer.text + " ; " + part.text
	whole := parseReply(dropAmounts(dropRemarks(lexAlone(text))))
	isPart := func(r reply) bool { return r.named() || r.form == formUnnamed }
	isWord := func(r reply, text string) bool {
		return r.talk == 0 && (r.form == formTally && !r.tally || r.form == formWord && r.none || len(text) == 1)
	}
	fits := isPart(t.reply) && isPart(part.reply) || isWord(t.reply, t.answer.text) && isWord(part.reply, part.text) && t.guess.line != t.answer.line
	if !fits || whole.form == formNone || whole.fault != "" || whole.given[bees] && whole.given[balls] && whole.ownStyles() != bIsBull {
		return false
	}
	if whole.open = whole.open || whole.named(); t.reply.form == formUnnamed && part.reply.form == formUnnamed && whole.form == formUnnamed && !part.reply.tally {
		whole.slots = slices.Concat(t.reply.slots, part.reply.slots) // each line has its own way to label them
	}
	t.answer.text, t.reply = text, whole
	return true
}

// isCellByCell reports whether a bare guess and its two bare counts each have a line.
func (t turn) isCellByCell() bool {
	return t.reply.form == formPair && t.guess.leads && strings.Contains(t.answer.text, " ; ")
}

// correct gives the turn another reply.
func (t *turn) correct(answer *event) {
	t.answer.used, t.corrected = false, answer.sorry || t.reply.named()
	t.answer, t.reply = answer, answer.reply
}

// result returns what a reply means so far, and whether it can be read.
func (a *attempt) result(r reply, places int) (game.Reply, bool) {
	result, _, fault := r.resolve(places, a.options.Style, a.rules.StrikesOnly())
	return result, fault == ""
}

func (a *attempt) same(x, y reply) bool {
	first, ok := a.result(x, a.length)
	second, okToo := a.result(y, a.length)
	return ok && okToo && first == second
}

// stray deals with a reply that belongs to no guess. A plain one is an error, since a clue is lost,
// unless it is part of a program's banner.
func (s *shape) stray(e *event) error {
	r, started := e.reply, len(s.turns) > 0
	if strings.ContainsRune("_?*□", firstRune(e.text)) && int(r.count[strikes]) == s.length { // the row that a puzzle asks for
		return nil
	}
	refusal := s.whyNoGuess(e)
	switch plain := e.isPlainClue(started); {
	case e.suspect != "" && s.wording[e.key] == 1 && (started || e.skips == 0), e.suspect == "" && (e.cell || plain && s.isInPlay(e)):
		return refusal
	case e.suspect != "" || plain:
		s.lost = append(s.lost, refusal)
	}
	if e.suspect == "" && (e.isPlainClue(started) || r.named() && started) {
		s.doubt(StrayReply, nil, e)
	}
	// Before the game is won, a reply that no turn took may be part of one.
	if started && (e.isFirm() && !r.win || r.win && !r.phrase && !e.asks) {
		if last := s.turns[len(s.turns)-1]; last.reply.form != formUnnamed && !s.wins(last) {
			s.question(e)
		}
	}
	return nil
}

// isInPlay reports whether a reply without a guess stands inside a game, or at the top of a list.
// Elsewhere it may be a title, a score or a closing word.
func (s *shape) isInPlay(e *event) bool {
	if len(s.turns) > 0 {
		last := s.turns[len(s.turns)-1]
		return s.options.Strict || !s.wins(last) || last.guess.line == last.answer.line && s.isListed(last.guess)
	}
	next := s.following(e)
	if !s.options.Strict && next.isGuess() && (next.prompted || hasRole(lexAlone(e.text), roleTurn)) {
		return false
	}
	return next.line == e.line+1 && next.isGuess() && next.leads || e.skips == 0 && s.onLine(e, 1) == nil && strings.ContainsAny(e.text, "0123456789")
}

// isPlainClue reports whether a reply must have had a guess, in a game that has started or not.
func (e *event) isPlainClue(started bool) bool {
	r := e.reply
	return r.form == formUnits && len(r.slots) == 0 && (r.talk == 0 || r.talk == 1 && started) ||
		r.talk == 0 && (r.form == formPair || r.form == formSentence && !r.given[total] || r.form == formWord && !r.win && !e.timed && started)
}

// whyNoGuess names the cause for which a reply has no guess.
func (s *shape) whyNoGuess(e *event) *Error {
	refusal := &Error{Kind: NoGuess, Line: e.line, Text: excerpt(e.text)}
	if e.suspect != "" && s.rules.IsZero() {
		refusal.Kind = NeedsRules
	} else if cause := s.rules.CheckGuess(game.ParseCode(e.suspect)); e.suspect != "" && cause != nil {
		refusal.Kind, refusal.Err = BreaksRules, cause
	}
	return refusal
}
