use std::collections::BTreeMap;

use fluent_syntax::ast::Entry;
use fluent_syntax::parser;
use parlour_text::Key;

use crate::error::{Fault, Flaw};
use crate::message::Message;

/// One crate's messages, from all of its files.
pub struct Catalogue {
    package: String,
    pub messages: BTreeMap<Key, Message>,
}

impl Catalogue {
    pub fn new(package: String) -> Self {
        Self { package, messages: BTreeMap::new() }
    }

    pub fn add(&mut self, source: &str) -> Result<(), Fault> {
        let resource = parser::parse(source).map_err(|(_, mut errors)| {
            let first = errors.swap_remove(0);
            let newlines = source.bytes().take(first.pos.start).filter(|&byte| byte == b'\n');
            Fault::Syntax { line: newlines.count() + 1, kind: first.kind }
        })?;
        for entry in &resource.body {
            let (name, added) = match entry {
                Entry::Message(message) => {
                    (message.id.name, Message::compile(message).and_then(|new| self.insert(new)))
                }
                Entry::Term(term) => (term.id.name, Err(Flaw::Unsupported)),
                _ => continue,
            };
            added.map_err(|flaw| Fault::Message { name: name.to_owned(), flaw })?;
        }
        Ok(())
    }

    fn insert(&mut self, message: Message) -> Result<(), Flaw> {
        match self.messages.insert(key(&self.package, &message.name), message) {
            Some(_) => Err(Flaw::Duplicate),
            None => Ok(()),
        }
    }
}

/// FNV-1a. Four bytes a message are downloaded in place of its name.
fn key(package: &str, name: &str) -> Key {
    let step = |hash: Key, byte| (hash ^ Key::from(byte)).wrapping_mul(0x0100_0193);
    format!("{package}/{name}").bytes().fold(0x811c_9dc5, step)
}
