CREATE TABLE tournaments (
    id TEXT COLLATE "C" PRIMARY KEY NOT NULL,
    club_id TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    name TEXT NOT NULL,
    edition TEXT NOT NULL,
    -- By the club's clock, so that an event keeps its hour if the zone's rules change.
    day DATE NOT NULL,
    starts_at TEXT,
    place_id TEXT COLLATE "C" REFERENCES notes (id),
    settings TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX tournaments_by_day ON tournaments (club_id, day, id);

CREATE TABLE entrants (
    tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments (id),
    player_id TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    club_id TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    -- The order of entry, which is the order in which players are handed to the seater.
    position INTEGER NOT NULL,
    status TEXT NOT NULL,
    PRIMARY KEY (tournament_id, player_id)
);
CREATE INDEX entrants_by_player ON entrants (player_id);

CREATE TABLE rounds (
    tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments (id),
    number INTEGER NOT NULL,
    club_id TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    mission TEXT NOT NULL,
    -- The tables and the byes: a fact, so that no correction reseats anybody.
    seating TEXT NOT NULL,
    -- Set for the final: its seeds, and the sides that they have picked.
    draft TEXT,
    clock TEXT,
    PRIMARY KEY (tournament_id, number)
);

-- A match's table is the one of its round that has its seats. A voided match outlives a round that is undone.
ALTER TABLE matches ADD COLUMN tournament_id TEXT COLLATE "C" REFERENCES tournaments (id);
ALTER TABLE matches ADD COLUMN round INTEGER;

CREATE TABLE nights (
    id TEXT COLLATE "C" PRIMARY KEY NOT NULL,
    club_id TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    campaign_id TEXT COLLATE "C" NOT NULL REFERENCES campaigns (id),
    day DATE NOT NULL,
    starts_at TEXT,
    place_id TEXT COLLATE "C" REFERENCES notes (id),
    boxes INTEGER,
    -- The tables, and who came and has none. Null until they are laid.
    seating TEXT,
    -- One for each table.
    missions TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX nights_by_day ON nights (club_id, day, id);
CREATE INDEX nights_by_campaign ON nights (campaign_id);

-- The links with which members' calendars read a private club's feed.
CREATE TABLE calendar_keys (
    club_id TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    hash TEXT COLLATE "C" NOT NULL UNIQUE,
    PRIMARY KEY (club_id, account_id)
);
