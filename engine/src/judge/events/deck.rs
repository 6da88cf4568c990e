use crate::judge::hand::take_one;
use crate::judge::{Ruling, forbid};
use crate::{Event, Reason, Rule, Side};

/// The alien's event cards, and what those already played have left behind.
#[derive(Clone)]
pub(crate) struct Deck {
    /// The cards that he can still draw.
    pub cards: Vec<Event>,
    pub held: Vec<Event>,
    /// His turns so far, each of which takes a card.
    pub turns: u32,
    pub secondary_exists: bool,
    /// The event that weighs on a squad's next turn.
    pub(super) curse: Option<(Side, Event)>,
}

impl Deck {
    pub(in crate::judge) fn new(held: Vec<Event>) -> Self {
        let mut cards =
            Event::ALL.iter().flat_map(|&event| std::iter::repeat_n(event, event.copies().into())).collect();
        for event in &held {
            take_one(&mut cards, event);
        }
        Self { cards, held, turns: 0, secondary_exists: false, curse: None }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.turns >= Event::DECK.into()
    }

    pub(in crate::judge) fn take_curse(&mut self, side: Side) -> Option<Event> {
        self.curse.take_if(|(cursed, _)| *cursed == side).map(|(_, event)| event)
    }

    pub(crate) fn pile(&self, held: bool) -> &[Event] {
        if held { &self.held } else { &self.cards }
    }

    pub(super) fn play(&mut self, event: Event, held: bool) -> Ruling {
        let (named, other) =
            if held { (&mut self.held, &mut self.cards) } else { (&mut self.cards, &mut self.held) };
        let missing = !take_one(named, &event);
        let reason = match (missing && take_one(other, &event), held) {
            (_, true) => Reason::EventNotHeld { event },
            (true, false) => Reason::EventIsHeld { event },
            (false, false) => Reason::EventPlayed { event },
        };
        forbid(missing, reason, Rule::EventDeck)
    }
}
