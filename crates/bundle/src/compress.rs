use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::Files;

const ALREADY_COMPRESSED: [&str; 5] = [".jpg", ".png", ".webp", ".avif", ".woff2"];
const BROTLI_QUALITY: u32 = 11;
const BROTLI_WINDOW_BITS: u32 = 22;

/// Adds a `.br` and a `.gz` beside each file. Browsers accept Brotli only from HTTPS and
/// localhost, so a home network needs the gzip.
pub fn add_copies(files: &mut Files) -> io::Result<()> {
    let mut copies = Files::new();
    for (path, contents) in files.iter() {
        if !ALREADY_COMPRESSED.iter().any(|ending| path.ends_with(ending)) {
            copies.insert(format!("{path}.br"), brotli(contents)?);
            copies.insert(format!("{path}.gz"), gzip(contents)?);
        }
    }
    files.extend(copies);
    Ok(())
}

fn brotli(contents: &[u8]) -> io::Result<Vec<u8>> {
    let mut writer =
        brotli::CompressorWriter::new(Vec::new(), 1 << 16, BROTLI_QUALITY, BROTLI_WINDOW_BITS);
    writer.write_all(contents)?;
    Ok(writer.into_inner())
}

fn gzip(contents: &[u8]) -> io::Result<Vec<u8>> {
    let mut writer = GzEncoder::new(Vec::new(), Compression::best());
    writer.write_all(contents)?;
    writer.finish()
}
