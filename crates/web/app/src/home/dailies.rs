use leptos::prelude::*;
use parlour_game::daily::Series;
use parlour_game::{Day, Summary, counted, daily_streak, standing_dailies};
use parlour_web_shell::browser::{follow_the_date, now};
use parlour_web_shell::widgets::Icon;
use parlour_web_shell::{Services, format};

/// The dailies that the player has begun. A view follows what it reads here.
#[derive(Clone, Copy)]
pub struct Dailies {
    pub today: Memo<Day>,
    begun: Memo<Vec<Summary>>,
}

impl Dailies {
    pub fn new(Services { games, .. }: Services) -> Self {
        let begun = Memo::new(move |_| {
            games.with_summaries(|all| {
                standing_dailies(all.values()).into_values().cloned().collect()
            })
        });
        Self { today: follow_the_date(), begun }
    }

    pub fn todays(self, series: Series) -> Option<Summary> {
        let today = Some(self.today.get());
        let is_wanted = |game: &&Summary| game.series() == series.key && game.daily() == today;
        self.begun.read().iter().find(is_wanted).cloned()
    }

    /// The days in a row on which each of `series` was won.
    pub fn streak(self, series: Vec<Series>) -> Memo<u32> {
        Memo::new(move |_| {
            self.today.read();
            daily_streak(&counted(self.begun.read().iter()), &series, now()).current
        })
    }
}

/// A streak's badge, if there is a streak.
pub fn flame(days: u32, meaning: String) -> Option<AnyView> {
    (days > 0).then(|| {
        view! {
            <span class="streak" role="img" title=meaning.clone() aria-label=meaning.clone()>
                <Icon name="flame" />{format::number(days)}
            </span>
        }
        .into_any()
    })
}
