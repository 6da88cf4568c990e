//! The folders of `locales/`, each parsed when it is first used.

use std::collections::BTreeSet;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;
use rust_embed::Embed;
use unic_langid::LanguageIdentifier;

use crate::{Language, functions};

pub(crate) type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

const DEFAULT_CODE: &str = "en";

#[derive(Embed)]
#[folder = "locales"]
struct Files;

/// Every locale, the default first.
pub(crate) static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    let folders = Files::iter().filter_map(|path| Some(path.split_once('/')?.0.to_owned()));
    let others: BTreeSet<String> = folders.filter(|code| code != DEFAULT_CODE).collect();
    [DEFAULT_CODE.to_owned()].into_iter().chain(others).filter_map(Locale::new).collect()
});

pub(crate) struct Locale {
    pub(crate) code: String,
    pub(crate) identifier: LanguageIdentifier,
    messages: OnceLock<Messages>,
}

pub(crate) struct Messages {
    pub(crate) bundle: Bundle,
    pub(crate) ids: BTreeSet<String>,
}

impl Locale {
    fn new(code: String) -> Option<Self> {
        Some(Self { identifier: code.parse().ok()?, code, messages: OnceLock::new() })
    }

    pub(crate) fn messages(&self, language: Language) -> &Messages {
        self.messages.get_or_init(|| self.load(language))
    }

    fn load(&self, language: Language) -> Messages {
        let mut bundle = Bundle::new_concurrent(vec![self.identifier.clone()]);
        // Isolation marks would end up in terminals, JSON and spreadsheets.
        bundle.set_use_isolating(false);
        functions::register(&mut bundle, language);
        let mut ids = BTreeSet::new();
        for resource in self.resources() {
            ids.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            }));
            bundle.add_resource_overriding(resource);
        }
        Messages { bundle, ids }
    }

    /// A test holds that every file parses, so a broken one is merely read as far as it goes.
    fn resources(&self) -> impl Iterator<Item = FluentResource> {
        let folder = format!("{}/", self.code);
        Files::iter()
            .filter(move |path| path.starts_with(&folder) && path.ends_with(".ftl"))
            .filter_map(|path| Files::get(&path))
            .map(|file| String::from_utf8_lossy(&file.data).into_owned())
            .map(|source| FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial))
    }
}
