//! The names that a log gives: its players', and those of alien figures.

use super::cursor::{Cursor, Read, shortened, spells};
use super::lexer::fold;
use super::words::{self, HeaderWord, MapWord, PlayWord, Verb, Word};
use crate::log::Reference;
use crate::{Expected, FigureName, Kind, Reason, Side, Square, Weapon, limits};

#[derive(Clone, Default)]
pub(crate) struct Names {
    players: Vec<(String, Side)>,
    /// Each with the square on which its figure arrived.
    aliases: Vec<(String, Square)>,
}

impl Names {
    pub(super) fn add_player(&mut self, name: &str, side: Side) {
        if self.players.iter().all(|(_, seated)| *seated != side) {
            self.players.push((fold(name).into_owned(), side));
        }
    }

    /// A side, by its own name or by its player's.
    pub(super) fn side(&self, cursor: &mut Cursor) -> Read<Side> {
        self.side_among(cursor, &Side::ALL, Expected::Side)
    }

    pub(super) fn chapter(&self, cursor: &mut Cursor) -> Read<Side> {
        self.side_among(cursor, &Side::CHAPTERS, Expected::Chapter)
    }

    fn side_among(&self, cursor: &mut Cursor, sides: &[Side], expected: Expected) -> Read<Side> {
        let before = *cursor;
        let players = || self.players.iter().filter(|(_, side)| sides.contains(side));
        let longest = |tokens| {
            players().filter_map(|(name, _)| Some((name, spells(tokens, name)?))).max_by_key(|found| found.1)
        };
        let player = cursor.take(longest);
        let after_player = std::mem::replace(cursor, before);
        let side = cursor.maybe().filter(|side| sides.contains(side));
        if let Some(side) = side.filter(|_| cursor.rest().len() <= after_player.rest().len()) {
            return Ok(side);
        }
        *cursor = after_player;
        let mut hers = players().filter(|(name, _)| Some(name) == player).map(|(_, side)| *side);
        match (hers.next(), hers.next()) {
            (Some(side), None) => Ok(side),
            (Some(first), Some(second)) => {
                Err(before.blame(Reason::ambiguous(first.initials(), second.initials())))
            }
            _ => {
                Err(before
                    .expected(expected, Side::spellings().chain(players().map(|(name, _)| name.as_str()))))
            }
        }
    }

    pub(super) fn maybe_figure(&self, cursor: &mut Cursor) -> Option<Reference> {
        let alias = |tokens| {
            let spelled = self.aliases.iter().enumerate().filter_map(|(number, (name, square))| {
                Some((Reference::Alias { number, square: *square }, spells(tokens, name)?))
            });
            spelled.max_by_key(|found| found.1)
        };
        let name = cursor.parsed().map(Reference::Name);
        name.or_else(|| cursor.take(alias)).or_else(|| by_kind(cursor))
    }

    pub(super) fn figure(&self, cursor: &mut Cursor) -> Read<Reference> {
        self.maybe_figure(cursor)
            .ok_or_else(|| cursor.expected(Expected::Figure, Kind::spellings().chain(self.aliases())))
    }

    pub(super) fn aliases(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().map(|(name, _)| name.as_str())
    }

    /// Takes `as NAME` off the end of a line before the rest is read, so that a slip there blames no later line.
    pub(super) fn take_alias(&mut self, cursor: &mut Cursor) -> Read<Option<usize>> {
        let tokens = cursor.rest();
        let Some(at) = tokens.iter().position(|token| words::AS.contains(&&*token.word)) else {
            return Ok(None);
        };
        let at_name = Cursor::new(&tokens[at + 1..]);
        let written = { at_name }.long_name()?;
        let name = fold(&written).into_owned();
        if means_something(at_name) || self.aliases.len() >= limits::ALIASES {
            return Err(at_name.blame(Reason::NameTaken { found: shortened(&written) }));
        }
        *cursor = Cursor::new(&tokens[..at]);
        let square = tokens.iter().find_map(|token| token.word.parse().ok()).unwrap_or(Square::FIRST);
        let known = self.aliases().position(|known| known == name);
        let number = known.unwrap_or(self.aliases.len());
        self.aliases.splice(number..number + usize::from(known.is_some()), [(name, square)]);
        Ok(Some(number))
    }
}

fn by_kind(cursor: &mut Cursor) -> Option<Reference> {
    let kind = cursor.maybe()?;
    let places = |word: &str| words::ON.contains(&word) || word.parse::<Square>().is_ok();
    let is_placed = cursor.rest().first().is_some_and(|token| places(&token.word));
    let square = if is_placed { cursor.parsed() } else { None };
    Some(square.map_or(Reference::Kind(kind), |square| Reference::KindOn(kind, square)))
}

fn means_something(name: Cursor) -> bool {
    fn is<W: Word>(mut name: Cursor) -> bool {
        name.maybe::<W>().is_some()
    }
    let keywords =
        [words::DICE, words::WITH, words::OVER, words::MISS, words::TOTAL, words::HELD, words::ROUND];
    let vocabulary = [is::<Kind>, is::<Weapon>, is::<Verb>, is::<PlayWord>, is::<HeaderWord>, is::<MapWord>];
    let first = name.rest().first().map_or("", |token| &token.word);
    first.parse::<FigureName>().is_ok()
        || first.starts_with(|sign: char| sign.is_ascii_digit())
        || words::is_filler(first)
        || keywords.iter().any(|keyword| { name }.eat(keyword))
        || vocabulary.iter().any(|is| is(name))
}
