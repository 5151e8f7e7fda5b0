use std::io::Cursor;

use ptxkit_fatbin::{Compression, Container, EntryKind, ErrorKind};

use crate::build::{COMPRESSIONS, Module, fatbin, fatbin_of, group, ptx};
use crate::{FIRST, SECOND, entries, texts};

#[test]
fn reads_each_compression() {
    let large = FIRST.repeat(5000);
    for compression in COMPRESSIONS {
        let bytes = fatbin(&[&large, "", SECOND].map(|text| ptx(text).entry(compression)));
        assert_eq!(texts(&bytes), [&large, "", SECOND]);
        assert_eq!(entries(&bytes)[0].compression, compression);
    }
}

#[test]
fn describes_an_entry() {
    let module = Module { source: "../k.cu", ..ptx("1234567") };
    let entry = entries(&fatbin(&[module.entry(Compression::Lz4)])).remove(0);
    assert_eq!((entry.version, entry.offset), ((9, 5), 16));
    assert_eq!((entry.size, entry.stored_size), (8, 9));
    assert_eq!(entry.source.as_deref(), Some("../k.cu"));
    assert_eq!((entry.member, entry.in_data), (None, false));
}

#[test]
fn lists_every_kind_and_target() {
    let cases = [
        (0x1, 90, 0x10_0011, "ptx sm_90a"),
        (0x2, 100, 0x120_0011, "cubin sm_100f"),
        (0x8, 80, 0x11, "nvvm sm_80"),
        (0x20, 0, 0x11, "other sm_0"),
        (0x40, 75, 0x11, "ptx sm_75"),
        (0x80, 120, 0x11, "tile_ir sm_120"),
    ];
    for (kind, arch, flags, expected) in cases {
        let module = Module { kind, arch, flags, ..ptx(FIRST) };
        let entry = entries(&fatbin(&[module.entry(Compression::None)])).remove(0);
        assert_eq!(format!("{} {}", entry.kind, entry.target), expected);
    }
}

#[test]
fn machine_code_is_not_ptx() {
    let bytes = fatbin(&[Module { kind: 2, ..ptx(FIRST) }.entry(Compression::None)]);
    let mut container = Container::new(Cursor::new(bytes)).unwrap();
    let entry = container.next_entry().unwrap().unwrap();
    assert_eq!(entry.kind, EntryKind::Cubin);
    assert_eq!(container.read_ptx(&entry).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn reads_several_fatbins_between_padding() {
    let bytes = [fatbin_of(FIRST), vec![0; 100_003], fatbin(&[]), fatbin_of(SECOND), vec![0]];
    assert_eq!(texts(&bytes.concat()), [FIRST, SECOND]);
}

#[test]
fn splits_a_group_whatever_its_strings() {
    for compression in COMPRESSIONS {
        for source in ["", "1234567", "12345678"] {
            for options in ["", "1234567", "12345678"] {
                let second = Module { arch: 90, source: "b.cu", ..ptx(SECOND) };
                let modules = [Module { source, options, ..ptx(FIRST) }, second];
                let bytes = fatbin(&[group(&modules, compression), ptx("x").entry(compression)]);
                assert_eq!(texts(&bytes), [FIRST, SECOND, "x"]);
                let second = entries(&bytes).remove(1);
                assert_eq!((&*second.target, second.source.as_deref()), ("sm_90", Some("b.cu")));
            }
        }
    }
}

#[test]
fn reads_in_any_order_through_another_container() {
    let groups = [[ptx(FIRST), ptx(SECOND)], [ptx("c"), ptx("d")]];
    let bytes = fatbin(&groups.map(|modules| group(&modules, Compression::Zstd)));
    let entries = entries(&bytes);
    let mut container = Container::new(Cursor::new(bytes)).unwrap();
    for (index, text) in [(3, "d"), (0, FIRST), (2, "c"), (1, SECOND), (1, SECOND)] {
        assert_eq!(container.read_ptx(&entries[index]).unwrap(), text.as_bytes());
    }
}
