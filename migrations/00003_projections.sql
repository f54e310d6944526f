-- +goose Up

-- These four tables can be emptied: `podium rebuild` makes them again from the events.

CREATE TABLE listings (
    game_id   uuid PRIMARY KEY,
    -- The event that the game's rows reflect. A rebuild never replaces newer rows.
    milestone integer NOT NULL,
    code      text NOT NULL,
    ruleset   text NOT NULL,
    status    text NOT NULL,
    public    boolean NOT NULL,
    summary   json NOT NULL
);

CREATE UNIQUE INDEX listings_open_code ON listings (code) WHERE status IN ('lobby', 'playing');
CREATE INDEX listings_public ON listings (game_id) WHERE public;
CREATE INDEX listings_public_by_status ON listings (status, game_id) WHERE public;
CREATE INDEX listings_public_by_ruleset ON listings (ruleset, game_id) WHERE public;
CREATE INDEX listings_public_by_both ON listings (ruleset, status, game_id) WHERE public;

-- A person's part in a game.
CREATE TABLE members (
    game_id     uuid NOT NULL,
    player_id   uuid NOT NULL,
    -- NULL for the referee.
    seat        integer,
    ruleset     text NOT NULL,
    open        boolean NOT NULL,
    -- For statistics, after every ruling.
    counted     boolean NOT NULL,
    won         boolean NOT NULL,
    right_calls integer NOT NULL,
    wrong_calls integer NOT NULL,
    reactions   integer[] NOT NULL,
    -- For the leaderboard, after the operator's rulings only.
    ranked      boolean NOT NULL,
    ranked_won  boolean NOT NULL,
    PRIMARY KEY (game_id, player_id)
);

CREATE INDEX members_by_player ON members (player_id, game_id);
CREATE INDEX members_open ON members (player_id) WHERE open;

CREATE TABLE disputes (
    game_id    uuid NOT NULL,
    opened_seq integer NOT NULL,
    opened_at  timestamptz NOT NULL,
    referee_id uuid,
    open       boolean NOT NULL,
    summary    json NOT NULL,
    PRIMARY KEY (game_id, opened_seq)
);

CREATE INDEX disputes_by_age ON disputes (open, opened_at, game_id, opened_seq);
CREATE INDEX disputes_by_referee ON disputes (referee_id, opened_at);

CREATE TABLE leaderboard (
    ruleset   text NOT NULL,
    player_id uuid NOT NULL,
    games     integer NOT NULL,
    wins      integer NOT NULL,
    PRIMARY KEY (ruleset, player_id)
);

CREATE INDEX leaderboard_ranking ON leaderboard (ruleset, (-wins), games, player_id);
