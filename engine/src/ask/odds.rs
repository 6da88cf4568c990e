//! The exact odds of an attack, from putting each roll to the judge.

use std::collections::BTreeMap;

use serde::Serialize;

use super::reroll::{self, Showing};
use crate::judge::Table;
use crate::log::{Action, Roll, Statement};
use crate::notation::read_draft;
use crate::ship::Id;
use crate::{Breach, Dice, Expected, Figure, Game, Reason, Rule, Square};

/// No squad can have more; only a faulty header gives it more cards.
const MOST_REROLLS: u8 = 2;

/// What an attack may do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Odds {
    /// The attacker's dice.
    pub dice: Dice,
    /// His re-rolls. They are taken to go on removing the target, then on wounding it, then on a high total.
    pub rerolls: u8,
    /// The defender's dice, hand-to-hand.
    pub defence: Option<Dice>,
    /// The squares that it reaches.
    pub hits: Vec<Square>,
    /// The target, and then each other figure that some roll would harm.
    pub figures: Vec<FigureOdds>,
}

/// What an attack may do to one figure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct FigureOdds {
    /// The figure, before the attack.
    pub figure: Figure,
    /// That it loses at least one life.
    pub wounded: Chance,
    /// That it is removed.
    pub removed: Chance,
}

/// A probability, as a fraction in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Chance {
    /// The numerator.
    pub ways: u64,
    /// The denominator.
    pub of: u64,
}

impl Chance {
    fn new(ways: u64, of: u64) -> Self {
        let (mut common, mut rest) = (of, ways);
        while rest > 0 {
            (common, rest) = (rest, common % rest);
        }
        Self { ways: ways / common, of: of / common }
    }
}

/// By figure id, in how many of the defender's throws it is wounded, and removed.
type Harm = BTreeMap<u8, [u64; 2]>;

impl Game {
    /// The odds of a `fire` or `melee` line, or why it is not legal. Any dice that it has are ignored.
    ///
    /// ```
    /// use starquest_engine::{Context, Game};
    ///
    /// let position = "map crossroads
    ///     squad UM Ada commander heavy-bolter marines bolter bolter bolter plasma-gun
    ///     place UM1 f1
    ///     place ork k1";
    /// let odds = Game::read(position, &Context::default()).odds("UM1 fire k1").unwrap();
    /// assert_eq!((odds.figures[0].removed.ways, odds.figures[0].removed.of), (1, 3));
    /// ```
    pub fn odds(&self, line: &str) -> Result<Odds, Breach> {
        let no_attack = || Reason::Missing { expected: Expected::Dice }.under(Rule::Syntax);
        let unreadable =
            || self.faults.first().map_or_else(no_attack, |fault| fault.reason.clone().under(fault.rule));
        let table = self.table.as_ref().ok_or_else(unreadable)?;
        let mut statement = read_draft(line, &self.names).map_err(|reason| reason.under(Rule::Syntax))?;
        statement.rolls_mut().into_iter().for_each(|roll| *roll = Roll::BLANK);
        let (attacker, target) = match &mut statement {
            Statement::Act(attacker, Action::Melee(fight)) => (*attacker, fight.target),
            Statement::Act(attacker, Action::Fire(shot)) => {
                shot.targets = vec![(shot.targets[0].0, None)];
                (*attacker, shot.targets[0].0)
            }
            _ => return Err(no_attack()),
        };
        let attacker = table.piece_named(attacker);
        let table = attacker.map_or_else(|| table.clone(), |id| table.fresh_for(id));
        let after = table.trial(&mut statement.clone())?;
        let mut rolls = after.rolls();
        let ((dice, rerolls), defence) =
            (rolls.next().ok_or_else(no_attack)?, rolls.next().map(|(dice, _)| dice));
        let target =
            attacker.and_then(|id| table.piece_seen(id, target)).filter(|&id| !table.ship[id].is_blip());
        let figures = table.figure_odds(
            &statement,
            target,
            dice,
            rerolls.min(MOST_REROLLS),
            defence.unwrap_or_default(),
        );
        Ok(Odds { dice, rerolls, defence, hits: after.hits(), figures })
    }
}

impl Table {
    fn figure_odds(
        &self,
        attack: &Statement,
        target: Option<Id>,
        dice: Dice,
        rerolls: u8,
        defence: Dice,
    ) -> Vec<FigureOdds> {
        let defences = reroll::spread(defence, 0, &|_| [0; 3]);
        let mut harms: BTreeMap<Showing, Harm> = BTreeMap::new();
        for (hand, _) in reroll::throws(dice) {
            harms.entry(reroll::showing(&hand)).or_insert_with(|| self.harm(attack, &hand, &defences));
        }
        let worth = |showing: Showing| {
            let [wounded, removed] =
                target.and_then(|id| harms[&showing].get(&id.0).copied()).unwrap_or_default();
            [removed, wounded, showing.total.into()]
        };
        let mut total: Harm = target.map(|id| (id.0, [0; 2])).into_iter().collect();
        for (showing, ways) in reroll::spread(dice, rerolls, &worth) {
            harms[&showing]
                .iter()
                .for_each(|(&id, harm)| add(&mut total, id, harm.map(|times| times * ways)));
        }
        let throws = 6_u64.pow((dice.count() + rerolls + defence.count()).into());
        let odds = total.into_iter().map(|(id, harm)| {
            let [wounded, removed] = harm.map(|ways| Chance::new(ways, throws));
            FigureOdds { figure: self.ship[Id(id)].to_figure(Id(id)), wounded, removed }
        });
        let mut odds: Vec<_> = odds.collect();
        odds.sort_by_key(|odds| Some(Id(odds.figure.id)) != target);
        odds
    }

    fn harm(&self, attack: &Statement, hand: &[u8], defences: &reroll::Spread) -> Harm {
        let mut harm = Harm::new();
        for (defence, &ways) in defences {
            let mut attack = attack.clone();
            let rolls = [Roll::of(hand.iter().copied()), Roll::Total(defence.total)];
            attack.rolls_mut().into_iter().zip(rolls).for_each(|(roll, rolled)| *roll = rolled);
            self.share_out(&mut attack);
            let after = self.as_played(&mut attack);
            for (id, _) in self.ship.aboard().filter(|&(id, piece)| after.ship[id].life < piece.life) {
                add(&mut harm, id.0, [ways, if after.ship[id].life == 0 { ways } else { 0 }]);
            }
        }
        harm
    }
}

fn add(harm: &mut Harm, id: u8, [wounded, removed]: [u64; 2]) {
    let sum = harm.entry(id).or_default();
    *sum = [sum[0] + wounded, sum[1] + removed];
}
