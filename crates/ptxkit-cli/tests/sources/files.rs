//! Finding and reading the files that a module names.

use crate::folder::Folder;
use crate::{PTX, SOURCE, concise, folder};

const CODE: &str = "data[threadIdx.x]";

fn text(folder: &Folder) -> String {
    let (status, text, error) = folder.run("check k.ptx");
    assert!(status == 0 && text.contains("shared-race"), "{text}{error}");
    text
}

#[test]
fn a_relative_name_is_tried_here_and_then_beside_the_input() {
    let folder = Folder::with(&[("build/k.ptx", PTX), ("build/reverse.cu", SOURCE)]);
    let found = || folder.run("check --format concise build/k.ptx").1.replace('\\', "/");
    assert!(found().starts_with("build/reverse.cu:2:5:"), "{}", found());
    folder.write("reverse.cu", SOURCE);
    assert!(found().starts_with("reverse.cu:2:5:"), "{}", found());
}

#[cfg(unix)]
#[test]
fn a_path_under_the_current_folder_is_shown_as_relative() {
    let folder = folder("", SOURCE);
    let path = folder.0.path().join("./reverse.cu");
    folder.write("k.ptx", PTX.replace("reverse.cu", path.to_str().unwrap()));
    assert!(concise(&folder).starts_with("reverse.cu:2:5:"), "{}", concise(&folder));
}

#[test]
fn a_name_in_octal_escapes_is_found() {
    let ptx = PTX.replace("reverse.cu", r"caf\303\251.cu");
    let found = concise(&Folder::with(&[("k.ptx", &ptx), ("café.cu", SOURCE)]));
    assert!(found.starts_with("café.cu:2:5:"), "{found}");
}

#[test]
fn a_file_that_cannot_be_read_is_still_named() {
    let huge = SOURCE.to_owned() + &" ".repeat(16 << 20);
    let mut folders = vec![folder(PTX, ""), folder(PTX, "too\nshort"), folder(PTX, &huge)];
    folders.push(Folder::with(&[("k.ptx", PTX)]));
    folders.push(Folder::with(&[("k.ptx", PTX), ("reverse.cu/file", "")]));
    #[cfg(unix)]
    {
        let folder = Folder::with(&[("k.ptx", PTX)]);
        let pipe = folder.0.path().join("reverse.cu");
        assert!(std::process::Command::new("mkfifo").arg(pipe).status().unwrap().success());
        folders.push(folder);
    }
    for text in folders.iter().map(text) {
        assert!(text.contains("::: reverse.cu:8:14") && !text.contains(CODE), "{text}");
        assert!(text.contains("reverse.cu:2:") && text.contains("writes here"), "{text}");
    }
}

#[test]
fn any_bytes_and_any_column_are_shown_safely() {
    let odd =
        format!("\u{feff}{}", SOURCE.replace('\n', "\r\n").replace("] =", "] \x1b[2J\u{9b}\0§"));
    let bytes: Vec<u8> = odd.bytes().map(|it| if it == 0xA7 { 0xFF } else { it }).collect();
    for column in [0, 9, 14, u32::MAX] {
        let folder = folder(&PTX.replace(".loc 1 8 14", &format!(".loc 1 8 {column}")), "");
        folder.write("reverse.cu", &bytes);
        let text = text(&folder);
        assert!(text.contains(CODE), "{text}");
        assert!(!text.contains(|it: char| it.is_control() && it != '\n'), "{text:?}");
    }
}

#[test]
fn the_name_of_a_file_does_not_control_the_terminal() {
    let folder = folder(&PTX.replace("reverse.cu", "a\x1b[2J.cu"), SOURCE);
    for format in ["text", "concise", "github"] {
        let text = folder.run(&format!("check --format {format} k.ptx")).1;
        assert!(text.contains("[2J.cu") && !text.contains('\x1b'), "{text:?}");
    }
}
