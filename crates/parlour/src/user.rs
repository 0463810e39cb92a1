//! `parlour user`.

use std::path::Path;

use anyhow::Context;
use clap::Subcommand;
use parlour_game::Day;
use parlour_protocol::api::{AccountRow, NewPassword};
use parlour_server::Store;

use crate::confirm::Consent;
use crate::data::DataFolder;
use crate::input;
use crate::output::{print, table};

#[derive(clap::Args)]
#[command(mut_arg("data", |data| data.global(true)))]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    data: DataFolder,
}

#[derive(Subcommand)]
enum Command {
    /// Make an account, and print its password.
    Add {
        name: String,
        /// Let it use the admin page
        #[arg(long)]
        admin: bool,
        #[command(flatten)]
        password: PasswordSource,
    },
    /// List the accounts.
    List {
        #[arg(long)]
        json: bool,
    },
    /// Give an account a new password, and log it out everywhere.
    ResetPassword {
        name: String,
        #[command(flatten)]
        password: PasswordSource,
    },
    /// Delete an account and all its data.
    Remove {
        name: String,
        #[command(flatten)]
        consent: Consent,
    },
    /// Let an account use the admin page.
    MakeAdmin {
        name: String,
        /// Make it an ordinary player again
        #[arg(long)]
        revoke: bool,
    },
}

#[derive(clap::Args)]
struct PasswordSource {
    /// Read the password from standard input, in place of making one
    #[arg(long)]
    password_stdin: bool,
}

pub fn run(Args { command, data }: Args) -> anyhow::Result<()> {
    let data = data.path()?;
    let report = match command {
        Command::Add { name, admin, password } => {
            let given = password.read()?;
            let new = Store::create(&data)?.add_user(&name, given.as_deref(), admin)?;
            password.report(format!("Added {}.", new.name), new)
        }
        Command::List { json: true } => {
            serde_json::to_string(&Store::open(&data)?.users()?)? + "\n"
        }
        Command::List { json: false } => list(Store::open(&data)?.users()?),
        Command::ResetPassword { name, password } => {
            let new = Store::open(&data)?.reset_password(&name, password.read()?.as_deref())?;
            password.report(format!("{} has a new password, and is logged out.", new.name), new)
        }
        Command::Remove { name, consent } => {
            let store = Store::open(&data)?;
            let name = store.user_name(&name)?;
            consent.require(&format!("delete {name} and all their data"))?;
            store.remove_user(&name)?;
            format!("Removed {name}.\n")
        }
        Command::MakeAdmin { name, revoke } => {
            Store::open(&data)?.set_admin(&name, !revoke)?;
            format!("{name} is {} an admin.\n", if revoke { "no longer" } else { "now" })
        }
    };
    print(&report)
}

impl PasswordSource {
    fn read(&self) -> anyhow::Result<Option<String>> {
        if !self.password_stdin {
            return Ok(None);
        }
        let text = parlour_decode::decode_text(&input::read_bytes(Path::new("-"))?);
        Ok(Some(text.lines().next().context("standard input holds no password")?.to_owned()))
    }

    fn report(&self, done: String, NewPassword { password, .. }: NewPassword) -> String {
        if self.password_stdin { done + "\n" } else { format!("{done}\nPassword: {password}\n") }
    }
}

fn list(users: Vec<AccountRow>) -> String {
    let rows = users.into_iter().map(|user| {
        [
            user.name,
            if user.admin { "admin" } else { "player" }.into(),
            Day::at(user.created_at, 0).to_string(),
            user.games.to_string(),
            format!("{:.1} MB", user.stored_bytes as f64 / f64::from(1 << 20)),
        ]
    });
    table(["Name", "Role", "Created", "Games", "Storage"], rows)
}
