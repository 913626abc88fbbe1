package cli

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime/debug"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/numball/numball/internal/api"
	"github.com/numball/numball/strategy"
)

const defaultMemory = 1 << 30

// optimizeFlags are what the command line says besides the request.
type optimizeFlags struct {
	clues  clueFlags
	output string
	shard  workShard
	status bool

	certificate string
	parts       bool
}

func newOptimizeCommand(a *app) *cobra.Command {
	const mostThreads, mostWidth = 4096, 1_000_000
	var flags optimizeFlags
	options := strategy.Options{Goal: strategy.GoalMean, Method: strategy.Exact, Memory: defaultMemory}
	cmd := &cobra.Command{
		Use:  "optimize [CLUE]...",
		Args: wantArgs(0, anyNumber),
		RunE: func(cmd *cobra.Command, args []string) error {
			options.Shard, options.Shards = flags.shard.index, flags.shard.count
			request, err := a.optimizeRequest(flags.clues, args, options)
			switch {
			case err != nil:
				return err
			case cmd.Flags().Changed("work") && options.Work == "":
				return api.BadInput("work.empty")
			case flags.status:
				return a.workStatus(cmd, request)
			}
			source := flags.clues.source(args)
			if err := cmp.Or(
				refuseInputAsOutput("-o", source, flags.output), checkOptimizeOutput("-o", flags.output, request.Work),
				refuseInputAsOutput("--certificate", source, flags.certificate), checkCertificateFlags(request, flags),
			); err != nil {
				return err
			}
			return a.optimize(cmd.Context(), request, flags)
		},
	}
	flags.clues.register(cmd)
	choiceFlag(cmd, &options.Goal, "goal", "optimize.flag.goal", strategy.GoalMean, strategy.GoalWorst)
	intFlag(cmd, &options.MaxGuesses, "max-guesses", "optimize.flag.max-guesses", 1, math.MaxInt)
	codeFlag(cmd, &options.First, "first", "optimize.flag.first")
	parsedFlag(cmd, &options.Costs, "costs", "A,B,...", "optimize.flag.costs", parseCosts)
	choiceFlag(cmd, &options.Method, "method", "optimize.flag.method", strategy.Methods()...)
	intFlag(cmd, &options.Width, "width", "optimize.flag.width", 1, mostWidth)
	intFlag(cmd, &options.Threads, "threads", "optimize.flag.threads", 1, mostThreads)
	sizeFlag(cmd, &options.Memory, "memory", "optimize.flag.memory")
	durationFlag(cmd, &options.TimeLimit, "time-limit", "optimize.flag.time-limit")
	intFlag(cmd, &options.Enough, "enough", "optimize.flag.enough", 1, math.MaxInt)
	cmd.Flags().StringVar(&options.Work, "work", "", "work.flag.work")
	parsedFlag(cmd, &flags.shard, "shard", "I/N", "work.flag.shard", parseWorkShard)
	durationFlag(cmd, &options.CutAfter, "cut-after", "work.flag.cut-after")
	cmd.Flags().BoolVar(&flags.status, "status", false, "work.flag.status")
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "optimize.flag.output")
	cmd.Flags().StringVar(&flags.certificate, "certificate", "", "certify.flag.certificate")
	cmd.Flags().BoolVar(&flags.parts, "parts", false, "certify.flag.parts")
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) optimizeRequest(clues clueFlags, args []string, options strategy.Options) (api.OptimizeRequest, error) {
	input, err := clues.inputWithoutStdin(a, args)
	if err != nil {
		return api.OptimizeRequest{}, err
	}
	read, err := api.ReadClues(input)
	if err != nil {
		return api.OptimizeRequest{}, err
	}
	a.printNotes(read.Notes)
	options.Clues, options.Facts = read.GameClues(), read.GameFacts()
	return api.OptimizeRequest{Rules: read.Rules, Options: options}, nil
}

func (a *app) optimize(ctx context.Context, request api.OptimizeRequest, flags optimizeFlags) error {
	output, start := flags.output, time.Now()
	defer limitMemory(request.Memory)()
	if request.Work != "" {
		defer deferCollection()()
	}
	ctx, stop := interruptible(ctx)
	defer stop()
	restorePipes := outliveReaders()
	defer restorePipes()
	progress := a.newSearchProgress(request.Costs)
	request.Progress = progress.update
	response, err := api.Optimize(ctx, request)
	progress.finish()
	if err != nil {
		return err
	}
	// The file comes first: a closed pipe ends the process, and must not cost a long search.
	outcome, saveErr := saveOptimized(context.WithoutCancel(ctx), request, response, output)
	certificateErr := a.saveCertificate(ctx, start, request, &response, flags)
	restorePipes()
	isShard := request.Shards > 0 && response.Secrets > 0
	switch {
	case a.json:
		err = a.printJSON(response)
	case isShard && !response.Impossible:
		a.showShard(request, response)
	default:
		a.showOptimized(request, response)
	}
	if response.Work != nil && response.Work.Damaged > 0 {
		a.note("work.damaged", "count", response.Work.Damaged)
	}
	if saveErr == nil && (outcome == outputKept || outcome == outputSaved && !a.json) {
		a.note(outcome, "path", output)
	}
	if err = cmp.Or(saveErr, certificateErr, err); err != nil {
		return err
	}
	if a.noteCertificate(request, response, flags); response.Strategy == nil && !isShard {
		return errAnswerIsNo
	}
	return nil
}

