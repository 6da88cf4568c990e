use messages::Language;
use serde::Serialize;
use utoipa::ToSchema;

/// A value with a `code`, and what it says in the language of `Accept-Language`.
#[derive(Serialize, ToSchema)]
pub(crate) struct Worded<T> {
    #[serde(flatten)]
    value: T,
    pub message: String,
}

impl<T: Serialize> Worded<T> {
    pub(crate) fn new(language: Language, prefix: &str, value: T) -> Self {
        Self { message: language.say(prefix, &value), value }
    }

    pub(crate) fn by(message: String, value: T) -> Self {
        Self { value, message }
    }

    pub(crate) fn all(language: Language, prefix: &str, values: Vec<T>) -> Vec<Self> {
        values.into_iter().map(|value| Self::new(language, prefix, value)).collect()
    }
}
