use std::cmp::Reverse;

use leptos::prelude::*;
use parlour_game::{Day, Ending, Origin, Summary, daily};
use parlour_web_shell::browser::now;
use parlour_web_shell::catalogue::GameInfo;
use parlour_web_shell::format;
use parlour_web_shell::store::games::with_summaries;
use parlour_web_shell::widgets::{Empty, Icon, Page};

const PAGE_LENGTH: usize = 50;

pub fn view(game: Option<&'static GameInfo>) -> AnyView {
    let (chosen, wanted) = (RwSignal::new(game), RwSignal::new(PAGE_LENGTH));
    // One more than is shown, to know whether there are more.
    let games = Memo::new(move |_| newest(chosen.get(), wanted.get() + 1));
    let shown = move || games.get().into_iter().take(wanted.get());
    view! {
        <Page title="History" back="stats">
            {super::game_filter(chosen)}
            <div class="sheet">
                <Show when=move || games.read().is_empty()>
                    <Empty icon="history" title="No games yet">
                        <p>"Each game that you play is kept here, with its replay and review."</p>
                    </Empty>
                </Show>
                <ul class="rows history" hidden=move || games.read().is_empty()>
                    <For each=shown key=|game| (game.id, game.played_at) children=row />
                </ul>
            </div>
            <Show when=move || { games.read().len() > wanted.get() }>
                <button class="button" on:click=move |_| *wanted.write() += PAGE_LENGTH>"Show earlier games"</button>
            </Show>
        </Page>
    }
    .into_any()
}

fn newest(game: Option<&GameInfo>, count: usize) -> Vec<Summary> {
    with_summaries(|summaries| {
        let wanted = |it: &&Summary| it.started && game.is_none_or(|game| game.kind == it.game);
        let mut games: Vec<&Summary> = summaries.values().filter(wanted).collect();
        games.sort_unstable_by_key(|game| Reverse(game.played_at));
        games.into_iter().take(count).cloned().collect()
    })
}

fn row(game: Summary) -> Option<AnyView> {
    let info = crate::screens::GAMES.iter().find(|info| info.kind == game.game)?;
    let (icon, result) = match game.ending {
        Some(Ending::Won) => ("check", format!("Won, {}", info.result(game.effort, game.clock_ms))),
        Some(Ending::Lost) => ("x", "Lost".into()),
        Some(Ending::Abandoned) => ("flag", "Given up".into()),
        Some(Ending::Shown) => ("eye", "Finished by the coach".into()),
        None if game.shown => ("eye", "Shown by the coach".into()),
        None => ("play", "Unfinished".into()),
    };
    let kind = match game.origin {
        Origin::Daily(day) => format!("Daily {}", daily::number(day)),
        Origin::Retry(_) => "Another try".into(),
        Origin::Imported => "Someone else’s game".into(),
        Origin::Fresh | Origin::Link | Origin::Chosen => info.variant(&game.variant),
    };
    let help = (game.is_won() && game.helped).then_some(", with help");
    let day = Day::at(game.played_at, now().offset_minutes);
    let row = view! {
        <li class=info.kind>
            <a class="row" href=format!("#/{}/game/{}", info.kind, game.id)>
                <span class="badge" class:won=game.is_won()><Icon name=icon /></span>
                <span class="row-text">{info.title()}" · "{kind}<small>{result}{help}" · "<time datetime=day.to_string()>{format::date(day)}</time></small></span>
                <Icon name="chevron-right" />
            </a>
        </li>
    };
    Some(row.into_any())
}
