//! From a Fluent message to a template and its parameters.

use fluent_syntax::ast::{
    self, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use parlour_text::template::{
    self, ARGUMENT, BODY, CODE, END, KEY, LINK, PLAIN, SELECT, STRONG, VARIANT,
};

use crate::error::Flaw;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// How each kind of markup opens and closes, and its mark in a template.
const TAGS: [(&str, &str, char); 4] = [
    ("<b>", "</b>", STRONG),
    ("<kbd>", "</kbd>", KEY),
    ("<code>", "</code>", CODE),
    ("<a $", "</a>", LINK),
];

#[derive(Debug, Default)]
pub struct Message {
    pub name: String,
    pub template: String,
    pub parameters: Vec<Parameter>,
    pub has_markup: bool,
    /// The tag that must come next, while compiling.
    closing_tag: Option<&'static str>,
}

#[derive(Debug)]
pub struct Parameter {
    pub name: String,
    pub is_number: bool,
}

impl Message {
    pub fn compile(source: &ast::Message<&str>) -> Result<Self, Flaw> {
        let (Some(pattern), []) = (&source.value, source.attributes.as_slice()) else {
            return Err(Flaw::Unsupported);
        };
        let mut message = Self { name: source.id.name.to_owned(), ..Self::default() };
        message.pattern(pattern)?;
        Ok(message)
    }

    fn pattern(&mut self, pattern: &Pattern<&str>) -> Result<(), Flaw> {
        let open_before = self.closing_tag;
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.marked_up(value)?,
                PatternElement::Placeable { expression } => self.expression(expression)?,
            }
        }
        if self.closing_tag == open_before { Ok(()) } else { Err(Flaw::Markup) }
    }

    fn expression(&mut self, expression: &Expression<&str>) -> Result<(), Flaw> {
        match expression {
            Expression::Select { selector, variants } => self.select(selector, variants),
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                self.literal(&unescape_unicode_to_string(value))
            }
            Expression::Inline(inline) => {
                let (name, is_number) = variable(inline)?;
                self.refer(ARGUMENT, name, is_number)
            }
        }
    }

    fn select(
        &mut self,
        selector: &InlineExpression<&str>,
        variants: &[Variant<&str>],
    ) -> Result<(), Flaw> {
        let (name, is_number) = variable(selector)?;
        let counts = variants.iter().all(|variant| match variant.key {
            VariantKey::Identifier { name } => PLURAL_CATEGORIES.contains(&name),
            VariantKey::NumberLiteral { .. } => true,
        });
        self.refer(SELECT, name, is_number || counts)?;

        let (default, others): (Vec<_>, _) = variants.iter().partition(|variant| variant.default);
        for variant in others.into_iter().chain(default) {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            let key = if variant.default { "" } else { key };
            self.template += &format!("{VARIANT}{key}{BODY}");
            self.pattern(&variant.value)?;
        }
        self.template.push(END);
        Ok(())
    }

    fn marked_up(&mut self, mut text: &str) -> Result<(), Flaw> {
        while let Some(start) = text.find('<') {
            self.literal(&text[..start])?;
            text = self.tag(&text[start..])?;
        }
        self.literal(text)
    }

    /// Compiles the tag that `text` starts with, and returns what follows. A `<` that starts no
    /// tag is text.
    fn tag<'a>(&mut self, text: &'a str) -> Result<&'a str, Flaw> {
        for (opening, closing, mark) in TAGS {
            if let Some(rest) = text.strip_prefix(closing) {
                self.closing_tag.take_if(|expected| *expected == closing).ok_or(Flaw::Markup)?;
                self.template.push(PLAIN);
                return Ok(rest);
            }
            let Some(rest) = text.strip_prefix(opening) else { continue };
            if self.closing_tag.replace(closing).is_some() {
                return Err(Flaw::Markup);
            }
            self.has_markup = true;
            if mark == LINK {
                let (address, rest) = rest.split_once('>').ok_or(Flaw::Markup)?;
                return self.refer(LINK, address, false).map(|()| rest);
            }
            self.template.push(mark);
            return Ok(rest);
        }
        self.template.push('<');
        Ok(&text[1..])
    }

    fn literal(&mut self, text: &str) -> Result<(), Flaw> {
        if text.contains(template::is_control) {
            return Err(Flaw::ControlCharacter);
        }
        self.template += text;
        Ok(())
    }

    /// Writes `mark` and the variable's place among the parameters.
    fn refer(&mut self, mark: char, name: &str, is_number: bool) -> Result<(), Flaw> {
        let known = self.parameters.iter().position(|parameter| parameter.name == name);
        let index = known.unwrap_or_else(|| {
            self.parameters.push(Parameter { name: name.to_owned(), is_number });
            self.parameters.len() - 1
        });
        self.parameters[index].is_number |= is_number;
        let digit = char::from_digit(index as u32, 36).ok_or(Flaw::TooManyVariables)?;
        self.template.extend([mark, digit]);
        Ok(())
    }
}

/// The name in `$name` or `NUMBER($name)`, and whether it was the second.
fn variable<'a>(inline: &InlineExpression<&'a str>) -> Result<(&'a str, bool), Flaw> {
    match inline {
        InlineExpression::VariableReference { id } => Ok((id.name, false)),
        InlineExpression::FunctionReference { id, arguments } => {
            match (id.name, arguments.positional.as_slice(), arguments.named.as_slice()) {
                ("NUMBER", [InlineExpression::VariableReference { id }], []) => Ok((id.name, true)),
                _ => Err(Flaw::Function),
            }
        }
        _ => Err(Flaw::Unsupported),
    }
}
