use parlour_client::Parting;
use parlour_client::archive::Tally;
use parlour_protocol::import::Additions;
use parlour_protocol::sync::RefusalCause;
use parlour_web_shell::format;

use crate::text;

pub fn parting(parting: Parting) -> String {
    match parting {
        Parting::SessionEnded => text::parting_session_ended(),
        Parting::Unconfirmed => text::parting_unconfirmed(),
    }
}

pub fn refusal(cause: RefusalCause) -> String {
    match cause {
        RefusalCause::BadRecord => text::refused_bad_record(),
        RefusalCause::NewerRecord => text::refused_newer_record(),
        RefusalCause::TooLarge => text::refused_too_large(),
        RefusalCause::LongName => text::refused_long_name(),
        RefusalCause::BadWord => text::refused_bad_word(),
        RefusalCause::ListFull => text::refused_list_full(),
        RefusalCause::BadPicture => text::refused_bad_picture(),
    }
}

/// "3 games and 1 picture", or `None` for nothing.
pub fn additions(added: Additions) -> Option<String> {
    let Additions { games, settings, pictures, lists, words } = added;
    let counts = [
        (games, text::count_games(games)),
        (settings, text::count_settings(settings)),
        (pictures, text::count_pictures(pictures)),
        (lists, text::count_lists(lists)),
        (words, text::count_words(words)),
    ];
    let some: Vec<String> = counts.into_iter().filter(|it| it.0 > 0).map(|it| it.1).collect();
    (!some.is_empty()).then(|| format::list(some))
}

pub fn tally(Tally { games, pictures, lists }: Tally) -> String {
    additions(Additions { games, pictures, lists, ..Additions::default() }).unwrap_or_default()
}
