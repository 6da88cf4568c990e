## Tables to pass on, and the calendar

poster-round = { $name }: round { $number }
poster-final = { $name }: the final
poster-night = Club night: { $campaign }
poster-night-on = { $campaign }: club night of { DATE($day) }
poster-byes = Bye: { AND($names) }
poster-sitting-out = Sitting out: { AND($names) }
poster-shared-alien = Shared alien

column-place = Place
column-player = Player
column-side = Side
column-rank = Rank
column-awards = Awards
column-games = Games
column-wins = Wins
column-points = Points
column-opponent-strength = Opponents
column-mission-points = Mission points ±
column-rating = Rating
column-remark = Note
column-table = Table
column-mission = Mission

rating-provisional = Provisional

## The games that a leaderboard by side is about

sides-alien = { CAPITAL(NAME("alien")) }
sides-marines = Any chapter
sides-ultramarines = { NAME("ultramarines") }
sides-imperial-fists = { NAME("imperial-fists") }
sides-blood-angels = { NAME("blood-angels") }
