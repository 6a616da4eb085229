package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

func openPostgres(address string) (*Store, error) {
	const connections = 8
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, err
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	db.SetConnMaxLifetime(time.Minute) // after a failover, a connection may be left on what is now a standby
	return &Store{db: db, dialect: dialect{
		prepare: func(context.Context, *sql.DB) error { return nil },
		lock:    `SELECT pg_advisory_xact_lock(hashtext('wavebolt migrations'));`,
		fault:   postgresFault,
		checkIntegrity: func(ctx context.Context, db *sql.DB) error {
			_, err := db.ExecContext(ctx, `SELECT count(md5(body)) FROM links`)
			return err
		},
	}}, nil
}

func postgresFault(err error) Fault {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return ""
	}
	switch failure.Code {
	case "53100": // disk_full
		return Full
	case "25006": // read_only_sql_transaction
		return ReadOnly
	case "XX001", "XX002": // data_corrupted, index_corrupted
		return Corrupt
	}
	return ""
}
