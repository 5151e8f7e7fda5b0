//! The text that `cuobjdump -ptx` prints.
//!
//! Each entry has a title such as `Fatbin ptx code:`, a rule, lines of properties and a blank line.
//! A PTX entry goes on with its module. A line `member ARCHIVE:NAME:` precedes those of a member.

use std::io::{Read, Seek};
use std::ops::Range;

use crate::entry::{Compression, Entry, EntryKind};
use crate::error::{Error, Result};
use crate::input::Input;
use crate::payload::Payload;

const BOM: &[u8] = b"\xef\xbb\xbf";
const TITLE: &str = "Fatbin ";
const MEMBER: &str = "member ";
/// No more of a title or a property is read.
const MAX_LINE: u64 = 8 << 10;

pub(crate) fn is_listing(prefix: &[u8]) -> bool {
    let text = prefix.strip_prefix(BOM).unwrap_or(prefix).trim_ascii_start();
    [TITLE, MEMBER].iter().any(|word| text.starts_with(word.as_bytes()))
}

/// Moves `rest` past the next title and its entry, or past a line that names a `member`.
pub(crate) fn next_entry<R: Read + Seek>(
    input: &mut Input<R>,
    rest: &mut Range<u64>,
    member: &mut Option<String>,
) -> Result<Option<Entry>> {
    let offset = rest.start;
    let line = next_line(input, rest)?;
    if let Some(path) = member_path(&line) {
        *member = path.rsplit(':').next().map(str::to_owned);
        return Ok(None);
    }
    let kind = match title_kind(&line) {
        Some(kind) => kind,
        None if line.is_empty() => return Ok(None),
        None => {
            rest.start = entry_end(input, rest.clone())?;
            return Err(Error::malformed(offset, "expected a title such as `Fatbin ptx code:`"));
        }
    };
    let mut body = rest.start..entry_end(input, rest.clone())?;
    rest.start = body.end;

    let (mut target, mut version, mut source) = (None, None, None);
    loop {
        let line = next_line(input, &mut body)?;
        match line.split_once(" = ") {
            Some(("arch", name)) => target = is_target(name).then(|| name.to_owned()),
            Some(("code version", pair)) => version = version_of(pair),
            Some(("identifier", name)) => source = Some(name.to_owned()),
            _ if line.is_empty() => break,
            _ => {}
        }
    }
    let Some((target, version)) = target.zip(version) else {
        return Err(Error::malformed(offset, "the entry lacks its `arch` or `code version` line"));
    };
    let size = if kind == EntryKind::Ptx { body.end - body.start } else { 0 };
    let compression = Compression::None;
    Ok(Some(Entry {
        kind,
        target,
        version,
        compression,
        size,
        stored_size: size,
        offset,
        member: None,
        source,
        in_data: false,
        payload: Payload { offset: body.start, stored_size: size, size, compression },
        range: 0..size,
    }))
}

/// Where the next title or member begins.
fn entry_end<R: Read + Seek>(input: &mut Input<R>, mut rest: Range<u64>) -> Result<u64> {
    while !rest.is_empty() {
        let start = rest.start;
        let line = next_line(input, &mut rest)?;
        if title_kind(&line).is_some() || member_path(&line).is_some() {
            return Ok(start);
        }
    }
    Ok(rest.end)
}

/// Moves `rest` past a line, and returns it without the blanks at its end.
fn next_line<R: Read + Seek>(input: &mut Input<R>, rest: &mut Range<u64>) -> Result<String> {
    let start = rest.start;
    rest.start = input.find(b"\n", rest.clone())?.map_or(rest.end, |end| end + 1);
    let line = input.bytes(start, (rest.start - start).min(MAX_LINE))?;
    Ok(String::from_utf8_lossy(line.strip_prefix(BOM).unwrap_or(line).trim_ascii_end()).into())
}

fn title_kind(line: &str) -> Option<EntryKind> {
    Some(match line.strip_prefix(TITLE)?.strip_suffix(" code:")? {
        "ptx" => EntryKind::Ptx,
        "elf" => EntryKind::Cubin,
        "nvvm" => EntryKind::Nvvm,
        _ => EntryKind::Other,
    })
}

fn member_path(line: &str) -> Option<&str> {
    line.strip_prefix(MEMBER)?.strip_suffix(':')
}

/// Callers put the target into file names.
fn is_target(name: &str) -> bool {
    let number = name.strip_prefix("sm_").map(|rest| rest.strip_suffix(['a', 'f']).unwrap_or(rest));
    number.is_some_and(|digits| !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit()))
}

fn version_of(pair: &str) -> Option<(u16, u16)> {
    let (major, minor) = pair.strip_prefix('[')?.strip_suffix(']')?.split_once(',')?;
    major.parse().ok().zip(minor.parse().ok())
}
