package main

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/numball/numball/internal/campaign"
)

func init() {
	register("shards", "what sharing a search costs, and the speed-up to expect on a cluster", runShards)
}

var measuredFolder = flag.String("work", "", "for shards: a finished work `folder` whose speed-up to estimate as well")

func runShards(b *bench) error {
	var dir string
	for _, s := range []search{
		{rules: "4:1-8,repeats", method: "exact", total: 20471},
		{rules: "4:1-9,repeats", method: "exact", total: 34666},
	} {
		dir = filepath.Join(b.dir, fmt.Sprint("work", s.total))
		if err := compareShards(b, s, dir); err != nil {
			return err
		}
	}
	printHeader("Speed-up to expect, from the recorded times", "game", "records", "their time", "the longest", "64 cores", "1000 cores")
	if err := printSpeedUp(dir); err != nil || *measuredFolder == "" {
		return err
	}
	return printSpeedUp(*measuredFolder)
}

// sharing is the CPU time of a search, in one run and in shards.
type sharing struct{ single, all, longest, last time.Duration }

// compareShards takes the mean of some rounds, and leaves the folder of the last. The best round would
// favour the single run, which is shorter and so more often undisturbed.
func compareShards(b *bench, s search, dir string) error {
	const shards, rounds = 16, 10
	var mean sharing
	for range rounds {
		took, err := runInShards(b, s, dir, shards)
		if err != nil {
			return err
		}
		mean = sharing{mean.single + took.single/rounds, mean.all + took.all/rounds, mean.longest + took.longest/rounds, mean.last + took.last/rounds}
	}
	printHeader(fmt.Sprintf("%d shards of %s", shards, s.title()), "run", "CPU", "against a single run")
	printRow("a single run", mean.single, "")
	printRow("all shards and the last run", mean.all, ratio(mean.all, mean.single))
	printRow("the longest shard", mean.longest, ratio(mean.longest, mean.single))
	printRow("the last run", mean.last, ratio(mean.last, mean.single))
	return nil
}

// runInShards makes a single run, and then the shards one after another in a new folder, each on one thread.
func runInShards(b *bench, s search, dir string, shards int) (took sharing, err error) {
	numball, err := b.numball()
	if err = cmp.Or(err, os.RemoveAll(dir)); err != nil {
		return took, err
	}
	single, _, err := s.measure(b, numball, "--threads", "1")
	if err != nil {
		return took, err
	}
	want, _ := os.ReadFile(treePath(b))
	for i := range shards {
		used, err := b.run(command{path: numball, args: []string{
			"optimize", "--rules", s.rules, "--threads", "1", "--work", dir, "--shard", fmt.Sprint(i, "/", shards),
		}})
		if err != nil {
			return took, err
		}
		took.all, took.longest = took.all+used.cpu, max(took.longest, used.cpu)
	}
	last, _, err := s.measure(b, numball, "--threads", "1", "--work", dir)
	if err != nil {
		return took, err
	}
	if got, err := os.ReadFile(treePath(b)); err != nil || !bytes.Equal(got, want) {
		return took, cmp.Or(err, errors.New("the strategy differs from that of a single run"))
	}
	return sharing{single.cpu, took.all + last.cpu, took.longest, last.cpu}, nil
}

// printSpeedUp deals the recorded times out to the cores in turn: first those of the plans, then those
// of the units, and then each level of cuts. A shard that cannot use another's memo takes longer,
// which only a folder made by many shards shows.
func printSpeedUp(dir string) error {
	folder, err := campaign.Inspect(dir)
	if err != nil {
		return err
	}
	records, err := folder.Sync()
	if err != nil {
		return err
	}
	var all, longest time.Duration
	stages, stageOf := map[int][]time.Duration{}, stagesOf(records)
	for _, record := range records {
		took, stage := time.Duration(record.Seconds*float64(time.Second)), stageOf(record.Unit)
		all, longest, stages[stage] = all+took, max(longest, took), append(stages[stage], took)
	}
	if all == 0 {
		return fmt.Errorf("%s holds no unit", dir)
	}
	speedUp := func(cores int) string {
		var wall time.Duration
		for _, times := range stages {
			wall += busiest(times, cores)
		}
		return ratio(all, wall)
	}
	printRow("`"+folder.Search().Rules.String()+"`", len(records), all, longest, speedUp(64), speedUp(1000))
	return nil
}

// stagesOf returns a function that tells a record's stage: 0 before the units, 1 for those, and one
// more for each cut above it.
func stagesOf(records []campaign.Record) func(name string) int {
	cutFrom := map[string]string{}
	isCut := map[string]bool{}
	for _, record := range records {
		name, found := strings.CutPrefix(record.Unit, "cut ")
		isCut[name] = isCut[name] || found
		position := name
		if strings.Contains(name, "..") {
			position = withoutLastWord(name)
		}
		for _, guesses := range record.Guesses {
			cutFrom[strings.TrimSpace(position+" "+guesses)] = name
		}
	}
	var stageOf func(string) int
	stageOf = func(name string) int {
		name = strings.TrimPrefix(name, "cut ")
		if above, found := cutFrom[name]; found {
			return stageOf(above) + 1
		}
		switch above := withoutLastWord(name); {
		case strings.HasPrefix(name, "plan ") || strings.HasPrefix(name, "within "):
			return 0
		case isCut[above]:
			return stageOf(above) + 1
		}
		return 1
	}
	return stageOf
}

func withoutLastWord(name string) string { return name[:max(strings.LastIndex(name, " "), 0)] }

func busiest(times []time.Duration, cores int) time.Duration {
	loads := make([]time.Duration, cores)
	for i, took := range times {
		loads[i%cores] += took
	}
	return slices.Max(loads)
}
