//! Takes in an export file by the rule of [`parlour_protocol::import`], a part at a time.

use std::collections::BTreeMap;
use std::io;

use encoding_rs_io::DecodeReaderBytes;
use parlour_game::Id;
use parlour_protocol::api::ErrorCode;
use parlour_protocol::export::{Export, ExportError, decode_picture};
use parlour_protocol::import::{Evidence, Import, Imported, Whose};
use parlour_protocol::sync::{Changes, ItemKind, Refusal, RefusalCause};
use rusqlite::Connection;

use crate::accounts::{AccountKey, Player};
use crate::clock::now_ms;
use crate::db::Db;
use crate::document::{ChangeParts, Document, DocumentError, Part};
use crate::error::{Error, Result};
use crate::lanes::Lanes;
use crate::spool::Spool;
use crate::sync::pictures::{self, Content};
use crate::sync::{Push, Receipt, Source, records};

/// Windows PowerShell saves a download in UTF-16, with one of these marks.
const UTF_16_MARKS: [&[u8]; 2] = [b"\xFF\xFE", b"\xFE\xFF"];
/// How far into a file that is not JSON to look for a sign that it once was an export.
const GLANCE_BYTES: u64 = 4 << 10;

struct File {
    owner: Option<Id>,
    data: ChangeParts,
    picture_bytes: Vec<Part>,
}

/// A file that is damaged anywhere is refused before any of it is stored.
pub async fn import(
    db: &Db,
    lanes: &Lanes,
    player: &Player,
    upload: Spool,
    whose: Option<Whose>,
) -> Result<Imported> {
    let account = player.key;
    let spare = lanes.spool();
    let file = lanes.run_heavily(account, move || open(in_utf_8(upload, spare)?)).await?;
    let evidence = read_through(db, lanes, player, &file).await?;
    let keeps_settings = whose.is_none() && !evidence.same_owner && !evidence.shares_a_record;
    let whose = whose.unwrap_or(evidence.guess());
    let source = Source::File { import: Import { whose, now_ms: now_ms() }, keeps_settings };
    let mut receipt = Push::new(db, lanes, account, source).in_parts(file.data).await?;
    store_pictures(db, lanes, account, file.picture_bytes, &mut receipt).await?;
    Ok(Imported { stored: receipt.stored, whose, refused: receipt.refused })
}

fn in_utf_8(upload: Spool, mut spare: Spool) -> Result<Spool> {
    if !UTF_16_MARKS.contains(&&upload.slice(0..2)?[..]) {
        return Ok(upload);
    }
    io::copy(&mut DecodeReaderBytes::new(upload), &mut spare)?;
    Ok(spare)
}

fn open(text: Spool) -> Result<File> {
    let glance = String::from_utf8_lossy(&text.slice(0..GLANCE_BYTES)?).into_owned();
    let document = match Document::open(text) {
        Ok(document) => document,
        Err(error @ DocumentError::Spool(_)) => return Err(error.into()),
        Err(error) if glance.contains("\"parlour_export\"") => return Err(damaged(error)),
        Err(_) => return Err(refused(ExportError::NotAnExport)),
    };
    // All but its contents is read as a browser would read it.
    let ending = if document.has("data") { r#""data":{}}"# } else { r#""picture_bytes":{}}"# };
    let heading = document.opening(&["parlour_export", "exported_at", "owner"], ending);
    Ok(File {
        owner: Export::from_json(&heading.map_err(damaged)?).map_err(refused)?.owner,
        data: document.change_parts("data").map_err(damaged)?,
        picture_bytes: document.map_parts("picture_bytes").map_err(damaged)?,
    })
}

/// Parses every part, and sees what the file has in common with the account.
async fn read_through(db: &Db, lanes: &Lanes, player: &Player, file: &File) -> Result<Evidence> {
    let account = player.key;
    let _turn = lanes.heavy_work.take(account).await;
    let mut evidence = Evidence {
        same_owner: file.owner == Some(player.account.id),
        nothing_played: !db.read(move |db| records::holds_any(db, account)).await?,
        shares_a_record: false,
    };
    for part in file.data.parts.clone() {
        let shares_a_record = move |db: &Connection| {
            let changes: Changes = part.read().map_err(damaged)?;
            let mut ids = changes.records.iter().filter_map(Evidence::own_id);
            ids.try_fold(false, |found, id| Ok(found || records::holds(db, account, id)?))
        };
        let _step = lanes.heavy_step().await;
        evidence.shares_a_record |= db.read_slowly(shares_a_record).await?;
    }
    for part in file.picture_bytes.clone() {
        let _step = lanes.heavy_step().await;
        lanes.bulk.run(move |()| read_pictures(&part).map(drop)).await?;
    }
    Ok(evidence)
}

async fn store_pictures(
    db: &Db,
    lanes: &Lanes,
    account: AccountKey,
    parts: Vec<Part>,
    receipt: &mut Receipt,
) -> Result<()> {
    let _turn = lanes.heavy_work.take(account).await;
    let mut reasons = BTreeMap::new();
    for part in parts {
        let _step = lanes.heavy_step().await;
        let decode = move |db: &Connection| {
            let mut wanted = Vec::new();
            for (id, text) in read_pictures(&part)? {
                if pictures::is_wanted(db, account, id)? {
                    wanted.extend(
                        decode_picture(id, &text).map(|bytes| (id, Content::new(id, bytes))),
                    );
                }
            }
            Ok(wanted)
        };
        for (id, content) in db.read_slowly(decode).await? {
            match content {
                Ok(content) => {
                    lanes
                        .write_heavily(db, move |db| pictures::upload(db, account, &content))
                        .await?
                }
                Err(error) => reasons.extend([(id, error.public.message)]),
            }
        }
    }
    let refusal = |id: Id| Refusal {
        kind: ItemKind::Picture,
        key: id.to_string(),
        cause: RefusalCause::BadPicture,
        reason: reasons
            .remove(&id)
            .unwrap_or("its bytes are missing from the file, or damaged".into()),
    };
    receipt.refuse(db.read(move |db| pictures::wanted(db, account)).await?.into_iter().map(refusal))
}

fn read_pictures(part: &Part) -> Result<BTreeMap<Id, String>> {
    part.read().map_err(damaged)
}

fn damaged(error: DocumentError) -> Error {
    match error {
        DocumentError::Spool(_) | DocumentError::TooLarge(_) => error.into(),
        _ => refused(ExportError::Damaged(error.to_string())),
    }
}

fn refused(error: ExportError) -> Error {
    Error::new(ErrorCode::BadRequest, error.to_string())
}
