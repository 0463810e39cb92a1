use std::path::Path;
use std::process::Command;

use anyhow::ensure;

use crate::progress;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Adds Rust's WebAssembly target if it is missing, or says how to.
pub fn ensure_wasm_target() -> anyhow::Result<()> {
    if has_wasm_target() {
        return Ok(());
    }
    progress::say("Adding", "Rust's WebAssembly target, with rustup");
    let added = Command::new("rustup").args(["target", "add", WASM_TARGET]).status();
    ensure!(
        added.is_ok_and(|status| status.success()) && has_wasm_target(),
        "Rust's WebAssembly target is missing. Run: rustup target add {WASM_TARGET}"
    );
    Ok(())
}

fn has_wasm_target() -> bool {
    let rustc = std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    Command::new(rustc)
        .args(["--print", "target-libdir", "--target", WASM_TARGET])
        .output()
        .is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}
