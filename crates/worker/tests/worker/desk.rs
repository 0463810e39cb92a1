use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use parlour_game::coach::Question;
use parlour_protocol::worker::{Failure, Reply, Request, Status};
use parlour_worker::{Coaches, Desk, Scope};

use crate::nim::{FiveGames, Turns};

/// A browser whose clock gains a millisecond each time it is read.
#[derive(Default)]
struct Fake {
    clock: Cell<f64>,
    is_offline: Cell<bool>,
    posted: RefCell<Vec<Reply>>,
}

impl Scope for &Fake {
    fn now_ms(&self) -> f64 {
        self.clock.replace(self.clock.get() + 1.0)
    }

    fn post(&self, reply: &Reply) {
        self.posted.borrow_mut().push(reply.clone());
    }

    fn let_messages_in(&self) -> impl Future<Output = ()> {
        let mut turns = [Poll::Pending, Poll::Ready(())].into_iter();
        poll_fn(move |_| turns.next().unwrap())
    }

    async fn fetch(&self, _: &str) -> Option<Rc<str>> {
        (!self.is_offline.get()).then(|| "".into())
    }
}

fn is_done(work: Pin<&mut impl Future>) -> bool {
    work.poll(&mut Context::from_waker(Waker::noop())).is_ready()
}

fn ask(name: &str, question: &str) -> Request {
    Request::Ask { ticket: 1, name: name.into(), question: question.into(), time_limit_ms: 100 }
}

fn last_status(desk: &Desk<&Fake>, fake: &Fake, request: Request) -> Status {
    let mut work = pin!(desk.handle(request));
    while !is_done(work.as_mut()) {}
    match fake.posted.take().pop() {
        Some(Reply::To { ticket: 1, status }) => status,
        other => panic!("{other:?} is no reply to the question"),
    }
}

#[test]
fn a_fifth_games_question_is_answered_refused_or_cut_short() {
    let fake = Fake::default();
    let desk = Desk::new(&fake, Coaches::of::<FiveGames>());
    let status = |name, question| last_status(&desk, &fake, ask(name, question));
    assert_eq!(status(Turns::NAME, "7"), Status::Done("2".into()));
    assert_eq!(status(Turns::NAME, "0"), Status::Refused("null".into()));
    assert!(matches!(status(Turns::NAME, "4000000000"), Status::Done(turns) if turns.len() == 2));
    assert!(matches!(status(Turns::NAME, "[]"), Status::Failed(Failure::Unreadable(_))));
    assert_eq!(status("go/hint", "7"), Status::Failed(Failure::UnknownQuestion("go/hint".into())));
}

#[test]
fn a_file_is_fetched_until_it_arrives_and_never_again() {
    let fake = Fake::default();
    let desk = Desk::new(&fake, Coaches::of::<FiveGames>());
    let is_answered = |is_offline| {
        fake.is_offline.set(is_offline);
        matches!(last_status(&desk, &fake, ask(Turns::NAME, "7")), Status::Done(_))
    };
    assert_eq!([true, false, true].map(is_answered), [false, true, true]);
}

#[test]
fn a_cancelled_search_stops_at_its_next_turn_and_says_nothing() {
    let fake = Fake::default();
    let desk = Desk::new(&fake, Coaches::of::<FiveGames>());
    let mut work = pin!(desk.handle(ask(Turns::NAME, "4000000000")));
    assert!(!is_done(work.as_mut()));
    assert!(is_done(pin!(desk.handle(Request::Cancel { ticket: 1 }))));
    assert!(is_done(work));
    assert_eq!(fake.posted.take(), []);
}
