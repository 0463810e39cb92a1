use std::path::PathBuf;

use anyhow::Context;
use serde_json::Value;

use crate::shell::{cargo, output};

/// What `cargo build --release` makes.
pub struct Release {
    pub program: PathBuf,
    /// The client that the program embeds, as files.
    pub site: PathBuf,
}

impl Release {
    pub fn build() -> anyhow::Result<Self> {
        Self::build_with("release")
    }

    pub fn build_with(profile: &str) -> anyhow::Result<Self> {
        let mut build = cargo("build --message-format=json-render-diagnostics --profile");
        build.arg(profile);
        let report = output(build.env_remove("PARLOUR_WEB_DIST"))?;
        let messages: Vec<Value> =
            report.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let path = |field: &str| {
            let is_program = |id: &str| id.contains("crates/parlour#");
            let ours =
                messages.iter().filter(|it| it["package_id"].as_str().is_some_and(is_program));
            let found = ours.filter_map(|message| message[field].as_str()).next_back();
            found.map(PathBuf::from).with_context(|| format!("cargo reported no {field}"))
        };
        Ok(Self { program: path("executable")?, site: path("out_dir")?.join("site") })
    }
}
