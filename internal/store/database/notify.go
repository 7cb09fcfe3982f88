package database

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	reconnectDelay = time.Second
	// pingInterval detects a connection that a firewall dropped, which is otherwise indistinguishable from an idle
	// one.
	pingInterval = 30 * time.Second
)

// Notify signals the listeners of topic if the transaction commits.
func (tx *Tx) Notify(topic string) {
	if !slices.Contains(tx.topics, topic) {
		tx.topics = append(tx.topics, topic)
	}
}

func (db *DB) commit(tx *Tx) error {
	if db.postgres != nil {
		for _, topic := range tx.topics {
			if err := tx.Exec(`SELECT pg_notify($1, '')`, topic); err != nil {
				return err
			}
		}
	}
	if err := tx.tx.Commit(); err != nil {
		return classifyError(err)
	}
	db.mu.Lock()
	defer db.mu.Unlock()
	for listener, topic := range db.listeners {
		if slices.Contains(tx.topics, topic) {
			signalListener(listener)
		}
	}
	return nil
}

// Listen returns a channel that receives, until ctx is canceled, when topic may have been notified: by any server on
// PostgreSQL, or by this process on SQLite. It also receives once listening has started, and after each reconnect.
// Notifications that arrive faster than they are received are coalesced.
func (db *DB) Listen(ctx context.Context, topic string) <-chan struct{} {
	listener := make(chan struct{}, 1)
	if db.postgres != nil {
		go db.Receive(ctx, topic, func(string) { signalListener(listener) })
		return listener
	}
	db.mu.Lock()
	defer db.mu.Unlock()
	db.listeners[listener] = topic
	context.AfterFunc(ctx, func() {
		db.mu.Lock()
		defer db.mu.Unlock()
		delete(db.listeners, listener)
	})
	signalListener(listener)
	return listener
}

// Publish sends payload, of under 8,000 bytes, to every server that receives topic. It stores nothing and does not
// wait for other writers. On SQLite it does nothing.
func (db *DB) Publish(ctx context.Context, topic, payload string) error {
	if db.postgres == nil {
		return nil
	}
	_, err := db.readers.ExecContext(ctx, `SELECT pg_notify($1, $2)`, topic, payload)
	return classifyError(err)
}

// Receive calls handle with each payload that is published to topic, until ctx is canceled. It passes an empty payload
// after each connection, since others may have been missed. On SQLite it returns at once.
func (db *DB) Receive(ctx context.Context, topic string, handle func(payload string)) {
	for db.postgres != nil && ctx.Err() == nil {
		db.forwardNotifications(ctx, topic, handle)
		time.Sleep(reconnectDelay)
	}
}

// forwardNotifications passes PostgreSQL notifications to handle until its connection fails. The error is
// discarded, because queries that fail for the same cause report it.
func (db *DB) forwardNotifications(ctx context.Context, topic string, handle func(payload string)) {
	withTimeout := func(operation func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(ctx, pingInterval)
		defer cancel()
		return operation(ctx)
	}
	var conn *pgx.Conn
	err := withTimeout(func(ctx context.Context) (err error) {
		if conn, err = pgx.ConnectConfig(ctx, db.postgres); err == nil {
			_, err = conn.Exec(ctx, "LISTEN "+pgx.Identifier{topic}.Sanitize())
		}
		return err
	})
	if err == nil {
		handle("")
	}
	for err == nil {
		err = withTimeout(func(ctx context.Context) error {
			notification, err := conn.WaitForNotification(ctx)
			if err == nil {
				handle(notification.Payload)
			}
			return err
		})
		if err != nil {
			err = withTimeout(conn.Ping)
		}
	}
	if conn != nil {
		_ = withTimeout(conn.Close)
	}
}

func signalListener(listener chan struct{}) {
	select {
	case listener <- struct{}{}:
	default:
	}
}
