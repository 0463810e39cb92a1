//! Turns a crate's Fluent catalogues into Rust functions, at build time.
//!
//! ```ftl
//! cards-left = { $name } has { $count ->
//!     [one] one card
//!    *[other] { $count } cards
//! } left.
//! see-rules = Read <a $address>the rules</a>, or press <kbd>H</kbd>.
//! ```
//!
//! becomes `cards_left(name: impl Display, count: impl Number) -> String` and
//! `see_rules(address: impl Display) -> Rich`. Parameters come in the order in which the message
//! first names them. So a missing message or argument does not compile, an unused message is dead
//! code, and each text is downloaded with the code that uses it.

mod catalogue;
mod error;
mod message;
mod rust;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{env, fs};

use catalogue::Catalogue;
pub use error::Error;

/// The whole of a build script: compiles every `en.ftl` under `text/` for `src/text.rs` to include.
pub fn build() {
    println!("cargo::rerun-if-changed=text");
    if let Err(error) = compile_crate() {
        println!("cargo::error={error}");
    }
}

/// The name and text of each message under `folder`, for files that are read before any code runs.
pub fn fixed_texts(folder: &Path) -> Result<Vec<(String, String)>, Error> {
    let messages = read(String::new(), folder)?.messages.into_values();
    Ok(messages.map(|message| (message.name, message.template)).collect())
}

fn compile_crate() -> Result<(), Error> {
    let catalogue = read(env::var("CARGO_PKG_NAME")?, Path::new("text"))?;
    let output = Path::new(&env::var("OUT_DIR")?).join("text.rs");
    fs::write(&output, rust::functions(&catalogue)).map_err(Error::io(&output))
}

fn read(package: String, folder: &Path) -> Result<Catalogue, Error> {
    let mut catalogue = Catalogue::new(package);
    for path in english_files(folder)? {
        let source = fs::read_to_string(&path).map_err(Error::io(&path))?;
        catalogue.add(&source).map_err(|fault| Error::Catalogue { path, fault })?;
    }
    Ok(catalogue)
}

fn english_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(Error::io(folder))? {
        let path = entry.map_err(Error::io(folder))?.path();
        if path.is_dir() {
            files.extend(english_files(&path)?);
        } else if path.ends_with("en.ftl") {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
