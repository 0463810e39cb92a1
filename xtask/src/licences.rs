//! `cargo xtask licences`: the notices of the crates in the program and the client, from the
//! licence files that each was published with.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use serde_json::Value;

use crate::shell::{cargo, output};

pub const NOTICES: &str = "crates/web/app/packs/licences/crates.txt";

/// What is shipped, and for which systems.
const SHIPPED: [&str; 2] = [
    "-p parlour --target x86_64-unknown-linux-gnu --target aarch64-apple-darwin \
     --target x86_64-pc-windows-msvc",
    "-p parlour-web -p parlour-worker --target wasm32-unknown-unknown",
];
const NOTICE_FILES: [&str; 4] = ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"];
const INTRODUCTION: &str = "The Rust crates in Parlour's program and client, and their notices.
The source of each is at https://crates.io/crates/NAME. SQLite is in the public domain.\n";

pub fn run() -> anyhow::Result<()> {
    let metadata: Value =
        serde_json::from_str(&output(&mut cargo("metadata --format-version 1"))?)?;
    let packages = metadata["packages"].as_array().context("cargo listed no packages")?;
    let shipped = shipped()?;

    // Many crates have the same notice but for its spacing, and it is given once.
    let mut groups: BTreeMap<String, (Vec<String>, String)> = BTreeMap::new();
    for package in packages {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let (name, licence) =
            (format!("{} v{}", field("name"), field("version")), field("license"));
        if shipped.contains(&name) {
            let folder = Path::new(field("manifest_path")).with_file_name("");
            let notice = notice(&folder, licence).with_context(|| name.clone())?;
            let group = groups.entry(notice.split_whitespace().collect());
            group.or_insert((Vec::new(), notice)).0.push(format!("{name} ({licence})"));
        }
    }
    let rule = "=".repeat(40);
    let sections: BTreeSet<String> = groups
        .into_values()
        .map(|(crates, notice)| format!("\n{rule}\n{}\n\n{notice}\n", crates.join("\n")))
        .collect();
    Ok(fs::write(NOTICES, INTRODUCTION.to_owned() + &String::from_iter(sections))?)
}

/// Each as `name v1.2.3`. Macros and build scripts leave none of their own code behind.
fn shipped() -> anyhow::Result<BTreeSet<String>> {
    let mut crates = BTreeSet::new();
    for selection in SHIPPED {
        let mut tree = cargo(&format!("tree --prefix none -e normal,no-proc-macro {selection}"));
        let tree = output(tree.current_dir(crate::repository()))?;
        let names = tree.lines().filter_map(|line| line.split(" (").next());
        let others = names.filter(|name| !name.is_empty() && !name.starts_with("parlour"));
        crates.extend(others.map(str::to_owned));
    }
    Ok(crates)
}

/// Where a crate offers MIT or Apache-2.0, Parlour takes MIT.
fn notice(folder: &Path, licence: &str) -> anyhow::Result<String> {
    let takes_mit = licence.contains("MIT") && !licence.contains("AND Apache");
    let mut texts = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        let is_notice = path.is_file() && NOTICE_FILES.iter().any(|start| name.starts_with(start));
        if is_notice && !(takes_mit && name.contains("APACHE")) {
            texts.insert(name, String::from_utf8_lossy(&fs::read(path)?).trim().replace('\r', ""));
        }
    }
    if texts.is_empty() {
        let ours = if takes_mit { "LICENSE-MIT" } else { "LICENSE-APACHE" };
        ensure!(takes_mit || licence.contains("Apache-2.0"), "it has no file for “{licence}”");
        return Ok(format!("Copyright each crate's authors.\n\n{}", terms(ours)?));
    }
    Ok(Vec::from_iter(texts.into_values()).join("\n\n"))
}

/// One of Parlour's own licences, without the line that names Parlour.
fn terms(file: &str) -> anyhow::Result<String> {
    let text = fs::read_to_string(file)?;
    let lines: Vec<&str> = text.trim().lines().filter(|line| !line.contains("Parlour")).collect();
    Ok(lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shipped_crate_has_its_notice() {
        let notices = fs::read_to_string(crate::repository().join(NOTICES)).unwrap();
        let mut missing = shipped().unwrap();
        assert!(missing.iter().any(|name| name.starts_with("leptos v")));
        missing.retain(|name| !notices.contains(&format!("\n{name} (")));
        assert!(missing.is_empty(), "run `cargo xtask licences` for {missing:?}");
    }
}
