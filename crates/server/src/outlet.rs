//! An answer that is written as fast as its client reads it, and no faster.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use futures_util::Stream;
use tokio::sync::mpsc;

use crate::error::{Error, Result};
use crate::lanes::Lanes;
use crate::spool::Spool;

/// Anyone may open a shared list, so each download of a spool holds little.
const CHUNK_BYTES: u64 = 32 << 10;

pub struct Outlet {
    chunks: mpsc::Sender<Result<Vec<u8>>>,
    gzip: Option<GzEncoder<Vec<u8>>>,
}

/// Runs `write` while the stream is read, and stops it when the stream is dropped. A failure ends
/// the stream with an error, so that no client takes half an answer for the whole.
pub fn stream<Writing>(
    compressed: bool,
    write: impl FnOnce(Outlet) -> Writing,
) -> impl Stream<Item = Result<Vec<u8>>> + 'static
where
    Writing: Future<Output = Result<Outlet>> + Send + 'static,
{
    let (chunks, mut receiver) = mpsc::channel(1);
    let gzip = compressed.then(|| GzEncoder::new(Vec::new(), Compression::fast()));
    let writing = write(Outlet { chunks: chunks.clone(), gzip });
    tokio::spawn(async move {
        let last = tokio::select! {
            written = writing => written.and_then(Outlet::finish),
            () = chunks.closed() => return,
        };
        if let Err(error) = &last
            && !chunks.is_closed()
        {
            tracing::warn!("a download was cut short: {error}");
        }
        // If this fails, the client has gone and there is nobody to tell.
        chunks.send(last).await.ok();
    });
    futures_util::stream::poll_fn(move |context| receiver.poll_recv(context))
}

impl Outlet {
    pub async fn send(&mut self, lanes: &Lanes, mut bytes: Vec<u8>) -> Result<()> {
        if let Some(mut gzip) = self.gzip.take() {
            let compress = move |_: &mut ()| Ok(gzip.write_all(&bytes).map(|()| gzip)?);
            bytes = std::mem::take(self.gzip.insert(lanes.bulk.run(compress).await?).get_mut());
        }
        self.chunks.send(Ok(bytes)).await.map_err(Error::internal)
    }

    pub async fn send_spool(&mut self, lanes: &Lanes, spool: &Spool) -> Result<()> {
        for start in (0..spool.size()).step_by(CHUNK_BYTES as usize) {
            let spool = spool.clone();
            let read = move |_: &mut ()| Ok(spool.slice(start..start + CHUNK_BYTES)?);
            self.send(lanes, lanes.files.run(read).await?).await?;
        }
        Ok(())
    }

    fn finish(self) -> Result<Vec<u8>> {
        Ok(self.gzip.map(GzEncoder::finish).transpose()?.unwrap_or_default())
    }
}
