//! From Rust to the `.wasm` and `.js` files that a browser loads.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, panic, thread};

use anyhow::{Context, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::files::{Files, clear, read_tree};
use crate::profile::Profile;
use crate::progress;
use crate::toolchain::WASM_TARGET;

struct Module {
    name: &'static str,
    package: &'static str,
    release_profile: &'static str,
    rustflags: &'static str,
}

const PAGE: Module = Module {
    name: "the page",
    package: "parlour-web",
    release_profile: "web",
    // Erased view types compile several times faster.
    rustflags: "--cfg erase_components",
};

const WORKER: Module = Module {
    name: "the coaches",
    package: "parlour-worker",
    release_profile: "worker",
    rustflags: "-C target-feature=+simd128",
};

/// What the build around a build script sets, and a build for another target must not inherit.
const OUTER_BUILD: [&str; 5] = [
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_BUILD_TARGET",
    "CARGO_BUILD_BUILD_DIR",
    "CARGO_TARGET_DIR",
    "RUSTC_WORKSPACE_WRAPPER",
];

pub fn client(repository: &Path, target: &Path, profile: Profile) -> anyhow::Result<Files> {
    progress::say("Compiling", "the page and the coaches to WebAssembly: minutes, the first time");
    // Side by side, since each ends with a long link on one core.
    let (page, worker) = thread::scope(|scope| {
        let worker = scope.spawn(|| cargo_build(&WORKER, repository, target, profile));
        let page = cargo_build(&PAGE, repository, target, profile);
        (page, worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    });
    let (page, worker) = (page?, worker?);

    progress::say("Splitting", "the page into a part for each game");
    let out = target.join("bound");
    clear(&out)?;
    let first_part = target.join("first-part.wasm");
    split(&page, &first_part, &out)?;
    bind(&first_part, "page", &out, profile)?;
    bind(&worker, "coach", &out, profile)?;
    read_tree(&out)
}

fn cargo_build(
    module: &Module,
    repository: &Path,
    target: &Path,
    profile: Profile,
) -> anyhow::Result<PathBuf> {
    let (profile, folder) = match profile {
        Profile::Dev => ("dev", "debug"),
        Profile::Release | Profile::Dist => (module.release_profile, module.release_profile),
    };
    // A folder each, or their different flags would rebuild what they share every time.
    let target = target.join(module.package);
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(repository).env("RUSTFLAGS", module.rustflags);
    cargo.args(["rustc", "--lib", "--crate-type=cdylib", "--package", module.package]);
    cargo.args(["--target", WASM_TARGET, "--profile", profile]).arg("--target-dir").arg(&target);
    if module.package == PAGE.package {
        // The splitter follows relocations to see which code each part needs.
        cargo.args(["--", "-C", "link-arg=--emit-relocs"]);
    }
    for name in OUTER_BUILD {
        cargo.env_remove(name);
    }
    let status = progress::follow(&mut cargo, module.name).context("cannot run cargo")?;
    ensure!(status.success(), "{} did not compile", module.package);
    progress::say("Compiled", module.name);
    let file = format!("{}.wasm", module.package.replace('-', "_"));
    Ok(target.join(WASM_TARGET).join(folder).join(file))
}

/// Cuts the page's code at each `#[wasm_split]`, so that a game loads when it is opened.
fn split(whole: &Path, first_part: &Path, out: &Path) -> anyhow::Result<()> {
    let bytes = fs::read(whole)?;
    let mut options = wasm_split_cli_support::Options::new(&bytes);
    options.output_dir = out;
    options.main_out_path = first_part;
    options.main_module = "./page.js";
    options.link_name = "./parts.js";
    wasm_split_cli_support::transform(options)
        .map(drop)
        .map_err(|error| anyhow!("cannot split the client: {error:#}"))
}

fn bind(wasm: &Path, name: &str, out: &Path, profile: Profile) -> anyhow::Result<()> {
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(false)
        // The later parts import these from the first.
        .keep_lld_exports(true)
        .demangle(false)
        .remove_name_section(profile != Profile::Dev)
        .remove_producers_section(true)
        .generate(out)
}
