//! Python in an encoding such as Shift-JIS, where a character can end in the byte of a `\`.

use std::borrow::Cow;

use encoding_rs::Encoding;

/// What the comment of PEP 263 names, on one of the first two lines.
fn declared(text: &str) -> Option<&'static Encoding> {
    let comments = text.lines().take(2).filter(|line| line.trim_start().starts_with('#'));
    let mut values =
        comments.filter_map(|line| line.split_once("coding")?.1.strip_prefix([':', '=']));
    let name = values.next()?.split_whitespace().next()?.to_ascii_lowercase();
    // Python has a few names of its own.
    let label = match name.replace(['-', '_'], "").as_str() {
        "cp932" | "932" | "mskanji" | "shiftjis" | "sjis" | "shiftjis2004" | "shiftjisx0213" => {
            "shift_jis"
        }
        "cp936" | "936" | "ms936" => "gbk",
        "cp950" | "950" | "ms950" | "big5hkscs" => "big5",
        _ => &name,
    };
    Encoding::for_label_no_replacement(label.as_bytes())
}

/// Writes `?` for each byte of `text` that looks like ASCII but is part of a longer character. Offsets
/// stay those of `bytes`, so that a fix changes nothing else in the file.
pub(in crate::host) fn mask_trail_bytes(bytes: &[u8], text: &mut Cow<'_, str>) {
    let Some(encoding) = declared(text).filter(|&it| it != encoding_rs::UTF_8) else { return };
    let (mut decoder, mut character) = (encoding.new_decoder_without_bom_handling(), [0; 16]);
    for (at, &byte) in bytes.iter().enumerate() {
        let (_, _, length, _) = decoder.decode_to_utf8(&[byte], &mut character, false);
        if byte.is_ascii() && character[..length].last() != Some(&byte) {
            text.to_mut().replace_range(at..=at, "?");
        }
    }
}
