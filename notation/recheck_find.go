package notation

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/numball/numball/game"
	"github.com/numball/numball/internal/sorting"
)

// A finished game shows its secret, and from that every reply can be worked out. The text then only has to bear
// them out, which is far easier than to understand it. So this file tries each code as the secret, each class of
// mentions as the guesses, and each way to tell a reply. It also tries no secret, and takes the replies as they stand.

// mostTrials bounds that search, in passages and lines looked at. A text that needs more has no findings.
const mostTrials = 100_000

// finding is a game that the text bears out.
type finding struct {
	*sheet
	secret   string // or ""
	custom   custom
	passages []*passage // after each mention that may be a guess
	plays    []play
	unused   []*mention // that may have been guesses too
	offered  bool       // something speaks against it, so it is not taken without asking

	isDisputed bool // known words give another reply, or a silent guess may be none
	isWhole    bool // see [finding.isWholeConsole]
}

// findings returns the games that the text bears out, the longest and surest first.
func (h *sheet) findings() []*finding {
	found := h.search()
	if turned := h.turned(); turned != nil {
		found = append(found, slices.DeleteFunc(turned.search(), func(f *finding) bool { return !f.isShown() })...)
	}
	sorting.Stable(found, func(a, b *finding) int { return cmp.Or(len(b.plays)-len(a.plays), b.sureness()-a.sureness()) })
	return found
}

func (h *sheet) search() (found []*finding) {
	secrets, trials := []string{""}, 0
	for _, m := range h.mentions {
		if !slices.Contains(secrets, m.code) && h.game.CheckSecret(game.Code(m.code)) == nil {
			secrets = append(secrets, m.code)
		}
	}
	for _, class := range h.classes() {
		for _, secret := range secrets {
			passages := h.passagesOf(class, secret)
			labels := labelsOf(passages)
			for _, c := range h.customs(passages, labels, secret) {
				if trials += len(passages); trials > mostTrials {
					return nil
				}
				f := &finding{sheet: h, secret: secret, custom: c, passages: passages}
				if !f.findPlays() {
					continue
				}
				if trials += len(h.rows) * len(h.mentions); f.findWin() && f.leavesNoTurn() && f.isBorneOut() {
					if found = append(found, f); !f.offered {
						break
					}
				}
			}
			trials += len(passages) * len(labels)
		}
	}
	return found
}

func (f *finding) sureness() (rank int) {
	for _, holds := range [...]bool{!f.offered, f.secret != "", f.custom == inKnownWords} {
		if rank *= 2; holds {
			rank++
		}
	}
	return rank
}

// classes returns the sets of mentions that may be the guesses: those of one kind, or all from some point on.
func (h *sheet) classes() (classes [][]*mention) {
	const mostBefore = 8
	add := func(class []*mention) {
		if len(class) > 1 && !slices.ContainsFunc(classes, func(other []*mention) bool { return slices.Equal(class, other) }) {
			classes = append(classes, class)
		}
	}
	for _, like := range h.mentions {
		for way, kind := range like.kinds {
			add(slices.DeleteFunc(slices.Clone(h.mentions), func(m *mention) bool { return m.kinds[way] != kind }))
		}
	}
	for first := range min(len(h.mentions), mostBefore) {
		add(h.mentions[first:])
	}
	return classes
}

// passagesOf returns what follows each mention of a class. A secret that stands between each guess and its reply ends no passage.
func (h *sheet) passagesOf(class []*mention, secret string) (passages []*passage) {
	var guesses []*mention
	for i, m := range class {
		if m.code != secret || i == 0 || class[i-1].row != m.row || class[i-1].code == secret || len(h.mentionsOf[secret]) == 1 ||
			len(h.passage(class[i-1], m).heard) > 0 {
			guesses = append(guesses, m)
		}
	}
	for i, m := range guesses {
		passages = append(passages, h.passage(m, following(guesses, i)))
	}
	if block := h.blockOf(passages, secret); len(block) > 1 {
		return block
	}
	return passages
}

// blockOf reads a judge's sample, which has all its guesses and then all its replies. It may start with the
// secret, and end with a code that no game takes.
func (h *sheet) blockOf(passages []*passage, secret string) (block []*passage) {
	last := len(passages) - 1
	if slices.ContainsFunc(passages[:last], func(p *passage) bool { return len(p.heard) > 0 }) {
		return nil
	}
	guesses := slices.DeleteFunc(slices.Clone(passages), func(p *passage) bool {
		return !h.isLegal(p.mention) || p.mention == h.mentions[0] && p.code == secret
	})
	for _, r := range passages[last].rows {
		p := &passage{rows: []row{r}}
		if p.hear(0); len(p.heard) > 0 && p.heard[0].isPlain() && p.heard[0].isAlone {
			block = append(block, p)
		}
	}
	if len(block) != len(guesses) {
		return nil
	}
	for i, p := range block {
		p.mention = guesses[i].mention
	}
	return block
}

func labelsOf(passages []*passage) (labels []label) {
	for _, p := range passages {
		labels = slices.AppendSeq(labels, maps.Keys(p.counts))
	}
	sorting.Stable(labels, func(a, b label) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), a.line-b.line, a.ordinal-b.ordinal, strings.Compare(a.text, b.text))
	})
	return slices.Compact(labels)
}

// customs returns known words, and then each pair of like labels whose counts may be the replies.
func (h *sheet) customs(passages []*passage, labels []label, secret string) []custom {
	isRepeated := func(l label) bool {
		return len(slices.DeleteFunc(slices.Clone(passages), func(p *passage) bool { _, isThere := p.counts[l]; return !isThere })) > 1
	}
	// giving returns the labels whose counts are some part of the replies. One guess may have been refused, or still wait.
	giving := func(part func(game.Reply) int) []label {
		return slices.DeleteFunc(slices.Clone(labels), func(l label) bool {
			gives := map[string]bool{}
			for _, p := range passages {
				count, isThere := p.counts[l]
				gives[p.code] = gives[p.code] || p.code == secret || !h.isLegal(p.mention) ||
					secret == "" && (isThere && l.kind == byPlace || l.kind == byWord && isRepeated(l)) || secret != "" && count.value == part(h.score(secret, p.mention))
			}
			maps.DeleteFunc(gives, func(_ string, gives bool) bool { return gives })
			return len(gives) > 1
		})
	}
	customs, forStrikes := []custom{inKnownWords}, giving(func(r game.Reply) int { return r.Strikes })
	for i, others := range [...][]label{giving(func(r game.Reply) int { return r.Balls }), giving(func(r game.Reply) int { return r.Strikes + r.Balls })} {
		for _, strikes := range forStrikes {
			for _, other := range others {
				if c := (custom{strikes, other, i == 1}); c.isLikely() && (secret != "" || slices.ContainsFunc(passages, c.isWholeIn)) {
					customs = append(customs, c)
				}
			}
		}
	}
	return customs
}

// isLegal reports whether a game would take a guess. Where the rules are not known, zeros alone end a judge's input.
func (h *sheet) isLegal(m *mention) bool {
	return h.game.CheckGuess(game.Code(m.code)) == nil && (!h.rules.IsZero() || strings.Trim(m.code, "0") != "")
}

func (h *sheet) score(secret string, m *mention) game.Reply {
	return game.Score(h.game, game.Code(secret), game.Code(m.code))
}
