package notation

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/numball/numball/internal/sorting"
)

// mostPlayers is how many names an error lists.
const mostPlayers = 12

// pickPlayer keeps the turns against one secret. A secret is told by who holds it, so several
// guessers may share one.
func (a *attempt) pickPlayer() error {
	sorting.Stable(a.turns, func(x, y turn) int { return x.guess.order - y.guess.order })
	holders, players := holdersOf(a.turns)
	name, player := strings.TrimSpace(fold(a.options.Player)), ""
	if strings.EqualFold(name, AllPlayers) && !slices.Contains(players, name) {
		return nil
	}
	if name != "" {
		if player = findPlayer(players, name); player == "" {
			return &Error{Kind: NoSuchPlayer, Text: excerpt(name), Players: listed(players)}
		}
	} else if len(players) < 2 {
		a.pickSide()
		return nil
	}
	chosen := ""
	for i, t := range a.turns {
		if holders[i] == "" || player != "" && !strings.EqualFold(t.guess.speaker, player) {
			continue
		}
		if chosen != "" && chosen != holders[i] && player == "" {
			return &Error{Kind: SeveralGames, Players: listed(players)}
		}
		chosen = holders[i]
	}
	rivals, picked := map[string]bool{}, a.turns[:0]
	for i, t := range a.turns {
		if holders[i] == chosen || holders[i] == "" || strings.EqualFold(t.guess.speaker, player) {
			picked = append(picked, t)
		} else {
			rivals[t.guess.speaker] = true
		}
	}
	for i := range a.events {
		a.events[i].used = a.events[i].used || a.events[i].isGuess() && rivals[a.events[i].speaker]
	}
	a.maybes = slices.DeleteFunc(a.maybes, func(t turn) bool {
		return cmp.Or(t.guess, t.answer).isGuess() && rivals[cmp.Or(t.guess, t.answer).speaker]
	})
	a.turns, a.reading.Player = picked, excerpt(player)
	return nil
}

// pickSide forks for a log whose guesses or replies come in two wordings by turns, or in two columns that no
// secret fits or whose heading names the computer, or some of whose prompts name the computer: those may be the two sides of a duel.
func (a *attempt) pickSide() {
	if len(a.turns) < 2 {
		return
	}
	first, second := a.turns[0].guess, a.turns[1].guess
	prompts := !a.chat && first.key != second.key && first.guess != second.guess
	columns := !a.chat && (len(a.turns) > 2 || a.namesRival)
	headings, named := !a.chat && first.heading != second.heading, false
	answers := !a.chat && len(a.turns) > 3 && a.turns[0].answer.key != a.turns[1].answer.key
	for i, t := range a.turns {
		answers = answers && t.answer.key == a.turns[i%2].answer.key && t.answer.reply.talk > 0
		prompts = prompts && t.guess.key == a.turns[i%2].guess.key && !t.guess.leads && t.guess.preamble == ""
		headings = headings && t.guess.heading == a.turns[i%2].guess.heading && t.guess.heading != 0
		columns = columns && (i == 0 || (t.guess.line == a.turns[i-1].guess.line) == (i%2 == 1))
		named = named || t.guess.rival != first.rival
	}
	if !named && !prompts && !answers && !headings && (!columns || !a.namesRival && !a.breaksCustom(second)) {
		return
	}
	side, sides := a.fork(3, second), [2][]turn{}
	for i, t := range a.turns {
		if named && t.guess.rival == first.rival || !named && i%2 == 0 {
			sides[0] = append(sides[0], t)
		} else {
			sides[1] = append(sides[1], t)
		}
	}
	if a.offered = true; side < len(sides) {
		a.turns = sides[side]
	}
}

// holdersOf names who holds the secret of each turn, or gives "" where nobody is named. The
// players are the guessers, in the order that they appear.
func holdersOf(turns []turn) (holders, players []string) {
	holders = make([]string, len(turns))
	if areLabels(turns) || arePrompts(turns) {
		return holders, nil
	}
	hostOf, seen := map[string]string{}, map[string]bool{"": true}
	for _, t := range turns {
		if t.host != "" {
			hostOf[t.guess.speaker] = t.host
		}
	}
	for i, t := range turns {
		// A speaker who writes down a whole clue and never guesses is taken for its host.
		holders[i] = strings.ToLower(cmp.Or(t.host, hostOf[t.guess.speaker], t.guess.speaker))
		if name := strings.ToLower(t.guess.speaker); !seen[name] {
			seen[name], players = true, append(players, t.guess.speaker)
		}
	}
	return holders, players
}

