//! The chart of a player's rating, game by game.

use askama::Template;
use engine::Side;
use service::RatingPoint;

use crate::frame::{Html, Page};

/// More dots than this would hide the line.
const MOST_DOTS: usize = 40;

#[derive(Template)]
#[template(path = "widgets/rating_chart.html")]
struct Chart<'a> {
    page: &'a Page,
    history: &'a [RatingPoint],
    line: String,
    /// Each game's side, and how far across and down it lies, from 0 to 100.
    dots: Vec<(Side, f32, f32)>,
    /// Each labelled rating, and how far down it lies.
    levels: Vec<(i32, f32)>,
}

pub(crate) fn chart(page: &Page, history: &[RatingPoint]) -> Html {
    let levels = levels(history.iter().map(|point| point.rating));
    let (lowest, highest) = (levels[0] as f32, levels[levels.len() - 1] as f32);
    let down = |rating: f32| 100.0 * (highest - rating) / (highest - lowest);
    let across = |index: usize| 100.0 * (index as f32 + 0.5) / history.len() as f32;
    let mut dots: Vec<_> = history
        .iter()
        .enumerate()
        .map(|(index, point)| (point.side, across(index), down(point.rating)))
        .collect();
    let line = Vec::from_iter(dots.iter().map(|(_, x, y)| format!("{x:.2},{y:.2}"))).join(" ");
    if dots.len() > MOST_DOTS {
        dots.clear();
    }
    let levels = levels.into_iter().map(|level| (level, down(level as f32))).collect();
    Html::of(&Chart { page, history, line, dots, levels })
}

/// At least two round figures that span the ratings and 0, where everybody starts.
fn levels(ratings: impl Iterator<Item = f32>) -> Vec<i32> {
    let (lowest, highest) =
        ratings.fold((0.0, 1.0), |(low, high), rating| (rating.min(low), rating.max(high)));
    let step: f32 = if highest - lowest > 25.0 { 10.0 } else { 5.0 };
    ((lowest / step).floor() as i32..=(highest / step).ceil() as i32)
        .map(|level| level * step as i32)
        .collect()
}
