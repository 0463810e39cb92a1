//! Every game's questions behind one interface that speaks JSON.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use parlour_game::coach::{Coached, Files, Progress, Question, Questions};
use parlour_protocol::games::{Registry, Visitor};
use parlour_protocol::worker::Failure;
use serde::Serialize;

type Reader = Box<dyn Fn(&str) -> Result<Box<dyn AnyQuestion>, Failure>>;

#[derive(Default)]
pub struct Coaches {
    /// By [`Question::NAME`].
    readers: BTreeMap<&'static str, Reader>,
    /// A `RefCell` for each [`Question::Coach`].
    coaches: BTreeMap<TypeId, Rc<dyn Any>>,
}

pub(crate) trait AnyQuestion {
    fn files(&self) -> Vec<String>;

    /// The error is the question's own.
    fn begin(self: Box<Self>, files: &Files) -> Result<Box<dyn AnySearch>, String>;
}

pub(crate) trait AnySearch {
    fn resume(&mut self) -> Progress<String>;

    fn give_up(self: Box<Self>) -> String;
}

impl Coaches {
    pub fn of<R: Registry>() -> Self {
        let mut coaches = Self::default();
        R::each(&mut coaches);
        coaches
    }

    pub(crate) fn read(&self, name: &str, json: &str) -> Result<Box<dyn AnyQuestion>, Failure> {
        self.readers.get(name).ok_or_else(|| Failure::UnknownQuestion(name.to_owned()))?(json)
    }

    fn coach<C: Default + 'static>(&mut self) -> Rc<RefCell<C>> {
        let entry = self.coaches.entry(TypeId::of::<C>());
        let coach = entry.or_insert_with(|| Rc::new(RefCell::<C>::default()));
        coach.clone().downcast().expect("a coach is stored under its own type")
    }
}

impl Visitor for Coaches {
    fn visit<G: Coached>(&mut self) {
        G::questions(self);
    }
}

impl Questions for Coaches {
    fn add<Q: Question>(&mut self) {
        let coach = self.coach::<Q::Coach>();
        let reader: Reader = Box::new(move |json| {
            Ok(Box::new(Asked::<Q> { question: serde_json::from_str(json)?, coach: coach.clone() }))
        });
        let earlier = self.readers.insert(Q::NAME, reader);
        assert!(earlier.is_none(), "two questions are named {}", Q::NAME);
    }
}

struct Asked<Q: Question> {
    question: Q,
    coach: Rc<RefCell<Q::Coach>>,
}

impl<Q: Question> AnyQuestion for Asked<Q> {
    fn files(&self) -> Vec<String> {
        self.question.files()
    }

    fn begin(self: Box<Self>, files: &Files) -> Result<Box<dyn AnySearch>, String> {
        let Self { question, coach } = *self;
        let search = question.begin(&mut coach.borrow_mut(), files).map_err(to_json)?;
        Ok(Box::new(Searching::<Q> { search, coach }))
    }
}

struct Searching<Q: Question> {
    search: Q::Search,
    coach: Rc<RefCell<Q::Coach>>,
}

impl<Q: Question> AnySearch for Searching<Q> {
    fn resume(&mut self) -> Progress<String> {
        Q::resume(&mut self.coach.borrow_mut(), &mut self.search).map(to_json)
    }

    fn give_up(self: Box<Self>) -> String {
        to_json(Q::give_up(&mut self.coach.borrow_mut(), self.search))
    }
}

fn to_json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("answers and refusals are plain data")
}
