## The campaign

rule-section-campaign = The campaign
    .text = Everybody begins at the lowest of five ranks with no awards: honour badges for a marine, marks of chaos for the alien. Missing a mission changes nothing, and missions may be played in any order and more than once. A campaign’s house rules can change much of this.
rule-winner-promoted = The winner is promoted
    .text = Winning a mission is worth a rank, in place of any awards.
    .reading = The winner keeps the awards that he had, and is not sent back however low his score.
rule-score-band = Awards for the others
    .text = A marine earns one honour badge from 11 points, two from 31 and three from 51. The alien earns one mark of chaos from 30 points, two from 61 and three from 81. Less than that sends a player back to the lowest rank with no awards.
    .reading = The alien loses his marks as a marine does his badges. When the top score is tied, everybody earns this way.
rule-trade = Trading awards
    .text = A player with four awards may give them up for a rank before his next mission. He does not have to.
rule-forced-promotion = More than four
    .text = Nobody chooses to hold a fifth award: earning it brings a promotion, which costs four. The remainder is kept.
rule-one-rank-per-mission = One rank at a time
    .text = A player gains one rank at most for each mission that he plays. After a win, a forced promotion or a trade, he must play again before he can trade.
rule-top-rank-wins = Winning the campaign
    .text = The campaign goes to whoever first becomes Captain Senioris or Lord of Chaos, by a victory or by awards. Games after that change nothing.
    .reading = Players who get there in the same mission share the win.
rule-squad-is-fixed = One chapter
    .text = The chapter that a player starts the campaign with is his until it ends.
