## Tables to pass on, and the calendar

poster-round = { $name }: turno { $number }
poster-final = { $name }: la finale
poster-night = Serata del club: { $campaign }
poster-night-on = { $campaign }: serata del { DATE($day) }
poster-byes = Riposo: { AND($names) }
poster-sitting-out = Non giocano: { AND($names) }
poster-shared-alien = Alieno condiviso

column-place = Posto
column-player = Giocatore
column-side = Fazione
column-rank = Grado
column-awards = Premi
column-games = Partite
column-wins = Vittorie
column-points = Punti
column-opponent-strength = Avversari
column-mission-points = Punti missione ±
column-rating = Rating
column-remark = Nota
column-table = Tavolo
column-mission = Missione

rating-provisional = Provvisorio

## The games that a leaderboard by side is about

sides-alien = { CAPITAL(NAME("alien")) }
sides-marines = Qualsiasi capitolo
sides-ultramarines = { NAME("ultramarines") }
sides-imperial-fists = { NAME("imperial-fists") }
sides-blood-angels = { NAME("blood-angels") }
