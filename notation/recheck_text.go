package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/numball/numball/game"
)

// The second reading sees a text as codes and the passages between them, whatever its layout.

// A text with more bytes or codes than these is not read twice.
const (
	longestRecheck = 16 << 10
	mostMentions   = 120
)

// longestRow is the most tokens of a line that are looked at for a reply.
const longestRow = 4 * longestReply

// sheet is a text with its mentions.
type sheet struct {
	*scanner
	game       game.Rules // as loose as can be, if nothing names the rules
	rows       []row
	mentions   []*mention
	mentionsOf map[string][]*mention // by code
	passages   map[[2]*mention]*passage

	hasUnknownColours bool
}

// row is a line, or a part of one.
type row struct {
	number  int
	line    string
	tokens  []token // a code among them is a filler
	wording string
}

// mention is a code of the game's length, somewhere in the text. It may be a guess or anything else.
type mention struct {
	code    string
	row, at int
	// Three ways to tell which mentions are alike: by the words before it on its line, by the last of them, and by
	// whether the line has any. The first and the last also count the codes before it.
	kinds    [3]string
	isSecret bool // a label says so
	isTyped  bool // it ends its line
}

func (m *mention) prompt() string { return m.kinds[0] }

func (m *mention) follows(other *mention) bool { return cmp.Or(m.row-other.row, m.at-other.at) > 0 }

// following returns the mention after the one at i, or nil.
func following(mentions []*mention, i int) *mention {
	if i+1 == len(mentions) {
		return nil
	}
	return mentions[i+1]
}

func (h *sheet) comesUnder(code, prompt string) bool {
	return slices.ContainsFunc(h.mentionsOf[code], func(m *mention) bool { return m.prompt() == prompt })
}

// wordingOf returns the words of tokens, which the lines from one template share.
func wordingOf(tokens ...token) string {
	var words []string
	for _, t := range tokens {
		if t.role != roleMark && t.role != roleCode && t.text != "" && !isDigit(t.text[0]) {
			words = append(words, strings.ToLower(t.text))
		}
	}
	return strings.Join(words, " ")
}

func (s *scanner) sheetOf(text string) *sheet {
	h := &sheet{scanner: s, game: s.rules, mentionsOf: map[string][]*mention{}, passages: map[[2]*mention]*passage{}}
	for number, line := range plainLines(text) {
		tokens, _ := lex(nil, line)
		tokens = slices.DeleteFunc(markStamps(tokens), func(t token) bool { return hasRole([]token{t}, roleDate, roleTime) })
		if !slices.Contains([]string{"", ">", "#", "//"}, textOf(tokens)) {
			h.rows = append(h.rows, row{number: number, line: line, tokens: dropAmounts(s.dropTurn(joinFigures(tokens)))})
		}
	}
	if h.game.IsZero() {
		length := h.codeLength()
		if length < shortestCode || length > game.MaxLength {
			return h
		}
		h.game = game.MustParseRules(fmt.Sprint(length, ":0-9,repeats"))
	}
	h.nameColours()
	for i := range h.rows {
		h.findMentions(i)
	}
	if h.dropFixedCodes(); len(h.mentions) > mostMentions {
		h.mentions = nil
	}
	return h
}

// turned returns the sheet with each code put before the counts that lead its line, or nil if few lines have those.
// It is nil too if another line has counts, which may have lost their guess.
func (h *sheet) turned() *sheet {
	lines := map[int]string{}
	for _, m := range h.mentions {
		r := h.rows[m.row]
		if code, before := r.tokens[m.at], r.tokens[:m.at]; hasRole(before, roleNumber, roleWin) && !hasRole(r.tokens[m.at:], roleNumber) && m != h.mentions[0] {
			lines[m.row] = r.line[code.start:code.end] + ": " + r.line[before[0].start:code.start]
		}
	}
	if len(lines) < 2 {
		return nil
	}
	var text strings.Builder
	for i, r := range h.rows {
		if lines[i] == "" && holdsClue(r.tokens) {
			return nil
		}
		text.WriteString(strings.Repeat("\n", r.number-1-strings.Count(text.String(), "\n")) + cmp.Or(lines[i], r.line))
	}
	return h.sheetOf(text.String())
}

