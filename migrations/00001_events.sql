-- +goose Up

-- One row per game: the end of its log, and what the server owes it next.
CREATE TABLE heads (
    game_id      uuid PRIMARY KEY,
    seq          integer NOT NULL,
    -- Where the last append began. An append names the seq that it expects here.
    previous_seq integer NOT NULL,
    hash         bytea NOT NULL,
    awaited_seat integer,
    deadline     timestamptz,
    -- The deadline, rounded down. Indexing the deadline itself would add two
    -- index entries at every move; this changes seldom, so updates stay HOT.
    due_slot     timestamptz
) WITH (fillfactor = 70);

CREATE INDEX heads_due ON heads (due_slot) WHERE due_slot IS NOT NULL;

CREATE TABLE events (
    game_id uuid NOT NULL,
    seq     integer NOT NULL,
    type    text NOT NULL,
    -- json, not jsonb, which would rewrite the bytes that were hashed.
    body    json NOT NULL,
    hash    bytea NOT NULL,
    PRIMARY KEY (game_id, seq)
);

CREATE TABLE signatures (
    game_id    uuid NOT NULL,
    seq        integer NOT NULL,
    hash       bytea NOT NULL,
    public_key bytea NOT NULL,
    signature  bytea NOT NULL,
    PRIMARY KEY (game_id, seq)
);

-- +goose StatementBegin
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% on % is refused: the log is append-only', TG_OP, TG_TABLE_NAME
        USING ERRCODE = 'insufficient_privilege';
END
$$;
-- +goose StatementEnd

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON signatures
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON heads
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Undoes a transaction that went on to write more than an append which lost its race.
-- +goose StatementBegin
CREATE FUNCTION lose_race() RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'another append came first' USING ERRCODE = 'serialization_failure';
END
$$;
-- +goose StatementEnd

-- For auditors: the log with its envelope taken apart.
CREATE VIEW event_log AS
SELECT game_id, seq, type,
       (body ->> 'at')::timestamptz AS at,
       (body ->> 'position')::integer AS position,
       body -> type AS payload,
       body -> 'command' AS command,
       encode(hash, 'hex') AS hash
FROM events;
