## Why a spreadsheet cannot be read

spreadsheet-problem = { $row ->
    [none] { SAY("spreadsheet-fault", $fault) }
   *[other] { $column ->
        [none] Row { $row }: { SAY("spreadsheet-fault", $fault) }
       *[other] Row { $row }, column “{ $column }”: { SAY("spreadsheet-fault", $fault) }
    }
}
spreadsheet-fault-empty = The file is empty.
spreadsheet-fault-too-large = The file is larger than { $mebibytes } MiB.
spreadsheet-fault-too-large-unpacked = Unpacked, the workbook is larger than { $mebibytes } MiB. Save the one tab as CSV.
spreadsheet-fault-too-many-cells = The file holds too much: the limits are { $rows } rows, { $columns } columns and { $cells } filled cells.
spreadsheet-fault-old-excel = This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, with no password.
spreadsheet-fault-not-a-spreadsheet = The file is damaged, or is not CSV, TSV, xlsx or ods.
spreadsheet-fault-unclosed-quote = A quotation mark opens here and never closes.
spreadsheet-fault-no-header = No header was found. It needs the columns player, side and score, or a column for each player, such as “Ada (Ultramarines)”.
spreadsheet-fault-missing-column = The header has no column “{ $heading }”.
spreadsheet-fault-column-twice = The header has this column twice.
spreadsheet-fault-empty-cell = The cell is empty.
spreadsheet-fault-not-a-name = { SAY("name-error", $because) }
spreadsheet-fault-not-a-side = “{ $text }” is no side. Write Ultramarines, Imperial Fists, Blood Angels or Alien.
spreadsheet-fault-not-a-number = “{ $text }” is not a whole number that fits here.
spreadsheet-fault-not-yes-or-no = “{ $text }” is neither yes nor no.
spreadsheet-fault-not-a-date = “{ $text }” is not a date. Write it as 2026-03-14.
spreadsheet-fault-ambiguous-date = No date in the column shows whether “{ $text }” has the day or the month first. Choose day-first or month-first.
spreadsheet-fault-mixed-dates = “{ $text }” has day and month the other way round from the date in row { $other_row }.
spreadsheet-fault-two-missions = Row { $other_row } gives the same game another mission.
spreadsheet-fault-table = In the game that starts here: { SAY("table-refusal", $because) } The rows of one game have the same game number and date.
spreadsheet-fault-seat = { $name }: { SAY("seat-refusal", $because) }
spreadsheet-doubt-similar-names = “{ $first }” and “{ $second }” count as two people.
spreadsheet-doubt-ignored-columns = Columns that were not read: { AND($columns) }.

## The standings in a terminal

standings-report = Standings
    .player = Player
    .side = Side
    .rank = Rank
    .awards = Awards
    .games = Games
    .wins = Wins
    .points = Points
    .next = Next mission
standings-report-shared = (shared)
standings-report-squad = { $orders ->
    [one] { $orders } order
   *[other] { $orders } orders
}, { $equipment } equipment
standings-report-alien = { $events ->
    [one] { $events } event
   *[other] { $events } events
}, { $reinforcements ->
    [one] { $reinforcements } reinforcement
   *[other] { $reinforcements } reinforcements
}
standings-report-may-trade = { $name } may trade 4 { progress-awards } for a rank.
standings-report-winners = { COUNT($names) ->
    [0] The campaign is over, and nobody won it.
    [one] { AND($names) } has won the campaign.
   *[other] { AND($names) } have won the campaign.
}
standings-report-row = Row { $row }: { $text }
