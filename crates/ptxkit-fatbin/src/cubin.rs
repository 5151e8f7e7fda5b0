//! Which release of CUDA made a piece of machine code.

use object::read::elf::{ElfFile64, FileHeader};
use object::{LittleEndian, Object, ObjectSection};

/// The last ABI whose header has the release in the place of the version of ELF.
const LAST_ABI_WITH_RELEASE: u8 = 7;
/// Where the contents of one of NVIDIA's notes start: after three words and the name `NVIDIA Corp`.
const NOTE_CONTENTS: usize = 24;

/// The major and the minor number.
pub(crate) fn toolkit(cubin: &[u8]) -> Option<(u16, u16)> {
    let file = ElfFile64::<LittleEndian>::parse(cubin).ok()?;
    let in_note = |section: &str, offset: usize| {
        let contents = file.section_by_name(section)?.data().ok()?.get(NOTE_CONTENTS + offset..)?;
        contents.first_chunk().copied().map(u16::from_le_bytes)
    };
    let header = file.elf_header();
    let number = match header.e_ident().abi_version {
        ..=LAST_ABI_WITH_RELEASE => header.e_version(LittleEndian).try_into().ok(),
        // CUDA 13 has the first note, and CUDA 12 only the second.
        _ => in_note(".note.nv.cuinfo", 4).or_else(|| in_note(".note.nv.tkinfo", 0)),
    };
    number.filter(|&it| it >= 10).map(|number| (number / 10, number % 10))
}
