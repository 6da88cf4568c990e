//! The pages, one file for each, beside a template of the same name.

mod front;

use crate::frame::Routes;

pub(crate) fn routes(routes: &mut Routes) {
    front::routes(routes);
}
