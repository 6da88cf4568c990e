use std::borrow::Borrow;

use foldhash::{HashMap, HashMapExt};

use super::progress::{Outcome, Record};
use super::reward::reward;
use super::{
    Career, Ending, Entry, Event, HouseRules, Notice, NoticeKind, Participant, Progress, Seat, SeatId, Step,
    StepReason, TradePlace, TradeRefusal, winning_sides,
};

impl Progress {
    /// Folds a ledger that is in order of day and sequence. A seat that is not among `seats` is a guest's.
    pub fn fold(rules: &HouseRules, seats: &[Seat], ledger: impl IntoIterator<Item: Borrow<Entry>>) -> Self {
        Self::at_start(rules, seats).carried_on(ledger)
    }

    /// Folds in entries that come after all the others.
    pub fn carried_on(mut self, later: impl IntoIterator<Item: Borrow<Entry>>) -> Self {
        let later = later.into_iter();
        let most = later.size_hint().1.unwrap_or_default();
        self.outcomes.reserve_exact(most);
        self.outcome_of.reserve(most);
        later.for_each(|entry| self.take(entry.borrow()));
        self
    }

    fn take(&mut self, entry: &Entry) {
        if self.outcomes.last().is_some_and(|outcome| outcome.day != entry.day) {
            self.games_today.clear();
        }
        if self.is_over(entry.day) {
            self.set_aside(entry);
        } else {
            self.apply(entry);
        }
        self.outcome_of.insert(entry.id, self.outcomes.len());
        self.outcomes.push(Outcome { day: entry.day, steps: self.steps_in_hand.drain(..).collect() });
    }

    fn at_start(rules: &HouseRules, seats: &[Seat]) -> Self {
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
            outcomes: Vec::new(),
            outcome_of: HashMap::new(),
            steps_in_hand: Vec::new(),
            games_today: HashMap::new(),
            notices: Vec::new(),
            victors: Vec::new(),
            last_day: if let Ending::OnDate { date } = rules.ending { Some(date) } else { None },
            latest: None,
        }
    }

    fn apply(&mut self, entry: &Entry) {
        self.latest = Some(TradePlace { after: entry.id, day: entry.day });
        match entry.event {
            Event::Game(ref table) => self.play(entry, table),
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

    fn play(&mut self, entry: &Entry, table: &[Participant]) {
        let winners = winning_sides(table.iter().map(|played| (played.side, played.score)), self.rules.tie);
        let highest = table.iter().map(|played| played.score).max();
        let needed = self.rules.squads_to_promote;
        let enough_squads = table.len() > usize::from(needed);
        for played in table {
            let Some(&index) = played.seat.and_then(|seat| self.record_of.get(&seat)) else { continue };
            self.check_claim(entry, index, played);
            if let Some(limit) = self.count_against_limit(index, played) {
                self.notify(entry, played.seat, NoticeKind::OverDayLimit { limit });
                self.remark(index, StepReason::OverDayLimit { limit });
                continue;
            }
            let won = winners.contains(&played.side);
            if won && !enough_squads {
                self.remark(index, StepReason::TooFewSquads { needed });
            } else if !won && Some(played.score) == highest {
                self.remark(index, StepReason::TiedForHighest { score: played.score });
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
    fn count_against_limit(&mut self, index: usize, played: &Participant) -> Option<u8> {
        let limit = self.rules.games_per_day?;
        let seat = self.records[index].seat;
        let who = played.person.or(seat.holder).map_or(seat.id.0, |person| person.0);
        let games = self.games_today.entry(who).or_default();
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
        self.steps_in_hand.push(Step { seat: seat.id, before, after, reason });
        if after.is_at_top() && self.rules.top_rank_wins() && !self.victors.contains(&seat.id) {
            self.victors.push(seat.id);
            self.last_day = Some(entry.day);
            self.remark(index, StepReason::CampaignWon { side: seat.side, rank: after.rank });
        }
    }

    /// A step that explains and moves nothing.
    fn remark(&mut self, index: usize, reason: StepReason) {
        let Record { seat, career, .. } = self.records[index];
        self.steps_in_hand.push(Step { seat: seat.id, before: career, after: career, reason });
    }

    fn notify(&mut self, entry: &Entry, seat: Option<SeatId>, kind: NoticeKind) {
        self.notices.push(Notice { entry: entry.id, day: entry.day, seat, kind });
    }
}
