//! The library against `ptx-syntax`, on one thread. Both times include dropping the tree.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::{best_of, file_name, print_row, read_folder};

const RUNS: usize = 3;

pub fn compare(folder: &Path) -> Result<()> {
    let files = read_folder(folder)?;
    let (mut count, mut bytes) = (0, 0);
    let [mut peer, mut parse, mut decode] = [Duration::ZERO; 3];
    // The two take turns file by file, so that a slow spell of the machine hits both.
    for (_, text) in &files {
        let read =
            || black_box(ptx_syntax::parse_ptx(text)).map(drop).map_err(|_| anyhow!("refused"));
        let Ok(time) = best_of(RUNS, read) else { continue };
        peer += time;
        // ptxkit keeps its source, so its time includes a copy of the text.
        parse += best_of(RUNS, || Ok(black_box(ptxkit::parse(text)).map(drop)?))?;
        decode += best_of(RUNS, || {
            ptxkit::parse(text.as_str())?
                .instructions()
                .for_each(|instruction| _ = black_box(&instruction.decode()));
            Ok(())
        })?;
        (count, bytes) = (count + 1, bytes + text.len());
    }
    let inputs = format!("{}, {count} of {} files", file_name(folder), files.len());
    print_row(&format!("Parse: {inputs}"), parse, "`ptx-syntax` 0.5.0", peer, bytes);
    print_row(&format!("Parse and decode: {inputs}"), decode, "`ptx-syntax` 0.5.0", peer, bytes);
    Ok(())
}
