use leptos::prelude::*;
use parlour_game::Action;
use parlour_slide::coach::{Answer, Hint, Question};
use parlour_slide::{Board, Size};
use parlour_web_shell::old_table::Advice;

use super::{Activity, Coach, Marks, ask};
use crate::wording;

const TIME_LIMIT_MS: u32 = 8000;

impl Coach {
    pub(super) fn hint(self) {
        let board = self.board();
        self.begin(Activity::Advising(board));
        self.think();
        self.work.run(async move {
            if let Err(cause) = self.give_hint(board).await {
                self.fail(cause);
            }
        });
    }

    /// The first answer is shown at once. So that it holds still, only a proof replaces it.
    async fn give_hint(self, board: Board) -> Result<(), String> {
        let mut inquiry = ask(Question::Hint(board), TIME_LIMIT_MS);
        let Some(Answer::Hint(first)) = inquiry.next().await.transpose()? else { return Ok(()) };
        _ = self.session.act(Action::Hint);
        self.point_out(board, first);
        if !first.left.proven
            && board.size() <= Size::FOUR
            && let Ok(Answer::Hint(last)) = inquiry.answer().await
            && last.left.proven
        {
            self.point_out(board, last);
        }
        Ok(())
    }

    fn point_out(self, board: Board, Hint { mv, left }: Hint) {
        self.marks.set(Some(Marks { board, next: mv.0, errand: None }));
        let (push, to_go) = (wording::push(&board, mv), wording::moves(left.moves));
        let warning = self.shortfall(left.moves).unwrap_or_default();
        let text = format!("{push}. {to_go} to go ({}). {warning}", left.label());
        let advice = Advice::new(text.trim_end())
            .button("Teach me", move || self.teach())
            .button("Show me", move || self.offer_to_show());
        self.say(advice);
    }
}
