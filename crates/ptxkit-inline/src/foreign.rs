//! Tells PTX from the assembly of a CPU or of another GPU.

use ptxkit::modifier::Type;
use ptxkit_isa::{Opcode, Word, split_words};

use crate::constraint;
use crate::statement::{Asm, Dialect, HOLE};

/// What the instructions of AMD's GPUs start with.
const AMD: [&str; 9] =
    ["v_", "s_", "ds_", "buffer_", "tbuffer_", "global_", "flat_", "scratch_", "image_"];

/// Other assemblies have dotted suffixes too, but only short ones.
const LONG_WORD: usize = 6;
/// The longest of those that follow an opcode which PTX has too, with its dot, as in `fence.tso`.
const SUFFIX: usize = 4;

pub(crate) fn is_ptx(asm: &Asm) -> bool {
    let lines = asm.template.split([';', '\n', '{', '}']);
    let mut mnemonics = lines.filter_map(|line| {
        line.split_whitespace().find(|word| !word.starts_with('@') && !word.ends_with(':'))
    });
    if mnemonics.clone().any(is_valid) {
        return true;
    }
    // Constraints that are merely mistaken still leave most of the statement as PTX has it.
    let is_known = |&index: &usize| {
        matches!(
            constraint::letters(&asm.operands[index].constraint),
            "b" | "h" | "r" | "l" | "q" | "f" | "d" | "n" | "C" | "c" | "i" | "0"
        ) || asm.dialect == Dialect::Nvvm
    };
    let fits_gpu = (0..asm.operands.len()).all(|index| is_known(&index))
        && asm.clobbers.iter().all(|it| it == "memory");
    let is_amd = mnemonics.clone().any(|word| AMD.iter().any(|prefix| word.starts_with(prefix)))
        || asm.template.trim_start().starts_with(';');
    // `int f() asm("name")` names a symbol.
    let is_name = asm.operands.is_empty()
        && !asm.template.is_empty()
        && asm.template.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_');
    // In the assembly of x86, braces hold alternatives that `|` separates.
    let text = asm.template.trim();
    let is_scope = text.starts_with('{') && text.ends_with('}') && !text.contains('|');
    let has_semicolon = asm.template.contains([';', HOLE]);
    fits_gpu
        && !is_amd
        && !is_name
        && (asm.is_device_code
            || text.bytes().all(|it| it.is_ascii_whitespace() || b"{}".contains(&it))
            || (has_semicolon && (is_scope || mnemonics.any(is_alike))))
}

/// Whether it spells an instruction or a declaration that no other assembly has.
fn is_valid(mnemonic: &str) -> bool {
    let spells = |opcode: Opcode| {
        opcode.words_after(mnemonic).is_some_and(|words| opcode.spellings(&words).next().is_some())
    };
    mnemonic.starts_with(".reg")
        || mnemonic == ".pragma"
        || mnemonic == "brkpt"
        || (mnemonic.contains('.') && Opcode::find(mnemonic).is_some_and(spells))
}

fn is_alike(mnemonic: &str) -> bool {
    let (head, mut words) =
        (mnemonic.split('.').next().unwrap_or_default(), split_words(mnemonic).peekable());
    let is_known = Opcode::all().any(|opcode| opcode.text().split('.').next() == Some(head));
    match words.peek() {
        None => {
            let is_near = |bare: &&str| {
                head.len().abs_diff(bare.len()) <= 1 && strsim::osa_distance(head, bare) <= 1
            };
            // ARM has `bkpt`.
            head == "bra"
                || (head != "bkpt" && ["trap", "exit", "brkpt", "pmevent"].iter().any(is_near))
        }
        Some(_) => {
            !head.is_empty()
                && words.any(|word| {
                    word.parse::<Type>().is_ok()
                        || (word.len() >= LONG_WORD && Word::find(word).is_some())
                        || (is_known && (head.len() >= LONG_WORD || word.len() > SUFFIX))
                        || (is_known && (Word::find(word).is_some() || is_like_type(word)))
                })
        }
    }
}

fn is_like_type(word: &str) -> bool {
    matches!(word.as_bytes(), [b'.', b'b' | b's' | b'u' | b'f', b'0'..=b'9', ..])
}
