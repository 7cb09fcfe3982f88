package leaderboard

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"runtime"
	"time"

	"skillcube/internal/apperror"
	"skillcube/internal/store/database"
)

const (
	maxBatch     = 256
	batchTimeout = 8 * time.Second
)

// A pendingSolve is a verified solve that awaits its commit.
type pendingSolve struct {
	ticket
	player        Player
	name, moves   string
	validationErr error // prevents the insert, but not the replay of an already stored result

	result Result
	err    error
	done   chan struct{}
}

func (b *Boards) enqueueSolve(ctx context.Context, p *pendingSolve) (Result, error) {
	p.done = make(chan struct{})
	select {
	case b.queue <- p:
	case <-b.stopped:
		return Result{}, apperror.Errorf(apperror.Unavailable, "store solve %s: the leaderboard is closed", p.id)
	case <-ctx.Done():
		return Result{}, ctx.Err()
	}
	select {
	case <-p.done:
		return p.result, p.err
	case <-ctx.Done():
		return Result{}, ctx.Err()
	}
}

// writeBatches implements group commit: each transaction stores all solves that arrived during the previous one. A
// single solve has no added latency, and concurrent solves share one fsync.
func (b *Boards) writeBatches() {
	for {
		select {
		case first := <-b.queue:
			runtime.Gosched() // lets requests that are already running join the batch
			b.writeBatch(b.collectBatch(first))
		case <-b.stopped:
			return
		}
	}
}

func (b *Boards) collectBatch(batch ...*pendingSolve) []*pendingSolve {
	for len(batch) < maxBatch {
		select {
		case p := <-b.queue:
			batch = append(batch, p)
		default:
			return batch
		}
	}
	return batch
}

func (b *Boards) writeBatch(batch []*pendingSolve) {
	ctx, cancel := context.WithTimeout(context.Background(), batchTimeout)
	defer cancel()
	err := b.runEdit(ctx, func(e *editor) error {
		if err := e.tx.Get(`SELECT COALESCE(MAX(seq), 0) FROM solves`, nil, &e.lastSeq); err != nil {
			return err
		}
		for _, p := range batch {
			p.result, p.err = e.submitSolve(p)
			// A rejected solve fails alone. Any other error aborts the transaction for the whole batch.
			if code := apperror.GetCode(p.err); code == apperror.Internal || code == apperror.Unavailable {
				return p.err
			}
		}
		return nil
	})
	for _, p := range batch {
		p.err = cmp.Or(err, p.err)
		close(p.done)
	}
}

// submitSolve inserts p, or returns the stored result if the same ticket and moves were already submitted.
func (e *editor) submitSolve(p *pendingSolve) (Result, error) {
	var (
		stored  = Result{ID: p.id}
		player  Player
		moves   string
		removed bool
	)
	err := e.tx.Get(`SELECT millis, first_rank, name, COALESCE(player, ''), moves, removed FROM solves WHERE id = $1`,
		database.Args{p.id}, &stored.Millis, &stored.Rank, &stored.Name, &player, &moves, &removed)
	switch {
	case errors.Is(err, sql.ErrNoRows) && p.validationErr != nil:
		return Result{}, p.validationErr
	case errors.Is(err, sql.ErrNoRows):
		return e.insertSolve(p)
	case err != nil:
		return Result{}, err
	case removed || moves != p.moves:
		return Result{}, apperror.Errorf(apperror.Conflict, "this ticket has been used: start a new puzzle")
	}
	stored.GeneratedName = generateName(player, p.id)
	return stored, nil
}

func (e *editor) insertSolve(p *pendingSolve) (Result, error) {
	e.lastSeq++
	finished := p.issuedAt + p.millis
	solve := rankedSolve{seq: e.lastSeq, millis: p.millis, day: toDayNumber(finished), isNew: true}
	result := Result{ID: p.id, Millis: p.millis, GeneratedName: generateName(p.player, p.id)}
	wasReset, err := isResetName(e.tx, p.player, p.name)
	if err != nil {
		return result, err
	}
	if result.Name = p.name; wasReset || p.name == "" {
		result.Name = result.GeneratedName
	}

	previousBests, err := selectBestSolves(e.tx, p.player, p.level, solve.day)
	if err != nil {
		return result, err
	}
	solves, err := e.assignBestScopes(p.level, append(previousBests, solve))
	if err != nil {
		return result, err
	}
	today, bestOfDay := newBoard(p.level, scopeDay, solve.day), solve
	for _, r := range solves {
		if r.isNew {
			solve = r
		}
		if r.isOnBoard(today) {
			bestOfDay = r
		}
	}
	if result.Rank, err = e.computeRank(today, bestOfDay); err != nil {
		return result, err
	}
	theme, err := e.storeTheme(p.theme)
	if err != nil {
		return result, err
	}
	return result, e.tx.Exec(`
		INSERT INTO solves (seq, id, level, millis, finished, day, week, best, first_rank, player, name, facelets, moves, theme)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, NULLIF($10, ''), $11, $12, $13, $14)`,
		solve.seq, p.id, string(p.level), p.millis, finished, solve.day, toWeekStart(solve.day), int64(solve.best), result.Rank,
		string(p.player), result.Name, p.facelets, p.moves, theme)
}

// storeTheme inserts the theme JSON in body unless it exists, and returns its ID.
func (e *editor) storeTheme(body string) (string, error) {
	if id, seen := e.themes[body]; seen {
		return id, nil
	}
	id := hashText(body)
	e.themes[body] = id
	return id, e.tx.Exec(`INSERT INTO themes (id, body) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, body)
}
