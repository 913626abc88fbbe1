package notation

import (
	"cmp"
	"slices"
	"strings"
)

// This file deals with each guess that no reply was found for. Unless the game refused it or the text
// ends there, it had a reply that was not understood: perhaps the one for nothing, or the win.

// silence is such a guess.
type silence struct {
	*attempt
	guess      *event
	words      []token // of its sequel
	isWon      bool    // the last turn is the only win
	isLast     bool
	knowsBlank bool            // other replies show how the game says that nothing matches
	writesZero bool            // or let it be guessed, since they write out a count of 0
	mayBeEmpty bool            // or they are pegs or signs, so that it may print none
	meanings   map[uint32]*int // by the key of the words; see [attempt.decide]
}

func (a *attempt) explainSilence() error {
	s := silence{attempt: a, meanings: map[uint32]*int{}, isWon: slices.IndexFunc(a.turns, a.wins) == len(a.turns)-1}
	played, prompts, last := map[string]bool{}, map[uint32]bool{}, -1
	for _, t := range a.turns {
		played[bare(t.guess)], last = true, max(last, t.guess.order)
		s.knowsBlank = s.knowsBlank || t.reply.none || (t.reply.isWhole() || t.answer.reply.tally) && t.reply.count == [units]int8{}
		s.writesZero = s.writesZero || !a.chat && t.reply.writesZero()
		s.mayBeEmpty = s.mayBeEmpty || t.answer.reply.tally || t.reply.form == formTally && t.reply.marks == nil || t.reply.open && !t.reply.isWhole() && !a.isListed(t.guess)
		if words := t.guess.sequel; words != nil && words.line != t.answer.line {
			prompts[words.key] = true
		}
	}
	silent := a.silentGuesses(played, last)
	for i, guess := range silent {
		s.guess, s.words, s.isLast = guess, nil, i == len(silent)-1 && guess.order > last
		// Words that come before other replies too are a prompt for the reply.
		if words := guess.sequel; words != nil && (!prompts[words.key] || strings.ContainsAny(words.text, "0123456789")) {
			s.words = dropAmounts(lexAlone(excerpt(words.text)))
		}
		if err := s.explain(); err != nil {
			return err
		}
	}
	return nil
}

// silentGuesses returns the numbers that were meant as guesses and got no reply.
func (a *attempt) silentGuesses(played map[string]bool, last int) (silent []*event) {
	first, wordings, isPrompt := -1, map[uint32]bool{}, map[uint32]bool{} // numbers with words before the first turn are a title
	for _, t := range slices.Backward(a.turns) {
		first, wordings[t.guess.key], isPrompt[t.guess.key] = t.guess.order, t.guess.talk > 0, true
	}
	for i := range a.events {
		switch e := &a.events[i]; {
		case e.used || !e.isGuess() || e.aside:
		case i == 0 && len(a.turns) > 0 && a.announced(len(a.turns)) > 0, played[bare(e)] && !a.chat:
		case !a.chat && first >= 0 && e.order > first && e.order < last && a.events[i-1].line == e.line && a.events[i-1].used && a.events[i+1].line != e.line,
			!a.chat && !e.leads && len(a.turns) > 0 && !isPrompt[e.key] && a.wording[e.key] > 1: // a further number in each turn, as of the secrets left
			a.doubt(Unused, nil, e)
		case e.order > first && (a.isListed(e) || e.talk <= 2 && a.fits(e)), a.isListed(e) && e.talk == 1 && a.isLegal(e),
			e.talk == 0 && (a.fits(e) || !a.chat),
			!a.chat && (wordings[e.key] || a.fits(e) && a.onLine(e, 1) != nil && len(a.onLine(e, 1).reply.slots) > 1):
			silent = append(silent, e)
		}
	}
	return silent
}

// isListed reports whether a guess starts a line of a list, where it must have a reply.
func (a *attempt) isListed(guess *event) bool { return guess.leads && !a.chat && !guess.timed }

func (s silence) explain() *Error {
	// A number that is far too long, such as a row of all the digits, is no part of the list.
	guess, listed := s.guess, s.isListed(s.guess) && (len(s.guess.guess) <= s.length+2 || s.options.Strict)
	if guess.used = true; !s.wasAnswered() {
		if s.isLast && len(s.turns) == 0 || !s.isLast && listed && guess.sequel == nil && s.next().skips == guess.skips && !s.isSecret() {
			refusal := &Error{Kind: NoReply, Line: guess.line, Text: excerpt(guess.text)}
			if guess.remarks || guess.sequel != nil && (!s.chat || guess.sequel.speaker != guess.speaker) {
				refusal.Kind = Unreadable
			}
			return cmp.Or(append(s.lost, refusal)...)
		}
		s.doubt(Unanswered, nil, guess)
		return nil
	}
	answer := *cmp.Or(guess.sequel, &event{line: guess.line, text: guess.text})
	answer.order, answer.skips, answer.breaks = guess.order, guess.skips, guess.breaks
	switch {
	case len(s.turns) > 0 && s.guessReply(&answer):
		if s.join(guess, &answer); s.chat {
			s.turns[len(s.turns)-1].host = answer.speaker
		}
	case s.words == nil:
		s.doubt(Unanswered, nil, guess)
	// Where the words can hardly be anything but the reply, it is an error not to understand them.
	case !s.chat && (len(s.turns) == 0 || answer.line == guess.line && (listed || guess.prompted) || listed && s.isCount()):
		return &Error{Kind: Unreadable, Line: answer.line, Text: turn{guess: guess, answer: &answer}.text()}
	default:
		s.question(&answer)
		s.doubt(NotRead, nil, &answer)
	}
	return nil
}

