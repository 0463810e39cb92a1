use std::fs::File;
use std::io::Write;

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
