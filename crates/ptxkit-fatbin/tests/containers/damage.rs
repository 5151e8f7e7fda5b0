use std::io::{self, Cursor, Read, Seek, SeekFrom};

use object::BinaryFormat::Elf;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use ptxkit_fatbin::Compression::{self, Lz4, Zstd};
use ptxkit_fatbin::ErrorKind::{self, Malformed, TooLarge, Unsupported};
use ptxkit_fatbin::{Container, MAX_ENTRY_BYTES};

use crate::build::{archive, fatbin, fatbin_of, group, object, ptx, put_u32, samples};
use crate::{FIRST, SECOND, read};

/// Where the first entry of a bare fatbin begins.
const ENTRY: usize = 16;

#[track_caller]
fn assert_refused(mut bytes: Vec<u8>, field: usize, value: usize, kind: ErrorKind, text: &str) {
    put_u32(&mut bytes, field, value);
    let error = read(&bytes).unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(text), "{error:?}");
}

#[test]
fn false_headers_are_named_with_their_offset() {
    let cases = [
        (4, 0x10_0002, Unsupported, "0x0: unknown fatbin version 2"),
        (4, 1, Malformed, "0x0: the fatbin's header claims 0 bytes"),
        (12, 0xffff_ffff, Malformed, "0x0: the fatbin is truncated"),
        (8, 8, Malformed, "0x10: the entry's header is truncated"),
        (ENTRY + 4, 0, Malformed, "0x10: the entry's header cannot have 0 bytes"),
        (ENTRY + 12, 0xffff_ffff, Malformed, "0x10: the entry is truncated"),
        (ENTRY + 16, 9999, Malformed, "0x10: the entry claims 9999 compressed bytes"),
        (ENTRY + 36, 9999, Malformed, "0x10: the source name would lie outside"),
        (ENTRY + 40, 0xa000, Malformed, "0x10: the entry is marked as both"),
        (ENTRY + 40, 0x1000, Unsupported, "0x10: unknown compression"),
    ];
    for (field, value, kind, text) in cases {
        assert_refused(fatbin_of(FIRST), field, value, kind, text);
    }
}

#[test]
fn false_decompressed_sizes_are_refused() {
    let limit = MAX_ENTRY_BYTES as usize;
    for compression in [Lz4, Zstd] {
        let bytes = fatbin(&[ptx(&FIRST.repeat(4000)).entry(compression)]);
        for size in [0, 100, FIRST.len() * 4000 + 99, limit] {
            let text = format!("0x60: the {compression} data does not give the {size} bytes");
            assert_refused(bytes.clone(), ENTRY + 56, size, Malformed, &text);
        }
        assert_refused(bytes, ENTRY + 56, limit + 1, TooLarge, "the limit is 1073741824");
    }
}

#[test]
fn a_wrong_checksum_is_refused() {
    let bytes = fatbin_of(FIRST);
    let stored_size = crate::entries(&bytes)[0].stored_size as usize;
    assert_refused(bytes, 0x60 + stored_size - 4, 0, Malformed, "checksum is wrong");
}

#[test]
fn false_groups_are_refused() {
    let (table, second) = (ENTRY + 64, ENTRY + 72 + 80);
    let cases = [
        (ENTRY + 20, 9999, "the table of concatenated entries would lie outside"),
        (table, 0xffff_ffff, "the entry's header is truncated"),
        (second + 4, 0, "overlaps another"),
        (second + 8, 9999, "outside its group"),
    ];
    for (field, value, text) in cases {
        let bytes = fatbin(&[group(&[ptx(FIRST), ptx(SECOND)], Zstd)]);
        assert_refused(bytes, field, value, Malformed, text);
    }
}