func (s silence) next() *event { return &s.events[s.guess.order+1] }

// isSecret reports whether the code stands above a game whose replies it would give.
func (s silence) isSecret() bool {
	return len(s.turns) > 0 && !s.options.Strict && s.guess.line < s.turns[0].guess.line && s.allow(s.turns, s.guess.guess)
}

// isCount reports whether the words have a number, and are not the sentence that ends a game.
func (s silence) isCount() bool {
	return hasRole(s.words, roleNumber, roleNumeral) && (!s.isLast || len(s.words)-countRole(s.words, roleMark, roleFiller) <= 2)
}

// wasAnswered reports whether the guess may have got a reply.
func (s silence) wasAnswered() bool {
	guess, legal := s.guess, s.isLegal(s.guess)
	switch {
	case hasRole(s.words, roleRefusal), s.isSecret() && !s.isCount() && len(s.turns) > 1,
		s.words == nil && s.writesZero && !s.mayBeEmpty && !s.isLast && s.next().isGuess() && s.next().line == guess.line+1,
		len(s.turns) == 0 && (s.words == nil || s.chat && s.isLast):
		return false
	case s.words == nil: // a program may print nothing for nothing
		first := s.turns[0].guess
		isEmpty := s.mayBeEmpty && !s.knowsBlank && (s.isLast || s.next().line != guess.line)
		wentOn := !s.isLast && (!s.isListed(guess) || s.next().skips != guess.skips)
		isInPlay := guess.order > first.order || guess.key == first.key && guess.prompted == first.prompted
		return !s.chat && legal && isInPlay && (isEmpty || wentOn)
	case s.chat && s.isLast: // names without times or small talk may be the prompts of a program
		return legal && guess.sequel.speaker != guess.speaker && !guess.timed && guess.skips == s.turns[0].guess.skips && hasMark(s.words, "!")
	case s.chat: // one word from the other side, or one line of a program, which the guesser took for a reply by going on
		return legal && guess.sequel.speaker != guess.speaker && (!strings.Contains(guess.sequel.text, " ") || !guess.timed && guess.talk == 0 && s.next().isGuess())
	}
	// Rules that were only assumed may be wrong about repeats.
	return legal || len(s.turns) == 0 || s.rules.IsZero() && s.fits(guess) && !s.knowsBlank && !s.writesZero
}

// guessReply forks for what the answer may mean. It reports whether this attempt takes it for a reply.
func (s silence) guessReply(answer *event) bool {
	var meanings []reply
	denied := hasRole(s.words, roleWrong, roleNot, roleNotAfter, roleSorry) || slices.ContainsFunc(s.words, token.isLoss)
	if s.isLast && s.words != nil && !denied && !s.isCount() {
		meanings = append(meanings, reply{form: formWord, win: true})
	}
	isSomething := s.isCount() && len(s.words) <= longestTalk || hasRole(s.words, rolePlace)
	if hasOtherZero := s.knowsBlank || s.isLast && s.writesZero && !denied; !hasOtherZero && !isSomething {
		meanings = append(meanings, reply{form: formWord, none: true})
	}
	if s.meanings[answer.key] == nil || s.isLast { // the same words mean the same each time
		s.meanings[answer.key] = new(int)
	}
	choice := s.decide(s.meanings[answer.key], len(meanings)+1, answer)
	if choice == len(meanings) {
		s.question(answer)
		return false
	}
	if meanings[choice].win {
		s.notes.add(Won, answer.line, answer.text)
	}
	// That nothing matches needs no question where a win must bear it out.
	usual := s.turns[0].guess
	mayBeShown := s.guess.order < usual.order && (s.guess.key != usual.key || s.guess.leads != usual.leads || s.guess.typed != usual.typed) // as a secret is
	if answer.reply = meanings[choice]; mayBeShown || s.isLast || s.chat || !s.isWon || !s.isLegal(s.guess) || s.words != nil && answer.line == s.guess.line {
		s.question(answer)
	}
	return true
}
