package notation

import (
	"cmp"
	"slices"

	"github.com/numball/numball/game"
)

// Among so many trials, some fit by chance. This file drops a finding that leaves a turn out or rests on too
// little, and marks one that must be asked about.

// What a turn adds to the case for a finding, in about half bits.
const (
	weightOfWords  = 6
	weightOfCounts = 5
	weightOfRepeat = 2 // of counts that an earlier turn had
	costOfPegs     = 4 // any sign may be one
)

// What the case needs to be taken, by how well the secret is known. Half of that is enough to be offered.
const (
	caseIfWon   = 1
	caseIfNamed = 6
	caseIfEnded = 10
	caseIfShown = 12
	caseIfFits  = 15
)

// fewestByPegs is how many turns of unknown pegs bear out a win that the text takes no notice of.
const fewestByPegs = 4

// leavesNoTurn looks for a guess or a reply that no play took. It reports false if there plainly is one.
func (f *finding) leavesNoTurn() bool {
	first := f.plays[0]
	for i, m := range f.mentions {
		if m.code == f.secret && f.losesAt(i) {
			return false
		}
		if m.code == f.secret || f.isPlayed(m.code) || !f.isLegal(m) || slices.ContainsFunc(f.unused, func(other *mention) bool { return other.code == m.code }) {
			continue
		}
		p, isAbove := f.passage(m, following(f.mentions, i)), m.row < first.row
		want := f.score(cmp.Or(f.secret, m.code), m)
		_, agrees, replies := f.match(p, want)
		if f.hasPromptOfPlay(m) && (!isAbove || len(p.rows) > 0) || agrees && p.isAnswered() {
			return false
		}
		// Above the game, a reply that the secret does not give is an example. Inside it, it may be a rival's.
		mayMatchNothing := want == game.Reply{} && len(p.rows) > 0 && p.rows[0].wording != "" && f.isShown() && m.follows(f.mentionsOf[f.secret][0])
		f.offered = f.offered || agrees || mayMatchNothing || p.isAnswered() && (!isAbove || f.secret == "")
		if !isAbove || replies {
			f.unused = append(f.unused, m)
		}
	}
	hasOtherReply := func(rows []row, of play) bool {
		return slices.ContainsFunc(rows, func(r row) bool { return f.isOtherReply(r, of) })
	}
	f.offered = f.offered || hasOtherReply(f.between(nil, f.mentions[0]), first) ||
		f.hasPlay(func(p play) bool { return hasOtherReply(p.rows[min(max(p.last, 0)+1, len(p.rows)):], p) })
	return true
}

// losesAt reports whether a mention plainly gets a reply of its own, and that is no win. After a guess on its
// line that has none, the reply is the guess's.
func (f *finding) losesAt(i int) bool {
	m, p := f.mentions[i], f.passage(f.mentions[i], following(f.mentions, i))
	if isBeside := i > 0 && f.mentions[i-1].row == m.row && !f.passage(f.mentions[i-1], m).hasCounts(); isBeside || !p.hasCounts() {
		return false
	}
	_, wins, _ := f.match(p, f.game.Win())
	return !wins && !f.means(parseReply(p.rows[0].tokens), f.game.Win())
}

// isOtherReply reports whether a row reads as a reply, and is not that of a play printed again.
func (f *finding) isOtherReply(r row, of play) bool {
	if slices.ContainsFunc(f.mentions, func(m *mention) bool { return f.rows[m.row].number == r.number && f.isPlayed(m.code) }) {
		return false
	}
	reply := parseReply(r.tokens)
	if reply.form == formUnits && reply.talk <= 1 && reply.fault == "" && len(reply.slots) == 0 || reply.form == formTally && of.heard.form == formTally {
		return !f.means(reply, of.reply) || r.tokens[0].role == roleFiller // a code of the wrong length is a filler
	}
	return hasRole(r.tokens, roleNumber) && r.wording != "" && f.hasPlay(func(p play) bool { return p.last >= 0 && p.rows[p.first].wording == r.wording })
}

// isBorneOut weighs the case for the finding.
func (f *finding) isBorneOut() bool {
	last := f.plays[len(f.plays)-1]
	startsWithSecret := f.secret == "" && f.hasPlay(func(p play) bool { return p.reply == f.game.Win() && p.mention != last.mention })
	if startsWithSecret || f.custom != inKnownWords && (!f.uses(f.custom.strikes, "") || !f.uses(f.custom.other, "") || f.takesLengthForTotal()) {
		return false
	}
	weight, needed := f.weight(), f.needed()
	f.isWhole = f.isWholeConsole(weight)
	isWeak := f.offered || f.isDisputed || weight < needed || f.restsOnLittle() || f.mayBeExample() || f.mayMisreadWords()
	f.offered = isWeak && !f.isWhole || f.isWeakWithoutEnd()
	return 2*weight >= needed && (len(f.plays) > 1 || f.isShown() && last.heard.named())
}

// uses reports whether some play has a count under a label. That of one code may be left aside.
func (f *finding) uses(l label, aside string) bool {
	return f.hasPlay(func(p play) bool { _, isThere := p.counts[l]; return isThere && p.code != aside })
}

// restsOnLittle reports whether only one reply was read, or the word for strikes comes only in the win.
func (f *finding) restsOnLittle() bool {
	return len(f.plays) == 1 || len(f.plays) == 2 && f.plays[0].last < 0 && !f.isWon() ||
		f.custom.strikes.kind == byWord && !f.uses(f.custom.strikes, f.secret)
}

