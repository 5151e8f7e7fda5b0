//! Builds containers in memory and reads them back.

mod build;
mod damage;
mod fatbins;
mod hosts;
mod invariants;

use std::io::Cursor;

use ptxkit_fatbin::{Container, Entry, EntryKind, Error};

const FIRST: &str = ".version 9.5\n.target sm_75\n.entry first() { ret; ret; ret; ret; ret; }\n";
const SECOND: &str = ".version 9.5\n.target sm_90a\n.entry second() { exit; exit; exit; }\n";

/// Every entry, with its text if it is PTX.
fn read(bytes: &[u8]) -> Result<Vec<(Entry, Option<String>)>, Error> {
    let mut container = Container::new(Cursor::new(bytes))?;
    let mut found = Vec::new();
    while let Some(entry) = container.next_entry()? {
        let text =
            (entry.kind == EntryKind::Ptx).then(|| container.read_ptx(&entry)).transpose()?;
        found.push((entry, text.map(|text| String::from_utf8_lossy(&text).into_owned())));
    }
    Ok(found)
}

fn entries(bytes: &[u8]) -> Vec<Entry> {
    read(bytes).unwrap().into_iter().map(|(entry, _)| entry).collect()
}

fn texts(bytes: &[u8]) -> Vec<String> {
    read(bytes).unwrap().into_iter().filter_map(|(_, text)| text).collect()
}
