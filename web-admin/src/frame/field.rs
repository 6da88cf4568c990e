use std::fmt::Display;

use askama::Template;
use askama::filters::HtmlSafe;
use serde::Serialize;

use super::Page;
use super::text::plain;

/// A control with its label, its hint and what to change in it.
#[derive(Template)]
#[template(path = "frame/field.html")]
pub struct Field {
    page: Page,
    control: Control,
    id: String,
    name: String,
    label: String,
    hint: Option<String>,
    error: Option<String>,
    typed: Option<Vec<String>>,
    initial: Vec<String>,
    choices: Vec<Choice>,
    attributes: Vec<(&'static str, String)>,
    compact: bool,
    unlabelled: bool,
}

impl HtmlSafe for Field {}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Control {
    Input(&'static str),
    Textarea,
    Select,
    Group(&'static str),
    Checkbox,
}

/// One option of a list, or one box of a group.
#[derive(Clone)]
pub struct Choice {
    value: String,
    label: String,
    hint: Option<String>,
}

impl Choice {
    pub fn new(value: impl Serialize, label: impl Display) -> Self {
        Self { value: plain(value), label: label.to_string(), hint: None }
    }

    pub fn hint(self, hint: impl Display) -> Self {
        Self { hint: Some(hint.to_string()), ..self }
    }
}

impl Field {
    pub(super) fn new(
        page: &Page,
        control: Control,
        name: String,
        label: &str,
        typed: Option<Vec<String>>,
        error: Option<String>,
    ) -> Self {
        page.fields.set(page.fields.get() + 1);
        Self {
            page: page.clone(),
            control,
            id: format!("field-{}", page.fields.get()),
            name,
            label: page.t(label).to_string(),
            hint: hint_of(page, label),
            error,
            typed,
            initial: Vec::new(),
            choices: Vec::new(),
            attributes: Vec::new(),
            compact: false,
            unlabelled: false,
        }
    }

    /// What it holds until something is typed. `None` is nothing.
    pub fn value(self, value: impl Serialize) -> Self {
        self.values([value])
    }

    pub fn values(mut self, values: impl IntoIterator<Item = impl Serialize>) -> Self {
        self.initial = values.into_iter().map(plain).collect();
        self
    }

    /// Other words for the label, such as a player's name.
    pub fn label(self, label: impl Display) -> Self {
        Self { label: label.to_string(), ..self }
    }

    pub fn hint(self, hint: impl Display) -> Self {
        Self { hint: Some(hint.to_string()), ..self }
    }

    /// Keeps the label for screen readers only, where a table's heading says the same.
    pub fn unlabelled(self) -> Self {
        Self { unlabelled: true, ..self }
    }

    /// Lays a group's boxes side by side.
    pub fn compact(self) -> Self {
        Self { compact: true, ..self }
    }

    pub fn required(self) -> Self {
        self.attr("required", "")
    }

    pub fn attr(mut self, name: &'static str, value: impl Display) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    pub fn choice(mut self, value: impl Serialize, label: impl Display) -> Self {
        self.choices.push(Choice::new(value, label));
        self
    }

    pub fn choices(mut self, choices: &[Choice]) -> Self {
        self.choices.extend_from_slice(choices);
        self
    }

    /// A choice for each word, labelled by the message `prefix-word` and its `.hint`.
    pub fn worded(mut self, prefix: &str, words: impl IntoIterator<Item = impl Serialize>) -> Self {
        for value in words.into_iter().map(plain) {
            let id = format!("{prefix}-{value}");
            self.choices.push(Choice {
                value,
                label: self.page.t(&id).to_string(),
                hint: hint_of(&self.page, &id),
            });
        }
        self
    }

    fn held(&self) -> &[String] {
        self.typed.as_ref().unwrap_or(&self.initial)
    }

    fn text(&self) -> &str {
        self.held().first().map_or("", String::as_str)
    }

    fn holds(&self, value: &str) -> bool {
        self.held().iter().any(|held| held == value)
    }
}

fn hint_of(page: &Page, label: &str) -> Option<String> {
    let id = format!("{label}.hint");
    page.language.has(&id).then(|| page.language.text(&id))
}
