## La scheda dei punti

sheet-kills = Uccisioni
sheet-losses = Perdite
sheet-fewer = Uno in meno: { $what }
sheet-more = Uno in più: { $what }
sheet-marine-bolter = marine con fucile laser
sheet-marine-heavy = marine con arma pesante
sheet-marine-commander = comandante
sheet-friendly-fire = Persi per mano di marine
sheet-lost-to = Eliminati da: { NAME($side) }
sheet-loadout = Armi e carte
sheet-objectives = Obiettivi
sheet-primary = Obiettivo primario
sheet-secondary = Obiettivo secondario
sheet-no-squad = Nessuna squadra l’ha raggiunto.
sheet-nobody = Nessuno
sheet-called-early = La partita è stata interrotta.
sheet-never-in-play = La sua carta non è mai stata giocata.
sheet-early-secondary = In una partita interrotta l’alieno non prende obiettivi. Scegli una squadra, o nessuno.
sheet-held-events = Gli eventi in mano all’alieno

## Comporre la squadra

loadout-commander = Armi del comandante
loadout-unchosen = Da scegliere
loadout-heavy = Armi pesanti
    .hint = Almeno una. Gli altri marine hanno il fucile laser.
loadout-orders = Ordini
loadout-equipment = Equipaggiamento
loadout-most = Al massimo { $most }.
loadout-targeter = { NAME("targeter") } { $number }, montato su
loadout-none = Nessuno
loadout-held-event = Evento in mano
loadout-no-events = A questo grado l’alieno non ha eventi in mano.
loadout-marines = Marine

## Inserire un risultato

evidence-totals = Totali
evidence-sheet = Scheda
evidence-log = Registro
report-title = Inserisci un risultato
report-evidence = Come inserire il risultato
report-mission = Missione
report-day = Giorno
report-absent = Non gioca
report-choose = Scegli…
report-a-guest = Un ospite
report-who-was-alien = Indica chi ha giocato l’alieno.
report-not-at-table = Un giocatore inserisce solo le partite che ha giocato. Scegli il tuo nome per la tua fazione, o chiedi a un organizzatore.
report-score = Punti
report-score-of = Punti: { NAME($side) }
report-commander-lost = Il comandante è caduto
report-running = Totali provvisori
report-log-file = Un file di registro
report-log = Oppure incolla il registro
report-log-needed = Scegli un file o incolla il registro.
report-log-defaults = Ciò che il registro non dice
report-as-logged = Come dice il registro
report-more = Nota, amichevole, sostituti
report-note = Nota
report-friendly = Un’amichevole
    .hint = Resta registrata e non cambia il grado di nessuno.
report-stand-in = { $side ->
    [alien] Chi ha sostituito il giocatore dell’alieno
   *[squad] L’ospite che ha giocato { NAME($side, form: "the") }, se è in elenco
}
report-accept = Accettalo comunque, perché…
    .hint = Per una svista che nessuno ha notato al tavolo. Il motivo viene mostrato con la partita.
report-preview-empty = Compila il risultato per vedere come cambia ogni grado.
report-send = Invia il risultato
report-restored = Questo è ciò che avevi già inserito.
report-start-again = Ricomincia
report-offline = Nessuna connessione. Il risultato è al sicuro su questo telefono, e parte appena la rete torna.
done-reported = Risultato inviato. Conta appena qualcun altro al tavolo lo conferma.
done-entered = Il risultato è registrato.

## Elenchi di partite

matches-latest = Ultime partite
matches-all = Tutte le partite
matches-none = Ancora nessuna partita. Dopo la prima missione, inserisci il risultato dalla pagina della campagna.
matches-friendly = Inserisci un’amichevole
matches-friendly-title = Un’amichevole, fuori dalle campagne
matches-show-voided = Mostra anche le partite annullate
matches-hide-voided = Nascondi le partite annullate

## Una partita

match-untitled = Partita
match-friendly = Amichevole
match-guest = ospite
match-winner = Vincitore:
match-status-pending = Da confermare
match-status-confirmed = Confermata
match-status-disputed = Contestata
match-status-voided = Annullata
match-awaits = Conta appena la conferma un compagno di tavolo o un organizzatore.
match-confirms-at = Senza risposta, si conferma da sola il { $when }.
match-is-disputed = Questo risultato è contestato, e non conta finché un organizzatore non decide.
match-is-voided = Questa partita è annullata. Resta registrata e non conta.
match-confirm = Conferma
match-uphold = Il risultato resta
match-dispute-open = C’è qualcosa di sbagliato
match-dispute-reason = Che cosa non va?
match-dispute = Contesta il risultato
match-effects = Che cosa è cambiato
match-to-tournament = Torna al torneo
match-effects-if = Una volta confermata
match-history = Cronologia
match-reported-by = Inserita
match-corrected-by = Corretta
match-answer-confirmation = Confermata
match-answer-dispute = Contestata
match-answer-settlement = Contestazione risolta
match-replay = Rivedi
match-download = Scarica
match-accepted = Infrange una regola, e un organizzatore l’ha accettata: { $reason }
match-fault-line = Riga { $line }
match-more-faults = E altri { $count }: controlla il registro per vederli tutti.
done-confirmed = Il risultato è confermato.
done-disputed = Il risultato è contestato. Deciderà un organizzatore.

## Correzioni

match-tools = Per gli organizzatori
match-correct = Correggi il risultato
match-correct-save = Salva la correzione
match-amend = Cambia giorno, missione o nota
match-place = Partita { $place } di { $count } di quel giorno.
match-earlier = Anticipa
match-later = Posticipa
match-reorder = Cambia l’ordine delle partite
match-void = Annulla la partita
    .hint = Resta registrata, e si può ripristinare.
match-restore = Ripristina la partita
done-corrected = Il risultato è corretto, e tutto ciò che segue è stato ricalcolato.
done-voided = La partita è annullata.
done-restored = La partita è ripristinata.
