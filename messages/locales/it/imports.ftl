## Perché un file non viene importato

error-bad-spreadsheet = Non è stato importato nulla. { COUNT($problems) ->
    [one] Il file ha un problema.
   *[other] Il file ha dei problemi.
}
error-undated-file = Il file non ha date. Indica il giorno in cui sono state giocate le sue partite.
error-in-row = Riga { $row }: { SAY("error", $because) } Non è stato importato nulla.
error-bad-export = { SAY("export-fault", $because) } Non è stato importato nulla.
export-fault-not-an-export = Questa non è l’esportazione di un club.
export-fault-newer-release = Questa esportazione viene da una versione più recente. Prima aggiorna questo server.
export-fault-cut-short = Il file è troncato. Scaricalo di nuovo.
export-fault-damaged = La riga { $line } del file è danneggiata.
export-fault-altered = Il file è stato modificato dopo l’esportazione.
export-fault-inconsistent = Il file si contraddice: { $cause }.

## Le pagine

import-results = Importa i risultati passati
import-roster = Importa un elenco di giocatori
import-file = Foglio di calcolo
    .hint = CSV, TSV, xlsx o ods.
import-cells = Oppure incolla le sue celle
import-no-file = Scegli un file, oppure incolla le sue celle.
import-kept = Il tuo file è ancora qui. Sceglilo di nuovo solo se lo hai modificato.
import-options = Date e ripetizioni
import-dates = Che cosa significa 03/04/2026
    .hint = Serve solo se nessuna data del file lo chiarisce.
import-dates-day-first = Prima il giorno: 3 aprile
import-dates-month-first = Prima il mese: 4 marzo
import-played-on = Giorno delle partite
    .hint = Serve solo se il file non ha date.
import-repeats = Aggiungi anche le partite uguali a una già registrata nello stesso giorno
import-campaign = Iscrivi chi ha uno schieramento a
import-no-campaign = Nessuna campagna
import-preview = Anteprima
import-confirm = Importa
import-shape = Com’è fatto il file
import-shape-results = Una riga per partita e una colonna per giocatore. Una cella vuota indica chi era assente.
    .more = Oppure una riga per giocatore e partita, con le colonne partita, data, missione, giocatore, squadra e punteggio.
import-shape-roster = Un nome per riga, oppure un foglio con una colonna «giocatore» ed eventualmente una colonna «squadra».
import-example = Esempio
    .date = data
import-would = Che cosa aggiungerà l’importazione
import-games = { $count ->
    [one] Una partita
   *[other] { $count } partite
}
import-trades = { $count ->
    [one] Uno scambio
   *[other] { $count } scambi
}
import-grants = { $count ->
    [one] Un’assegnazione
   *[other] { $count } assegnazioni
}
import-players = Nuovi nell’elenco: { AND($names) }
import-seats = Nuovi nella campagna:
import-days = Date lette: dal { DATE($first) } al { DATE($last) }
import-already = Tralasciati perché già registrati: { $count }
import-nothing = Nulla: il file non contiene niente di nuovo.
done-imported = Il file è stato importato.
import-club = Importa un club
    .hint = Il club arriva con tutta la sua storia, e ne sei il proprietario finché non lo cedi. Ai suoi membri servono nuovi inviti.
import-club-file = L’esportazione del club
    .hint = Fino a 8 MiB. L’API ne accetta di più grandi.
done-club-imported = Il club è stato importato.
export-club = Esporta il club
    .hint = Tutta la sua storia in un file, da conservare o da importare in un altro server. Gli account restano qui.
