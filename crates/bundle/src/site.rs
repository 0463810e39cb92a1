//! Puts the app and each pack under a hashed folder, and fills in the files that point there.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use crate::files::{Files, under};

pub fn assemble(
    app: Files,
    packs: BTreeMap<String, Files>,
    templates: BTreeMap<String, String>,
) -> Files {
    let (mut pack_folders, mut packed) = (Vec::new(), Files::new());
    for (name, pack) in packs {
        let folder = format!("pack-{name}-{}", fingerprint(contents(&pack)));
        packed.extend(under(&folder, pack));
        pack_folders.push(folder);
    }
    // The entry files name the packs, so a changed pack is a new release too.
    let entries = templates.iter().map(|(path, text)| (path, text.as_bytes()));
    let everything = contents(&app).chain(contents(&packed)).chain(entries);
    let app_folder = format!("app-{}", fingerprint(everything));

    let mut files = under(&app_folder, app);
    let (app_paths, pack_paths) = (paths(&files), paths(&packed));
    for (name, template) in templates {
        let filled = template
            .replace("{{app}}", &app_folder)
            .replace("{{app-files}}", &app_paths)
            .replace("{{packs}}", &pack_folders.join(" "))
            .replace("{{pack-files}}", &pack_paths);
        files.insert(name, filled.into_bytes());
    }
    files.extend(packed);
    files
}

fn contents(files: &Files) -> impl Iterator<Item = (&String, &[u8])> {
    files.iter().map(|(path, contents)| (path, contents.as_slice()))
}

fn paths(files: &Files) -> String {
    files.keys().map(String::as_str).collect::<Vec<_>>().join(" ")
}

fn fingerprint<'a>(files: impl Iterator<Item = (&'a String, &'a [u8])>) -> String {
    let mut hash = Sha256::new();
    for (path, contents) in files {
        hash.update(format!("{path} {}\n", contents.len()));
        hash.update(contents);
    }
    hash.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The folders that the page names: the app's, then the pack's.
    fn folders(code: &str, picture: &str) -> Vec<String> {
        let one = |path: &str, text: &str| Files::from([(path.into(), text.into())]);
        let packs = [("birds".into(), one("wren.webp", picture))];
        let templates = [("index.html".into(), "{{app}} {{packs}}".into())];
        let site = assemble(one("page.js", code), packs.into(), templates.into());
        let page = String::from_utf8_lossy(&site["index.html"]);
        let folders: Vec<String> = page.split(' ').map(str::to_owned).collect();
        assert_eq!(site[&format!("{}/wren.webp", folders[1])], picture.as_bytes());
        folders
    }

    #[test]
    fn a_pack_keeps_its_name_until_it_changes() {
        let (first, new_code, new_pack) = (folders("a", "x"), folders("b", "x"), folders("a", "y"));
        assert!(first[0] != new_code[0] && first[1] == new_code[1]);
        assert!(first[0] != new_pack[0] && first[1] != new_pack[1]);
    }
}
