//! Figures, and what a fault points at.

use std::fmt::{self, Formatter};

use engine::{Figure, MarkRole};

use super::palette::livery;
use super::{Picture, SIZE, centre, corner, edge_path};
use crate::scene::span;

const WRONG: &str = "#ff4d5a";

impl Picture<'_> {
    pub(super) fn figure(&self, f: &mut Formatter, figure: &Figure) -> fmt::Result {
        let ((x, y), [colour, ink]) = (corner(figure.square), livery(figure.side));
        write!(
            f,
            r#"<g transform="translate({x} {y})"><title>{}</title>"#,
            self.language.name(&figure.kind)
        )?;
        write!(f, r##"<use href="#sq-{}" color="{colour}"/>"##, figure.kind)?;
        if let Some(name) = figure.name {
            if let Some(weapon) = figure.weapons.first() {
                write!(f, r##"<use href="#sq-{weapon}" fill="{ink}"/>"##)?;
            }
            write!(f, r#"<text x="20" y="30" fill="{ink}" font-size="11" font-weight="700">{name}</text>"#)?;
        }
        if figure.kind.life() > 1 {
            let right = i32::from(span(figure)) * SIZE - 5;
            write!(f, r##"<use href="#sq-life" x="{right}" y="6"/>"##)?;
            write!(f, r#"<text x="{right}" y="10" font-size="11" font-weight="700">{}</text>"#, figure.life)?;
        }
        f.write_str("</g>\n")
    }

    pub(super) fn marks(&self, f: &mut Formatter) -> fmt::Result {
        let first =
            |role| self.scene.marks.iter().find(|mark| mark.role == role).map(|mark| centre(mark.square));
        if let (Some((x1, y1)), Some((x2, y2))) = (first(MarkRole::Actor), first(MarkRole::Target)) {
            write!(
                f,
                r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{WRONG}" stroke-width="3" stroke-dasharray="7 5"/>"#
            )?;
        }
        self.scene.marks.iter().try_for_each(|mark| match (mark.edge, corner(mark.square)) {
            (Some(edge), _) => {
                let path = edge_path(mark.square, edge);
                write!(f, r#"<path d="{path}" stroke="{WRONG}" stroke-width="11" stroke-linecap="round"/>"#)
            }
            (None, (x, y)) => write!(f, r##"<use href="#sq-mark-{}" x="{x}" y="{y}"/>"##, mark.role),
        })
    }
}
