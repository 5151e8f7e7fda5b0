//! Makes fatbins.

pub const PTX: u16 = 1;
pub const CUBIN: u16 = 2;

/// An uncompressed entry, compiled from a source whose name climbs out of any folder.
pub fn entry(kind: u16, arch: u32, text: &(impl AsRef<[u8]> + ?Sized)) -> Vec<u8> {
    let text = text.as_ref();
    let source = b"../../\x1bescape.cu";
    let mut bytes = vec![0; 96];
    let size = (text.len() + 1).next_multiple_of(8);
    let words = [
        (0, 0x0101_0000 | u32::from(kind)),
        (4, 96),
        (8, size as u32),
        (24, 8 << 16),
        (28, arch),
        (32, 64),
        (36, source.len() as u32),
    ];
    for (offset, word) in words {
        bytes[offset..offset + 4].copy_from_slice(&word.to_le_bytes());
    }
    bytes[64..64 + source.len()].copy_from_slice(source);
    bytes.extend(text);
    bytes.resize(96 + size, 0);
    bytes
}

pub fn fatbin(entries: &[Vec<u8>]) -> Vec<u8> {
    let entries = entries.concat();
    [&[0x50, 0xed, 0x55, 0xba, 1, 0, 16, 0], &(entries.len() as u64).to_le_bytes()[..], &entries]
        .concat()
}
