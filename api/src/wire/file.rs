use utoipa::ToSchema;

/// A file's bytes, as it was saved.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
pub(crate) struct File(#[expect(dead_code, reason = "only the document reads it")] Vec<u8>);
