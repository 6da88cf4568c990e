//! Reads a whole log, sending each line to the reader for its first word.

use super::cursor::{Cursor, Read, Unreadable};
use super::header::HeaderReader;
use super::names::Names;
use super::words::{self, HeaderWord, MapWord, PlayWord, Word};
use super::{action, each_statement, lexer, play};
use crate::log::{Log, Statement};
use crate::{Context, Expected, Fault, FigureName, Reason, Square};

/// All of a log that can be read, and a fault for each line that cannot.
pub(crate) struct Reading {
    pub log: Log,
    pub names: Names,
    pub faults: Vec<Fault>,
    /// Whether the whole header could be read, so that play can be judged by it.
    pub sound_header: bool,
}

pub(crate) fn read_log(text: &str, context: &Context) -> Reading {
    let mut reader = LogReader {
        header: HeaderReader::new(context),
        names: Names::default(),
        play: Vec::new(),
        first_turn: None,
    };
    let mut faults = each_statement(text, |line, cursor| reader.read(line, cursor));
    let (header, lacks) = reader.header.finish(reader.first_turn);
    let sound_header = lacks.is_empty() && faults.iter().all(|fault| Some(fault.line) >= reader.first_turn);
    faults.extend(lacks);
    Reading { log: Log { header, play: reader.play }, names: reader.names, faults, sound_header }
}

struct LogReader<'c> {
    header: HeaderReader<'c>,
    names: Names,
    play: Vec<(usize, Statement)>,
    first_turn: Option<usize>,
}

impl LogReader<'_> {
    fn read(&mut self, line: usize, mut cursor: Cursor) -> Read<()> {
        let cursor = &mut cursor;
        // Most lines start with a figure's name, which is no other word.
        if { *cursor }.parsed::<FigureName>().is_none() {
            skip_round(cursor, &self.names);
            if cursor.is_done() {
                return Ok(());
            }
            if let Some(word) = cursor.maybe() {
                self.in_header()?;
                return self.header.read_map(word, cursor);
            }
            if let Some(word) = cursor.maybe() {
                // In play, `rinforzi orco a11` can only bring one on.
                let names_square = cursor.rest().iter().any(|token| token.word.parse::<Square>().is_ok());
                if word == HeaderWord::Reinforcements && names_square && self.first_turn.is_some() {
                    let statements = play::statements(PlayWord::Reinforce, cursor, &mut self.names)?;
                    return cursor.end().and_then(|()| self.add(line, statements));
                }
                self.in_header()?;
                return self.header.read(line, word, cursor, &mut self.names);
            }
        }
        if { *cursor }.eat(words::TURN) {
            self.first_turn.get_or_insert(line);
        }
        let Some(statements) = play_line(cursor, &mut self.names)? else {
            return Err(self.unknown_word(line, cursor));
        };
        self.add(line, statements)
    }

    fn add(&mut self, line: usize, statements: Vec<Statement>) -> Read<()> {
        self.first_turn.ok_or(Reason::PlayBeforeTurn)?;
        self.play.extend(statements.into_iter().map(|statement| (line, statement)));
        Ok(())
    }

    fn in_header(&self) -> Result<(), Reason> {
        self.first_turn.map_or(Ok(()), |_| Err(Reason::HeaderAfterTurn))
    }

    fn unknown_word(&mut self, line: usize, cursor: &Cursor) -> Unreadable {
        let of_play = PlayWord::spellings().chain(self.names.aliases());
        if self.first_turn.is_some() {
            return cursor.expected(Expected::Statement, of_play);
        }
        let known = HeaderWord::spellings().chain(MapWord::spellings()).chain(of_play);
        let unreadable = cursor.expected(Expected::Statement, known);
        match &unreadable.reason {
            Reason::Misspelled { nearest, .. } if words::TURN.contains(&nearest.as_str()) => {
                self.first_turn = Some(line)
            }
            _ => self.header.skip_unknown_line(),
        }
        unreadable
    }
}

/// Reads one line of play that may lack its dice, which are then blank.
pub(crate) fn read_draft(text: &str, names: &Names) -> Result<Statement, Reason> {
    let read = |dice: &str| {
        let (mut tokens, mut extra) = (Vec::new(), Vec::new());
        lexer::split(text, &mut tokens)?;
        lexer::split(dice, &mut extra)?;
        tokens.append(&mut extra);
        let mut cursor = Cursor::new(&tokens);
        let first = play_line(&mut cursor, &mut names.clone()).map(|read| read?.into_iter().next());
        let unknown = || cursor.expected(Expected::Statement, PlayWord::spellings());
        first.and_then(|first| first.ok_or_else(unknown)).map_err(|unreadable| unreadable.reason)
    };
    read("").or_else(|reason| read("total 0").or_else(|_| read("total 0 vs total 0")).map_err(|_| reason))
}

/// The statements of a line of play, unless its first word starts none.
fn play_line(cursor: &mut Cursor, names: &mut Names) -> Read<Option<Vec<Statement>>> {
    let names_figure = { *cursor }.parsed::<FigureName>().is_some();
    let statements = if !names_figure && let Some(word) = cursor.maybe() {
        play::statements(word, cursor, names)?
    } else if let Some(figure) = names.maybe_figure(cursor) {
        vec![Statement::Act(figure, action::action(cursor, names)?)]
    } else {
        return Ok(None);
    };
    cursor.end().map(|()| Some(statements))
}

/// `Round 2` says nothing that the turns do not.
fn skip_round(cursor: &mut Cursor, names: &Names) {
    let mut after = *cursor;
    if after.eat(words::ROUND) && after.number(0..=u8::MAX).is_ok() {
        let starts_turn =
            !after.is_done() && { *cursor }.eat(words::TURN) && names.side(&mut { after }).is_ok();
        if !starts_turn {
            *cursor = after;
        }
    }
}