// areLabels reports whether the names only number the clues, as A, B and C do: there are
// three or more, and none comes twice.
func areLabels(turns []turn) bool {
	seen := map[string]bool{}
	for _, t := range turns {
		if seen[t.guess.speaker] || t.host != "" || t.guess.timed || t.guess.cell {
			return false
		}
		seen[t.guess.speaker] = true
	}
	return len(seen) >= 3
}

// arePrompts reports whether the names are a program's first prompt and its later one: each has several words, and nobody replies.
func arePrompts(turns []turn) bool {
	for i, t := range turns {
		isAlike := i < 2 || t.guess.speaker == turns[1].guess.speaker
		if !isAlike || t.host != "" || t.guess.timed || !t.guess.typed || t.answer.speaker != "" && !t.answer.headed || strings.Count(t.guess.speaker, " ") < 2 {
			return false
		}
	}
	return true
}

// findPlayer returns the player with this name, or else the only one whose name holds it.
func findPlayer(players []string, name string) string {
	if slices.Contains(players, name) {
		return name
	}
	if i := slices.IndexFunc(players, func(player string) bool { return strings.EqualFold(player, name) || excerpt(player) == name }); i >= 0 {
		return players[i]
	}
	holding := slices.DeleteFunc(slices.Clone(players), func(player string) bool { return !strings.Contains(strings.ToLower(player), strings.ToLower(name)) })
	if len(holding) == 1 {
		return holding[0]
	}
	return ""
}

func listed(players []string) (names []string) {
	for _, player := range players[:min(len(players), mostPlayers)] {
		names = append(names, excerpt(player))
	}
	return names
}

// pickGame keeps one of several games in a row.
func (a *attempt) pickGame() error {
	games := [][]turn{a.turns}
	if !a.options.Strict || a.options.Game != 0 {
		games = a.splitGames()
	}
	number := cmp.Or(a.options.Game, len(games))
	if number < 1 || number > len(games) {
		return &Error{Kind: NoSuchGame, Count: number, Limit: len(games)}
	}
	// Nobody wins at once, game after game. Some word must have another sense.
	if len(games) > 2 && len(games) == len(a.turns) && !a.chat && a.options.Game == 0 && a.wins(a.turns[0]) && a.wins(a.turns[1]) {
		a.question(a.turns[0].answer)
	}
	a.turns, a.span = games[number-1], [2]int{0, math.MaxInt}
	if last := len(a.turns) - 1; last > 0 && a.wins(a.turns[last]) {
		written := a.turns[last].answer
		isKnown := (written.reply.named() || written.reply.form == formTally) && len(written.reply.marks) == 0 && !written.reply.hasLoneB() && !a.unsureOrder
		a.concluded = a.turns[last].reply.win || isKnown && int(written.reply.count[strikes]) == a.length || a.skipped.skips-written.skips > a.usualGap()
	}
	if len(games) > 1 {
		a.reading.Game, a.reading.Games = number, len(games)
	}
	if number > 1 {
		a.span[0] = games[number-2][len(games[number-2])-1].answer.line + 1
	}
	if number < len(games) {
		a.span[1] = a.turns[len(a.turns)-1].answer.line
	}
	return nil
}

func (a *attempt) isInGame(line int) bool { return line >= a.span[0] && line <= a.span[1] }

