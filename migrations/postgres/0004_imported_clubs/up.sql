-- In an imported club, the player that an account of the former server was.
CREATE TABLE imported_authors (
    account_id TEXT COLLATE "C" PRIMARY KEY NOT NULL REFERENCES accounts (id),
    club_id TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    -- Not a reference, as he may since have been merged into another.
    player_id TEXT COLLATE "C" NOT NULL
);
