//! Mouse, finger and pen. A press becomes a drag once it travels, and is otherwise a tap.

use leptos::prelude::*;
use parlour_klondike::{Card, Move, Pile};
use parlour_web_shell::Task;
use parlour_web_shell::browser::{focus_board, sleep};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::{Board, Hand};
use crate::layout::{Point, Spot};
use crate::preferences::ONE_TAP;

const DRAG_PX: f64 = 5.0;
/// A hurried tap slides a little, and so does the second of a pair.
const SLIP_PX: f64 = 14.0;
const HURRIED_MS: f64 = 250.0;
const DOUBLE_MS: f64 = 400.0;
const HOLD_MS: u32 = 400;

/// Where and when the pointer was.
#[derive(Clone, Copy)]
struct Touch {
    at: Point,
    ms: f64,
}

#[derive(Clone, Copy)]
pub struct Press {
    pointer: i32,
    start: Touch,
    spot: Spot,
    /// The card that a drag would lift, and its corner when pressed.
    grip: Option<(Card, Point)>,
    /// It was held to read a cramped column, so letting go moves nothing.
    is_reading: bool,
}

#[derive(Clone, Copy)]
pub struct Pointer {
    board: Board,
    last_tap: StoredValue<Option<Touch>>,
    hold_timer: Task,
    /// Whether the coming click ends a press that has been dealt with here.
    owns_click: StoredValue<bool>,
}

impl Pointer {
    pub fn new(board: Board) -> Self {
        let (last_tap, owns_click) = (StoredValue::new(None), StoredValue::new(false));
        Self { board, last_tap, hold_timer: Task::new(), owns_click }
    }

    pub fn down(self, event: &PointerEvent) {
        let board = self.board;
        self.owns_click.set_value(!is_from_screen_reader(event));
        let is_meant = self.owns_click.get_value() && event.is_primary() && event.button() == 0;
        let Some(baize) = event.current_target().filter(|_| is_meant && board.is_live()) else {
            return;
        };
        let baize: Element = baize.unchecked_into();
        let (frame, start) = (baize.get_bounding_client_rect(), Touch::of(event));
        let (position, layout) = (board.position(), board.layout.get_untracked());
        let Some(spot) = layout.spot(&position, start.at - Point::new(frame.x(), frame.y())) else {
            return board.put_back();
        };
        _ = baize.set_pointer_capture(event.pointer_id());
        focus_board();
        let movable = spot.card.filter(|&card| position.run_from(card).is_ok());
        let grip = movable.map(|card| (card, layout.place(&position, card)));
        let press = Press { pointer: event.pointer_id(), start, spot, grip, is_reading: false };
        board.press.set_value(Some(press));
        self.hold_timer.run(self.read_if_held());
    }

    pub fn moved(self, event: &PointerEvent) {
        let Some(Press { start, grip: Some((card, corner)), .. }) = self.press(event) else {
            return;
        };
        let (board, at) = (self.board, Touch::of(event).at);
        let is_dragging = board.hand.get_untracked() == Some(Hand::Dragging(card));
        if !is_dragging && at.distance(start.at) < DRAG_PX {
            return;
        }
        board.dragged_to.set(corner + (at - start.at));
        if !is_dragging {
            self.hold_timer.cancel();
            board.spread.set(None);
            board.hand.set(Some(Hand::Dragging(card)));
        }
    }

    pub fn up(self, event: &PointerEvent) {
        let Some(press) = self.press(event) else { return };
        let (board, end) = (self.board, Touch::of(event));
        board.press.set_value(None);
        match (board.hand.get_untracked(), press.grip) {
            (Some(Hand::Dragging(_)), _) if end.follows(press.start, HURRIED_MS) => {
                board.hand.set(None);
                self.tap(press.spot, end);
            }
            (Some(hand @ Hand::Dragging(card)), Some((_, corner))) => {
                let corner = corner + (end.at - press.start.at);
                match board.layout.get_untracked().landing(&board.position(), card, corner) {
                    Some(pile) => board.put_down(hand, pile),
                    None => board.put_back(),
                }
            }
            _ if press.is_reading || end.at.distance(press.start.at) > 2.0 * SLIP_PX => {}
            _ => self.tap(press.spot, end),
        }
    }

    pub fn cancel(self, event: &PointerEvent) {
        if self.press(event).is_some() {
            self.board.put_back();
        }
    }

    /// A pile may also report the loss of a touch, as the playing area takes it over.
    pub fn lost(self, event: &PointerEvent) {
        if event.target() == event.current_target() {
            self.cancel(event);
        }
    }

    /// Whether a click on a pile comes from the keyboard or a screen reader.
    pub fn leaves_click(self, click: &MouseEvent) -> bool {
        click.detail() == 0 || !self.owns_click.get_value()
    }

    /// The press that this event belongs to. A second finger has none.
    fn press(self, event: &PointerEvent) -> Option<Press> {
        self.board.press.try_get_value()?.filter(|press| press.pointer == event.pointer_id())
    }

    async fn read_if_held(self) {
        sleep(HOLD_MS).await;
        if let Some(press) = self.board.press.get_value() {
            let is_reading = self.board.spread_out(press.spot.pile);
            self.board.press.set_value(Some(Press { is_reading, ..press }));
        }
    }

    fn tap(self, Spot { pile, card }: Spot, touch: Touch) {
        let (board, position) = (self.board, self.board.position());
        let is_second =
            self.last_tap.get_value().is_some_and(|last| touch.follows(last, DOUBLE_MS));
        self.last_tap.set_value((!is_second).then_some(touch));
        let card = card.filter(|&card| position.run_from(card).is_ok());
        match (board.hand.get_untracked(), card) {
            _ if pile == Pile::Stock => board.play(Move::Draw),
            (Some(hand), _) if is_second => board.send(hand.card()),
            // The first of the pair moved a card, and this one would move the card under it.
            (None, _) if is_second => {}
            (Some(hand), _) if card == Some(hand.card()) => board.put_back(),
            (Some(hand), _) if card.is_none() || board.targets.read_untracked().contains(&pile) => {
                board.put_down(hand, pile);
            }
            (_, Some(card)) if !ONE_TAP.get_untracked() => board.pick_up(card),
            (_, Some(card)) => board.send(card),
            (_, None) => _ = board.spread_out(pile),
        }
    }
}

impl Touch {
    fn of(event: &PointerEvent) -> Self {
        let at = Point::new(event.client_x().into(), event.client_y().into());
        Self { at, ms: event.time_stamp() }
    }

    /// Whether it is at about the same place as `earlier`, and soon after.
    fn follows(self, earlier: Self, within_ms: f64) -> bool {
        self.at.distance(earlier.at) < SLIP_PX && self.ms - earlier.ms < within_ms
    }
}

/// A screen reader presses a button with a pointer of no size, or on Android of no pressure.
fn is_from_screen_reader(event: &PointerEvent) -> bool {
    let is_android = || window().navigator().user_agent().is_ok_and(|it| it.contains("Android"));
    match event.pointer_type().as_str() {
        "mouse" if event.pressure() == 0.0 && is_android() => true,
        _ => event.width() == 0 && event.height() == 0,
    }
}
