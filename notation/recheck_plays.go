package notation

import (
	"slices"
	"strings"

	"github.com/numball/numball/game"
)

// This file holds the guesses of one finding to the text.

// nearestReply is how many lines after its guess a reply may come, if no secret bears it out.
const nearestReply = 2

// play is a turn of a finding.
type play struct {
	*passage
	reply         game.Reply
	first, last   int   // the rows of the passage that give the reply; none if last is -1
	heard         heard // if known words give it
	isInferredWin bool
}

// match returns the play of a passage with this reply, and whether the passage gives that, or any reply.
func (f *finding) match(p *passage, want game.Reply) (found play, agrees, replies bool) {
	if got, first, last, gives := f.custom.read(p); gives {
		return play{passage: p, reply: want, first: first, last: last}, got == want, true
	}
	for _, r := range p.heard {
		if f.means(r.reply, want) && (f.custom == inKnownWords || r.form == formWord) {
			return play{passage: p, reply: want, first: r.first, last: r.last, heard: r}, true, true
		}
		replies = replies || r.named() || r.isAlone
	}
	return play{}, false, replies
}

// expected returns the reply to a guess, given the passages after its mentions, or false if that is not clear.
func (f *finding) expected(passages []*passage) (game.Reply, bool) {
	if f.secret != "" {
		return f.score(f.secret, passages[0].mention), true
	}
	for _, p := range passages {
		if result, _, _, gives := f.custom.read(p); gives {
			return result, min(result.Strikes, result.Balls) >= 0 && result.Strikes+result.Balls <= f.game.Length()
		}
		if f.custom == inKnownWords && len(p.heard) > 0 {
			r := p.heard[0]
			result, _, fault := r.resolve(f.game.Length(), f.options.Style, false)
			fillsRow := r.form == formTally && int(r.count[strikes]+r.count[balls]+r.count[outs]) == f.game.Length()
			isHint := r.form == formSentence && !r.open && !r.vague // of a lock puzzle
			isClear := (r.hasBothUnits() || fillsRow) && !slices.ContainsFunc(p.rows[r.last].tokens, token.isDenial) ||
				r.isAlone && !r.unclear && !r.phrase && (!r.open || r.isWhole()) && (!r.given[total] || isHint) && !r.hasLoneB() && !r.isSigns()
			return result, fault == "" && isClear && r.first <= nearestReply
		}
	}
	return game.Reply{}, false
}

// findPlays gives each guess its reply, and reports whether the text agrees with all of them.
func (f *finding) findPlays() bool {
	var silent []*passage
	repeatRefused := false
	done := map[string]bool{f.secret: true}
	for i, p := range f.passages {
		if done[p.code] {
			continue
		}
		// An echo or a board mentions a guess again.
		done[p.code] = true
		passages := slices.DeleteFunc(slices.Clone(f.passages[i:]), func(other *passage) bool { return other.code != p.code })
		want, isKnown := f.expected(passages)
		found, agrees, replies := f.matchAny(passages, want)
		last := passages[len(passages)-1]
		waits := last == f.passages[len(f.passages)-1] && !f.saysMore(last, 0)
		switch isLegal := f.isLegal(p.mention); {
		case !isLegal && !p.isAnswered(), !replies && (waits || last.isRefused()):
			f.unused = append(f.unused, p.mention)
		case !replies && f.rules.IsZero() && repeatsSymbol(p.code):
			f.unused, repeatRefused = append(f.unused, p.mention), true
		case isLegal && isKnown && agrees:
			f.plays = append(f.plays, found)
		case isLegal && isKnown && !replies && want == game.Reply{}:
			silent = append(silent, last)
		default:
			return false
		}
	}
	if len(f.plays) == 0 || len(silent) > len(f.plays) {
		return false
	}
	f.offered = f.offered || repeatRefused && f.takesRepeats()
	f.addSilent(silent)
	return true
}

