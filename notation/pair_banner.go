package notation

import "slices"

// A console shows its instructions, often with an example, and then the guesses as they were typed: each ends its line.

// longestExample is how many lines after its first an example may go on for.
const longestExample = 2

// findBanner finds the last line above the first typed guess, if all the guesses are typed and none above it looks like play.
func (s *scanner) findBanner() {
	first := slices.IndexFunc(s.events, func(e event) bool { return s.mayBeGuess(&e) && e.typed && (!e.nearExample || s.isAlone(&e)) })
	if first <= 0 || s.chat || s.options.Strict {
		return
	}
	start := &s.events[first]
	isUntyped := func(e event) bool { return s.mayBeGuess(&e) && s.typed[e.guess] == 0 && e.talk == 0 && !e.inProse }
	isPlay := func(e event) bool { return !e.typed && s.mayBePlay(&e, start) }
	if s.following(start).line > start.line && !slices.ContainsFunc(s.events[first:], isUntyped) && !slices.ContainsFunc(s.events[:first], isPlay) {
		s.banner = start.line - 1
	}
}

func (s *scanner) mayBeGuess(e *event) bool { return e.isGuess() && s.fits(e) && !e.aside }

// mayBePlay reports whether an event above the first typed guess may belong to the game all the same.
func (s *scanner) mayBePlay(e, start *event) bool {
	if e.line == start.line || e.cell {
		return true
	}
	if e.isGuess() {
		isExample := e.nearExample && (!e.prompted || e.inProse)
		isFarProse := start.skips-e.skips > 1 && (e.inProse || e.talk > 2)
		return s.mayBeGuess(e) && !isExample && !isFarProse
	}
	above := &s.events[max(e.order-1, 0)]
	isAnswer := e.isFirm() && e.reply.counted() && above.typed && above.line == e.line-1 && !above.nearExample
	return isAnswer || e.isPlainClue(false) && e.skips == 0 && !hasRole(lexAlone(e.text), roleTurn) // "1A2B game" is a title
}

// isAlone reports whether a guess has a line to itself, or a prompt that the next guess has too.
func (s *scanner) isAlone(guess *event) bool {
	return guess.leads && guess.preamble == "" || guess.prompted && (guess.labelled || s.wording[guess.key] > 1)
}

// skipBanner passes over the banner. A code in it is a doubt, unless it may be the secret.
func (s *shape) skipBanner() {
	for i := 0; i < len(s.events) && s.events[i].line <= s.banner; i++ {
		switch e, next := &s.events[i], &s.events[i+1]; {
		case e.used, e.typed && !e.nearExample:
		case e.isGuess() && s.fits(e) && next.reply.named() && next.line <= min(e.line+1, s.banner):
			e.used = true
			s.doubt(Unused, e, next)
		default:
			s.skip(e)
		}
	}
}
