CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO migrations VALUES (1);
CREATE TABLE links (id TEXT PRIMARY KEY, digest BYTEA NOT NULL, created BIGINT NOT NULL, body BYTEA NOT NULL);
INSERT INTO links VALUES ('fixture234', 'a digest of exactly 32 bytes ...', 1798761600, 'a stored body');
