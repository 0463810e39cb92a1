//! The generated source.

use parlour_text::Key;

use crate::catalogue::Catalogue;
use crate::message::{Message, Parameter};

pub fn functions(catalogue: &Catalogue) -> String {
    catalogue.messages.iter().map(|(&key, message)| function(key, message)).collect()
}

fn function(key: Key, message: &Message) -> String {
    let (name, template) = (identifier(&message.name), &message.template);
    let (parameters, arguments): (Vec<_>, Vec<_>) = message.parameters.iter().map(passed).unzip();
    let (parameters, arguments) = (parameters.join(", "), arguments.join(", "));
    let (output, fill) =
        if message.has_markup { ("parlour_text::Rich", "rich") } else { ("String", "plain") };
    format!(
        "pub(crate) fn {name}({parameters}) -> {output} {{\n    \
             parlour_text::{fill}({key}, {template:?}, &[{arguments}])\n\
         }}\n"
    )
}

/// How a parameter is declared, and how it is handed on.
fn passed(parameter: &Parameter) -> (String, String) {
    let name = identifier(&parameter.name);
    let (bound, argument) = if parameter.is_number {
        ("parlour_text::Number", format!("Number({name}.to_f64())"))
    } else {
        ("std::fmt::Display", format!("Text(&{name})"))
    };
    (format!("{name}: impl {bound}"), format!("parlour_text::Argument::{argument}"))
}

/// Raw, since `continue` and `move` are good names for messages.
fn identifier(name: &str) -> String {
    format!("r#{}", name.replace('-', "_"))
}
