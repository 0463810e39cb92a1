//! `parlour words`.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Subcommand;
use parlour_server::{ListName, ListRow, Store};
use parlour_words::{Alphabet, ReadList, Skipped, Word, read_list, to_csv};
use serde::Serialize;

use crate::data::DataFolder;
use crate::input;
use crate::output::{count, print, table};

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
    /// Say which words a file holds and which lines would be skipped. Stores nothing.
    Check {
        /// One word a line, or CSV of word, clue and category; - is standard input
        file: PathBuf,
        #[arg(long)]
        json: bool,
    },
    /// Add the words of a file to a list, which is made if need be.
    Import(Import),
    /// Print a list as CSV.
    Export(Which),
    /// List the stored lists.
    List {
        #[arg(long)]
        json: bool,
    },
    /// Delete a list.
    Remove(Which),
}

#[derive(clap::Args)]
struct Import {
    /// One word a line, or CSV of word, clue and category; - is standard input
    file: PathBuf,
    /// The list's name [default: the file's]
    #[arg(long)]
    name: Option<String>,
    /// The account that owns the list [default: the server, which publishes it to everyone]
    #[arg(long, value_name = "ACCOUNT")]
    owner: Option<String>,
    /// Remove the list's words that the file lacks
    #[arg(long)]
    replace: bool,
}

#[derive(clap::Args)]
struct Which {
    name: String,
    /// The account that owns the list [default: the server]
    #[arg(long, value_name = "ACCOUNT")]
    owner: Option<String>,
}

impl Which {
    fn list(&self) -> ListName<'_> {
        ListName { name: &self.name, owner: self.owner.as_deref() }
    }
}

pub fn run(Args { command, data }: Args) -> anyhow::Result<()> {
    let store = || anyhow::Ok(Store::open(&data.path()?)?);
    match command {
        Command::Check { file, json } => check(&file, json),
        Command::Import(args) => import(args, &data.path()?),
        Command::Export(which) => print(&to_csv(&store()?.list_entries(which.list())?)),
        Command::List { json: true } => print(&(serde_json::to_string(&store()?.lists()?)? + "\n")),
        Command::List { json: false } => print(&list(store()?.lists()?)),
        Command::Remove(which) => {
            store()?.remove_list(which.list())?;
            print(&format!("Removed “{}”.\n", which.name))
        }
    }
}

fn check(file: &Path, json: bool) -> anyhow::Result<()> {
    #[derive(Serialize)]
    struct Report<'a> {
        words: Vec<&'a Word>,
        skipped: &'a [Skipped],
    }

    let read = read(file)?;
    let words: Vec<&Word> = read.entries.iter().map(|entry| &entry.word).collect();
    if json {
        print(&(serde_json::to_string(&Report { words, skipped: &read.skipped })? + "\n"))?;
    } else {
        let language = Alphabet::detect(words.iter().copied()).language().name();
        let (found, lost) = (count(words.len(), "word"), count(read.skipped.len(), "line"));
        print(&format!("{}{found} ({language} keyboard), {lost} skipped.\n", skipped(&read)))?;
    }
    ensure_words(&read, file)
}

fn import(args: Import, data: &Path) -> anyhow::Result<()> {
    let stem = args.file.file_stem().map(|stem| stem.to_string_lossy().into_owned());
    let name = args.name.or(stem.filter(|stem| stem != "-")).filter(|name| !name.trim().is_empty());
    let which =
        Which { name: name.context("give the list a name with --name")?, owner: args.owner };
    let read = read(&args.file)?;
    print(&skipped(&read))?;
    ensure_words(&read, &args.file)?;

    let words = count(read.entries.len(), "word");
    Store::create(data)?.import_list(which.list(), read.entries, args.replace)?;
    let whose = which.owner.map_or("published to everyone".into(), |owner| format!("for {owner}"));
    print(&format!("Imported {words} into “{}”, {whose}.\n", which.name))
}

fn read(file: &Path) -> anyhow::Result<ReadList> {
    read_list(&input::read_bytes(file)?).with_context(|| format!("cannot use {}", file.display()))
}

fn ensure_words(read: &ReadList, file: &Path) -> anyhow::Result<()> {
    ensure!(!read.entries.is_empty(), "{} holds no words", file.display());
    Ok(())
}

fn skipped(read: &ReadList) -> String {
    let line = |Skipped { line, reason }: &Skipped| format!("Line {line} skipped: {reason}\n");
    read.skipped.iter().map(line).collect()
}

fn list(lists: Vec<ListRow>) -> String {
    let rows = lists.into_iter().map(|list| {
        let access = match (list.published, list.shared) {
            (true, _) => "published",
            (false, true) => "shared by link",
            (false, false) => "private",
        };
        [list.name, list.owner.unwrap_or("(server)".into()), list.words.to_string(), access.into()]
    });
    table(["Name", "Owner", "Words", "Access"], rows)
}
