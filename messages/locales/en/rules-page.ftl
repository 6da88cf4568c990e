rules-title = Rules and cards
rules-lead = Every rule that the judge applies, in our own words and with its source. The players’ supplement of 2008 overrides the base game; where neither decides, we say how we read it.
rules-search = Search, for instance for “door” or “targeter”
rules-find = Search
rules-contents = Contents
rules-none = No rule has all of those words. Try fewer, or another name for the thing.
rules-figures = Figures
rules-figure = Figure
rules-move = Move
rules-armour = Armour
rules-life = Life
rules-fires = Fires
rules-melee = Hand-to-hand
rules-points = Points
rules-dice =
    { $red ->
        [0] { $white } white
       *[other]
            { $white ->
                [0] { $red } red
               *[other] { $red } red, { $white } white
            }
    }
