//! The functions that take a template, and what their arguments say.

use std::collections::BTreeSet;

use ptxkit::Span;

use super::file::File;
use super::lexer::{Kind, Token, split};
use crate::limits::{MAX_OPERANDS, MAX_TEMPLATE_BYTES};
use crate::statement::{Arity, Asm, Dialect, HOLE, Operand, Reading};
use crate::text::MappedText;

#[derive(Clone, Copy)]
pub(super) enum Callee {
    /// `inline_asm_elementwise` of Triton, Helion and PyTorch, and its like in Pallas.
    Elementwise,
    /// `llvm.inline_asm` of MLIR, which CuTe DSL uses, or `inline_asm` of Gluon.
    InlineAsm,
    /// `ir.InlineAsm` of llvmlite, which Numba uses.
    Llvmlite,
    /// `inline_ptx` of CuTe DSL, or that of MLIR.
    InlinePtx,
}

impl Callee {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "inline_asm_elementwise" | "elementwise_inline_asm" => Self::Elementwise,
            "inline_asm" | "InlineAsmOp" => Self::InlineAsm,
            "InlineAsm" => Self::Llvmlite,
            "inline_ptx" | "inline_ptx_hl" | "InlinePtxOp" => Self::InlinePtx,
            _ => return None,
        })
    }
}

/// For an argument that only a keyword can give.
const KEYWORD_ONLY: usize = usize::MAX;

type Expression<'k> = &'k [Token];

pub(super) struct Call<'c, 'k> {
    file: &'c File<'c>,
    /// Those before the first `*`.
    positional: Vec<Expression<'k>>,
    keywords: Vec<(&'c str, Expression<'k>)>,
    /// Whether `*` or `**` may give others.
    has_more: bool,
}

impl<'c, 'k> Call<'c, 'k> {
    pub fn new(file: &'c File<'c>, arguments: &'k [Token]) -> Self {
        let mut call = Self { file, positional: Vec::new(), keywords: Vec::new(), has_more: false };
        for argument in split(arguments, b',') {
            match argument {
                [name, equals, value @ ..]
                    if equals.kind == Kind::Mark(b'=')
                        && value.first().is_some_and(|it| it.kind != equals.kind) =>
                {
                    call.keywords.push((file.word(name), value))
                }
                [star, ..] if star.kind == Kind::Mark(b'*') => call.has_more = true,
                _ => call.positional.extend((!call.has_more).then_some(argument)),
            }
        }
        call
    }

