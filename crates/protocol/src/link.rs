//! A deal, or a whole game, as text for the fragment of a link.
//!
//! The payload is the format's number and then, in URL-safe Base64, JSON in a zlib stream. zlib
//! keeps a secret word out of plain sight, and its checksum catches a link that was cut or mistyped.

use std::ops::Not;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use parlour_game::Game;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const FORMAT: char = '1';
const MAX_JSON_BYTES: usize = 1 << 20;
const BEST_COMPRESSION: u8 = 9;

#[derive(Clone, Debug)]
pub struct Link<G: Game> {
    pub deal: G::Deal,
    /// A person picked the word, so the game stays out of statistics.
    pub chosen: bool,
    /// Present in a replay.
    pub moves: Option<Vec<G::Move>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link is damaged or cut short. Ask for it to be sent again.")]
    Damaged,
    #[error("This link was made by a newer version of Parlour.")]
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Body<Deal, Moves> {
    rules: u32,
    deal: Deal,
    #[serde(default, skip_serializing_if = "Not::not")]
    chosen: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Moves>,
}

#[derive(Deserialize)]
struct Version {
    rules: u32,
}

impl<G: Game> Link<G> {
    pub fn encode(&self) -> String {
        let Self { deal, chosen, moves } = self;
        pack(&Body { rules: G::rules_for(deal), deal, chosen: *chosen, moves: moves.as_ref() })
    }

    /// The deal and moves are well formed, but only the rules can say whether they are legal.
    pub fn decode(payload: &str) -> Result<Self, LinkError> {
        if unpack::<Version>(payload)?.rules > G::RULES {
            return Err(LinkError::Newer);
        }
        let Body { deal, chosen, moves, .. } = unpack(payload)?;
        Ok(Self { deal, chosen, moves })
    }
}

/// Any value as a payload.
pub fn pack(value: &impl Serialize) -> String {
    let json = serde_json::to_vec(value).expect("payloads are plain data");
    format!("{FORMAT}{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, BEST_COMPRESSION)))
}

pub fn unpack<T: DeserializeOwned>(payload: &str) -> Result<T, LinkError> {
    serde_json::from_slice(&inflate(payload)?).map_err(|_| LinkError::Damaged)
}

fn inflate(payload: &str) -> Result<Vec<u8>, LinkError> {
    // A link at the end of a sentence often takes the punctuation with it.
    let payload = payload.trim_end_matches(['.', ',', ')', '!', '?']);
    let Some(encoded) = payload.strip_prefix(FORMAT) else {
        let is_newer = payload.starts_with(|first| ('2'..='9').contains(&first));
        return Err(if is_newer { LinkError::Newer } else { LinkError::Damaged });
    };
    let packed = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| LinkError::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, MAX_JSON_BYTES).map_err(|_| LinkError::Damaged)
}
