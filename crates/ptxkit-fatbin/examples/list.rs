//! Lists the entries of a container, and writes its PTX into a directory if one is given.
//!
//! `cargo run --example list -- libkernels.so [DIRECTORY]`

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use ptxkit_fatbin::{Container, EntryKind};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let input = arguments.next().ok_or("usage: list FILE [DIRECTORY]")?;
    let directory = arguments.next();

    let mut container = Container::new(File::open(input)?)?;
    let mut count = 0;
    while let Some(entry) = container.next_entry()? {
        println!("{:8} {:8} {:5} {:10}", entry.kind, entry.target, entry.compression, entry.size);
        if let (EntryKind::Ptx, Some(directory)) = (entry.kind, &directory) {
            count += 1;
            let name = format!("{count}.{}.ptx", entry.target);
            fs::write(directory.join(name), container.read_ptx(&entry)?)?;
        }
    }
    Ok(())
}
