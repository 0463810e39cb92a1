use serde::Serialize;

use crate::{Id, Record};

/// What to store when a second copy of a record arrives.
#[derive(Clone, Debug, PartialEq)]
pub enum Merge<R> {
    /// The stored copy already holds all of it.
    Unchanged,
    /// Store this in its place.
    Replace(R),
    /// The logs part. The stored copy stays, and this one is merged in under its new id.
    Fork(R),
}

/// Merges two copies of one record so that no line of play is lost.
///
/// A fork's id depends only on where the logs part, so every device names it alike and sending
/// the same copy again changes nothing.
pub fn merge<Deal, Move>(
    stored: &Record<Deal, Move>,
    mut incoming: Record<Deal, Move>,
) -> Merge<Record<Deal, Move>>
where
    Deal: PartialEq,
    Move: PartialEq + Serialize,
{
    let shared = stored.log.iter().zip(&incoming.log).take_while(|(a, b)| a == b).count();
    let same_game = stored.game == incoming.game && stored.deal == incoming.deal;
    if !same_game || shared < stored.log.len().min(incoming.log.len()) {
        // Through `Value`, whose keys are sorted, so typed and raw records hash alike.
        let parting = serde_json::json!([incoming.id, shared, incoming.log.get(shared)]);
        incoming.fork_of = incoming.fork_of.or(Some(incoming.id));
        incoming.id = Id::of_content(parting.to_string().as_bytes());
        return Merge::Fork(incoming);
    }
    if (incoming.log.len(), incoming.clock_ms) > (stored.log.len(), stored.clock_ms) {
        Merge::Replace(incoming)
    } else {
        Merge::Unchanged
    }
}

/// Whether the record `incoming` is `stored` with more events, going by their JSON alone. It spares
/// parsing a long game at every move. `false` proves nothing: [`merge`] decides then.
pub fn extends(stored: &str, incoming: &str) -> bool {
    let start = stored.rsplit_once(r#"],"clock_ms":"#).map(|(start, _)| start);
    start
        .and_then(|start| incoming.strip_prefix(start))
        .is_some_and(|rest| rest.starts_with([',', '[']))
}
