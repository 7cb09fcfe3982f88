# Where `make install` puts the binary, and where the public data sets are.
PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
DATA ?= ../shared/data
# Brotli level of the site's files. 11 takes about two minutes for the files that have changed; while developing, use BROTLI=5.
BROTLI ?= 11
# Flags for `skillcube serve`, as in: make run SERVE="--addr :9000"
SERVE ?=

VERSION := $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
ARCHIVE := skillcube-$(VERSION)-$(shell go env GOOS)-$(shell go env GOARCH)
MODULES := $(patsubst wasm/%/main.go,%,$(wildcard wasm/*/main.go))
# Without inlining the game compresses a seventh smaller, and its frames still take a fraction of their time budget.
GAME_FLAGS := -gcflags=all=-l
LINTER_VERSION := v2.15.0
LINTER ?= .cache/golangci-lint-$(LINTER_VERSION)/golangci-lint
# The limits on line length and complexity apply to code that is newer than this commit.
LINT_BASE := c7ddf3ae5c6c
# The last release, which `make bench` compares the pages with.
BASELINE_COMMIT := cf8a5ad
PACKAGES ?= node_modules/.package-lock.json

.PHONY: run build site generate install dist test lint test-go test-browser programs index layouts parser eval bench clean

run: build
	bin/skillcube serve $(SERVE)

build: site
	go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' -o bin/skillcube ./cmd/skillcube

site: generate
	for module in $(MODULES); do \
		GOOS=js GOARCH=wasm go build -trimpath -ldflags '-s -w' $$([ $$module = game ] && echo $(GAME_FLAGS)) \
			-o .cache/wasm/$$module.wasm ./wasm/$$module || exit; \
	done
	node tools/bundle.mjs $(BROTLI) $(MODULES:%=.cache/wasm/%.wasm) \
		$$(go list -f '{{range .EmbedFiles}}{{$$.Dir}}/{{.}} {{end}}' -deps ./internal/resume/export/liberation | grep -o '[^ ]*\.ttf')

generate: $(PACKAGES)
	rm -rf static/generated
	go run -trimpath ./tools/tsgen static/generated
	cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js" > static/generated/wasm_exec.js

$(PACKAGES): package-lock.json
	npm ci --ignore-scripts

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install bin/skillcube "$(DESTDIR)$(PREFIX)/bin/skillcube"

dist: build
	rm -rf dist && mkdir -p dist/$(ARCHIVE)
	cp -R bin/skillcube README.md CHANGELOG.md LICENSE docs dist/$(ARCHIVE)
	tar -C dist -czf dist/$(ARCHIVE).tar.gz $(ARCHIVE) && rm -r dist/$(ARCHIVE)

test: lint test-go test-browser

lint: generate $(LINTER)
	$(LINTER) run ./...
	GOOS=js GOARCH=wasm $(LINTER) run ./wasm/...
	$(LINTER) run --enable-only lll,gocognit --new-from-rev $(LINT_BASE) ./...
	npx eslint .
	npx tsc

$(LINTER):
	GOBIN="$(abspath $(@D))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

test-go: programs
	go test -race ./...

test-browser: programs build
	npx playwright test

programs:
	scripts/install-programs.sh

index:
	go run ./cmd/skillcube index build --data $(DATA) --out internal/taxonomy/index/builtin.index
	go run ./tools/statistics $(DATA)

# Invented resumes in real layouts. Those that are already rendered are kept.
layouts: programs $(PACKAGES)
	go run ./tools/layouts $(DATA) | CHROMIUM="$${CHROMIUM:-$$(command -v chromium)}" node tools/layouts/render.mjs .cache/layouts

parser: layouts
	go run ./internal/train/parser $(DATA) .cache/layouts internal/resume/models

eval: programs $(if $(filter reading,$(or $(TOPICS),reading)),layouts)
	go run ./tools/eval $(DATA) $(TOPICS)

bench: programs build
	go test -run '^$$' -bench . ./...
	PATH="$$PATH:$$(go env GOROOT)/lib/wasm" GOOS=js GOARCH=wasm go test -run '^$$' -bench . ./internal/match/... ./internal/resume/... ./internal/text/... ./internal/taxonomy/... ./internal/advert/... ./internal/improve/... ./internal/recruit/... ./internal/market/...
	for program in $(dir $(wildcard bench/*/main.go)); do go run ./$$program || exit; done
	scripts/build-baseline.sh $(BASELINE_COMMIT)
	DATA=$(DATA) npx playwright test --config bench/pages

clean:
	rm -rf bin dist .cache static/dist/* static/generated test-results
