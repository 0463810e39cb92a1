//! The question that an ambiguous file raises, and the answers that settle it.

use leptos::prelude::*;
use parlour_web_shell::widgets::Icon;
use parlour_wordfile::{Columns, Doubt, Options, Quotes, Reading};

use super::source::Source;
use crate::text;

pub fn view(source: Source) -> Option<AnyView> {
    let reading = source.shown()?;
    let doubt = reading.doubt?;
    let button = |(label, options): (String, Options)| {
        view! { <button type="button" class="button" on:click=move |_| source.choose(|it| *it = options.clone())>{label}</button> }
    };
    let buttons =
        answers(doubt, &reading, &source.options()).into_iter().map(button).collect_view();
    let asked = view! {
        <p class="caution" role="alert"><Icon name="circle-help" />{question(doubt)}</p>
        <div class="actions">{buttons}</div>
    };
    Some(asked.into_any())
}

fn question(doubt: Doubt) -> String {
    match doubt {
        Doubt::WhichSheet => text::doubt_sheet(),
        Doubt::OpenQuote { line, closed_on } => text::doubt_quote(line, closed_on),
        Doubt::GridOrTable { line } => text::doubt_grid(line),
        Doubt::WhichIsTheWord { line } => text::doubt_order(line),
    }
}

fn answers(doubt: Doubt, reading: &Reading, chosen: &Options) -> Vec<(String, Options)> {
    let sheet =
        |name: &String| (name.clone(), Options { sheet: Some(name.clone()), ..chosen.clone() });
    let quotes = |rule| Options { quotes: Some(rule), ..chosen.clone() };
    let columns = |columns| Options { columns: Some(columns), ..chosen.clone() };
    match doubt {
        Doubt::WhichSheet => reading.sheets.iter().map(sheet).collect(),
        Doubt::OpenQuote { .. } => vec![
            (text::answer_rows(), quotes(Quotes::WithinLine)),
            (text::answer_one_cell(), quotes(Quotes::SpanLines)),
        ],
        Doubt::GridOrTable { .. } => vec![
            (text::answer_grid(), columns(Columns::Grid)),
            (text::answer_table(), columns(reading.columns)),
        ],
        Doubt::WhichIsTheWord { .. } => vec![
            (text::answer_clues_first(), columns(reading.columns)),
            (text::answer_words_first(), columns(swapped(reading.columns))),
        ],
    }
}

fn swapped(columns: Columns) -> Columns {
    match columns {
        Columns::Table { word, clue: Some(clue), category } => {
            Columns::Table { word: clue, clue: Some(word), category }
        }
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use parlour_wordfile::read;

    use super::*;

    /// The words that each answer leads to.
    fn outcomes(file: &str) -> Vec<String> {
        let reading = read(file.as_bytes(), &Options::default()).unwrap();
        let outcome = |(_, options): (String, Options)| {
            let settled = read(file.as_bytes(), &options).unwrap();
            assert_eq!(settled.doubt, None);
            settled.entries().map(|entry| entry.word.as_str()).collect::<Vec<_>>().join("|")
        };
        answers(reading.doubt.unwrap(), &reading, &Options::default())
            .into_iter()
            .map(outcome)
            .collect()
    }

    #[test]
    fn each_answer_settles_the_doubt_in_its_own_way() {
        assert_eq!(
            outcomes("owl,hen,cat\nfox,ant,pig\nbee,rat,cow"),
            ["owl|hen|cat|fox|ant|pig|bee|rat|cow", "owl|fox|bee"]
        );
        assert_eq!(
            outcomes("hoots at night,owl\nlays an egg,hen\nchases a mouse,cat"),
            ["owl|hen|cat", "hoots at night|lays an egg|chases a mouse"]
        );
        assert_eq!(outcomes("owl,\"Hoots\nhen, Clucks\"\ncat,Purrs"), ["owl|hen|cat", "owl|cat"]);
    }
}
