//! Any bytes are a club or are refused as a bad export, which is never the server's fault.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Err(error) = service::StagedClub::read(bytes) {
        assert!(matches!(error, service::Error::BadExport { .. }), "{error:?}");
    }
});
