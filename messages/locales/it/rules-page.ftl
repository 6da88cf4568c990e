rules-title = Regole e carte
rules-lead = Tutte le regole che l’arbitro applica, con parole nostre e con la loro fonte. Il regolamento integrativo del 2008 prevale sul gioco base; dove nessuno dei due decide, diciamo qual è la nostra lettura.
rules-search = Cerca, per esempio «porta» o «mirino»
rules-find = Cerca
rules-contents = Indice
rules-none = Nessuna regola contiene tutte queste parole. Provane meno, o un altro nome.
rules-figures = Miniature
rules-figure = Miniatura
rules-move = Movimento
rules-armour = Armatura
rules-life = Vita
rules-fires = Sparo
rules-melee = Corpo a corpo
rules-points = Punti
rules-dice =
    { $red ->
        [0]
            { $white ->
                [one] 1 bianco
               *[other] { $white } bianchi
            }
       *[other]
            { $white ->
                [0] { $red } rossi
               *[other] { $red } rossi, { $white } bianchi
            }
    }
