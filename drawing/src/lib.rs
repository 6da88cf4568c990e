//! Internal to starquest: maps and positions drawn in text and SVG.
//!
//! ```
//! use starquest_drawing::{Scene, text};
//!
//! let map = engine::Map::parse("floor a1-b1\ndoor a1 east").unwrap();
//! assert_eq!(text(&Scene::of_map(&map)), "    a  b\n   ┌──┬──┐\n 1 │· ║· │\n   └──┴──┘\n");
//! ```

mod legend;
mod moment;
mod scene;
mod svg;
mod text;
mod warnings;

pub use legend::legend;
pub use moment::Moment;
pub use scene::Scene;
pub use svg::svg;
pub use text::text;
pub use warnings::warnings;