// mayMisreadWords reports whether the finding trusts labels that no secret bears out, or joins guesses under different prompts.
func (f *finding) mayMisreadWords() bool {
	if f.secret != "" {
		return f.custom != inKnownWords && !f.sharePrompt(f.plays)
	}
	mayBeSwapped := (f.swapped || f.unsureOrder) && f.plays[len(f.plays)-1].heard.styles == bIsBull
	return f.custom != inKnownWords || f.hasUnknownColours || mayBeSwapped || f.mixesTyping() && !f.sharePrompt(f.plays)
}

// isWeakWithoutEnd reports whether a game that the text does not end has few turns of unknown pegs, or a guess that
// was not typed and may be an example.
func (f *finding) isWeakWithoutEnd() bool {
	if f.isWon() && (f.isShown() || f.endsGame(f.plays[len(f.plays)-1].mention)) {
		return false
	}
	isConsole := len(f.typed)+f.banner > 0 || len(f.plays) > 2 && f.sharePrompt(f.plays[1:])
	hasOddGuess := isConsole && f.hasUntyped() && !f.sharePrompt(f.plays)
	return f.custom.strikes.kind == byPeg && len(f.plays) < fewestByPegs || !f.isWon() && hasOddGuess
}

// takesLengthForTotal reports whether the total is always the length, which a prompt may just as well be naming.
func (f *finding) takesLengthForTotal() bool {
	return f.custom.isTotal && !f.hasPlay(func(p play) bool { return p.reply.Strikes+p.reply.Balls < f.game.Length() })
}

func (f *finding) hasUntyped() bool {
	return f.hasPlay(func(p play) bool { return f.typed[p.code] == 0 })
}

// mixesTyping reports whether only some of the guesses were typed. The others may be the program's own.
func (f *finding) mixesTyping() bool {
	return f.hasPlay(func(p play) bool { return f.typed[p.code] > 0 }) && f.hasUntyped()
}

// isWholeConsole reports whether a game is won, and gives every guess that was typed its reply. Chance does not do that.
func (f *finding) isWholeConsole(weight int) bool {
	isLeftOut := func(m *mention) bool {
		return f.isLegal(m) && !f.isPlayed(m.code) && m.row >= f.plays[0].row && (m.isTyped || f.passage(m, nil).isAnswered())
	}
	last := f.plays[len(f.plays)-1]
	if last.code != f.secret || weight < caseIfFits || f.isDisputed || f.hasUntyped() {
		return false
	}
	return f.sharePrompt(f.plays[1:]) && !slices.ContainsFunc(f.mentions, isLeftOut) &&
		(!last.isInferredWin || f.endsGame(last.mention) && f.soundsWon(last.passage))
}

func (f *finding) weight() (weight int) {
	if f.custom.strikes.kind == byPeg {
		weight -= costOfPegs
	}
	seen := map[game.Reply]bool{{}: true}
	for _, p := range f.plays {
		switch {
		case p.heard.named() || p.heard.form == formTally:
			weight += weightOfWords
		case p.last < 0 || p.reply == f.game.Win() && p.heard.form == formNone:
		case seen[p.reply] || p.reply == f.game.Win():
			weight += weightOfRepeat
		default:
			weight += weightOfCounts
		}
		seen[p.reply] = true
	}
	return weight
}

func (f *finding) needed() int {
	last := f.plays[len(f.plays)-1]
	end := f.passage(last.mention, nil)
	switch isWon := last.code == f.secret; {
	case isWon && slices.ContainsFunc(end.heard, func(r heard) bool { return f.means(r.reply, last.reply) }):
		return caseIfWon
	case f.isNamed(), last.isInferredWin && f.isNamedAfter(last.mention), isWon && !last.isInferredWin && f.isShown():
		return caseIfNamed
	case isWon && !last.isInferredWin && f.saysMore(end, last.last+1):
		return caseIfEnded
	case f.custom == inKnownWords || f.secret == "" || f.isShown():
		return caseIfShown
	}
	return caseIfFits
}

// mayBeExample reports whether the plays may be the examples of a banner, since the text goes on after them. Or
// the first may be one for another secret, since the others have a prompt of their own.
func (f *finding) mayBeExample() bool {
	const mostLinesAfter = 2
	first, last := f.plays[0], f.plays[len(f.plays)-1]
	end := f.rows[last.row].number
	if last.last >= 0 {
		end = last.rows[last.last].number
	}
	goesOn := len(f.rows) > mostLinesAfter+1 && f.rows[len(f.rows)-mostLinesAfter-1].number > end
	isUnderOther := f.mentions[0].code != f.secret && f.mentions[0].code != first.code
	return goesOn && !f.isWon() || len(f.plays) > 2 && isUnderOther && !f.sharePrompt(f.plays) && f.sharePrompt(f.plays[1:])
}

// sharePrompt reports whether the guesses of some plays all come under one prompt.
func (h *sheet) sharePrompt(plays []play) bool {
	return slices.ContainsFunc(h.mentionsOf[plays[0].code], func(like *mention) bool {
		return !slices.ContainsFunc(plays, func(p play) bool { return !h.comesUnder(p.code, like.prompt()) })
	})
}