func (f *finding) matchAny(passages []*passage, want game.Reply) (found play, agrees, replies bool) {
	for _, p := range slices.Backward(passages) {
		play, ok, gives := f.match(p, want)
		if replies = replies || gives; ok {
			found, agrees = play, true
		}
		// Arithmetic never overrules known words. With a secret to show for it, it may ask.
		if len(p.heard) > 0 && (p.heard[0].hasBothUnits() || p.heard[0].given[strikes] && p.heard[0].given[balls]) && !f.means(p.heard[0].reply, want) {
			if f.isDisputed = true; f.secret == "" {
				return found, false, true
			}
		}
	}
	return found, agrees, replies
}

// addSilent deals with the guesses that match nothing and got no counts. A game has many ways to say so, but
// it may have refused them too.
func (f *finding) addSilent(silent []*passage) {
	showsZeros := f.hasPlay(func(p play) bool { return p.reply == game.Reply{} || f.writesZero(p) })
	takesRepeats := f.takesRepeats()
	for _, p := range silent {
		if repeatsSymbol(p.code) && !takesRepeats && f.rules.IsZero() {
			f.unused = append(f.unused, p.mention)
			continue
		}
		isPrompted := f.hasPromptOfPlay(p.mention)
		mayBeShown := f.plays[0].follows(p.mention) && p.kinds[1] == "" && len(p.rows) > 1 // as a secret is
		if showsZeros || !isPrompted || mayBeShown {
			f.isDisputed = true
		}
		if isPrompted {
			f.add(play{passage: p, last: -1})
		}
	}
}

func (f *finding) takesRepeats() bool {
	return f.hasPlay(func(p play) bool { return repeatsSymbol(p.code) })
}

// writesZero reports whether a play has a count of 0, which some games leave out.
func (f *finding) writesZero(p play) bool {
	isZero := func(l label) bool {
		count, isThere := p.counts[l]
		return isThere && count.value == 0
	}
	return p.heard.writesZero() || isZero(f.custom.strikes) || isZero(f.custom.other)
}

// saysMore reports whether a passage, from one of its rows on, has words that are no prompt, since no other play has them.
func (f *finding) saysMore(p *passage, from int) bool {
	usual := map[string]bool{"": true}
	for _, other := range f.passages {
		for _, r := range other.rows {
			usual[r.wording] = usual[r.wording] || other.code != p.code && f.isPlayed(other.code)
		}
	}
	return slices.ContainsFunc(p.rows[min(from, len(p.rows)):], func(r row) bool { return !usual[r.wording] || r.wording == "" && hasRole(r.tokens, roleNumber) })
}

// endsGame reports whether the text after a guess has a word that came after no other, and that is no row of pegs.
func (f *finding) endsGame(guess *mention) bool {
	if !guess.follows(f.plays[0].mention) {
		return false
	}
	usual := map[string]bool{}
	for _, r := range f.between(f.plays[0].mention, guess) {
		for _, t := range r.tokens {
			usual[t.text] = true
		}
	}
	return slices.ContainsFunc(f.between(guess, nil), func(r row) bool {
		return slices.ContainsFunc(r.tokens, func(t token) bool {
			mayBePegs := t.role == roleMark || t.isAlphanumeric() && len(t.text) <= f.game.Length() && (t.text == strings.ToUpper(t.text) || strings.Trim(t.text, "xo") == "")
			return t.role == roleWin || !usual[t.text] && !mayBePegs && !isDigit(t.text[0])
		})
	})
}

// findWin adds the turn in which the secret was guessed, if there is one. It reports false if that guess did not win.
func (f *finding) findWin() bool {
	if f.secret == "" {
		return true
	}
	isShown, isLost := f.isShown(), false
	var guessed *passage
	for _, p := range f.passages {
		if p.code != f.secret {
			continue
		}
		isLast, isPrompted := p.follows(f.plays[len(f.plays)-1].mention), f.hasPromptOfPlay(p.mention)
		win, agrees, replies := f.match(p, f.game.Win())
		isBesideSecret := slices.ContainsFunc(f.mentionsOf[f.secret], func(m *mention) bool { return m.row == p.row && m.at < p.at })
		if agrees && (isLast || isBesideSecret || isPrompted && win.heard.form <= formUnits) {
			end := f.passages[len(f.passages)-1]
			f.offered = f.offered || !isLast && end.code == f.secret && end.isAnswered() // a second win ends a second game
			f.add(win)
			return true
		}
		isLost = isLost || !isShown && (replies || p.isAnswered()) || isPrompted && !isLast && (!isShown || p.isAnswered())
		if isPrompted && isLast && guessed == nil {
			guessed, f.isDisputed = f.passage(p.mention, nil), f.isDisputed || replies
		}
	}
	if guessed == nil || isLost {
		return !isLost
	}
	if !f.saysMore(guessed, 0) || slices.ContainsFunc(guessed.rows[0].tokens, token.isLoss) {
		return false
	}
	f.offered = f.offered || !f.isNamed() && !f.soundsWon(guessed)
	f.add(play{passage: guessed, reply: f.game.Win(), isInferredWin: true})
	return true
}

