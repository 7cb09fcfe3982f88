package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"skillcube/internal/crawler"
	"skillcube/internal/store/adverts"
	"skillcube/internal/store/database"
	"skillcube/leaderboard"
	"skillcube/leaderboard/room"
	"skillcube/server"
)

type serverCommands struct {
	Serve  serveCommand  `cmd:"" help:"Serve the site."`
	Board  boardCommand  `cmd:"" help:"Review the leaderboards and remove entries."`
	Backup backupCommand `cmd:"" help:"Copy the database to a file, while the site runs."`

	Match   matchCommand   `cmd:"" group:"Adverts" help:"Rank adverts for resumes."`
	Scam    scamCommand    `cmd:"" group:"Adverts" help:"Judge whether adverts are scams."`
	Adverts advertsCommand `cmd:"" group:"Adverts" help:"Review the shared pool, and add to it."`
	Forage  crawlCommand   `cmd:"" group:"Adverts" help:"Bring adverts into the pool from the boards that you list."`
}

type databaseFlag struct {
	Database string `help:"A SQLite file (default: ${default}), or a postgres:// URL." default:"skillcube.db" env:"SKILLCUBE_DATABASE" placeholder:"PATH_OR_URL"`
}

type serveCommand struct {
	Addr string `help:"Address to listen on (default: ${default})." default:"127.0.0.1:8080" placeholder:"HOST:PORT"`
	databaseFlag
	PublicURL   *url.URL `help:"The address that visitors use, for shared links." placeholder:"URL"`
	TrustProxy  []proxy  `help:"Believe X-Forwarded-For and X-Forwarded-Proto from these addresses or ranges." placeholder:"CIDR"`
	RateLimit   uint16   `help:"Calls a second from one address (default: ${default}); 0 for no limit." default:"100" placeholder:"N"`
	LogRequests bool     `help:"Log every request, without its sender's address."`
	Forage      string   `help:"Keep bringing adverts from the sources in this file. See 'skillcube forage --help'." placeholder:"SOURCES"`
}

func (*serveCommand) Help() string {
	return "Logs go to standard error, as JSON. Ctrl-C or SIGTERM lets running requests finish." +
		formatExamples("serve --public-url https://cube.example.org --trust-proxy 127.0.0.1")
}

// A proxy is a CIDR range or a single IP address.
type proxy netip.Prefix

func (p *proxy) UnmarshalText(text []byte) error {
	prefix, err := netip.ParsePrefix(string(text))
	if address, notAddress := netip.ParseAddr(string(text)); notAddress == nil {
		prefix, err = address.Prefix(address.BitLen())
	}
	if err != nil {
		return fmt.Errorf("%q is not an address such as 127.0.0.1, or a range such as 10.0.0.0/8", text)
	}
	*p = proxy(prefix)
	return nil
}

func (c *serveCommand) Validate() error {
	if u := c.PublicURL; u != nil && (u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.Trim(u.Path, "/") != "") {
		return errors.New("--public-url must be a site's address with no path, such as https://cube.example.org")
	}
	return nil
}

func (c *serveCommand) Run(g *globals) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // restore default signal handling, so that a second signal terminates the process

	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	config := server.Config{SiteFiles: g.siteFiles, Index: ix, Log: c.newLogger(), PublicURL: c.PublicURL, RateLimit: int(c.RateLimit)}
	for _, p := range c.TrustProxy {
		config.TrustedProxies = append(config.TrustedProxies, netip.Prefix(p))
	}
	var sources []crawler.Source
	if c.Forage != "" {
		if sources, err = crawler.ReadSources(c.Forage); err != nil {
			return err
		}
	}
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w: choose another address with --addr", err)
	}
	defer listener.Close()
	db, err := database.Open(ctx, c.Database)
	if err != nil {
		return err
	}
	defer db.Close()
	if config.Boards, err = leaderboard.Open(ctx, db, time.Now); err != nil {
		return err
	}
	defer config.Boards.Close()
	config.Rooms = room.NewStore(db, time.Now)
	config.Pool = adverts.New(db, ix, time.Now)
	site, err := server.New(config)
	if err != nil {
		return err
	}

	fmt.Printf("skillcube is at http://%s\n", listener.Addr())
	if !site.HasSite() {
		fmt.Println("This binary holds the API but no site, so the pages will not work: run `make build`, and start bin/skillcube.")
	}
	config.Log.Info("started", "version", g.version, "address", listener.Addr().String(), "database", db.String())
	defer config.Log.Info("stopped")
	if len(sources) > 0 {
		var crawling sync.WaitGroup
		crawling.Go(func() { crawler.New(db, config.Pool, g.version).Run(ctx, sources, config.Log) })
		defer crawling.Wait()
		defer stop()
	}
	return site.Serve(ctx, listener)
}

func (c *serveCommand) newLogger() *slog.Logger {
	level := slog.LevelInfo
	if c.LogRequests {
		level = slog.LevelDebug
	}
	return slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: level}))
}
