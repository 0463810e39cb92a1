use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use rayon::prelude::*;

use crate::files::Files;
use crate::profile::Profile;

const ALREADY_COMPRESSED: [&str; 5] = [".jpg", ".png", ".webp", ".avif", ".woff2"];
/// What the home page waits for, and so always gets the best compression.
const FIRST_NEEDED: [&str; 4] = ["/page_bg.wasm", ".js", ".css", ".html"];
const BEST_QUALITY: u32 = 11;
const QUICK_QUALITY: u32 = 7;
const BROTLI_WINDOW_BITS: u32 = 22;

/// Adds a `.br` and a `.gz` beside each file. Browsers accept Brotli only from HTTPS and
/// localhost, so a home network needs the gzip.
pub fn add_copies(files: &mut Files, profile: Profile) -> io::Result<()> {
    let copy = |(path, contents): (&String, &Vec<u8>)| {
        let deserves_best = profile == Profile::Dist || ends_with_any(path, &FIRST_NEEDED);
        let quality = if deserves_best { BEST_QUALITY } else { QUICK_QUALITY };
        Ok([
            (format!("{path}.br"), brotli(contents, quality)?),
            (format!("{path}.gz"), gzip(contents)?),
        ])
    };
    let compressible =
        files.par_iter().filter(|(path, _)| !ends_with_any(path, &ALREADY_COMPRESSED));
    let copies = compressible.map(copy).collect::<io::Result<Vec<_>>>()?;
    files.extend(copies.into_iter().flatten());
    Ok(())
}

fn ends_with_any(path: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| path.ends_with(ending))
}

fn brotli(contents: &[u8], quality: u32) -> io::Result<Vec<u8>> {
    let mut writer =
        brotli::CompressorWriter::new(Vec::new(), 1 << 16, quality, BROTLI_WINDOW_BITS);
    writer.write_all(contents)?;
    Ok(writer.into_inner())
}

fn gzip(contents: &[u8]) -> io::Result<Vec<u8>> {
    let mut writer = GzEncoder::new(Vec::new(), Compression::best());
    writer.write_all(contents)?;
    writer.finish()
}
