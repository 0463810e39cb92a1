//! Goes once the four screens ask through [`super::CoachLine`].

use std::rc::Rc;

use parlour_game::coach::{Coach, Untyped};

use super::line::Line;

thread_local! {
    static LINE: Rc<Line> = Rc::default();
}

pub struct UntypedInquiry<C: Coach>(super::Inquiry<Untyped<C>>);

pub fn ask<C: Coach>(question: &C::Question, time_limit_ms: u32) -> UntypedInquiry<C> {
    UntypedInquiry(super::Inquiry::open(LINE.with(Rc::clone), question, time_limit_ms))
}

impl<C: Coach> UntypedInquiry<C> {
    pub async fn next(&mut self) -> Option<Result<C::Answer, String>> {
        Some(self.0.next().await?.map_err(|error| error.to_string()))
    }

    pub async fn answer(self) -> Result<C::Answer, String> {
        self.0.answer().await.map_err(|error| error.to_string())
    }
}
