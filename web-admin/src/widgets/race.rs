//! The chart of the race to the top rank.

use askama::Template;
use domain::campaign::Career;
use engine::Side;
use service::{Episode, Standing};

use super::career;
use crate::frame::{Html, Page};

/// More lines than this cannot be told apart.
const MOST_RUNNERS: usize = 8;
/// The height of a name, in hundredths of the chart's.
const NAME_HEIGHT: f32 = 7.5;

/// One career, at the start and after each entry of the campaign.
struct Runner {
    name: String,
    side: Side,
    careers: Vec<Career>,
}

struct Line<'a> {
    runner: &'a Runner,
    points: String,
    end: f32,
    name_at: f32,
    /// Tells apart the lines of one side.
    dashes: usize,
}

#[derive(Template)]
#[template(path = "widgets/race.html")]
struct Chart<'a> {
    page: &'a Page,
    lines: Vec<Line<'a>>,
    /// Each rank and how far down it lies.
    ranks: Vec<(u8, f32)>,
}

/// The leaders through the latest episodes, which come newest first.
pub(crate) fn chart(page: &Page, rows: &[Standing], latest: &[Episode]) -> Html {
    let runners: Vec<_> = rows.iter().take(MOST_RUNNERS).map(|row| runner(page, row, latest)).collect();
    let mut lines: Vec<_> = (0..runners.len()).map(|index| line(&runners, index)).collect();
    lines.sort_by(|one, other| one.end.total_cmp(&other.end));
    spread_names(&mut lines);
    let ranks = (0..=Career::TOP_RANK).map(|rank| (rank, depth(Career { rank, awards: 0 }))).collect();
    Html::of(&Chart { page, lines, ranks })
}

/// Works back from where the career stands now, so the story need not be read from its start.
fn runner(page: &Page, row: &Standing, latest: &[Episode]) -> Runner {
    let mut careers = vec![row.career];
    for episode in latest {
        let first_step = episode.effects.steps.iter().find(|step| step.seat.id == row.seat.id);
        careers.insert(0, first_step.map_or(careers[0], |step| step.before));
    }
    Runner { name: career::holder(page, &row.seat), side: row.seat.side, careers }
}

fn line(runners: &[Runner], index: usize) -> Line<'_> {
    let runner = &runners[index];
    // Level careers would hide each other.
    let nudge = 0.5 * (index as f32 - (runners.len() - 1) as f32 / 2.0);
    let depths: Vec<f32> = runner.careers.iter().map(|career| depth(*career) + nudge).collect();
    let stride = 100.0 / (depths.len().max(2) - 1) as f32;
    let points: Vec<_> =
        depths.iter().enumerate().map(|(at, y)| format!("{:.2},{y:.1}", at as f32 * stride)).collect();
    let end = depths.last().copied().unwrap_or(100.0);
    let dashes = runners[..index].iter().filter(|other| other.side == runner.side).count() % 4;
    Line { runner, points: points.join(" "), end, name_at: end, dashes }
}

/// How far below the top rank a career is, from 0 to 100. Four awards fall just short of the next rank.
fn depth(career: Career) -> f32 {
    let awards = career.awards.min(Career::RANK_PRICE) as f32 / (Career::RANK_PRICE + 1) as f32;
    (100.0 - 100.0 * (f32::from(career.rank) + awards) / f32::from(Career::TOP_RANK)).max(0.0)
}

/// Moves names apart where lines end close together, keeping all of them inside the chart.
fn spread_names(lines: &mut [Line]) {
    let (mut highest, mut lowest) = (0.0, 100.0);
    for line in lines.iter_mut() {
        line.name_at = line.name_at.max(highest);
        highest = line.name_at + NAME_HEIGHT;
    }
    for line in lines.iter_mut().rev() {
        line.name_at = line.name_at.min(lowest);
        lowest = line.name_at - NAME_HEIGHT;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn level_careers_keep_their_names_apart_and_inside() {
        let runner = |_| Runner { name: String::new(), side: Side::Alien, careers: vec![Career::START; 2] };
        let runners: Vec<_> = (0..MOST_RUNNERS).map(runner).collect();
        let mut lines: Vec<_> = (0..MOST_RUNNERS).map(|index| line(&runners, index)).collect();
        spread_names(&mut lines);
        assert!(lines.iter().all(|line| (0.0..=100.0).contains(&line.name_at)));
        assert!(lines.windows(2).all(|pair| pair[1].name_at - pair[0].name_at >= NAME_HEIGHT));
    }
}
