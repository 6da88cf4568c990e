verdict-summary = { $status ->
        [unreadable] { $faults ->
                [one] Una riga non si può leggere.
               *[other] { $faults } righe non si possono leggere.
            }
        [illegal] { $faults ->
                [one] Una riga viola le regole.
               *[other] { $faults } righe violano le regole.
            } { $finished ->
                [true] Il punteggio è quello della partita così com’è stata giocata.
               *[false] La partita non è finita.
            }
       *[legal] { $finished ->
                [true] La partita è regolare ed è finita.
               *[false] Finora la partita è regolare, e non è finita.
            }
    }
verdict-winner = Vince { $player } con { NAME($side, form: "the") }.
verdict-tie = Il punteggio più alto è in parità: non vince nessuno.
verdict-position = Il registro prepara una posizione, quindi non vale mai come risultato di una partita.
verdict-line = Riga { $line }
verdict-error = errore

## Il segnapunti

verdict-kills = Uccisioni
verdict-losses = Perdite
verdict-total = Totale
verdict-objective-primary = Obiettivo primario
verdict-objective-secondary = Obiettivo secondario
verdict-by-weapon = Uccisioni per arma
verdict-by-marine = Uccisioni per marine

cause-shot = { CAPITAL(NAME($weapon)) }
cause-melee = Corpo a corpo
cause-event = { NAME($event) }
cause-crushed = Schiacciato dal dreadnought
cause-left-behind = Rimasto a bordo
