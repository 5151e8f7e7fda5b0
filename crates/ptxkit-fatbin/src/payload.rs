//! Decompression.

use std::io::{Read, Seek};

use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use crate::MAX_ENTRY_BYTES;
use crate::entry::Compression;
use crate::error::{Error, ErrorKind, Result};
use crate::input::Input;

/// One byte of an LZ4 block adds at most this many to a match.
const MAX_LZ4_RATIO: usize = 255;

/// The stored bytes of an entry, or of a group of entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Payload {
    pub offset: u64,
    pub stored_size: u64,
    pub size: u64,
    pub compression: Compression,
}

impl Payload {
    /// Returns exactly `self.size` bytes.
    pub fn read<R: Read + Seek>(&self, input: &mut Input<R>) -> Result<Vec<u8>> {
        let Self { offset, stored_size, size, compression } = *self;
        let largest = size.max(stored_size);
        if largest > MAX_ENTRY_BYTES {
            let message =
                format!("the entry claims {largest} bytes; the limit is {MAX_ENTRY_BYTES}");
            return Err(Error::new(ErrorKind::TooLarge, offset, message));
        }
        let stored = input.bytes(offset, stored_size)?;
        let outcome = match compression {
            Compression::None => Ok(stored.to_vec()),
            Compression::Lz4 => lz4(stored, size as usize),
            Compression::Zstd => zstd(stored, size as usize),
        };
        let cause = match outcome {
            Ok(bytes) if bytes.len() as u64 == size => return Ok(bytes),
            Ok(bytes) => format!("it holds {}", bytes.len()),
            Err(cause) => cause.to_string(),
        };
        let message =
            format!("the {compression} data does not give the {size} bytes it claims: {cause}");
        Err(Error::malformed(offset, message))
    }
}

type Decompressed = std::result::Result<Vec<u8>, Box<dyn std::error::Error>>;

fn lz4(block: &[u8], size: usize) -> Decompressed {
    if size > block.len().saturating_mul(MAX_LZ4_RATIO) {
        return Err("it is too short".into());
    }
    Ok(lz4_flex::block::decompress(block, size)?)
}

/// A fresh decoder grows with its output, so neither `size` nor the frame's header allocates.
fn zstd(mut frame: &[u8], size: usize) -> Decompressed {
    let mut decoder = FrameDecoder::new();
    // The window of a frame written in one piece is its whole content.
    decoder.set_max_window_size(MAX_ENTRY_BYTES);
    decoder.init(&mut frame)?;
    if !decoder.decode_blocks(&mut frame, BlockDecodingStrategy::UptoBytes(size + 1))? {
        return Err("it holds more".into());
    }
    let bytes = decoder.collect().unwrap_or_default();
    match decoder.get_checksum_from_data() {
        Some(sum) if Some(sum) != decoder.get_calculated_checksum() => {
            Err("its checksum is wrong".into())
        }
        _ => Ok(bytes),
    }
}
