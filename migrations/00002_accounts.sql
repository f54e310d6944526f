-- +goose Up

-- Everything personal is here, and none of it in events, so it can be erased.

CREATE TABLE players (
    id         uuid PRIMARY KEY,
    -- NULL once erased.
    name       text,
    created_at timestamptz NOT NULL
);

CREATE TABLE tokens (
    id         uuid PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES players,
    hash       bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL
);

CREATE INDEX tokens_by_player ON tokens (player_id);

CREATE TABLE identities (
    issuer    text NOT NULL,
    subject   text NOT NULL,
    player_id uuid NOT NULL REFERENCES players,
    linked_at timestamptz NOT NULL,
    PRIMARY KEY (issuer, subject)
);

CREATE INDEX identities_by_player ON identities (player_id);

-- The reason for a dispute or the note on a ruling, by its event.
CREATE TABLE texts (
    game_id   uuid NOT NULL,
    seq       integer NOT NULL,
    -- NULL for the operator.
    author_id uuid,
    body      text NOT NULL,
    PRIMARY KEY (game_id, seq)
);

CREATE INDEX texts_by_author ON texts (author_id);

-- Idempotency keys of the requests that name no game. A game's own keys are in its log.
CREATE TABLE requests (
    key         bytea PRIMARY KEY,
    fingerprint bytea NOT NULL,
    subject_id  uuid NOT NULL,
    seq         integer NOT NULL,
    expires_at  timestamptz NOT NULL
);

CREATE INDEX requests_by_expiry ON requests (expires_at);

-- Worth nothing half a minute later, so not worth the write-ahead log.
CREATE UNLOGGED TABLE presence (
    game_id   uuid NOT NULL,
    player_id uuid NOT NULL,
    seen_at   timestamptz NOT NULL,
    PRIMARY KEY (game_id, player_id)
);

-- Seals probes and stream tickets, so that any node can check another's.
CREATE TABLE seal (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    secret    bytea NOT NULL
);

INSERT INTO seal (secret) VALUES (uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));
