//! Any bytes get a verdict, and a log that can be read is the same game once it has been printed.
#![no_main]

use engine::{Context, Game};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let game = Game::read(&engine::decode(bytes), &Context::default());
    let verdict = game.verdict();
    if let Some(stored) = game.stored() {
        let again = Game::read(&stored, &Context::default());
        assert_eq!(again.stored(), Some(stored));
        assert_eq!(again.verdict().status, verdict.status);
        game.choices();
    }
});
