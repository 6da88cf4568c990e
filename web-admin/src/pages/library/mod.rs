//! A club's own missions and maps.

mod mission;
mod shelf;

use crate::frame::Routes;

pub(super) fn routes(routes: &mut Routes) {
    mission::routes(routes);
    shelf::routes(routes);
}