// codeLength returns the length of the stages' guesses or, if they found none, that of most codes in the text.
func (h *sheet) codeLength() int {
	if h.length > 0 {
		return h.length
	}
	var codes []string
	for _, r := range h.rows {
		for _, t := range (guessFinder{}).find(slices.Clone(r.tokens)) {
			if t.role == roleCode {
				codes = append(codes, t.text)
			}
		}
	}
	return commonLength(codes)
}

func (h *sheet) findMentions(index int) {
	r, length, ordinal := &h.rows[index], h.game.Length(), 0
	r.tokens = guessFinder{rules: h.game, exact: true}.find(r.tokens)
	if last := neighbour(r.tokens, len(r.tokens), -1); r.number <= h.banner && (indexRole(r.tokens, roleCode) != last || hasRole(r.tokens, roleSkip)) {
		r.tokens = []token{{text: "~"}} // unless it ends in its only code, which may be the secret
	}
	r.wording = wordingOf(r.tokens...)
	for i, t := range r.tokens {
		if t.role != roleCode {
			continue
		}
		r.tokens[i].role, r.tokens[i].text = roleFiller, "0"
		// After a code on its line, one that no game takes is only a number: "the 100s place".
		isNumber := ordinal > 0 && h.game.CheckGuess(game.Code(trimQuestion(t.text, length))) != nil
		if code := trimQuestion(t.text, length); len(code) == length && !strings.Contains(code, "?") && !isNumber {
			before := r.tokens[max(i-longestReply, 0):i]
			m := &mention{code: code, row: index, at: i, isTyped: i+1 == len(r.tokens), isSecret: labelGuess(event{}, before[max(len(before)-longestTalk, 0):]).secret}
			m.kinds = [...]string{fmt.Sprint(ordinal, wordingOf(before...)), wordingOf(beside(r.tokens, i, -1)), fmt.Sprint(ordinal, r.wording == "")}
			h.mentions, h.mentionsOf[code], ordinal = append(h.mentions, m), append(h.mentionsOf[code], m), ordinal+1
		}
	}
}

// dropFixedCodes forgets the codes in words that come again and again and never hold another, as the example in a prompt does.
func (h *sheet) dropFixedCodes() {
	codes, uses := map[string]string{}, map[string]int{} // by the prompt; "" if it has several codes
	for _, m := range h.mentions {
		if uses[m.prompt()]++; uses[m.prompt()] == 1 {
			codes[m.prompt()] = m.code
		} else if codes[m.prompt()] != m.code {
			codes[m.prompt()] = ""
		}
	}
	isFixed := func(m *mention) bool {
		return !m.isTyped && !m.isSecret && len(m.prompt()) > 1 && uses[m.prompt()] > 1 && codes[m.prompt()] != "" && h.typed[m.code] == 0 && len(h.typed) > 1
	}
	h.mentions = slices.DeleteFunc(h.mentions, isFixed)
	for code, mentions := range h.mentionsOf {
		h.mentionsOf[code] = slices.DeleteFunc(mentions, isFixed)
	}
}

// between returns the text from one mention to the next, either of which may be nil for an end of the text.
func (h *sheet) between(from, to *mention) (rows []row) {
	first, last := 0, len(h.rows)-1
	if from != nil {
		first = from.row
	}
	if to != nil {
		last = to.row
	}
	for i, r := range h.rows[first : last+1] {
		size := len(r.tokens)
		if to != nil && first+i == last {
			r.tokens = r.tokens[:to.at]
		}
		if from != nil && i == 0 {
			r.tokens = r.tokens[from.at+1:]
		}
		if r.tokens = r.tokens[:min(len(r.tokens), longestRow)]; len(r.tokens) < size {
			r.wording = wordingOf(r.tokens...)
		}
		if len(r.tokens) > 0 {
			rows = append(rows, r)
		}
	}
	return rows
}
