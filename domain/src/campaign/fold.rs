use foldhash::{HashMap, HashMapExt};
use uuid::Uuid;

use super::progress::{Record, Span};
use super::reward::reward;
use super::{
    Career, Ending, Entry, Event, HouseRules, Notice, NoticeKind, Participant, Progress, Seat, SeatId, Step,
    StepReason, TradePlace, TradeRefusal, winning_sides,
};

/// How many games each person has had on the day that is being folded.
type GamesToday = HashMap<Uuid, u32>;

impl Progress {
    /// Folds a ledger that is in order of day and sequence. A seat that is not among `seats` is a guest's.
    pub fn fold<'a>(rules: &HouseRules, seats: &[Seat], ledger: impl IntoIterator<Item = &'a Entry>) -> Self {
        let ledger = ledger.into_iter();
        let mut progress = Self::at_start(rules, seats, ledger.size_hint().1.unwrap_or_default());
        let mut games_today = GamesToday::new();
        for entry in ledger {
            if progress.spans.last().is_some_and(|span| span.day != entry.day) {
                games_today.clear();
            }
            let first_step = progress.steps.len();
            if progress.is_over(entry.day) {
                progress.set_aside(entry);
            } else {
                progress.apply(entry, &mut games_today);
            }
            progress.span_of.insert(entry.id, progress.spans.len());
            progress.spans.push(Span { day: entry.day, steps: first_step..progress.steps.len() });
        }
        progress.steps.shrink_to_fit();
        progress
    }

    fn at_start(rules: &HouseRules, seats: &[Seat], entries: usize) -> Self {
        let fresh = |&seat| Record {
            seat,
            career: Career::START,
            games: 0,
            wins: 0,
            points: 0,
            has_risen: false,
            latest: None,
        };
        Self {
            rules: rules.clone(),
            records: seats.iter().map(fresh).collect(),
            record_of: seats.iter().map(|seat| seat.id).zip(0..).collect(),
            steps: Vec::with_capacity(entries * 4),
            spans: Vec::with_capacity(entries),
            span_of: HashMap::with_capacity(entries),
            notices: Vec::new(),
            victors: Vec::new(),
            last_day: if let Ending::OnDate { date } = rules.ending { Some(date) } else { None },
            latest: None,
        }
    }

    fn apply(&mut self, entry: &Entry, games_today: &mut GamesToday) {
        self.latest = Some(TradePlace { after: entry.id, day: entry.day });
        match entry.event {
            Event::Game(ref table) => self.play(entry, table, games_today),
            Event::Trade(seat) => self.exchange(entry, seat),
            Event::Grant { seat, ranks, awards } => self.grant(entry, seat, ranks, awards),
        }
    }

    fn set_aside(&mut self, entry: &Entry) {
        let (seat, kind) = match entry.event {
            Event::Game(_) => (None, NoticeKind::GameAfterEnd),
            Event::Trade(seat) => {
                (Some(seat), NoticeKind::TradeLapsed { because: TradeRefusal::CampaignOver })
            }
            Event::Grant { seat, .. } => (Some(seat), NoticeKind::GrantAfterEnd),
        };
        self.notify(entry, seat, kind);
    }

    fn play(&mut self, entry: &Entry, table: &[Participant], games_today: &mut GamesToday) {
        let winners = winning_sides(table.iter().map(|played| (played.side, played.score)), self.rules.tie);
        let highest = table.iter().map(|played| played.score).max();
        let needed = self.rules.squads_to_promote;
        let enough_squads = table.len() > usize::from(needed);
        for played in table {
            let Some(&index) = played.seat.and_then(|seat| self.record_of.get(&seat)) else { continue };
            self.check_claim(entry, index, played);
            if let Some(limit) = self.count_against_limit(index, played, games_today) {
                self.notify(entry, played.seat, NoticeKind::OverDayLimit { limit });
                self.remark(entry, index, StepReason::OverDayLimit { limit });
                continue;
            }
            let won = winners.contains(&played.side);
            if won && !enough_squads {
                self.remark(entry, index, StepReason::TooFewSquads { needed });
            } else if !won && Some(played.score) == highest {
                self.remark(entry, index, StepReason::TiedForHighest { score: played.score });
            }
            let record = &mut self.records[index];
            let (after, reason) = reward(&self.rules, record.career, played, won && enough_squads);
            record.games += 1;
            record.wins += u32::from(won);
            record.points += i64::from(played.score);
            record.has_risen = after.rank > record.career.rank;
            self.advance(entry, index, after, reason);
        }
    }

    fn check_claim(&mut self, entry: &Entry, index: usize, played: &Participant) {
        let (career, side) = (self.records[index].career, played.side);
        if let Some(claim) = played.claim.filter(|&claim| !career.covers(claim)) {
            let kind = NoticeKind::OverAllowance { side, claimed: claim, held: career };
            self.notify(entry, played.seat, kind);
        }
    }

    /// Counts one more game for whoever played, and gives the day's limit if he is now past it.
    fn count_against_limit(&self, index: usize, played: &Participant, today: &mut GamesToday) -> Option<u8> {
        let limit = self.rules.games_per_day?;
        let seat = self.records[index].seat;
        let games = today.entry(played.person.or(seat.holder).map_or(seat.id.0, |who| who.0)).or_default();
        *games += 1;
        (*games > limit.into()).then_some(limit)
    }

    fn exchange(&mut self, entry: &Entry, seat: SeatId) {
        let Some(&index) = self.record_of.get(&seat) else { return };
        let record = &mut self.records[index];
        if let Err(because) = record.check_trade(&self.rules) {
            return self.notify(entry, Some(seat), NoticeKind::TradeLapsed { because });
        }
        record.has_risen = true;
        let (side, after) = (record.seat.side, record.career.promoted_for_awards());
        self.advance(entry, index, after, StepReason::Traded { side, rank: after.rank, kept: after.awards });
    }

    fn grant(&mut self, entry: &Entry, seat: SeatId, ranks: i8, awards: i32) {
        let Some(&index) = self.record_of.get(&seat) else { return };
        let record = &self.records[index];
        let (side, after) = (record.seat.side, record.career.granted(ranks, awards));
        self.advance(
            entry,
            index,
            after,
            StepReason::Granted { side, rank: after.rank, total: after.awards },
        );
    }

    fn advance(&mut self, entry: &Entry, index: usize, after: Career, reason: StepReason) {
        let record = &mut self.records[index];
        let (seat, before) = (record.seat, record.career);
        record.career = after;
        record.latest = self.latest;
        self.steps.push(Step { entry: entry.id, seat: seat.id, before, after, reason });
        if after.is_at_top() && self.rules.top_rank_wins() && !self.victors.contains(&seat.id) {
            self.victors.push(seat.id);
            self.last_day = Some(entry.day);
            self.remark(entry, index, StepReason::CampaignWon { side: seat.side, rank: after.rank });
        }
    }

    /// A step that explains and moves nothing.
    fn remark(&mut self, entry: &Entry, index: usize, reason: StepReason) {
        let Record { seat, career, .. } = self.records[index];
        self.steps.push(Step { entry: entry.id, seat: seat.id, before: career, after: career, reason });
    }

    fn notify(&mut self, entry: &Entry, seat: Option<SeatId>, kind: NoticeKind) {
        self.notices.push(Notice { entry: entry.id, day: entry.day, seat, kind });
    }
}
