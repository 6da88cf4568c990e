use serde::Serialize;

use crate::geometry::Step;
use crate::judge::Table;
use crate::log::{Action, Fight, Reference, Roll, Shot};
use crate::ship::Id;
use crate::{Dice, Equipment, FigureName, Square, Weapon};

/// An attack that a figure can make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema), schema(as = AttackChoice))]
#[non_exhaustive]
pub struct Attack {
    /// The square aimed at.
    pub target: Square,
    /// The figure on it, if any.
    pub figure: Option<FigureName>,
    /// What is fired; nothing for hand-to-hand.
    pub weapon: Option<Weapon>,
    /// Whether it uses up the melta bomb.
    pub melta_bomb: bool,
    /// Whether the dreadnought fires over the figure next to it.
    pub over: bool,
    /// The dice to roll.
    pub dice: Dice,
    /// How many re-rolls its cards give.
    pub rerolls: u8,
    /// The defender's dice, hand-to-hand.
    pub defence: Option<Dice>,
    /// The line, less ` dice 1 2` and ` vs 0 1`. A cannon's names its first target: see
    /// [`Game::share_out`](crate::Game::share_out).
    pub line: String,
}

impl Table {
    pub(super) fn attacks(&self, id: Id) -> Vec<Attack> {
        let attacks = self.attack_candidates(id, true).into_iter().filter_map(|(target, action)| {
            let (weapon, melta_bomb, over) = match &action {
                Action::Fire(shot) => (shot.weapon.or(self.ship[id].weapon), false, shot.over),
                other => (None, matches!(other, Action::Melee(Fight { melta_bomb: true, .. })), false),
            };
            let statement = self.deed(id, action);
            let after = self.after(&statement)?;
            let mut rolls = after.rolls();
            let ((dice, rerolls), defence) = (rolls.next()?, rolls.next().map(|(dice, _)| dice));
            let figure = self.ship.figure_at(target).map(|other| self.ship[other].figure_name());
            Some(Attack {
                target,
                figure,
                weapon,
                melta_bomb,
                over,
                dice,
                rerolls,
                defence,
                line: statement.without_dice(),
            })
        });
        attacks.collect()
    }

    /// The attacks worth putting to the judge, each with the square that it aims at.
    pub(crate) fn attack_candidates(&self, id: Id, at_empty_squares: bool) -> Vec<(Square, Action)> {
        let piece = &self.ship[id];
        let name = |square| match self.ship.figure_at(square).and_then(|other| self.ship[other].name) {
            Some(marine) => Reference::Name(FigureName::Marine(marine)),
            None => square.into(),
        };
        let mut candidates = Vec::new();
        for weapon in self.weapons(id).filter(|&weapon| self.check_attack(id, Some(weapon)).is_ok()) {
            let named = Some(weapon).filter(|_| piece.is_dreadnought() || piece.weapon != Some(weapon));
            for target in self.aims(id, weapon, at_empty_squares) {
                let shot = |over| {
                    (
                        target,
                        Action::Fire(Shot {
                            targets: vec![(name(target), None)],
                            weapon: named,
                            over,
                            roll: Roll::BLANK,
                        }),
                    )
                };
                candidates.push(shot(false));
                let shielded = || {
                    self.plasma_line(id, target)
                        .first()
                        .is_some_and(|&next| next != target && self.ship.figure_at(next).is_some())
                };
                candidates.extend(
                    (piece.is_dreadnought() && weapon == Weapon::PlasmaGun && shielded()).then(|| shot(true)),
                );
            }
        }
        let bombs: &[bool] =
            if self.hand(piece.side()).holds(Equipment::MeltaBomb) { &[false, true] } else { &[false] };
        for (_, target) in
            self.others(id).filter(|&(other, _)| !piece.is_blip() && self.reach(id, other).is_some())
        {
            let fight = |&melta_bomb: &bool| Fight {
                target: name(target),
                melta_bomb,
                attack: Roll::BLANK,
                defence: Roll::BLANK,
            };
            candidates.extend(bombs.iter().map(|bomb| (target, Action::Melee(fight(bomb)))));
        }
        candidates
    }

    /// The other figures on the board, each by the square that names it.
    pub(crate) fn others(&self, id: Id) -> impl Iterator<Item = (Id, Square)> {
        self.ship
            .aboard()
            .filter(move |&(other, piece)| other != id && !piece.is_blip())
            .map(|(other, piece)| (other, piece.square))
    }

    fn aims(&self, id: Id, weapon: Weapon, at_empty_squares: bool) -> Vec<Square> {
        let piece = &self.ship[id];
        let in_sight = |&square: &Square| self.ship.sight(id, piece.square, square).is_ok();
        let mut squares: Vec<Square> = match weapon {
            _ if !weapon.hits_area() => self
                .others(id)
                .filter(|&(other, _)| self.can_aim_at(id, other))
                .map(|(_, square)| square)
                .collect(),
            _ if piece.is_docked() => {
                self.ship.map().dock(piece.side()).into_iter().flat_map(|dock| dock.squares).collect()
            }
            Weapon::PlasmaGun => {
                let rays = piece
                    .squares()
                    .flat_map(|from| Step::ALL.map(|step| self.ship.terrain().ray(from, step)));
                rays.flatten().collect()
            }
            _ if at_empty_squares => self.ship.map().squares().filter(in_sight).collect(),
            _ => self.others(id).flat_map(|(other, _)| self.ship[other].squares()).filter(in_sight).collect(),
        };
        squares.retain(|&square| at_empty_squares || self.ship.figure_at(square).is_some());
        squares.sort();
        squares.dedup();
        squares
    }
}