// What became of the file of -o, as message keys.
const (
	outputSaved = "optimize.saved"
	outputKept  = "optimize.kept"
)

// saveOptimized writes the strategy, if there is one and a path for it. A search that was
// started again by mistake, and stopped, must not replace the proof of an earlier run.
func saveOptimized(ctx context.Context, request api.OptimizeRequest, response api.OptimizeResponse, path string) (outcome string, err error) {
	switch {
	case path == "" || response.Strategy == nil:
		return "", nil
	case (response.Stopped || request.Enough > 0 && !response.Proven) && holdsBetter(ctx, path, response.Strategy):
		return outputKept, nil
	}
	return outputSaved, saveOrRescue(response.Strategy, path)
}

// limitMemory keeps the collector from letting garbage grow as large as all that is in use.
func limitMemory(bytes int64) (restore func()) {
	const least = 32 << 20
	before := debug.SetMemoryLimit(-1)
	debug.SetMemoryLimit(min(max(bytes, least), before))
	return func() { debug.SetMemoryLimit(before) }
}

// deferCollection has the collector run rarely for a second. A shard starts by reading all the
// records, none of which is garbage, and many shards are done by then.
func deferCollection() (restore func()) {
	const rarely = 400
	before := debug.SetGCPercent(rarely)
	restore = sync.OnceFunc(func() { debug.SetGCPercent(before) })
	time.AfterFunc(time.Second, restore)
	return restore
}

func (a *app) showOptimized(request api.OptimizeRequest, response api.OptimizeResponse) {
	a.showStrategyGame(response.Rules, request.Clues, request.Facts)
	if response.Strategy != nil {
		a.say("optimize.opening", "guess", string(response.Guess))
		a.showCost(response.StrategyCost)
		a.showStrategyFigures(response.StrategyFigures)
	}
	paint := a.style().Warn
	if response.Proven {
		paint = a.style().Good
	}
	among := api.Msg("optimize.among.all")
	if request.First != "" {
		among = api.Msg("optimize.among.first", "guess", string(request.First))
	}
	a.println(paint(a.t(optimizeVerdict(request, response),
		"count", request.MaxGuesses, "method", string(response.Method), "lower", response.LowerBound,
		"measure", measureOf(request.Costs), "strategy", among)))
	if response.Secrets > 0 {
		a.noteEffort(response)
	}
}

func (a *app) noteEffort(response api.OptimizeResponse) {
	a.note("optimize.effort", "count", response.Nodes, "time", formatSeconds(response.Seconds), "kernel", response.Kernel)
}

// optimizeVerdict returns the key of the sentence that says what the search has shown.
func optimizeVerdict(request api.OptimizeRequest, response api.OptimizeResponse) string {
	looksAhead := response.Method == strategy.Exact || response.Method == strategy.Beam
	switch {
	case response.Secrets == 0:
		return "optimize.nothing-fits"
	case response.Impossible:
		return "optimize.impossible"
	case response.Strategy == nil:
		return "optimize.none-in-time"
	case response.Proven && response.Goal == strategy.GoalWorst:
		return "optimize.proven-worst"
	case response.Proven && request.MaxGuesses > 0:
		return "optimize.proven-within"
	case response.Proven:
		return "optimize.proven"
	case request.Width > 0 && !response.Stopped:
		return "optimize.beam"
	case request.Enough > 0 && !response.Stopped:
		return "optimize.enough"
	case looksAhead:
		return "optimize.stopped"
	case response.Stopped:
		return "optimize.method-stopped"
	default:
		return "optimize.method"
	}
}

// formatSeconds rounds a time to what a person wants to read: 0.25s, 42s, 1h5m0s.
func formatSeconds(seconds float64) string {
	const roundFrom = 10
	if seconds < roundFrom {
		return fmt.Sprintf("%.2fs", seconds)
	}
	return (time.Duration(math.Round(seconds)) * time.Second).String()
}