    fn get(&self, keywords: &[&str], position: usize) -> Option<Expression<'k>> {
        let named = self.keywords.iter().find(|(keyword, _)| keywords.contains(keyword));
        named.map(|&(_, value)| value).or(self.positional.get(position).copied())
    }

    fn is(&self, value: Option<Expression<'_>>, word: &str) -> bool {
        matches!(value, Some([only]) if self.file.word(only) == word)
    }

    /// The items of a list or a tuple that is written out.
    fn items(&self, value: Expression<'k>) -> Option<Vec<Expression<'k>>> {
        let [open, inner @ .., _] = value else { return None };
        let items: Vec<_> = split(inner, b',').filter(|item| !item.is_empty()).collect();
        let is_tuple =
            items.len() != 1 || inner.last().is_some_and(|it| it.kind == Kind::Mark(b','));
        let is_list = open.kind == Kind::Mark(b'[') || (open.kind == Kind::Mark(b'(') && is_tuple);
        let is_one = |item: &Expression<'_>| {
            item[0].kind != Kind::Mark(b'*') && !self.file.has_outside_brackets(item, "for")
        };
        (is_list && open.reach == inner.len() + 1 && items.iter().all(is_one)).then_some(items)
    }

    /// The last word of `tl.int32`.
    fn type_name(&self, value: Expression<'_>) -> Option<&'c str> {
        let is_path = value.iter().all(|it| matches!(it.kind, Kind::Word | Kind::Mark(b'.')));
        let is_dotted = value.windows(2).all(|pair| pair[0].kind != pair[1].kind);
        value.last().filter(|_| is_path && is_dotted).map(|last| self.file.word(last))
    }

    pub fn read(
        &self,
        callee: Callee,
        name: Span,
        is_result_unused: bool,
    ) -> Result<Reading, &'static str> {
        let mut asm = Asm { is_device_code: true, is_result_unused, ..Asm::new(Dialect::Llvm) };
        let starts_with_string = self
            .positional
            .first()
            .and_then(|it| it.first())
            .is_some_and(|it| it.kind == Kind::String);
        let is_gluon =
            starts_with_string || self.get(&["asm", "result_types"], KEYWORD_ONLY).is_some();
        let (template, constraints) = match callee {
            Callee::Elementwise => {
                asm.is_volatile = !self.is(self.get(&["is_pure"], 4), "True");
                (asm.is_triton, asm.arity) = (true, self.elementwise_arity().unwrap_or_default());
                (self.get(&["asm", "asm_str"], 0), self.get(&["constraints"], 1))
            }
            Callee::InlineAsm if is_gluon => {
                asm.is_triton = true;
                asm.is_volatile = !self.is(self.get(&["is_pure"], 4), "True");
                (
                    self.get(&["asm"], 0),
                    self.get(&["constraints"], 1).or((!self.has_more).then_some(&[])),
                )
            }
            Callee::InlineAsm => {
                asm.is_volatile = !self.is(self.get(&["has_side_effects"], KEYWORD_ONLY), "False");
                asm.arity = Arity {
                    outputs: self.is(self.get(&["res"], 0), "None").then(Vec::new),
                    arguments: self
                        .get(&["operands_"], 1)
                        .and_then(|it| self.items(it))
                        .map(|it| it.len()),
                    pack: 1,
                };
                (self.get(&["asm_string"], 2), self.get(&["constraints"], 3))
            }
            Callee::Llvmlite => {
                let effects = self.get(&["side_effect"], 3);
                asm.is_volatile =
                    !self.is(effects, "False") && (effects.is_some() || self.has_more);
                asm.is_device_code = false;
                (self.get(&["asm"], 1), self.get(&["constraint"], 2))
            }
            Callee::InlinePtx => {
                asm.dialect = Dialect::Nvvm;
                asm.is_volatile = !self.is(self.get(&["has_side_effects"], KEYWORD_ONLY), "False");
                (self.get(&["ptx_code"], self.positional.len().saturating_sub(1)), Some(&[][..]))
            }
        };
        let (template, constraints) =
            template.zip(constraints).ok_or("its arguments are not written out")?;
        let (mut text, mut written, mut parts) =
            (MappedText::default(), MappedText::default(), vec![name]);
        self.file.string(template, &mut text, &mut asm.joints, 0);
        self.file.string(constraints, &mut written, &mut Vec::new(), 0);
        if self.file.steps.get() == 0 || text.text.len() > MAX_TEMPLATE_BYTES {
            return Err("its strings are longer than the limit");
        }
        match asm.dialect {
            Dialect::Nvvm => self.add_named_operands(&text.text, &mut asm, &mut parts),
            _ => add_constraints(&written, &mut asm, &mut parts),
        }
        Ok(Reading::new(asm, text, parts))
    }

    /// Triton packs the elements of a narrow type into registers of up to 32 bits.
    fn elementwise_arity(&self) -> Option<Arity> {
        let [pack] = self.get(&["pack"], 5)? else { return None };
        let pack =
            self.file.word(pack).parse().ok().filter(|it| (1..=MAX_OPERANDS).contains(it))?;
        let arguments = self.items(self.get(&["args"], 2)?).map(|it| it.len());
        let registers = |dtype: Expression<'_>| {
            let bits = match self.type_name(dtype).filter(|_| dtype.len() > 1)? {
                "dtype" if pack == 1 => return Some(vec![0]),
                name => type_bits(name)?,
            };
            let together = (32 / bits as usize).clamp(1, pack);
            Some(vec![bits * together as u32; pack / together])
        };
        let outputs = self.get(&["dtype"], 3).and_then(|dtype| {
            let all = self.items(dtype).unwrap_or(vec![dtype]);
            let all = all.into_iter().take(MAX_OPERANDS).map(registers);
            Some(all.collect::<Option<Vec<_>>>()?.concat())
        });
        Some(Arity { outputs, arguments, pack })
    }

    /// The operands of `inline_ptx`. Only a result has its type written out.
    fn add_named_operands(&self, template: &str, asm: &mut Asm, parts: &mut Vec<Span>) {
        // MLIR's own function has the lists first, and then the template.
        let position = |it| {
            if self.positional.len() > 1 || self.get(&["ptx_code"], KEYWORD_ONLY).is_some() {
                it
            } else {
                KEYWORD_ONLY
            }
        };
        for (prefix, sign, list) in [
            ("rw", "+", self.get(&["read_write_args"], position(2))),
            ("w", "=", self.get(&["write_only_types", "write_only_args"], position(0))),
            ("r", "", self.get(&["read_only_args"], position(1))),
        ] {
            let items = match list {
                _ if self.is(list, "None") => Some(Vec::new()),
                Some(list) => self.items(list),
                None => (!self.has_more).then(Vec::new),
            };
            asm.has_unknown_operands |= items.is_none();
            let has_tied = asm.has_read_write_args();
            for (index, item) in items.into_iter().flatten().enumerate() {
                let bits =
                    self.type_name(item).filter(|_| prefix == "w" && !has_tied).and_then(type_bits);
                let letter = match bits {
                    Some(16) => "h",
                    Some(32) => "r",
                    Some(64) => "l",
                    _ => "X",
                };
                asm.operands.push(Operand {
                    constraint: format!("{sign}{letter}"),
                    is_output: !sign.is_empty(),
                    value: None,
                    name: Some(format!("{prefix}{index}")),
                });
                parts.push(item[0].span.to(item[item.len() - 1].span));
            }
        }
        // MLIR hands out the operands in order to the names that the template uses, whatever they say.
        if asm.is_volatile && !asm.has_unknown_operands && !template.contains(HOLE) {
            let mut names = placeholders(template).into_iter();
            asm.operands.iter_mut().for_each(|operand| operand.name = names.next());
        }
        if let Some([predicate, ..]) = self.get(&["predicate"], KEYWORD_ONLY) {
            asm.operands.push(Operand { constraint: "X".into(), ..Operand::default() });
            parts.push(predicate.span);
        }
    }
}

