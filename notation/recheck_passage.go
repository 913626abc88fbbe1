package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/numball/numball/game"
)

// farthestReply is how many lines after a guess its reply is looked for.
const farthestReply = 6

// passage is what follows a mention, and all the replies that it may hold.
type passage struct {
	*mention
	rows   []row
	heard  []heard // in known words, the likeliest first
	counts map[label]count
}

// heard is a reply in known words, which other words may surround.
type heard struct {
	reply
	first, last int  // its rows in the passage
	isAlone     bool // it fills them
}

// count is a number in a passage, or how often a peg comes in it.
type count struct{ value, row, at int }

// label tells a count from the others, in the same way in each passage.
type label struct {
	kind          labelKind
	line, ordinal int // from the guess, and in the line; for a word, its side
	text          string
}

type labelKind uint8

const (
	byPlace labelKind = iota + 1
	byWord
	byPeg
)

// stemSize is how many letters of a word are its label, so that an ending does not matter.
const stemSize = 3

func (h *sheet) passage(from, to *mention) *passage {
	p := h.passages[[2]*mention{from, to}]
	if p != nil {
		return p
	}
	p = &passage{mention: from, rows: h.between(from, to), counts: map[label]count{}}
	h.passages[[2]*mention{from, to}] = p
	pegLine := 0
	for i, r := range p.rows[:min(len(p.rows), farthestReply)] {
		if !slices.ContainsFunc(p.heard, func(r heard) bool { return r.form == formUnits || r.isWhole() }) {
			p.hear(i)
		}
		if isPrompt := to != nil && r.number == h.rows[to.row].number && to.row != from.row; !isPrompt {
			offset := r.number - h.rows[from.row].number
			p.countNumbers(i, offset)
			if i == 0 || len(r.tokens) > 1 || len(p.rows[i-1].tokens) > 1 { // a column of pegs counts as one line
				pegLine = offset
			}
			p.countPegs(i, pegLine, h.game.Length())
		}
	}
	return p
}

// isAnswered reports whether a passage plainly gives a reply.
func (p *passage) isAnswered() bool {
	return p.hasCounts() || len(p.heard) > 0 && p.heard[0].named() && p.heard[0].talk <= 1 && !p.isRefused()
}

// hasCounts reports whether a passage starts with a row that is two counts or a reply in known words, and nothing else.
func (p *passage) hasCounts() bool {
	if len(p.rows) == 0 {
		return false
	}
	r := parseReply(p.rows[0].tokens)
	return r.counted() && r.isPlain()
}

func (p *passage) hasZero() bool {
	return slices.ContainsFunc(p.rows, func(r row) bool {
		return slices.ContainsFunc(r.tokens, func(t token) bool { return t.role == roleNumber && t.value == 0 })
	})
}

func (p *passage) isRefused() bool { return len(p.rows) > 0 && hasRole(p.rows[0].tokens, roleRefusal) }

// hear finds the replies that start a row, or that follow a colon, a comma or an arrow in it.
func (p *passage) hear(index int) {
	tokens := p.rows[index].tokens
	for start, starts := 0, 0; start < len(tokens) && starts < mostSlots; start++ {
		if start > 0 && !strings.ContainsAny(tokens[start-1].text, ":=>→,") {
			continue
		}
		starts++
		r, rest := leadingReply(tokens[start:])
		found := heard{reply: r, first: index, last: index}
		if index+1 < len(p.rows) && r.named() && !r.isWhole() {
			if whole, after := leadingReply(slices.Concat(tokens[start:], lexAlone(" ;"), p.rows[index+1].tokens)); whole.isWhole() {
				found.reply, found.last, rest = whole, index+1, after
			}
		}
		found.isAlone = countRole(rest, roleMark, roleFiller) == len(rest) && !hasRole(tokens[:start], roleNumber)
		// Amid other words, one such as "red" is a reply only beside its guess, and "nothing" only if its clause ends there.
		isBeside := index == 0 && (!found.none || !found.common || at(rest, 0).role == roleMark)
		if found.named() || found.form != formNone && (found.isAlone || isBeside) {
			if p.heard = append(p.heard, found); found.isWhole() {
				return
			}
		}
	}
}

// leadingReply returns the reply in known words that tokens start with, and what follows it. A bracket in it only explains it.
func leadingReply(tokens []token) (best reply, rest []token) {
	var words []token
	for i := 0; i < min(len(tokens), 2*longestReply) && !best.hasBothUnits(); i++ {
		if tokens[i].is("(") && best.form != formNone {
			if size := slices.IndexFunc(tokens[i:], func(t token) bool { return t.is(")") }); size > 0 {
				i += size
				continue
			}
		}
		if tokens[i].is("--") && len(words) > 0 && best.form != formNone && !best.tally { // "Bagels -- no digit matches"
			break
		}
		words = append(words, tokens[i])
		switch r := parseReply(words); {
		case r.fault != "" || !r.named() && r.form != formWord && r.form != formTally || r.none && r.common && r.talk > 0:
		case best.form == formUnits && (r.form != formUnits || r.given == best.given), best.form == formTally && r.form == formWord:
		case len(r.slots) == 0 || r.tally || r.hasBothUnits():
			best, rest = r, tokens[i+1:]
		}
	}
	return best, rest
}

