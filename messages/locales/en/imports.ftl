## Why a file is not imported

error-bad-spreadsheet = Nothing was imported. { COUNT($problems) ->
    [one] The file has a problem.
   *[other] The file has problems.
}
error-undated-file = The file has no dates. Give the day on which its games were played.
error-in-row = Row { $row }: { SAY("error", $because) } Nothing was imported.
error-bad-export = { SAY("export-fault", $because) } Nothing was imported.
export-fault-not-an-export = This is not a club’s export.
export-fault-newer-release = This export is from a newer release. Upgrade this server first.
export-fault-cut-short = The file is cut short. Download it again.
export-fault-damaged = Line { $line } of the file is damaged.
export-fault-altered = The file has been changed since it was exported.
export-fault-inconsistent = The file contradicts itself: { $cause }.

## The pages

import-results = Import past results
import-roster = Import a roster
import-file = Spreadsheet
    .hint = CSV, TSV, xlsx or ods.
import-cells = Or paste its cells
import-no-file = Choose a file, or paste its cells.
import-kept = Your file is still here. Choose one again only if you have changed it.
import-options = Dates and repeats
import-dates = What 03/04/2026 means
    .hint = Needed only if no date in the file shows it.
import-dates-day-first = Day first: 3 April
import-dates-month-first = Month first: 4 March
import-played-on = Day of the games
    .hint = Needed only if the file has no dates.
import-repeats = Also add games that equal one on record for the same day
import-campaign = Seat those who have a side in
import-no-campaign = No campaign
import-preview = Preview
import-confirm = Import
import-shape = What the file looks like
import-shape-results = A row for each game, and a column for each player. An empty cell is somebody who was away.
    .more = Or a row for each player and game, with the columns game, date, mission, player, side and score.
import-shape-roster = A name on each line, or a sheet with a column “player” and perhaps a column “side”.
import-example = Example
    .date = date
import-would = What the import will add
import-games = { $count ->
    [one] One game
   *[other] { $count } games
}
import-trades = { $count ->
    [one] One trade
   *[other] { $count } trades
}
import-grants = { $count ->
    [one] One grant
   *[other] { $count } grants
}
import-players = New on the roster: { AND($names) }
import-seats = New in the campaign:
import-days = Dates read: from { DATE($first) } to { DATE($last) }
import-already = Left out, as on record already: { $count }
import-nothing = Nothing: the file has nothing new.
done-imported = The file is imported.
import-club = Import a club
    .hint = The club comes with its whole history, and you own it until you hand it over. Its members need new invitations.
import-club-file = The club’s export
    .hint = Up to 8 MiB. The API takes larger ones.
done-club-imported = The club is imported.
export-club = Export the club
    .hint = Its whole history in one file, to keep or to import into another server. Accounts stay behind.
