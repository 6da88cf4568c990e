//! Sides, ranks and awards, each drawn and also said in words.

use std::borrow::Borrow;

use askama::Template;
use domain::campaign::Career;
use engine::Side;

use super::{Html, Page};

/// More awards than this are shown as a number.
const MOST_DRAWN: u32 = 4;

#[derive(Template)]
#[template(path = "frame/side.html")]
struct SideName<'a> {
    page: &'a Page,
    side: Side,
}

#[derive(Template)]
#[template(path = "frame/awards.html")]
struct Awards {
    side: Side,
    count: u32,
    label: String,
}

impl Page {
    /// A side's emblem and name, in its colour.
    pub fn side(&self, side: impl Borrow<Side>) -> Html {
        Html::of(&SideName { page: self, side: *side.borrow() })
    }

    /// A rank's insignia, beside which its name must stand.
    pub fn insignia(&self, side: impl Borrow<Side>, rank: impl Borrow<u8>) -> Html {
        let (side, rank) = (side.borrow(), *rank.borrow().min(&Career::TOP_RANK));
        let family = if side.is_alien() { "alien" } else { "marine" };
        Html(format!(
            r#"<svg class="insignia side-{side}" aria-hidden="true"><use href="/assets/sprite.svg#{family}-{rank}"/></svg>"#
        ))
    }

    pub fn rank(&self, side: impl Borrow<Side>, rank: impl Borrow<u8>) -> String {
        self.language.rank(*side.borrow(), *rank.borrow())
    }

    /// Honour badges or marks of chaos, with the places still to fill before they buy a rank.
    pub fn awards(&self, side: impl Borrow<Side>, count: impl Borrow<u32>) -> Html {
        let (side, count) = (*side.borrow(), *count.borrow());
        let label = self.t("frame-awards").with("side", side).with("count", count).to_string();
        Html::of(&Awards { side, count, label })
    }
}