// countNumbers labels each number of a row by its place, and by the words beside it.
func (p *passage) countNumbers(index, offset int) {
	tokens, ordinal := p.rows[index].tokens, 0
	for i, t := range tokens {
		if ordinal == mostSlots {
			return
		}
		var labels []label
		if t.role == roleNumber {
			ordinal++
			labels = append(labels, label{kind: byPlace, line: offset, ordinal: ordinal})
		}
		for _, step := range [...]int{-1, 1} {
			if word := []rune(strings.ToLower(beside(tokens, i, step).text)); len(word) > 0 && unicode.IsLetter(word[0]) && (t.role == roleNumber || t.role == roleNumeral) {
				labels = append(labels, label{kind: byWord, ordinal: step, text: string(word[:min(len(word), stemSize)])})
			}
		}
		for _, l := range labels {
			if _, known := p.counts[l]; !known {
				p.counts[l] = count{value: int(t.value), row: index, at: i}
			}
		}
	}
}

// countPegs counts the signs or words of each stretch of a row that has no more of them than a code has places.
func (p *passage) countPegs(index, offset, length int) {
	tokens := p.rows[index].tokens
	for tokens = tokens[:min(len(tokens), longestReply)]; len(tokens) > 0; {
		size := cmp.Or(slices.IndexFunc(tokens, func(t token) bool { return strings.ContainsAny(t.text, ":>=→|()[]") })+1, len(tokens)+1) - 1
		var pegs []string
		for _, t := range tokens[:size] {
			switch {
			case size == 2*length-1 && t.is("-"), isDigit(t.text[0]): // X-O-O-X, and a number that is no count
			case t.role == roleMark || len(t.text) <= length && t.isAlphanumeric() && (size == 1 || len(t.text) == 1):
				pegs = append(pegs, strings.Split(strings.Trim(t.text, ",'\"`"), "")...)
			default:
				pegs = append(pegs, t.text)
			}
		}
		for _, peg := range pegs {
			if l := (label{kind: byPeg, line: offset, text: peg}); len(pegs) <= length && !hasRole(tokens[:size], roleNumber) && !at(tokens, size).is(">") && !at(tokens, size).is(":") {
				p.counts[l] = count{value: p.counts[l].value + 1, row: index, at: -1 - int(firstRune(peg))}
			}
		}
		tokens = tokens[min(size+1, len(tokens)):]
	}
}

// means reports whether a reply in known words can mean this.
func (h *sheet) means(r reply, want game.Reply) bool {
	asStrikes := r
	asStrikes.settleCorrect()
	for _, style := range [...]Style{StrikesBalls, BullsCows} {
		for _, r := range [...]reply{r, asStrikes} {
			if got, _, fault := r.resolve(h.game.Length(), style, false); fault == "" && got == want && (h.options.Style == "" || h.options.Style == style) {
				return true
			}
		}
	}
	return false
}

// custom is how a program tells its replies: in known words, or as two labelled counts.
type custom struct {
	strikes, other label
	isTotal        bool // the other count is the total, and not the balls
}

var inKnownWords custom

// isLikely reports whether two labels are of one kind, as words on the same side of their counts are, or pegs in one line.
func (c custom) isLikely() bool {
	s, o := c.strikes, c.other
	return s != o && s.kind == o.kind && (s.kind != byWord || s.ordinal == o.ordinal) && (s.kind != byPeg || s.line == o.line && !c.isTotal)
}

// isWholeIn reports whether a passage has two different counts under the labels.
func (c custom) isWholeIn(p *passage) bool {
	s, hasStrikes := p.counts[c.strikes]
	b, hasOther := p.counts[c.other]
	return hasStrikes && hasOther && s != b
}

// read returns the reply that a passage gives under the labels, and its rows. A count is 0 if its word or peg is left out.
func (c custom) read(p *passage) (reply game.Reply, first, last int, ok bool) {
	s, hasStrikes := p.counts[c.strikes]
	b, hasOther := p.counts[c.other]
	if reply = (game.Reply{Strikes: s.value, Balls: b.value}); c.isTotal {
		reply.Balls -= s.value
	}
	switch {
	case c.strikes.kind == byPlace && hasStrikes != hasOther:
		return reply, 0, 0, false
	case !hasStrikes:
		s.row = b.row
	case !hasOther:
		b.row = s.row
	case s.row == b.row && s.at == b.at: // one number under two labels
		reply.Strikes = game.Unknown
	}
	return reply, min(s.row, b.row), max(s.row, b.row), hasStrikes || hasOther
}
