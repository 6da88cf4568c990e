## The score sheet

sheet-kills = Kills
sheet-losses = Losses
sheet-fewer = One fewer: { $what }
sheet-more = One more: { $what }
sheet-marine-bolter = marine with bolter
sheet-marine-heavy = marine with heavy weapon
sheet-marine-commander = commander
sheet-friendly-fire = Lost to other marines
sheet-lost-to = Removed by: { NAME($side) }
sheet-loadout = Weapons and cards
sheet-objectives = Objectives
sheet-primary = Primary objective
sheet-secondary = Secondary objective
sheet-no-squad = No squad met it.
sheet-nobody = Nobody
sheet-called-early = The game was called early.
sheet-never-in-play = Its card was never played.
sheet-early-secondary = In a game that was called early the alien scores no objective. Choose a squad, or nobody.
sheet-held-events = The alien’s held events

## The squad builder

loadout-commander = The commander’s weapons
loadout-unchosen = Not chosen
loadout-heavy = Heavy weapons
    .hint = At least one. The other marines carry bolters.
loadout-orders = Orders
loadout-equipment = Equipment
loadout-most = Up to { $most }.
loadout-targeter = { NAME("targeter") } { $number }, fitted to
loadout-none = None
loadout-held-event = Held event
loadout-no-events = At this rank the alien holds no events.
loadout-marines = Marines

## Entering a result

evidence-totals = Totals
evidence-sheet = Score sheet
evidence-log = Log
report-title = Enter a result
report-evidence = How the result is entered
report-mission = Mission
report-day = Day
report-absent = Not playing
report-choose = Choose…
report-a-guest = A guest
report-who-was-alien = Say who played the alien.
report-not-at-table = A player enters only games that they played in. Choose your own name for your side, or ask an organiser.
report-score = Points
report-score-of = Points: { NAME($side) }
report-commander-lost = The commander fell
report-running = Running totals
report-log-file = A log file
report-log = Or paste the log
report-log-needed = Choose a file or paste the log.
report-log-defaults = What the log leaves out
report-as-logged = As the log says
report-more = Note, friendly, stand-ins
report-note = Note
report-friendly = A friendly
    .hint = It stays on record and moves nobody’s rank.
report-stand-in = { $side ->
    [alien] Who stood in for the alien’s player
   *[squad] The guest who played { NAME($side, form: "the") }, if on the roster
}
report-accept = Accept it all the same, because…
    .hint = For a slip that nobody noticed at the table. The reason is shown with the game.
report-preview-empty = Fill in the result to see what it does to each rank.
report-send = Send the result
report-restored = This is what you had entered before.
report-start-again = Start again
report-offline = No connection. The result is safe on this phone, and is sent as soon as there is one.
done-reported = The result is sent. It counts once somebody else at the table confirms it.
done-entered = The result is on record.

## Lists of games

matches-latest = Latest games
matches-all = All games
matches-none = No games yet. Enter a result from a campaign’s page after the first mission.
matches-friendly = Enter a friendly
matches-friendly-title = A friendly, outside any campaign
matches-show-voided = Show voided games too
matches-hide-voided = Hide voided games

## One game

match-untitled = Game
match-friendly = Friendly
match-guest = guest
match-winner = Winner:
match-status-pending = To confirm
match-status-confirmed = Confirmed
match-status-disputed = Disputed
match-status-voided = Voided
match-awaits = It counts once a table-mate or an organiser confirms it.
match-confirms-at = With no answer, it confirms itself on { $when }.
match-is-disputed = This result is disputed, and does not count until an organiser settles it.
match-is-voided = This game is voided. It stays on record and counts for nothing.
match-confirm = Confirm
match-uphold = The result stands
match-dispute-open = Something is wrong with it
match-dispute-reason = What is wrong?
match-dispute = Dispute the result
match-effects = What it did
match-to-tournament = Back to the tournament
match-effects-if = Once it is confirmed
match-history = History
match-reported-by = Entered
match-corrected-by = Corrected
match-answer-confirmation = Confirmed
match-answer-dispute = Disputed
match-answer-settlement = Dispute settled
match-replay = Replay
match-download = Download
match-accepted = It breaks a rule, and an organiser accepted it: { $reason }
match-fault-line = Line { $line }
match-more-faults = And { $count } more: check the log to see them all.
done-confirmed = The result is confirmed.
done-disputed = The result is disputed. An organiser will settle it.

## Corrections

match-tools = For organisers
match-correct = Correct the result
match-correct-save = Save the correction
match-amend = Change the day, mission or note
match-place = Game { $place } of { $count } that day.
match-earlier = Move earlier
match-later = Move later
match-reorder = Change the order of games
match-void = Void the game
    .hint = It stays on record, and can be restored.
match-restore = Restore the game
done-corrected = The result is corrected, and everything after it follows.
done-voided = The game is voided.
done-restored = The game is restored.
