//! Writers for the formats under test.

use object::{Architecture, BinaryFormat, Endianness, SectionKind};
use ptxkit_fatbin::Compression;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

pub const COMPRESSIONS: [Compression; 3] = [Compression::None, Compression::Lz4, Compression::Zstd];

#[derive(Clone, Copy)]
pub struct Module<'a> {
    pub kind: u16,
    pub arch: u32,
    pub flags: u64,
    pub source: &'a str,
    pub options: &'a str,
    pub text: &'a str,
}

pub fn ptx(text: &str) -> Module<'_> {
    Module { kind: 1, arch: 75, flags: 0x11, source: "", options: "", text }
}

impl Module<'_> {
    pub fn entry(self, compression: Compression) -> Vec<u8> {
        with_payload(self.header(), &terminated(self.text), compression)
    }

    fn header(self) -> Vec<u8> {
        let mut header = vec![0; 64];
        put(&mut header, 0, self.kind.to_le_bytes());
        put(&mut header, 2, [1, 1]);
        put(&mut header, 24, [5, 0, 9, 0]);
        put(&mut header, 28, self.arch.to_le_bytes());
        put(&mut header, 40, self.flags.to_le_bytes());
        if !self.source.is_empty() {
            put_u32(&mut header, 32, 64);
            put_u32(&mut header, 36, self.source.len());
            header.extend(terminated(self.source));
        }
        let options = header.len();
        header.extend([0; 8]);
        put_u32(&mut header, 20, options);
        put_u32(&mut header, options, options + 8);
        put_u32(&mut header, options + 4, self.options.len());
        header.extend(terminated(self.options));
        header
    }
}

/// What `fatbinary --concat` writes.
pub fn group(modules: &[Module], compression: Compression) -> Vec<u8> {
    let mut header = vec![0; 72];
    let mut contents = Vec::new();
    for module in modules {
        let (mut inner, text) = (module.header(), terminated(module.text));
        put_u32(&mut inner, 4, contents.len());
        put_u32(&mut inner, 8, text.len());
        header.extend(inner);
        contents.extend(text);
    }
    let table_size = header.len() - 64;
    put(&mut header, 0, [0, 1, 1, 1]);
    put_u32(&mut header, 20, 64);
    put_u32(&mut header, 64, modules.len());
    put_u32(&mut header, 68, table_size);
    with_payload(header, &contents, compression)
}

fn with_payload(mut entry: Vec<u8>, contents: &[u8], compression: Compression) -> Vec<u8> {
    let (flag, stored) = match compression {
        Compression::Lz4 => (0x20, lz4_flex::block::compress(contents)),
        Compression::Zstd => (0x80, compress_to_vec(contents, CompressionLevel::Fastest)),
        _ => (0, contents.to_vec()),
    };
    let (header_size, padded_size) = (entry.len(), stored.len().next_multiple_of(8));
    put_u32(&mut entry, 4, header_size);
    put_u32(&mut entry, 8, padded_size);
    if flag != 0 {
        entry[41] |= flag;
        put_u32(&mut entry, 16, stored.len());
        put_u32(&mut entry, 56, contents.len());
    }
    entry.extend(stored);
    entry.resize(header_size + padded_size, 0);
    entry
}

pub fn fatbin(entries: &[Vec<u8>]) -> Vec<u8> {
    let entries = entries.concat();
    let size = (entries.len() as u64).to_le_bytes();
    [&[0x50, 0xed, 0x55, 0xba, 1, 0, 16, 0], &size[..], &entries].concat()
}

/// A fatbin with one compressed module.
pub fn fatbin_of(text: &str) -> Vec<u8> {
    fatbin(&[ptx(text).entry(Compression::Zstd)])
}

/// One container of each format, with every way to store an entry.
pub fn samples(first: &str, second: &str) -> Vec<Vec<u8>> {
    let single = COMPRESSIONS.map(|compression| ptx(first).entry(compression));
    let bare = fatbin(&[single.concat(), group(&[ptx(first), ptx(second)], Compression::Zstd)]);
    let elf = object(BinaryFormat::Elf, &[(".nv_fatbin", &bare), (".data", &fatbin_of(second))]);
    let coff = object(BinaryFormat::Coff, &[(".nv_fatbin", &bare)]);
    vec![archive(&[("a.o", &elf)]), dll(*b".nv_fatb", &bare), elf, coff, bare]
}

pub fn object(format: BinaryFormat, sections: &[(&str, &[u8])]) -> Vec<u8> {
    let mut file = object::write::Object::new(format, Architecture::X86_64, Endianness::Little);
    for (name, data) in sections {
        let section = file.add_section(Vec::new(), name.as_bytes().into(), SectionKind::Data);
        file.append_section_data(section, data, 8);
    }
    let mut bytes = Vec::new();
    file.emit(&mut bytes).unwrap();
    bytes
}

/// A 64-bit PE image with one section.
pub fn dll(name: [u8; 8], data: &[u8]) -> Vec<u8> {
    const COFF: usize = 0x44;
    const OPTIONAL: usize = COFF + 20;
    const SECTION: usize = OPTIONAL + 112;
    let mut image = vec![0; 512];
    put(&mut image, 0, *b"MZ");
    put_u32(&mut image, 0x3c, COFF - 4);
    put(&mut image, COFF - 4, *b"PE\0\0\x64\x86\x01\0");
    put(&mut image, COFF + 16, [112, 0]);
    put(&mut image, OPTIONAL, [0x0b, 0x02]);
    put(&mut image, SECTION, name);
    for (field, value) in [(8, data.len()), (12, 0x1000), (16, data.len()), (20, 512)] {
        put_u32(&mut image, SECTION + field, value);
    }
    [&image, data].concat()
}

pub fn archive(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = b"!<arch>\n".to_vec();
    for (name, data) in members {
        bytes.extend(format!("{:48}{:<10}`\n", format!("{name}/"), data.len()).bytes());
        bytes.extend(*data);
        bytes.resize(bytes.len().next_multiple_of(2), b'\n');
    }
    bytes
}

fn terminated(text: &str) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize((text.len() + 1).next_multiple_of(8), 0);
    bytes
}

fn put<const N: usize>(bytes: &mut [u8], offset: usize, value: [u8; N]) {
    bytes[offset..offset + N].copy_from_slice(&value);
}

pub fn put_u32(bytes: &mut [u8], offset: usize, value: usize) {
    put(bytes, offset, u32::try_from(value).unwrap().to_le_bytes());
}
