//! The words that a deal draws on.

use parlour_web_shell::browser::data_file;
use parlour_wordguess::Deal;
use parlour_words::{Dictionary, built_in};

pub async fn answers(length: usize) -> Result<Dictionary, String> {
    Ok(Dictionary::new(&data_file(&built_in::answers_path(length)).await?))
}

/// What may be guessed, or `None` where no dictionary fits and any letters will do.
pub async fn guesses(deal: &Deal) -> Result<Option<Dictionary>, String> {
    if !deal.list.is_built_in() {
        return Ok(None);
    }
    Ok(Some(Dictionary::new(&data_file(&built_in::guesses_path(deal.length())).await?)))
}
