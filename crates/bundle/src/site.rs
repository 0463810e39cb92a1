//! Puts the client under its hashed folder, and fills in the files that point there.

use std::path::Path;

use parlour_game::Id;

use crate::{Files, read_tree};

pub fn assemble(repository: &Path, app: Files) -> anyhow::Result<Files> {
    let templates = read_tree(&repository.join("crates/web/app/site"))?;
    let folder = format!("app-{}", &fingerprint(app.iter().chain(&templates))[..12]);

    let mut files: Files =
        app.into_iter().map(|(path, contents)| (format!("{folder}/{path}"), contents)).collect();
    let paths = files.keys().map(String::as_str).collect::<Vec<_>>().join(" ");
    for (name, template) in templates {
        let text = String::from_utf8(template)?;
        let filled = text.replace("{{app}}", &folder).replace("{{files}}", &paths);
        files.insert(name, filled.into_bytes());
    }
    Ok(files)
}

fn fingerprint<'a>(files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>) -> String {
    let listing: String =
        files.map(|(path, contents)| format!("{path} {}\n", Id::of_content(contents))).collect();
    Id::of_content(listing.as_bytes()).to_string()
}
