-- In an imported club, the player that an account of the former server was.
CREATE TABLE imported_authors (
    account_id TEXT PRIMARY KEY NOT NULL REFERENCES accounts (id),
    club_id TEXT NOT NULL REFERENCES clubs (id),
    -- Not a reference, as he may since have been merged into another.
    player_id TEXT NOT NULL
);

-- Deleting a row looks for those that refer to it.
CREATE INDEX match_scores_by_seat ON match_scores (seat_id) WHERE seat_id IS NOT NULL;
CREATE INDEX audit_entries_by_reason ON audit_entries (reason_id) WHERE reason_id IS NOT NULL;
CREATE INDEX match_revisions_by_acceptance ON match_revisions (acceptance_id) WHERE acceptance_id IS NOT NULL;
CREATE INDEX matches_by_note ON matches (note_id) WHERE note_id IS NOT NULL;
CREATE INDEX matches_by_tournament ON matches (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX match_answers_by_reason ON match_answers (reason_id) WHERE reason_id IS NOT NULL;
CREATE INDEX adjustments_by_seat ON adjustments (seat_id) WHERE seat_id IS NOT NULL;
CREATE INDEX adjustments_by_after_match ON adjustments (after_match) WHERE after_match IS NOT NULL;
CREATE INDEX adjustments_by_reason ON adjustments (reason_id) WHERE reason_id IS NOT NULL;
CREATE INDEX notes_by_name_of ON notes (name_of) WHERE name_of IS NOT NULL;
CREATE INDEX merged_players_by_player ON merged_players (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX invitations_by_player ON invitations (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX club_missions_by_map ON club_missions (map_id) WHERE map_id IS NOT NULL;
CREATE INDEX tournaments_by_place ON tournaments (place_id) WHERE place_id IS NOT NULL;
CREATE INDEX nights_by_place ON nights (place_id) WHERE place_id IS NOT NULL;
CREATE INDEX games_by_match ON games (match_id) WHERE match_id IS NOT NULL;