#[test]
fn reading_goes_on_after_a_broken_member() {
    let broken = [fatbin(&[]), vec![0xcc; 16]].concat();
    let bytes = archive(&[("a\x1b", &broken), ("b", &fatbin_of(SECOND))]);
    let mut container = Container::new(Cursor::new(bytes)).unwrap();
    let error = container.next_entry().unwrap_err();
    assert_eq!(error.offset(), 0x54);
    assert!(error.to_string().starts_with(r#"at offset 0x54 in member "a\u{1b}": expected a"#));
    assert_eq!(container.next_entry().unwrap().unwrap().member.as_deref(), Some("b"));
}

#[test]
fn every_truncation_is_an_error() {
    for bytes in samples(FIRST, SECOND) {
        // Below 9 bytes, an archive is a valid empty one.
        for size in 9..bytes.len() {
            let error = read(&bytes[..size]).expect_err("a truncated container was accepted");
            assert_eq!(error.kind(), Malformed, "{size} bytes: {error}");
        }
    }
}

#[test]
fn what_is_whole_before_a_cut_is_read_and_the_cut_is_reported_once() {
    let plain = |text| ptx(text).entry(Compression::None);
    let bare = fatbin(&[plain(FIRST), plain(SECOND)]);
    let elf = object(Elf, &[(".nv_fatbin", &bare)]);
    let library = archive(&[("a.o", &elf), ("b.o", &elf)]);
    let second_member = library.len() - elf.len() - 60;
    for (bytes, expected) in [
        (&bare[..bare.len() - 10], &[FIRST][..]),
        (&elf[..elf.len() - 100], &[FIRST, SECOND]),
        (&library[..library.len() - 100], &[FIRST, SECOND, FIRST, SECOND]),
        (&library[..second_member + 30], &[FIRST, SECOND]),
    ] {
        let mut container = Container::new(Cursor::new(bytes)).unwrap();
        let (whole, errors): (Vec<_>, Vec<_>) =
            std::iter::from_fn(|| container.next_entry().transpose()).partition(Result::is_ok);
        assert_eq!(errors.len(), 1, "{errors:?}");
        let entries: Vec<_> = whole.into_iter().flatten().collect();
        assert!(entries.iter().all(|entry| !entry.in_data));
        let text = |entry| String::from_utf8(container.read_ptx(entry).unwrap()).unwrap();
        assert_eq!(entries.iter().map(text).collect::<Vec<_>>(), expected);
    }
}

/// Fails once it has given `budget` bytes.
struct Metered {
    bytes: Cursor<Vec<u8>>,
    budget: usize,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.budget = self.budget.checked_sub(buffer.len()).ok_or(io::ErrorKind::QuotaExceeded)?;
        self.bytes.read(buffer)
    }
}

impl Seek for Metered {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(position)
    }
}

#[test]
fn listing_skips_payloads_and_a_failed_read_is_reported() {
    let entry = ptx(&"x".repeat(1 << 20)).entry(Compression::None);
    let bytes = Cursor::new(object(Elf, &[(".nv_fatbin", &fatbin(&[entry.clone(), entry]))]));
    let mut container = Container::new(Metered { bytes, budget: 1 << 19 }).unwrap();
    let entries: Vec<_> = std::iter::from_fn(|| container.next_entry().unwrap()).collect();
    assert_eq!(entries.len(), 2);
    assert_eq!(container.read_ptx(&entries[0]).unwrap_err().kind(), ErrorKind::Io);
}

#[test]
fn mutations_end_without_a_panic() {
    let config = ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let byte = prop_oneof![Just(0), Just(0xff), any::<u8>()];
    let changes = prop::collection::vec((any::<Index>(), 1..=8_usize, byte), 1..4);
    let samples = samples(FIRST, SECOND);
    proptest!(config, |(sample in any::<Index>(), changes in changes)| {
        let mut bytes = sample.get(&samples).clone();
        for (position, width, byte) in changes {
            let start = position.index(bytes.len() - width);
            bytes[start..start + width].fill(byte);
        }
        crate::invariants::hold_for(&bytes);
    });
}
