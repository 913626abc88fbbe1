version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - funlen
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    errcheck:
      # A note on standard error has nowhere to report that it failed.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    funlen:
      lines: 70
      statements: 50
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
      rules:
        - name: file-length-limit
          arguments: [{ max: 400 }]
    depguard:
      # The map of docs/architecture.md, from the bottom up: all that each package may import.
      rules:
        leaves:
          files: ["**/internal/clock/*.go", "**/internal/message/*.go", "**/internal/shorten/*.go", "**/internal/sorting/*.go", "**/internal/wholefile/*.go", "**/internal/locale/messages/*.go", "**/internal/check/*.go", "**/remote/*.go", "!$test"]
          allow: [$gostd]
        kernel:
          files: ["**/internal/kernel/*.go", "!$test"]
          allow: [$gostd, golang.org/x/sys/cpu]
        display:
          files: ["**/internal/display/*.go", "!$test"]
          allow: [$gostd, golang.org/x/sys, golang.org/x/term, github.com/charmbracelet/x/ansi]
        charset:
          files: ["**/notation/charset/*.go", "!$test"]
          allow: [$gostd, golang.org/x/text]
        locale:
          files: ["**/internal/locale/*.go", "!$test"]
          allow: [$gostd, &display github.com/numball/numball/internal/display$, &message github.com/numball/numball/internal/message$, &messages github.com/numball/numball/internal/locale/messages$, golang.org/x/sys]
        game:
          files: ["**/game/*.go", "!$test"]
          allow: [$gostd, &shorten github.com/numball/numball/internal/shorten$]
        on-game:
          files: ["**/notation/*.go", "**/deduce/*.go", "**/internal/tree/*.go", "**/internal/casefile/*.go", "**/internal/reference/*.go", "!$test"]
          allow: [$gostd, &game github.com/numball/numball/game$, &clock github.com/numball/numball/internal/clock$, *shorten, &sorting github.com/numball/numball/internal/sorting$]
        space:
          files: ["**/internal/space/*.go", "!$test"]
          allow: [$gostd, *game, &kernel github.com/numball/numball/internal/kernel$]
        symmetry:
          files: ["**/internal/symmetry/*.go", "!$test"]
          allow: [$gostd, *game, &space github.com/numball/numball/internal/space$]
        search:
          files: ["**/internal/search/*.go", "!$test"]
          allow: [$gostd, *game, *kernel, *space, &symmetry github.com/numball/numball/internal/symmetry$, &tree github.com/numball/numball/internal/tree$]
        campaign:
          files: ["**/internal/campaign/*.go", "!$test"]
          allow: [$gostd, *game, &search github.com/numball/numball/internal/search$, *tree, &wholefile github.com/numball/numball/internal/wholefile$]
        strategy:
          files: ["**/strategy/*.go", "!$test"]
          allow: [$gostd, *game, &campaign github.com/numball/numball/internal/campaign$, *clock, *kernel, *search, *shorten, *space, *tree, *wholefile, golang.org/x/text]
        knuth:
          files: ["**/internal/knuth/*.go", "!$test"]
          allow: [$gostd, *game, *space, &strategy github.com/numball/numball/strategy$, *tree]
        export:
          files: ["**/internal/export/*.go", "!$test"]
          allow: [$gostd, *game, &knuth github.com/numball/numball/internal/knuth$, *space, *strategy, *tree]
        book:
          files: ["**/internal/book/*.go", "!$test"]
          allow: [$gostd, *game, *space, *strategy, *symmetry, *tree]
        openings:
          files: ["**/internal/book/openings/*.go", "!$test"]
          allow: [$gostd, *game, &book github.com/numball/numball/internal/book$, *search, *space, *symmetry, *wholefile]
        coach:
          files: ["**/coach/*.go", "!$test"]
          allow: [$gostd, *game, *book, &openings github.com/numball/numball/internal/book/openings$, *clock, &deduce github.com/numball/numball/deduce$, *search, *space, *tree]
        match:
          files: ["**/internal/match/*.go", "!$test"]
          allow: [$gostd, *game, &coach github.com/numball/numball/coach$, *deduce, *sorting, *space, *symmetry]
        problem:
          files: ["**/internal/problem/*.go", "!$test"]
          allow: [$gostd, *game, *message, &remote github.com/numball/numball/remote$, *shorten, *sorting, golang.org/x/text]
        judge:
          files: ["**/internal/judge/*.go", "!$test"]
          allow: [$gostd, *game, *message, &problem github.com/numball/numball/internal/problem$, *wholefile, golang.org/x/sys, golang.org/x/text]
        api:
          files: ["**/internal/api/*.go", "!$test"]
          allow: [$gostd, *game, *book, *campaign, &charset github.com/numball/numball/notation/charset$, &check github.com/numball/numball/internal/check$, *clock, *coach, *deduce, &export github.com/numball/numball/internal/export$, &judge github.com/numball/numball/internal/judge$, *kernel, *knuth, *tree, golang.org/x/text, &match github.com/numball/numball/internal/match$, *message, &notation github.com/numball/numball/notation$, *problem, *remote, *sorting, *shorten, *strategy]
        tui:
          files: ["**/internal/tui/*.go", "!$test"]
          allow: [$gostd, &api github.com/numball/numball/internal/api$, *coach, *display, *game, &locale github.com/numball/numball/internal/locale$, *match, charm.land, github.com/charmbracelet/x/ansi, golang.org/x/text]
        web:
          files: ["**/internal/web/*.go", "!$test"]
          allow: [$gostd, *api, *locale, *messages, golang.org/x/sync]
        site:
          files: ["**/internal/web/site/*.go", "!$test"]
          allow: [$gostd, *book, *openings, &web github.com/numball/numball/internal/web$]
        browser:
          files: ["**/internal/web/browser/*.go", "!$test"]
          allow: [$gostd, github.com/chromedp]
        cli:
          files: ["**/internal/cli/*.go", "!$test"]
          allow: [$gostd, *api, *book, *campaign, *charset, *check, *coach, *deduce, *display, *game, *judge, *locale, *match, *notation, *problem, *strategy, &tui github.com/numball/numball/internal/tui$, *web, *wholefile, github.com/spf13, github.com/vbauerster/mpb]
        numball:
          files: ["**/cmd/numball/*.go", "!$test"]
          allow: [$gostd, &cli github.com/numball/numball/internal/cli$, github.com/inconshreveable/mousetrap]
        numball-check:
          files: ["**/cmd/numball-check/*.go", "!$test"]
          allow: [$gostd, *check]
        numball-site:
          files: ["**/cmd/numball-site/*.go", "!$test"]
          allow: [$gostd, &site github.com/numball/numball/internal/web/site$]
        numball-wasm:
          files: ["**/cmd/numball-wasm/*.go", "!$test"]
          allow: [$gostd, *api, *book]
        tools:
          files: ["**/bench/*.go", "**/internal/book/gen/*.go", "**/internal/book/openings/gen/*.go", "!$test"]
          allow: [$gostd, github.com/numball/numball, golang.org/x/sync]
        # The page's WebAssembly and other people's programs link these, so they stay light.
        light:
          files: ["**/internal/api/*.go", "**/internal/match/*.go", "**/coach/*.go", "**/strategy/*.go", "**/deduce/*.go", "**/notation/*.go", "**/game/*.go", "!$test"]
          deny: [{ pkg: net/http }]
  exclusions:
    presets: [std-error-handling]
    rules:
      # A table of cases is long without being hard to read.
      - path: _test\.go
        linters: [funlen]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/numball/numball]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
