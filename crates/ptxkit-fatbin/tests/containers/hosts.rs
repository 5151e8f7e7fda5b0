use object::BinaryFormat::{Coff, Elf};
use ptxkit_fatbin::{ErrorKind, is_container};

use crate::build::{archive, dll, fatbin_of, object};
use crate::{FIRST, SECOND, entries, read, texts};

#[test]
fn reads_cuda_sections() {
    let fatbins = [fatbin_of(FIRST), vec![0; 8], fatbin_of(SECOND)].concat();
    for bytes in [
        object(Elf, &[(".nv_fatbin", &fatbins)]),
        object(Elf, &[("__nv_relfatbin", &fatbins)]),
        object(Coff, &[(".nv_fatbin", &fatbins)]),
        dll(*b".nv_fatb", &fatbins),
    ] {
        assert!(is_container(&bytes[..16]));
        assert_eq!(texts(&bytes), [FIRST, SECOND]);
        assert!(entries(&bytes).iter().all(|entry| !entry.in_data));
    }
}

#[test]
fn fatbins_in_data_come_last() {
    let bytes = object(Elf, &[(".data", &fatbin_of(FIRST)), (".nv_fatbin", &fatbin_of(SECOND))]);
    assert_eq!(texts(&bytes), [SECOND, FIRST]);
    assert_eq!(
        entries(&bytes).iter().map(|entry| entry.in_data).collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn finds_data_at_any_alignment_across_reads() {
    let fatbin = fatbin_of(FIRST);
    for offset in (1 << 16) - 90..(1 << 16) + 2 {
        let data = [&vec![0x50; offset - 512][..], &fatbin].concat();
        assert_eq!(texts(&dll(*b".rdata\0\0", &data)), [FIRST], "at {offset}");
    }
}

#[test]
fn a_stray_magic_number_is_no_fatbin() {
    let fatbin = fatbin_of(FIRST);
    let data = [&fatbin[..4], &fatbin[..8], &[0xcc; 99], &fatbin, &fatbin[..8]].concat();
    assert_eq!(texts(&dll(*b".text\0\0\0", &data)), [FIRST]);
}

#[test]
fn reads_each_member_of_an_archive() {
    let bytes = archive(&[
        ("a.o", &object(Elf, &[(".nv_fatbin", &fatbin_of(FIRST))])),
        ("notes.txt", b"odd"),
        ("empty", b""),
        ("host.o", &object(Elf, &[(".data", b"no device code")])),
        ("b.obj", &object(Coff, &[("__nv_relfatbin", &fatbin_of(SECOND))])),
        ("c.fatbin", &fatbin_of("c")),
    ]);
    assert_eq!(texts(&bytes), [FIRST, SECOND, "c"]);
    let members: Vec<_> = entries(&bytes).into_iter().filter_map(|entry| entry.member).collect();
    assert_eq!(members, ["a.o", "b.obj", "c.fatbin"]);
}

#[test]
fn refuses_what_is_no_container() {
    for bytes in [&b""[..], b"\0", b"M", FIRST.as_bytes(), b"\xef\xbb\xbf// PTX"] {
        assert!(!is_container(bytes));
        assert_eq!(read(bytes).unwrap_err().kind(), ErrorKind::Unsupported);
    }
}

#[test]
fn refuses_a_thin_archive() {
    assert!(read(b"!<thin>\n").unwrap_err().to_string().contains("thin archive"));
}

#[test]
fn reads_what_cuobjdump_prints() {
    let head = |kind, arch| {
        format!("\nFatbin {kind} code:\n================\narch = {arch}\ncode version = [9,5]\n")
    };
    let listing = format!(
        "\nmember lib.a:a.o:\n{}{}compressed\nptxasOptions = \n\n{FIRST}member lib.a:b.o:\n{}\n{SECOND}",
        head("elf", "sm_75"),
        head("ptx", "sm_75"),
        head("ptx", "sm_90a"),
    );
    for text in [listing.clone(), format!("\u{feff}{}", listing.replace('\n', "\r\n"))] {
        assert!(is_container(&text.as_bytes()[..16]));
        let modules: Vec<_> =
            texts(text.as_bytes()).iter().map(|it| it.replace('\r', "")).collect();
        assert_eq!(modules, [FIRST, SECOND]);
        let found = entries(text.as_bytes());
        let found = found.iter().map(|it| format!("{} {} {:?}", it.kind, it.target, it.member));
        assert!(found.eq([
            r#"cubin sm_75 Some("a.o")"#,
            r#"ptx sm_75 Some("a.o")"#,
            r#"ptx sm_90a Some("b.o")"#
        ]));
    }
    for broken in [&head("ptx", "../x"), "member of nothing\n"] {
        assert_eq!(read(broken.as_bytes()).unwrap_err().kind(), ErrorKind::Malformed);
    }
}
