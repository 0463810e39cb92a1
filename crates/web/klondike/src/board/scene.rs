//! How each card should look just now. The style sheet animates the difference.

use leptos::prelude::*;
use parlour_klondike::{Card, Move, Pile, Position};
use parlour_web_shell::format;

use super::{Board, Hand};
use crate::layout::Point;

/// Cards that may be in the hand or in flight at once, and the one that shows under them.
const DEPTH_SEEN: usize = 5;

/// By [`Card::index`].
pub type Scene = Vec<Sprite>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sprite {
    /// Its corner. While it is dragged, this counts from the corner of the card that leads.
    pub corner: Point,
    pub layer: u32,
    pub look: Look,
    pile: Option<Pile>,
    is_raised: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub dragged: bool,
    picked: bool,
    face_down: bool,
    /// Squarely under other cards, whose shadows would add up.
    buried: bool,
    /// So far down a squared pile that it need not be drawn.
    deep: bool,
    /// The lowest card of a run in the hand, which casts the shadow for all.
    leads: bool,
    /// Only its left edge shows.
    tucked: bool,
    target: bool,
    pointed: bool,
    shaken: bool,
    /// Flips with each change of pile, which restarts the fade of reduced motion.
    odd_trip: bool,
}

impl Look {
    pub fn classes(self) -> String {
        format::classes(&[
            ("card", true),
            ("dragged", self.dragged),
            ("picked", self.picked),
            ("face-down", self.face_down),
            ("buried", self.buried),
            ("deep", self.deep),
            ("leads", self.leads),
            ("tucked", self.tucked),
            ("target", self.target),
            ("pointed", self.pointed),
            ("shaken", self.shaken),
            ("odd-trip", self.odd_trip),
        ])
    }
}

/// Tracked.
pub fn compose(board: Board, before: Option<&Scene>) -> Scene {
    let (position, layout) = (board.session.position().get(), board.layout.get());
    let run =
        |card: Option<Card>| card.and_then(|card| position.run_from(card).ok()).unwrap_or_default();
    let (hand, targets, spread) = (board.hand.get(), board.targets.get(), board.spread.get());
    let (held, shaken) = (run(hand.map(Hand::card)), run(board.shaken.get()));
    let pointed = board.pointed.get().and_then(|mv| pointed_card(&position, mv));
    let is_dragging = matches!(hand, Some(Hand::Dragging(_)));

    let mut scene = vec![Sprite::default(); 52];
    for pile in Pile::all() {
        let places = layout.places(&position, pile);
        let lifted = places.iter().filter(|(card, _)| is_dragging && held.contains(card)).count();
        for (height, &(card, corner)) in places.iter().enumerate() {
            let on_top = places.len() - 1 - height;
            let in_hand = held.iter().position(|&other| other == card);
            let look = Look {
                dragged: in_hand.is_some() && is_dragging,
                picked: in_hand.is_some() && !is_dragging,
                face_down: !position.is_face_up(card),
                buried: height > 0 && on_top > 0 && places[height - 1].1 == corner,
                deep: on_top >= DEPTH_SEEN && places[height + 1].1 == corner,
                leads: in_hand == Some(0),
                tucked: pile == Pile::Waste && !layout.is_flanked && on_top > lifted,
                target: on_top == 0 && targets.contains(&pile),
                pointed: pointed == Some(card),
                shaken: shaken.contains(&card),
                odd_trip: false,
            };
            let corner = match in_hand.filter(|_| is_dragging) {
                Some(riders_below) => Point::new(0.0, riders_below as f64 * layout.face_strip()),
                None => corner,
            };
            let is_raised = look.dragged || spread.map(Pile::Column) == Some(pile);
            scene[card.index()] = Sprite { corner, layer: 0, look, pile: Some(pile), is_raised };
        }
    }
    restack(&mut scene, before, &position);
    scene
}

fn pointed_card(position: &Position, mv: Move) -> Option<Card> {
    mv.card().or(position.stock().first().copied())
}

/// A card that sets off is given a layer above all others, and keeps it. So it flies over the
/// table, and no timer has to lower it again.
fn restack(scene: &mut Scene, before: Option<&Scene>, position: &Position) {
    let mut highest = before.into_iter().flatten().map(|sprite| sprite.layer).max().unwrap_or(0);
    for pile in Pile::all() {
        let mut below = 0;
        for card in position.cards(pile) {
            let sprite = &mut scene[card.index()];
            let old = before.map_or_else(Sprite::default, |before| before[card.index()]);
            let has_moved = old.pile != sprite.pile;
            sprite.look.odd_trip = old.look.odd_trip != has_moved;
            sprite.layer = old.layer;
            if has_moved || old.layer <= below || (sprite.is_raised && !old.is_raised) {
                highest += 1;
                sprite.layer = highest;
            }
            below = sprite.layer;
        }
    }
}
