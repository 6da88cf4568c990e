//! The OpenAPI document, put together from the handlers' own.

mod browser;
mod conventions;

use serde_json::{Map, Value, json};
use utoipa::OpenApi;

pub(crate) use browser::configure;

use crate::problem::ProblemBody;
use crate::router::PREFIX;
use crate::routes::TOPICS;

#[derive(OpenApi)]
#[openapi(components(schemas(ProblemBody)))]
struct Shared;

/// The text of `openapi/openapi.json`.
///
/// # Panics
/// If two different types have one name. The test against drift finds that before a release does.
pub fn document() -> String {
    let (mut paths, mut schemas) = (json!({}), Map::new());
    add_schemas(&mut schemas, json!(Shared::openapi()));
    for topic in TOPICS {
        for mut part in topic.routes.iter().map(|route| json!((route.document)())) {
            for (path, item) in entries(part["paths"].take()) {
                for (method, mut operation) in entries(item) {
                    operation["tags"] = json!([topic.name]);
                    conventions::apply(&path, &method, &mut operation);
                    paths[format!("{PREFIX}{path}")][method] = operation;
                }
            }
            add_schemas(&mut schemas, part);
        }
    }
    let bearer =
        json!({"type": "http", "scheme": "bearer", "description": "An access token, or a club's API token."});
    let document = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "starquest",
            "version": env!("CARGO_PKG_VERSION"),
            "description": include_str!("introduction.md"),
            "license": {"name": "MIT or Apache-2.0", "identifier": env!("CARGO_PKG_LICENSE")},
        },
        "tags": Vec::from_iter(TOPICS.iter().map(|topic| json!({"name": topic.name, "description": topic.description}))),
        "paths": paths,
        "components": {"schemas": schemas, "responses": conventions::errors(), "securitySchemes": {"bearer": bearer}},
    });
    format!("{document:#}\n")
}

fn add_schemas(all: &mut Map<String, Value>, mut part: Value) {
    for (name, schema) in entries(part["components"]["schemas"].take()) {
        let kept = all.entry(&name).or_insert_with(|| schema.clone());
        assert!(*kept == schema, "two types are called {name}: rename one with #[schema(as = …)]");
    }
}

fn entries(object: Value) -> Map<String, Value> {
    if let Value::Object(entries) = object { entries } else { Map::new() }
}
