version: "2"
run:
  relative-path-mode: gomod
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, forbidigo, gochecknoinits, gocritic, misspell, modernize, nilerr, revive,
    rowserrcheck, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
    rules:
      - { path: internal/testutil/property, linters: [forbidigo] }
      - { source: 'help:"', linters: [lll] } # a struct tag cannot be wrapped
      - { path: _test\.go, linters: [gocognit] }
  settings:
    # `make lint` runs these two on new code only.
    lll: { line-length: 140 }
    gocognit: { min-complexity: 25 }
    forbidigo:
      forbid: [{ pattern: ^rapid\.Check$, msg: "use property.Check, which is seeded" }]
    depguard:
      rules:
        portable:
          files:
            - "${base-path}/internal/{train,input,market,recruit,improve,match,advert,taxonomy,resume,text,algo,apperror}/**"
            - "${base-path}/game/{coach,controller,cube,geom,keymap,layers,puzzle,scene,session,shareimage,solver,textlayout,theme}/**"
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: &portable "the browser, the server and the command line all run this code" }
            - { pkg: net/http, desc: *portable }
            - { pkg: syscall/js, desc: *portable }
            - { pkg: database/sql, desc: *portable }
            - { pkg: skillcube/internal/store, desc: *portable }
        transport:
          files: ["!${base-path}/server/**", "!${base-path}/bench/**"]
          deny:
            - { pkg: github.com/gorilla/mux, desc: only the server routes requests }
            - { pkg: github.com/coder/websocket, desc: only the server accepts WebSockets }
        browser:
          files: ["${base-path}/wasm/**"]
          deny:
            - { pkg: net/http, desc: "it adds 1.5 MB to a module: the page makes the requests" }
            - { pkg: skillcube/internal/train, desc: training never runs in the browser }
        # The layers, from the top down.
        layer-static:
          files: ["${base-path}/static/**", "!$test"]
          list-mode: lax
          deny: &upward [{ pkg: skillcube, desc: "a layer imports only those below it: see docs/architecture.md" }]
        layer-cli:
          files: ["${base-path}/internal/cli/**", "!$test"]
          deny: [{ pkg: skillcube/wasm }, { pkg: skillcube/static }]
        layer-server:
          files: ["${base-path}/server/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/server, skillcube/leaderboard, skillcube/game, skillcube/internal/crawler,
            skillcube/internal/inbox, skillcube/internal/store, skillcube/internal/train,
            skillcube/internal/input, skillcube/internal/market, skillcube/internal/recruit,
            skillcube/internal/improve, skillcube/internal/match, skillcube/internal/advert,
            skillcube/internal/taxonomy, skillcube/internal/resume, skillcube/internal/text,
            skillcube/internal/algo, skillcube/internal/apperror]
        layer-leaderboard:
          files: ["${base-path}/leaderboard/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/leaderboard, skillcube/game, skillcube/internal/crawler, skillcube/internal/inbox,
            skillcube/internal/store, skillcube/internal/train, skillcube/internal/input,
            skillcube/internal/market, skillcube/internal/recruit, skillcube/internal/improve,
            skillcube/internal/match, skillcube/internal/advert, skillcube/internal/taxonomy,
            skillcube/internal/resume, skillcube/internal/text, skillcube/internal/algo,
            skillcube/internal/apperror]
        layer-game:
          files: ["${base-path}/game/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/game, skillcube/internal/crawler, skillcube/internal/inbox, skillcube/internal/store,
            skillcube/internal/train, skillcube/internal/input, skillcube/internal/market,
            skillcube/internal/recruit, skillcube/internal/improve, skillcube/internal/match,
            skillcube/internal/advert, skillcube/internal/taxonomy, skillcube/internal/resume,
            skillcube/internal/text, skillcube/internal/algo, skillcube/internal/apperror]
        layer-agents:
          files: ["${base-path}/internal/crawler/**", "${base-path}/internal/inbox/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/crawler, skillcube/internal/inbox, skillcube/internal/store,
            skillcube/internal/train, skillcube/internal/input, skillcube/internal/market,
            skillcube/internal/recruit, skillcube/internal/improve, skillcube/internal/match,
            skillcube/internal/advert, skillcube/internal/taxonomy, skillcube/internal/resume,
            skillcube/internal/text, skillcube/internal/algo, skillcube/internal/apperror]
        layer-store:
          files: ["${base-path}/internal/store/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/store, skillcube/internal/train, skillcube/internal/input, skillcube/internal/market,
            skillcube/internal/recruit, skillcube/internal/improve, skillcube/internal/match,
            skillcube/internal/advert, skillcube/internal/taxonomy, skillcube/internal/resume,
            skillcube/internal/text, skillcube/internal/algo, skillcube/internal/apperror]
        layer-train:
          files: ["${base-path}/internal/train/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/train, skillcube/internal/input, skillcube/internal/market,
            skillcube/internal/recruit, skillcube/internal/improve, skillcube/internal/match,
            skillcube/internal/advert, skillcube/internal/taxonomy, skillcube/internal/resume,
            skillcube/internal/text, skillcube/internal/algo, skillcube/internal/apperror]
        layer-input:
          files: ["${base-path}/internal/input/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/input, skillcube/internal/market, skillcube/internal/recruit,
            skillcube/internal/improve, skillcube/internal/match, skillcube/internal/advert,
            skillcube/internal/taxonomy, skillcube/internal/resume, skillcube/internal/text,
            skillcube/internal/algo, skillcube/internal/apperror]
        layer-market:
          files: ["${base-path}/internal/market/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/market, skillcube/internal/recruit, skillcube/internal/improve,
            skillcube/internal/match, skillcube/internal/advert, skillcube/internal/taxonomy,
            skillcube/internal/resume, skillcube/internal/text, skillcube/internal/algo,
            skillcube/internal/apperror]
        layer-recruit:
          files: ["${base-path}/internal/recruit/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/recruit, skillcube/internal/improve, skillcube/internal/match,
            skillcube/internal/advert, skillcube/internal/taxonomy, skillcube/internal/resume,
            skillcube/internal/text, skillcube/internal/algo, skillcube/internal/apperror]
        layer-improve:
          files: ["${base-path}/internal/improve/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/improve, skillcube/internal/match, skillcube/internal/advert,
            skillcube/internal/taxonomy, skillcube/internal/resume, skillcube/internal/text,
            skillcube/internal/algo, skillcube/internal/apperror]
        layer-match:
          files: ["${base-path}/internal/match/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/match, skillcube/internal/advert, skillcube/internal/taxonomy,
            skillcube/internal/resume, skillcube/internal/text, skillcube/internal/algo,
            skillcube/internal/apperror]
        layer-advert:
          files: ["${base-path}/internal/advert/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/advert, skillcube/internal/taxonomy, skillcube/internal/resume,
            skillcube/internal/text, skillcube/internal/algo, skillcube/internal/apperror]
        layer-taxonomy:
          files: ["${base-path}/internal/taxonomy/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/taxonomy, skillcube/internal/resume, skillcube/internal/text,
            skillcube/internal/algo, skillcube/internal/apperror]
        layer-resume:
          files: ["${base-path}/internal/resume/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/resume, skillcube/internal/text, skillcube/internal/algo,
            skillcube/internal/apperror]
        layer-text:
          files: ["${base-path}/internal/text/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/text, skillcube/internal/algo, skillcube/internal/apperror]
        layer-algo:
          files: ["${base-path}/internal/algo/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/algo, skillcube/internal/apperror]
        layer-apperror:
          files: ["${base-path}/internal/apperror/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [skillcube/internal/apperror]
formatters:
  enable: [gofmt]
