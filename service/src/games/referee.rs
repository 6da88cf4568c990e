//! Judges a post: every line must keep the rules and be its writer's to write.

use engine::{Context, Expected, Fault, Frame, Game, Marine, Reason, Side};

use crate::{Error, Result, judging};

pub(super) struct Referee<'a> {
    /// The log so far.
    pub log: &'a str,
    /// Whose move it is.
    pub side: Side,
    /// The marine whose scan awaits its answer.
    pub scanner: Option<Marine>,
}

pub(super) struct Accepted {
    /// In the strict notation, each ended.
    pub lines: String,
    /// The marine whose scan the post asks for.
    pub scanner: Option<Marine>,
}

impl Referee<'_> {
    pub(super) fn judge(&self, text: &str, roll: bool) -> Result<Accepted> {
        let mut lines: Vec<String> = engine::lines(text.trim_end()).map(str::to_owned).collect();
        self.blank_repeated_turn(&mut lines)?;
        if roll {
            self.roll_last(&mut lines)?;
        }
        let (mut frames, mut faults) = self.play(&lines)?;
        let scanner = frames.last().filter(|_| !self.side.is_alien()).and_then(bare_scan);
        if scanner.is_some() {
            // How many blips the scan must bring is for the alien to get right.
            frames.pop();
            faults.retain(|fault| !matches!(fault.reason, Reason::BlipsKeptBack { .. }));
        }
        self.require_own(&frames, faults.first())?;
        if let Some(fault) = faults.into_iter().next() {
            return Err(self.refusal(fault));
        }
        if frames.is_empty() && scanner.is_none() {
            return Err(Error::Required { field: "text".to_owned() });
        }
        Ok(Accepted { lines: frames.iter().flat_map(|frame| [&frame.text, "\n"]).collect(), scanner })
    }

    /// A forum's post opens with its own `turn` line, which the side before has already written here.
    fn blank_repeated_turn(&self, lines: &mut [String]) -> Result<()> {
        let handed_over = self.log.lines().last().filter(|last| last.starts_with("turn "));
        let (frames, _) = self.play(lines)?;
        if let Some(first) = frames.first().filter(|first| Some(first.text.as_str()) == handed_over) {
            lines[self.line_in_post(first.line) - 1].clear();
        }
        Ok(())
    }

    /// Only the last line, or a later line that fits only some rolls could pick among them.
    fn roll_last(&self, lines: &mut [String]) -> Result<()> {
        let faults = engine::adjudicate(&self.extended(lines)).faults;
        let Some((last, before)) = lines.split_last_mut() else { return Ok(()) };
        if let Some(earlier) = faults.iter().find(|fault| self.line_in_post(fault.line) <= before.len()) {
            return Err(self.refusal(earlier.clone()));
        }
        // A cannon's shares would fit only some rolls too.
        if !faults.first().is_some_and(lacks_dice) || last.contains(':') {
            return Err(Error::NothingToRoll { field: "text".to_owned() });
        }
        *last = judging::roll(&Game::read(&self.extended(before), &Context::default()), last, "text")?;
        Ok(())
    }

    /// The frames and the faults of the new lines.
    fn play(&self, lines: &[String]) -> Result<(Vec<Frame>, Vec<Fault>)> {
        let log = self.extended(lines);
        let game = Game::read(&log, &Context::default());
        let frames = judging::replay_of(&game, &log)?.map(|replay| replay.frames).unwrap_or_default();
        let earlier = self.log.lines().count();
        Ok((frames.into_iter().filter(|frame| frame.line > earlier).collect(), game.verdict().faults))
    }

    /// What is wrong on an earlier line is told first.
    fn require_own(&self, frames: &[Frame], fault: Option<&Fault>) -> Result<()> {
        let field = "text".to_owned();
        if let (Some(marine), Some(first)) = (self.scanner, frames.first())
            && !first.text.starts_with(&format!("{marine} scan"))
        {
            return Err(Error::ScanUnanswered { field, marine });
        }
        let sound = frames.iter().take_while(|frame| fault.is_none_or(|fault| frame.line < fault.line));
        let foreign =
            sound.filter_map(|frame| Some((frame.line, frame.by?))).find(|&(_, by)| by != self.side);
        foreign.map_or(Ok(()), |(line, side)| {
            Err(Error::NotYourLine { field, line: self.line_in_post(line), side })
        })
    }

    fn refusal(&self, fault: Fault) -> Error {
        let line = self.line_in_post(fault.line);
        Error::FaultyPost { field: "text".to_owned(), line, rule: fault.rule, reason: fault.reason }
    }

    fn extended(&self, lines: &[String]) -> String {
        format!("{}{}", self.log, lines.join("\n"))
    }

    fn line_in_post(&self, line: usize) -> usize {
        line.saturating_sub(self.log.lines().count()).max(1)
    }
}

fn lacks_dice(fault: &Fault) -> bool {
    use Reason::{Missing, Misspelled, Unexpected};
    matches!(
        fault.reason,
        Missing { expected: Expected::Dice }
            | Unexpected { expected: Expected::Dice, .. }
            | Misspelled { expected: Expected::Dice, .. }
    )
}

fn bare_scan(frame: &Frame) -> Option<Marine> {
    frame.text.strip_suffix(" scan")?.parse().ok()
}
