use parlour_text::Argument::{Number, Text};
use parlour_text::{Argument, Locale, Rich, Style, template};

use crate::catalogue::Catalogue;
use crate::error::{Fault, Flaw};
use crate::rust;

const CARDS: &str = "
cards-left = { $name } has { $count ->
    [0] no cards
   *[other] { $count } cards
    [one] one { $colour ->
        [red] red card
       *[black] black card
    }
} left.";

fn compile(source: &str) -> Result<Catalogue, Fault> {
    let mut catalogue = Catalogue::new("test".into());
    catalogue.add(source).map(|()| catalogue)
}

fn fill(locale: &Locale, source: &str, arguments: &[Argument]) -> Rich {
    let (_, message) = compile(source).unwrap().messages.pop_first().unwrap();
    template::fill(locale, &message.template, arguments)
}

#[test]
fn selectors_choose_by_number_plural_form_and_text() {
    for (count, colour, expected) in [
        (0.0, "red", "Ann has no cards left."),
        (1.0, "red", "Ann has one red card left."),
        (1.0, "green", "Ann has one black card left."),
        (200_000.0, "red", "Ann has 200,000 cards left."),
    ] {
        let arguments = [Text(&"Ann"), Number(count), Text(&colour)];
        assert_eq!(fill(&Locale::english(), CARDS, &arguments).to_string(), expected);
    }
}

#[test]
fn parameters_are_typed_and_come_in_order_of_appearance() {
    let source = rust::functions(&compile(CARDS).unwrap());
    let signature = "fn r#cards_left(r#name: impl std::fmt::Display, \
        r#count: impl parlour_text::Number, r#colour: impl std::fmt::Display) -> String";
    assert!(source.contains(signature), "{source}");
}

#[test]
fn markup_comes_from_the_catalogue_and_never_from_an_argument() {
    let source = r#"m = <b>{ $name }</b> < { "{" } <a $address>rules</a>"#;
    let name = format!("<kbd>{}0", template::LINK);
    let Rich(spans) = fill(&Locale::english(), source, &[Text(&name), Text(&"#/rules")]);
    let spans: Vec<_> = spans.iter().map(|span| (span.style.clone(), span.text.as_str())).collect();
    let link = Style::Link("#/rules".into());
    assert_eq!(spans, [(Style::Strong, name.as_str()), (Style::Plain, " < { "), (link, "rules")]);
}

#[test]
fn the_pseudo_locale_disguises_the_message_and_isolates_its_arguments() {
    let text = fill(&Locale::pseudo(), "m = New game { $name }", &[Text(&"Ann")]);
    assert_eq!(text.to_string(), "Ñééŵ ĝĝáɱɱé \u{2068}Ann\u{2069}");
}

#[test]
fn a_bad_message_is_named_with_its_flaw() {
    for (source, flaw) in [
        ("m = One\nm = Two", Flaw::Duplicate),
        ("m = { other }", Flaw::Unsupported),
        ("m = Text\n  .title = More", Flaw::Unsupported),
        ("m = { DATETIME($day) }", Flaw::Function),
        ("m = <b>open", Flaw::Markup),
        ("m = <b>crossed</kbd>", Flaw::Markup),
        ("m = <b><kbd>nested</kbd></b>", Flaw::Markup),
        (r#"m = { "\u0010" }"#, Flaw::ControlCharacter),
    ] {
        assert_eq!(compile(source).err(), Some(Fault::Message { name: "m".into(), flaw }));
    }
}

#[test]
fn a_syntax_error_gives_its_line() {
    let fault = compile("a = Fine\n\nb = { $ }\n").err();
    assert!(matches!(fault, Some(Fault::Syntax { line: 3, .. })), "{fault:?}");
}