// splitGames cuts the turns where a game ends. A clue that a board prints again counts once.
func (a *attempt) splitGames() [][]turn {
	type play struct {
		guess string
		reply [units]int8
	}
	games := [][]turn{nil}
	seen, before := map[play]*event{}, map[play]*event{}
	reprinting, gap, announced := false, a.usualGap(), 0
	for i := 1; i < len(a.turns); i++ {
		announced += min(a.turns[i].answer.breaks-a.turns[i-1].answer.breaks, 1)
	}
	isMenu := announced > 1 && announced == len(a.turns)-1 && a.secret == "" // "new game" is on offer at every turn
	for i, t := range a.turns {
		current, key := &games[len(games)-1], play{t.guess.guess, t.reply.count}
		earlier := seen[key]
		if i > 0 {
			last := (*current)[len(*current)-1]
			restarts := t.guess.turn == 1 && last.guess.turn > 1 && (*current)[0].guess.turn == 1 && earlier == nil
			// A program gives no wrong replies, so if no secret fits, words that it rarely prints may start another game.
			restarts = restarts || !a.chat && !t.guess.leads && t.guess.skips-a.turns[i-1].answer.skips > gap && !a.wins(last) && a.breaksCustom(t.guess)
			isWon := a.wins(last) && earlier != last.guess && !a.goesOn(i, gap)
			isNew := !isMenu && t.answer.breaks > a.turns[i-1].answer.breaks
			if isWon || restarts || isNew && (!a.chat || a.fork(2, t.guess) == 0) {
				games, before, seen, earlier = append(games, nil), seen, map[play]*event{}, nil
				current = &games[len(games)-1]
			}
		}
		if reprinting = earlier != nil && !t.guess.timed && t.host == "" && (reprinting || a.isReprint(i, earlier, earlier == (*current)[0].guess)); reprinting {
			a.notes.add(Repeated, t.guess.line, t.guess.text)
			continue
		}
		*current, seen[key] = append(*current, t), t.guess
		// A summary after the win is no second game.
		if a.wins(t) && len(games) > 1 && !slices.ContainsFunc(*current, func(t turn) bool { return before[play{t.guess.guess, t.reply.count}] == nil }) {
			games = games[:len(games)-1]
		}
	}
	return games
}

// usualGap returns the fewest lines without play that come between two turns.
func (a *attempt) usualGap() int {
	gap := math.MaxInt
	for i := 1; i < len(a.turns); i++ {
		gap = min(gap, a.turns[i].guess.skips-a.turns[i-1].answer.skips)
	}
	return gap
}

// goesOn reports whether the turns from next on belong to the game of the win before them. They do if
// arithmetic made that win and the text takes no notice of it. The clues of a puzzle do too: their count was
// announced, or the winning guess fits them all, and they follow at once in a list or it was the first.
func (a *attempt) goesOn(next, gap int) bool {
	win, later := a.turns[next-1], a.turns[next:]
	isGuessed := a.unsure != nil && !win.reply.win && len(win.answer.reply.slots) > 0
	isUnnoticed := later[0].guess.skips-win.answer.skips == gap && later[0].guess.order-win.guess.order <= len(win.answer.reply.slots)+2
	isOneList := a.isListed(win.guess) && later[len(later)-1].guess.skips == win.guess.skips
	return isGuessed && isUnnoticed || a.announced(len(a.turns)) == len(a.turns) || (isOneList || next == 1) && a.allow(later, win.guess.guess)
}

// isReprint reports whether turn i is an earlier one printed again, and not a guess made twice: it
// was typed only once, has the same number or another layout, or it tops a board, which stands apart and has more rows.
func (a *attempt) isReprint(i int, earlier *event, isFirst bool) bool {
	above, again, below := a.turns[i-1].answer, a.turns[i], a.turns[min(i+1, len(a.turns)-1)].answer
	last, turn := a.turns[i-1].guess, again.guess.turn
	if !again.guess.typed && a.typed[again.guess.guess] == 1 {
		return true
	}
	if last != earlier && last.turn == turn { // a number in every prompt counts no turns
		turn = 0
	}
	if earlier.turn > 0 && turn > 0 {
		return earlier.turn == turn
	}
	if last != earlier && last.turn > 0 && turn == last.turn+1 && again.guess.key == last.key {
		return false
	}
	apart := above.skips != again.guess.skips || again.guess.order > above.order+1
	hasMore := below.order == again.answer.order+2 && below.skips == again.answer.skips
	return turn > 0 || earlier.key != again.guess.key || earlier.leads != again.guess.leads || isFirst && apart && hasMore
}

func (a *attempt) wins(t turn) bool {
	places := len(trimQuestion(t.guess.guess, a.length))
	result, ok := a.result(t.reply, places)
	return ok && result.Strikes == places
}
