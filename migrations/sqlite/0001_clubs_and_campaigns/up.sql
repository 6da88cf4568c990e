-- One row.
CREATE TABLE server (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    signing_key TEXT NOT NULL,
    -- Part of every ETag, and new after a restore, so that no tag is used twice.
    epoch TEXT NOT NULL
);

CREATE TABLE accounts (
    id TEXT PRIMARY KEY NOT NULL,
    username TEXT NOT NULL,
    username_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    is_admin BOOLEAN NOT NULL,
    -- Raised to revoke every access token at once.
    session_epoch BIGINT NOT NULL,
    created_at TIMESTAMP NOT NULL
);

-- Browser sessions, refresh tokens, reset links and first-start links, by their hash.
CREATE TABLE secrets (
    hash TEXT PRIMARY KEY NOT NULL,
    purpose TEXT NOT NULL,
    account_id TEXT REFERENCES accounts (id),
    -- The hash of the first refresh token of a sign-in.
    family TEXT NOT NULL,
    spent BOOLEAN NOT NULL,
    expires_at TIMESTAMP NOT NULL
);
CREATE INDEX secrets_by_account ON secrets (account_id);
CREATE INDEX secrets_by_family ON secrets (family);
CREATE INDEX secrets_by_expiry ON secrets (expires_at);

