## Entrare

sign-in = Accedi
sign-out = Esci
sign-in-help = Non hai un account? Chiedi un invito al tuo organizzatore. Se hai perso la password, chi gestisce il server può darti un link per sceglierne una nuova.
login-username = Nome utente
login-password = Password
login-new-password = Nuova password
    .hint = Qualche parola di fila è facile da scrivere e difficile da indovinare.
login-make = Crea l’account
setup-title = Benvenuto a bordo
setup-lead = Questo server è nuovo. Crea il primo account, che ne sarà l’amministratore.
invitation-title = Invito
invitation-as-player = Hai un invito per giocare come { $name }. Con un account inserisci e confermi i tuoi risultati.
invitation-as-role = Hai un invito a entrare, con questo ruolo: { $role }.
invitation-signed-in = Entrerai con l’account { $name }.
invitation-have-account = Ho già un account
invitation-accept = Entra nel club
reset-title = Scegli una nuova password
reset-lead = Per l’account { $name }.
reset-link-for = Nuova password per { $name }
done-set-up = Ora gestisci questo server. Adesso fonda il tuo club.
done-joined = Benvenuto nel club.
done-signed-out = Sessione chiusa.

## Il proprio account

account-title = Il tuo account
account-no-clubs = Non fai ancora parte di nessun club.
account-leave = Lascia questo club
    .hint = Le tue partite restano registrate. Per tornare servirà un nuovo invito.
account-current-password = Password attuale
account-change-password = Cambia la password
account-lost-phone = Hai perso il telefono?
account-sign-out-everywhere = Esci da tutti i dispositivi
done-password = La password è cambiata, e gli altri dispositivi sono stati disconnessi.
done-left-club = Hai lasciato il club.

## Gli account del server

accounts-title = Tutti gli account
accounts-admin = Amministratore
accounts-reset = Link per la password
accounts-make-admin = Rendi amministratore
accounts-revoke-admin = Togli amministratore
accounts-new = Nuovo account
    .hint = Per chi fonderà un club. I giocatori creano il proprio da un invito.
done-account-made = L’account è stato creato.

## Chiuderne uno

account-close = Chiudi l’account
    .hint = Non si può annullare. Il tuo nome e le tue partite restano nell’elenco di ogni club; per togliere anche il nome, usa prima «Dimentica questo giocatore» nella tua pagina di giocatore.
accounts-close = Chiudilo per sempre
done-account-closed = L’account è stato chiuso.
