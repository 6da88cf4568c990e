//! From a line's waypoints to the squares stepped on, and back.

use crate::geometry::Step;
use crate::log::{Action, Route};
use crate::ship::{Routes, Walker};
use crate::{Breach, Kind, Reason, Rule, Side, Square, limits};

/// The squares that a move steps on. Where no way leads to a waypoint, the path jumps.
pub(super) struct Plot {
    pub path: Vec<Square>,
    pub steps: usize,
    /// Two paths fit the line, and they reveal different blips.
    pub doubt: Option<Breach>,
}

/// A leg that is not a straight line, and where it lies in the path.
struct Crooked<'s> {
    routes: Routes<'s>,
    span: std::ops::Range<usize>,
}

pub(super) fn plot(walker: Walker, waypoints: &[Square], steps_left: usize) -> Plot {
    let mut plot = Plot { path: Vec::new(), steps: 0, doubt: None };
    let (mut crooked, mut lost) = (Vec::new(), false);
    for &to in waypoints {
        let from = plot.path.last().copied().or(walker.start());
        let (distance, before) = (from.map_or(1, |from| from.distance(to).into()), plot.path.len());
        let in_line = from.and_then(|from| Some((from, Step::along(from, to)?)));
        match in_line {
            _ if distance == 0 => continue,
            _ if plot.steps + distance > limits::STEPS => {}
            Some((from, step)) => {
                plot.path.extend(
                    std::iter::successors(from.step(step), |square| square.step(step)).take(distance),
                );
            }
            None if from.is_none() && walker.landing_squares().any(|landing| landing == to) => {
                plot.path.push(to)
            }
            None if walker.piece().is_doubtful() || plot.steps > steps_left || lost => {}
            None => {
                if let Some(routes) = search(walker, from, to, steps_left.saturating_sub(plot.steps)) {
                    plot.path.extend(routes.path_to(to).unwrap_or_default());
                    crooked.push(Crooked { routes, span: before..plot.path.len() });
                }
            }
        }
        if plot.path.len() == before {
            lost = true;
            plot.path.push(to);
        }
        plot.steps += distance.max(plot.path.len() - before);
    }
    if walker.piece().name.is_some() && plot.steps <= steps_left && !crooked.is_empty() {
        plot.doubt = doubt(walker, &plot.path, &crooked);
    }
    plot
}

/// The ways that are legal or, failing that, those that show best what is wrong.
fn search(walker: Walker<'_>, from: Option<Square>, to: Square, steps_left: usize) -> Option<Routes<'_>> {
    let unasked = Walker { consent: &[], ..walker };
    let attempts = [
        (unasked, steps_left, true),
        (walker, steps_left, true),
        (walker, steps_left, false),
        (walker, limits::STEPS, false),
        (Walker { consent: &Side::ALL, ..walker }, limits::STEPS, false),
    ];
    let mut found =
        attempts.into_iter().map(|(walker, most, wary)| Routes::search(walker, from, most, Some(to), wary));
    found.find(|routes| routes.steps_to(to).is_some())
}

/// Finds a blip that one of the shortest paths reveals and another does not.
fn doubt(walker: Walker, path: &[Square], crooked: &[Crooked]) -> Option<Breach> {
    let is_sure =
        |index: &usize| crooked.iter().all(|leg| !leg.span.contains(index) || leg.span.end == index + 1);
    let sure: Vec<_> = (0..path.len()).filter(is_sure).map(|index| path[index]).collect();
    let goal = |leg: &Crooked| path[leg.span.end - 1];
    let choices: Vec<_> = crooked.iter().map(|leg| leg.routes.squares_towards(goal(leg))).collect();
    walker.ship.of_kind(Kind::Blip).filter(|(_, blip)| !blip.overlooked).find_map(|(_, blip)| {
        let sees = |square: &Square| walker.ship.terrain().clear_line(*square, blip.square);
        if sure.iter().any(sees) {
            return None;
        }
        let (mut blind, mut seeing, mut differ) = (path.to_vec(), path.to_vec(), false);
        for (leg, squares) in crooked.iter().zip(&choices) {
            let mut lookouts: Vec<_> = squares.iter().copied().filter(sees).collect();
            let Some(&lookout) = lookouts.first() else { continue };
            seeing.splice(leg.span.clone(), leg.routes.path_through(lookout, goal(leg))?);
            blind.splice(leg.span.clone(), leg.routes.path_avoiding(goal(leg), &mut lookouts)?);
            differ = true;
        }
        let line = |path: &[Square]| {
            let route = Route { waypoints: waypoints(walker.start(), path), ..Route::default() };
            format!("{} {}", walker.piece().figure_name(), Action::Move(route))
        };
        differ.then(|| Reason::ambiguous(line(&seeing), line(&blind)).under(Rule::Syntax))
    })
}

/// The squares of a path that the strict notation lists: the landing square, the bends and the last.
pub(crate) fn waypoints(start: Option<Square>, path: &[Square]) -> Vec<Square> {
    let runs_on = |index: usize| {
        let before = index.checked_sub(1).map(|earlier| path[earlier]).or(start)?;
        let (here, next) = (path[index], *path.get(index + 1)?);
        Some(before.distance(here) == 1 && before.offset_to(here) == here.offset_to(next))
    };
    (0..path.len()).filter(|&index| runs_on(index) != Some(true)).map(|index| path[index]).collect()
}
