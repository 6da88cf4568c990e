-- A game that is played by forum. At its end it becomes a match.
CREATE TABLE games (
    id TEXT PRIMARY KEY NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    campaign_id TEXT NOT NULL REFERENCES campaigns (id),
    -- The map, the rules, who plays and with what allowance, all fixed at the start.
    layout TEXT NOT NULL,
    -- The side whose move it is. Null while squads are being picked, and after the end.
    to_move TEXT,
    match_id TEXT REFERENCES matches (id),
    started_at TIMESTAMP NOT NULL,
    moved_at TIMESTAMP NOT NULL
);
CREATE INDEX games_in_progress ON games (club_id, id) WHERE match_id IS NULL;
CREATE INDEX games_by_campaign ON games (campaign_id);

CREATE TABLE game_posts (
    game_id TEXT NOT NULL REFERENCES games (id),
    number INTEGER NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    side TEXT NOT NULL,
    -- In the strict notation, which names no player.
    lines TEXT NOT NULL,
    -- The server rolled the dice of the last line.
    rolled BOOLEAN NOT NULL,
    -- The marine whose scan the alien is to answer.
    scanner TEXT,
    posted_at TIMESTAMP NOT NULL,
    PRIMARY KEY (game_id, number)
);