/// The names in `{$w0}` and its like, each once: those of `rw`, then of `w`, then of `r`, by their numbers.
fn placeholders(template: &str) -> Vec<String> {
    const KINDS: [&str; 3] = ["rw", "w", "r"];
    let found = template.split("{$").skip(1).filter_map(|rest| {
        let kind = KINDS.iter().position(|it| rest.starts_with(it))?;
        Some((kind, rest[KINDS[kind].len()..].split_once('}')?.0.parse::<u32>().ok()?))
    });
    let found: BTreeSet<_> = found.collect();
    found.into_iter().map(|(kind, number)| format!("{}{number}", KINDS[kind])).collect()
}

/// The width of `float16`, `Uint32` and their like.
fn type_bits(name: &str) -> Option<u32> {
    let name = name.to_ascii_lowercase();
    let digits =
        ["int", "uint", "float", "bfloat"].into_iter().find_map(|it| name.strip_prefix(it))?;
    let bits = if digits.starts_with("8e") { "8" } else { digits };
    bits.parse().ok().filter(|it| matches!(it, 1 | 8 | 16 | 32 | 64))
}

/// Reads a constraint string of LLVM. A clobber that is out of its place stays among the operands.
fn add_constraints(written: &MappedText, asm: &mut Asm, parts: &mut Vec<Span>) {
    let text = &written.text;
    let is_clobber = |it: &str| it.starts_with("~{") && it.ends_with('}');
    let clobbers = text.rsplit(',').take_while(|it| is_clobber(it.trim())).count();
    let (count, mut start) = (text.split(',').count() - clobbers, 0);
    asm.is_volatile |= clobbers > 0;
    asm.has_memory_clobber = text.contains("~{memory}");
    for constraint in text.split(',').take(count).filter(|_| !text.is_empty()) {
        asm.has_unknown_operands |= constraint.contains(HOLE);
        if asm.has_unknown_operands {
            break;
        }
        parts.push(written.origin(Span::new(start, start + constraint.len())));
        start += constraint.len() + 1;
        let constraint = constraint.trim().to_owned();
        asm.operands.push(Operand {
            is_output: constraint.starts_with(['=', '+']),
            constraint,
            ..Operand::default()
        });
    }
}
