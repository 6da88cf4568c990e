use std::path::Path;

use serde_json::Value;
use strum::VariantNames;

use crate::harness::Server;

#[test]
fn the_committed_document_is_the_one_that_the_code_gives() {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("openapi/openapi.json");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&file, api::document()).unwrap();
    }
    let committed = std::fs::read_to_string(file).unwrap().replace("\r\n", "\n");
    assert!(committed == api::document(), "run UPDATE_DOCS=1 cargo test --test outside openapi");
}

#[test]
fn every_reference_leads_somewhere() {
    let text = api::document();
    let document: Value = serde_json::from_str(&text).unwrap();
    let references = text.split("\"#").skip(1).filter_map(|rest| rest.split('"').next());
    let broken: Vec<_> = references
        .filter(|pointer| pointer.starts_with('/') && document.pointer(pointer).is_none())
        .collect();
    assert_eq!(broken, [""; 0]);
}

#[test]
fn every_body_has_a_form_that_a_generated_client_can_send() {
    let document: Value = serde_json::from_str(&api::document()).unwrap();
    for (path, item) in document["paths"].as_object().unwrap() {
        let operations = item.as_object().unwrap().values();
        for content in operations.filter_map(|operation| operation.pointer("/requestBody/content")) {
            let takes = |media_type| content.get(media_type).is_some();
            assert!(takes("application/json") || takes("application/octet-stream"), "{path}");
        }
    }
}

#[test]
fn the_document_is_served_with_a_browser_that_needs_no_other_host() {
    let server = Server::start();
    let visitor = server.nobody();
    assert_eq!(visitor.get("//openapi.json").text, api::document());
    assert_eq!(visitor.get("//docs").header("Location"), "/docs/");
    assert!(visitor.get("//docs/").text.contains("swagger-ui-bundle.js"));
    let settings = visitor.get("//docs/swagger-initializer.js").text;
    assert!(
        settings.contains("/openapi.json") && settings.contains(r#""validatorUrl": "none""#),
        "{settings}"
    );
}

#[test]
fn every_error_is_worded() {
    messages::assert_worded("error", service::Error::VARIANTS);
    messages::assert_worded("export-fault", service::ExportFault::VARIANTS);
    messages::assert_worded("malformed", api::Malformed::VARIANTS);
}
