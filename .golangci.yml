version: "2"
linters:
  enable: [bodyclose, copyloopvar, errorlint, gocritic, intrange, misspell, nilerr, nolintlint, revive, unconvert, unparam, wastedassign]
  settings:
    errcheck:
      # Closing what was only read can lose nothing.
      exclude-functions: ["(*medtolk/terms.Model).Close", "(*medtolk/phrases.Model).Close"]
  exclusions:
    presets: [std-error-handling]
    rules:
      - { path: kernel/generate/, text: "dot.imports|ST1001" } # avo's programs read as assembly that way
      - { path: _test\.go, linters: [misspell] } # tests hold other languages
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [medtolk]
