## Perché un foglio di calcolo non si può leggere

spreadsheet-problem = { $row ->
    [none] { SAY("spreadsheet-fault", $fault) }
   *[other] { $column ->
        [none] Riga { $row }: { SAY("spreadsheet-fault", $fault) }
       *[other] Riga { $row }, colonna «{ $column }»: { SAY("spreadsheet-fault", $fault) }
    }
}
spreadsheet-fault-empty = Il file è vuoto.
spreadsheet-fault-too-large = Il file supera i { $mebibytes } MiB.
spreadsheet-fault-too-large-unpacked = Una volta decompresso, il file supera i { $mebibytes } MiB. Salva come CSV il solo foglio che serve.
spreadsheet-fault-too-many-cells = Il file contiene troppi dati: i limiti sono { $rows } righe, { $columns } colonne e { $cells } celle piene.
spreadsheet-fault-old-excel = È un vecchio file .xls, oppure è protetto da password. Salvalo come .xlsx o CSV, senza password.
spreadsheet-fault-not-a-spreadsheet = Il file è danneggiato, oppure non è CSV, TSV, xlsx né ods.
spreadsheet-fault-unclosed-quote = Qui si aprono delle virgolette che non si chiudono più.
spreadsheet-fault-no-header = Manca l’intestazione. Servono le colonne giocatore, fazione e punteggio, oppure una colonna per giocatore, come «Ada (Ultramarines)».
spreadsheet-fault-missing-column = Nell’intestazione manca la colonna «{ $heading ->
    [player] giocatore
    [side] fazione
    [score] punteggio
    [date] data
    [mission] missione
   *[other] { $heading }
}».
spreadsheet-fault-column-twice = Questa colonna compare due volte nell’intestazione.
spreadsheet-fault-empty-cell = La cella è vuota.
spreadsheet-fault-not-a-name = { SAY("name-error", $because) }
spreadsheet-fault-not-a-side = «{ $text }» non è una fazione. Scrivi Ultramarines, Pugno d’acciaio, Angeli Sanguinari o Alieno.
spreadsheet-fault-not-a-number = «{ $text }» non è un numero intero adatto a questa cella.
spreadsheet-fault-not-yes-or-no = «{ $text }» non è né sì né no.
spreadsheet-fault-not-a-date = «{ $text }» non è una data. Scrivila come 2026-03-14.
spreadsheet-fault-ambiguous-date = Nessuna data della colonna mostra se in «{ $text }» viene prima il giorno o il mese. Scegli prima il giorno (day-first) o prima il mese (month-first).
spreadsheet-fault-mixed-dates = In «{ $text }» giorno e mese sono invertiti rispetto alla data della riga { $other_row }.
spreadsheet-fault-two-missions = La riga { $other_row } dà un’altra missione alla stessa partita.
spreadsheet-fault-table = Nella partita che inizia qui: { SAY("table-refusal", $because) } Le righe di una partita hanno lo stesso numero di partita e la stessa data.
spreadsheet-fault-seat = { $name }: { SAY("seat-refusal", $because) }
spreadsheet-doubt-similar-names = «{ $first }» e «{ $second }» contano come due persone.
spreadsheet-doubt-ignored-columns = Colonne non lette: { AND($columns) }.

## La classifica nel terminale

standings-report = Classifica
    .player = Giocatore
    .side = Fazione
    .rank = Grado
    .awards = Ricompense
    .games = Partite
    .wins = Vittorie
    .points = Punti
    .next = Prossima missione
standings-report-shared = (condiviso)
standings-report-squad = { $orders ->
    [one] { $orders } ordine
   *[other] { $orders } ordini
}, { $equipment } equipaggiamenti
standings-report-alien = { $events ->
    [one] { $events } evento
   *[other] { $events } eventi
}, { $reinforcements ->
    [one] { $reinforcements } rinforzo
   *[other] { $reinforcements } rinforzi
}
standings-report-may-trade = { $name } può scambiare 4 { progress-awards } con un grado.
standings-report-winners = { COUNT($names) ->
    [0] La campagna è finita senza vincitori.
    [one] { AND($names) } ha vinto la campagna.
   *[other] { AND($names) } hanno vinto la campagna.
}
standings-report-row = Riga { $row }: { $text }
