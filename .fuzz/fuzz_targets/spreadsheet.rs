//! Any bytes are results or problems, and results fold, export and read again.
#![no_main]

use domain::campaign::{HouseRules, Progress};
use sheets::{DateOrder, Season};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = sheets::read_roster(bytes);
    let Ok(results) = sheets::read_results(bytes, Some(DateOrder::DayFirst)) else { return };
    let rules = HouseRules::default();
    if let Ok(season) = Season::new(&results, &rules) {
        Progress::fold(&rules, &season.seats, &season.ledger).standings(Default::default());
    }
    // What a server exports always has dates.
    if results.items.iter().all(|item| item.day.is_some()) {
        let again = sheets::read_results(&sheets::results_csv(&results.items), None).unwrap();
        assert_eq!(again.items.len(), results.items.len());
    }
});