// soundsWon reports whether the unknown words after a last guess that fits can only be its win. They deny nothing,
// show no other secret, and are neither one more reply under the same label nor the one for nothing.
func (f *finding) soundsWon(end *passage) bool {
	words := slices.Concat(end.rows[0].tokens, end.rows[min(1, len(end.rows)-1)].tokens)
	isReply := len(end.rows[0].tokens) <= shortestCode && f.hasPlay(func(p play) bool { return p.last >= 0 && p.rows[p.first].tokens[0].text == words[0].text }) ||
		slices.ContainsFunc(f.passages, func(other *passage) bool { return f.isPlayed(other.code) && end.startsLike(other) })
	if isReply || hasRole(words, roleWrong, roleNot, roleNotAfter, roleSorry, roleRefusal, roleNothing) || slices.ContainsFunc(words, token.isLoss) ||
		slices.ContainsFunc(f.mentions, func(m *mention) bool { return m.row > end.row && m.code != f.secret && !f.isPlayed(m.code) }) {
		return false
	}
	asNothing := []game.Clue{{Guess: game.Code(f.secret)}}
	for _, p := range f.plays {
		asNothing = append(asNothing, game.Clue{Guess: game.Code(p.code), Reply: p.reply})
	}
	return f.isNamedAfter(end.mention) || f.hasPlay(func(p play) bool { return p.reply == game.Reply{} || len(f.plays) > 1 && f.writesZero(p) }) || countSecrets(f.game, asNothing, nil, 1) == 0
}

// startsLike reports whether each line of a passage starts as that line of another does. A win would bring other words.
func (p *passage) startsLike(other *passage) bool {
	for i := range p.rows {
		if i >= len(other.rows) || p.rows[i].tokens[0].text != other.rows[i].tokens[0].text {
			return false
		}
	}
	return len(p.rows) > 1
}

// isNamedAfter reports whether the text names a guess again, in other words.
func (h *sheet) isNamedAfter(guess *mention) bool {
	return slices.ContainsFunc(h.mentionsOf[guess.code], func(m *mention) bool { return m.row > guess.row && m.kinds[1] != "" && m.prompt() != guess.prompt() })
}

func (f *finding) add(p play) {
	place := slices.IndexFunc(f.plays, func(later play) bool { return later.follows(p.mention) })
	if place < 0 {
		place = len(f.plays)
	}
	f.plays = slices.Insert(f.plays, place, p)
}

func (f *finding) hasPlay(is func(play) bool) bool { return slices.ContainsFunc(f.plays, is) }

func (f *finding) isPlayed(code string) bool {
	return f.hasPlay(func(p play) bool { return p.code == code })
}

func (f *finding) isWon() bool { return f.isPlayed(f.secret) }

// isShown reports whether the secret comes before the first guess, and not under its prompt.
func (f *finding) isShown() bool {
	if f.secret == "" {
		return false
	}
	m := f.mentionsOf[f.secret][0]
	return f.plays[0].follows(m) && (m.kinds[1] == "" || !f.hasPromptOfPlay(m))
}

// isNamed reports whether a label says that the secret is one.
func (f *finding) isNamed() bool {
	return slices.ContainsFunc(f.mentionsOf[f.secret], func(m *mention) bool { return m.isSecret })
}

func (f *finding) hasPromptOfPlay(m *mention) bool {
	return f.hasPlay(func(p play) bool { return p.code != f.secret && f.comesUnder(p.code, m.prompt()) })
}
