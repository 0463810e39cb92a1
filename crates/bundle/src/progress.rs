use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::process::{Command, ExitStatus, Stdio};

const TERMINAL: &str = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };
/// Cargo's progress bar may be on the line, and it draws itself again.
const CLEAR_LINE: &str = "\r\x1b[K";

/// Adds a line in the style of cargo's own. Cargo hides what a build script prints, so this
/// writes to the terminal itself where there is one.
pub fn say(verb: &str, what: &str) {
    let line = format!("{verb:>12} {what}\n");
    let terminal = File::options().write(true).open(TERMINAL);
    if terminal.and_then(|mut it| it.write_all(format!("{CLEAR_LINE}{line}").as_bytes())).is_err() {
        eprint!("{line}");
    }
}

/// Runs a nested cargo, and says when it reaches each of Parlour's own crates.
pub fn follow(cargo: &mut Command, goal: &str) -> io::Result<ExitStatus> {
    if io::stderr().is_terminal() {
        // Nothing hides cargo's own account.
        return cargo.status();
    }
    let mut child = cargo.env("CARGO_TERM_COLOR", "never").stderr(Stdio::piped()).spawn()?;
    for line in BufReader::new(child.stderr.take().expect("it is piped")).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["Compiling", name, ..] if name.starts_with("parlour") => {
                say("Compiling", &format!("{name} for {goal}"));
            }
            _ => eprintln!("{line}"),
        }
    }
    child.wait()
}
