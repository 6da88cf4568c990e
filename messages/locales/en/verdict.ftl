verdict-summary = { $status ->
        [unreadable] { $faults ->
                [one] One line cannot be read.
               *[other] { $faults } lines cannot be read.
            }
        [illegal] { $faults ->
                [one] One line breaks the rules.
               *[other] { $faults } lines break the rules.
            } { $finished ->
                [true] The game is scored as it was played.
               *[false] The game is not finished.
            }
       *[legal] { $finished ->
                [true] The game is legal and finished.
               *[false] The game is legal so far, and not finished.
            }
    }
verdict-winner = { $player } wins as { NAME($side, form: "the") }.
verdict-tie = The highest score is tied, so nobody wins.
verdict-position = The log sets up a position, so it never counts as a game’s result.
verdict-line = Line { $line }
verdict-error = error

## The score sheet

verdict-kills = Kills
verdict-losses = Losses
verdict-total = Total
verdict-objective-primary = Primary objective
verdict-objective-secondary = Secondary objective
verdict-by-weapon = Kills by weapon
verdict-by-marine = Kills by marine

cause-shot = { CAPITAL(NAME($weapon)) }
cause-melee = Hand-to-hand
cause-event = { NAME($event) }
cause-crushed = Crushed by the dreadnought
cause-left-behind = Left aboard