CREATE TABLE clubs (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL,
    visibility TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    -- Raised first by every write, which locks the club and dates what is cached.
    version BIGINT NOT NULL,
    last_sequence BIGINT NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX clubs_by_visibility ON clubs (visibility, id);

-- The answers to requests that carried an Idempotency-Key.
CREATE TABLE kept_replies (
    caller TEXT NOT NULL,
    idempotency_key TEXT NOT NULL,
    club_id TEXT REFERENCES clubs (id),
    fingerprint TEXT NOT NULL,
    reply TEXT NOT NULL,
    expires_at TIMESTAMP NOT NULL,
    PRIMARY KEY (caller, idempotency_key)
);
CREATE INDEX kept_replies_by_expiry ON kept_replies (expires_at);

CREATE TABLE memberships (
    club_id TEXT NOT NULL REFERENCES clubs (id),
    account_id TEXT NOT NULL REFERENCES accounts (id),
    role TEXT NOT NULL,
    PRIMARY KEY (club_id, account_id)
);
CREATE INDEX memberships_by_account ON memberships (account_id);

CREATE TABLE api_tokens (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    account_id TEXT NOT NULL REFERENCES accounts (id),
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    hash TEXT NOT NULL UNIQUE,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX api_tokens_by_club ON api_tokens (club_id, id);

-- The one place that holds a player's name.
CREATE TABLE players (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    account_id TEXT REFERENCES accounts (id),
    status TEXT NOT NULL,
    UNIQUE (club_id, name_key),
    UNIQUE (account_id, club_id)
);

-- Ids that the audit trail may still hold, of players since merged into another.
CREATE TABLE merged_players (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    player_id TEXT NOT NULL REFERENCES players (id)
);
CREATE INDEX merged_players_by_club ON merged_players (club_id);

CREATE TABLE invitations (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    player_id TEXT REFERENCES players (id),
    role TEXT NOT NULL,
    hash TEXT NOT NULL UNIQUE,
    expires_at TIMESTAMP NOT NULL
);
CREATE INDEX invitations_by_club ON invitations (club_id, id);

-- Free text, kept apart so that a name can be struck from it without rewriting history.
CREATE TABLE notes (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    -- Set when the text is a name that this player has had.
    name_of TEXT REFERENCES players (id),
    text TEXT NOT NULL
);
CREATE INDEX notes_by_club ON notes (club_id);

CREATE TABLE audit_entries (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    -- Null when the server itself acted.
    account_id TEXT REFERENCES accounts (id),
    action TEXT NOT NULL,
    subject TEXT NOT NULL,
    state_before TEXT,
    state_after TEXT,
    reason_id TEXT REFERENCES notes (id),
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX audit_entries_by_club ON audit_entries (club_id, id);
CREATE INDEX audit_entries_by_subject ON audit_entries (subject, id);

CREATE TABLE club_maps (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    sqmap TEXT NOT NULL,
    UNIQUE (club_id, name_key)
);

CREATE TABLE club_missions (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    -- Set when this is the club's copy of a mission from the book.
    number INTEGER,
    objective TEXT NOT NULL,
    seating TEXT NOT NULL,
    reinforcements TEXT NOT NULL,
    map_id TEXT REFERENCES club_maps (id),
    UNIQUE (club_id, name_key),
    UNIQUE (club_id, number)
);

CREATE TABLE campaigns (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    name TEXT NOT NULL,
    edition TEXT NOT NULL,
    missions TEXT NOT NULL,
    house_rules TEXT NOT NULL,
    confirm_after_days INTEGER,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX campaigns_by_club ON campaigns (club_id, id);

-- A career in a campaign.
CREATE TABLE seats (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    campaign_id TEXT NOT NULL REFERENCES campaigns (id),
    -- Null for an alien that the club shares.
    player_id TEXT REFERENCES players (id),
    side TEXT NOT NULL,
    status TEXT NOT NULL
);
CREATE INDEX seats_by_campaign ON seats (campaign_id, id);
CREATE INDEX seats_by_player ON seats (player_id);

CREATE TABLE matches (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    campaign_id TEXT REFERENCES campaigns (id),
    -- Orders the matches of one day. An edit keeps it.
    sequence BIGINT NOT NULL,
    revision INTEGER NOT NULL,
    status TEXT NOT NULL,
    -- Apart from the status, which a restored match takes up again.
    voided BOOLEAN NOT NULL,
    confirms_at TIMESTAMP,
    note_id TEXT REFERENCES notes (id),
    -- The club's version at the last change: the ETag, and how caches catch up.
    changed_in BIGINT NOT NULL
);
CREATE INDEX matches_by_change ON matches (club_id, changed_in);
CREATE INDEX matches_by_campaign ON matches (campaign_id);
CREATE INDEX matches_by_deadline ON matches (confirms_at) WHERE confirms_at IS NOT NULL;

-- Never changed: a correction adds a revision.
CREATE TABLE match_revisions (
    match_id TEXT NOT NULL REFERENCES matches (id),
    revision INTEGER NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    played_on DATE NOT NULL,
    mission TEXT,
    friendly BOOLEAN NOT NULL,
    evidence TEXT NOT NULL,
    -- The score sheet or the verdict, and the warnings, as values.
    findings TEXT NOT NULL,
    -- Self-contained, with sides in place of names.
    log TEXT,
    log_hash TEXT,
    -- Why an organiser accepted evidence that breaks a rule.
    acceptance_id TEXT REFERENCES notes (id),
    account_id TEXT REFERENCES accounts (id),
    created_at TIMESTAMP NOT NULL,
    PRIMARY KEY (match_id, revision)
);
CREATE INDEX match_revisions_by_log ON match_revisions (club_id, log_hash);

CREATE TABLE match_scores (
    match_id TEXT NOT NULL,
    revision INTEGER NOT NULL,
    side TEXT NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    -- Null for a guest, and outside a campaign.
    seat_id TEXT REFERENCES seats (id),
    -- Who played that day. Null for somebody who is not on the roster.
    player_id TEXT REFERENCES players (id),
    score INTEGER NOT NULL,
    commander_lost BOOLEAN NOT NULL,
    -- The rank and awards that the side's cards called for.
    claim TEXT,
    PRIMARY KEY (match_id, revision, side),
    FOREIGN KEY (match_id, revision) REFERENCES match_revisions (match_id, revision)
);
CREATE INDEX match_scores_by_player ON match_scores (player_id);

-- Confirmations, disputes and settlements, each of one revision.
CREATE TABLE match_answers (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    match_id TEXT NOT NULL REFERENCES matches (id),
    revision INTEGER NOT NULL,
    kind TEXT NOT NULL,
    account_id TEXT REFERENCES accounts (id),
    reason_id TEXT REFERENCES notes (id),
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX match_answers_by_match ON match_answers (match_id, id);

-- Trades and grants. With the matches they make a campaign's ledger.
CREATE TABLE adjustments (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    campaign_id TEXT NOT NULL REFERENCES campaigns (id),
    seat_id TEXT NOT NULL REFERENCES seats (id),
    kind TEXT NOT NULL,
    -- It follows this match wherever that moves; or opens this day; or, with neither, the campaign.
    after_match TEXT REFERENCES matches (id),
    day DATE,
    sequence BIGINT NOT NULL,
    ranks INTEGER NOT NULL,
    awards INTEGER NOT NULL,
    reason_id TEXT REFERENCES notes (id),
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX adjustments_by_campaign ON adjustments (campaign_id);
