//! Any bytes are a map or a list of faults.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match engine::Map::parse(&engine::decode(bytes)) {
        Ok(map) => assert!(map.unreachable().into_iter().all(|square| map.is_floor(square))),
        Err(faults) => assert!(!faults.is_empty()),
    }
});
