//! Binds an instruction to a form. A module has few distinct mnemonics, so each is matched once.

mod address;
mod choose;
mod classify;
mod fit;
mod passed;
mod vector;
mod views;

use std::borrow::Cow;
use std::sync::OnceLock;

use foldhash::HashMap;
use ptxkit_isa::table::{EffectClause, Kind, MAX_MODIFIER_FIELDS, MAX_OPERANDS, MAX_SLOTS};
use ptxkit_isa::{Expected, Opcode, Spelling, WORDS, Word, split_words};
use ptxkit_isa::{Modifier, ModifierName, OperandName, Operation, Rule, Type};
use smol_str::SmolStr;

use crate::isa::{AccessForm, Effect, Operations, Role};
use crate::syntax::store::{Class, Node, NodeKind, TreeRef};
pub(crate) use address::ParamUse;
pub(crate) use classify::Classified;
pub(crate) use fit::Mismatch;
pub(crate) use passed::{Memo, Passed, first_not_passed};
pub(crate) use views::{Unfit, fits_mnemonic};

/// The mnemonics that one thread has met.
#[derive(Clone, Default)]
pub(crate) struct Mnemonics {
    pub mnemonics: Vec<Mnemonic>,
    pub bindings: Vec<Binding>,
    /// Mnemonics of under 32 bytes, each in the one slot that its bytes choose.
    recent: Vec<([u128; 2], u32)>,
    /// By their text; one with blanks in it has a blank after its unbroken part.
    by_text: HashMap<SmolStr, u32>,
    /// The bindings that the shapes of the operands settle, beyond each mnemonic's last.
    by_shapes: HashMap<(u32, Shapes), u32>,
    by_choice: HashMap<(u32, Option<choose::Choice>), u32>,
}

#[derive(Clone)]
pub(crate) struct Mnemonic {
    pub text: SmolStr,
    /// How much of the text stands before the first blank. The opcode must lie within it.
    pub unbroken: usize,
    pub opcode: Option<Opcode>,
    pub candidates: Vec<Candidate>,
    pub takes_lists: bool,
    pub takes_no_operands: bool,
    last: (Shapes, u32),
}

/// A legal reading of a mnemonic.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub spelling: Spelling,
    pub operands: Vec<Expected>,
}

/// A mnemonic, with its form if the operands fit one in number.
#[derive(Clone)]
pub(crate) struct Binding {
    pub mnemonic: u32,
    pub bound: Option<Bound>,
}

#[derive(Clone)]
pub(crate) struct Bound {
    pub spelling: Spelling,
    /// What is expected of each operand that is present.
    pub operands: Vec<Expected>,
    /// The word of each modifier field.
    pub words: [Option<Word>; MAX_MODIFIER_FIELDS],
    /// For each operand field, its place among the operands; [`ABSENT`] if it has none.
    pub positions: Box<[u8]>,
    pub reads_special_registers: bool,
    pub touches_carry: bool,
    /// Whether control may go anywhere but to the next instruction.
    pub may_transfer: bool,
    /// A bit for each operand that it reads, with all bits after the last; and for each that it writes.
    pub read: u32,
    pub written: u32,
    accesses: OnceLock<Vec<AccessForm>>,
    /// What it mainly does.
    pub operation: Option<Operation>,
    pub operations: Operations,
    effects: OnceLock<Vec<Effect>>,
    text: OnceLock<String>,
}

pub(crate) const ABSENT: u8 = u8::MAX;

/// The link and the rough kind of each operand, four bits apiece after a leading 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Shapes(u64);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Scalar,
    Vector,
    Address,
    List,
}

impl Shape {
    #[inline(always)]
    fn of(node: Node) -> Self {
        match node.class() {
            Class::VECTOR => Self::Vector,
            Class::ADDRESS => Self::Address,
            _ if node.kind == NodeKind::List => Self::List,
            _ => Self::Scalar,
        }
    }
}

impl Shapes {
    pub const EMPTY: Self = Self(1);
    const TOO_MANY: Self = Self(u64::MAX);

    #[inline(always)]
    pub fn push(&mut self, root: Node) {
        self.push_scalars(1);
        self.0 |= (Shape::of(root) as u64) << 2 | root.link() as u64;
    }

    /// For scalars after commas, whose bits are all 0.
    #[inline(always)]
    pub fn push_scalars(&mut self, count: usize) {
        let fits = count < 16 && self.0 <= u64::MAX >> (4 * count);
        *self = if fits { Self(self.0 << (4 * count)) } else { Self::TOO_MANY };
    }
}

const RECENT_SLOTS: usize = 512;

#[inline(always)]
fn recent_slot([first, second]: [u128; 2]) -> usize {
    let key = first ^ second;
    let folded = key as u64 ^ ((key >> 64) as u64).rotate_left(29);
    (folded.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - RECENT_SLOTS.ilog2())) as usize
}

impl Mnemonics {
    /// The mnemonic whose text has the bytes of `key`, if it was met lately.
    #[inline(always)]
    pub fn recent(&self, key: [u128; 2]) -> Option<usize> {
        self.recent
            .get(recent_slot(key))
            .filter(|(known, _)| (known[0] ^ key[0]) | (known[1] ^ key[1]) == 0)
            .map(|slot| slot.1 as usize)
    }

    pub fn remember(&mut self, key: [u128; 2], mnemonic: usize) {
        // No key has all its bits set.
        self.recent.resize(RECENT_SLOTS, ([u128::MAX; 2], 0));
        self.recent[recent_slot(key)] = (key, mnemonic as u32);
    }

    /// `unbroken` is the length of the part of `text` before the first blank in the source.
    pub fn intern(&mut self, text: &str, unbroken: usize) -> usize {
        let key = match text.split_at(unbroken) {
            (_, "") => Cow::Borrowed(text),
            (first, rest) => Cow::Owned(format!("{first} {rest}")),
        };
        if let Some(&index) = self.by_text.get(&*key) {
            return index as usize;
        }
        if self.mnemonics.is_empty() {
            self.make_room();
        }
        self.by_text.insert(key.into(), self.mnemonics.len() as u32);
        self.mnemonics.push(Mnemonic::new(text, unbroken));
        self.mnemonics.len() - 1
    }

    /// Keeps only what the tree refers to, so that many small modules can be held at once.
    pub fn finished(mut self) -> Self {
        let (mnemonics, bindings) =
            (self.mnemonics.drain(..).collect(), self.bindings.drain(..).collect());
        Self { mnemonics, bindings, ..Self::default() }
    }

    /// For as many mnemonics as a small module has. Growing to that in steps would cost more than parsing a page.
    #[cold]
    fn make_room(&mut self) {
        const USUAL_COUNT: usize = 100;
        self.mnemonics.reserve(USUAL_COUNT);
        self.bindings.reserve(USUAL_COUNT);
        self.by_text.reserve(USUAL_COUNT);
        self.by_shapes.reserve(USUAL_COUNT);
        self.by_choice.reserve(USUAL_COUNT);
    }

    /// The binding that the mnemonic had last, if these shapes settle on it.
    #[inline(always)]
    pub fn last_binding(&self, mnemonic: usize, shapes: Shapes) -> Option<usize> {
        let (last_shapes, binding) = self.mnemonics[mnemonic].last;
        (last_shapes == shapes).then_some(binding as usize)
    }

    /// The binding of an instruction whose operands are the nodes from `first` on.
    #[inline(never)]
    pub fn bind(
        &mut self,
        mnemonic: usize,
        shapes: Shapes,
        tree: TreeRef<'_>,
        first: usize,
    ) -> usize {
        let id = mnemonic as u32;
        if let Some(&binding) = self.by_shapes.get(&(id, shapes)) {
            self.mnemonics[mnemonic].last = (shapes, binding);
            return binding as usize;
        }
        let candidates = &self.mnemonics[mnemonic].candidates;
        let (mut roots, mut count) = ([0; MAX_OPERANDS + 1], 0);
        for (slot, root) in roots.iter_mut().zip(tree.arena.roots(first..tree.arena.nodes.len())) {
            (*slot, count) = (root, count + 1);
        }
        let (choice, is_settled_by_shapes) = choose::choose(candidates, tree, &roots[..count]);
        let binding = *self.by_choice.entry((id, choice)).or_insert_with(|| {
            self.bindings.push(Binding {
                mnemonic: id,
                bound: choice.map(|choice| Bound::new(candidates, choice)),
            });
            self.bindings.len() as u32 - 1
        });
        if is_settled_by_shapes && shapes != Shapes::TOO_MANY {
            self.by_shapes.insert((id, shapes), binding);
            self.mnemonics[mnemonic].last = (shapes, binding);
        }
        binding as usize
    }
}

impl Mnemonic {
    pub fn new(text: &str, unbroken: usize) -> Self {
        let opcode = Opcode::find(&text[..unbroken]);
        let candidates = opcode.and_then(|opcode| Candidate::all(opcode, text)).unwrap_or_default();
        // A call with wrong modifiers still has lists, and an unknown instruction may have any operand.
        let takes_lists = match candidates.first() {
            Some(candidate) => has_list(candidate.spelling),
            None => opcode.is_none_or(|opcode| opcode.forms().any(has_list)),
        };
        let takes_no_operands = !candidates.is_empty()
            && candidates.iter().all(|candidate| candidate.operands.is_empty());
        Self {
            text: text.into(),
            unbroken,
            opcode,
            candidates,
            takes_lists,
            takes_no_operands,
            last: (Shapes(0), 0),
        }
    }
}

fn has_list(spelling: Spelling) -> bool {
    let declarations =
        spelling.form_info().operands.iter().flat_map(|operand| operand.declarations);
    declarations
        .flat_map(|declaration| declaration.choices)
        .any(|choice| matches!(choice.kind, Kind::List))
}

impl Candidate {
    /// `None` if `text` has a word that no instruction has, or too many.
    fn all(opcode: Opcode, text: &str) -> Option<Vec<Self>> {
        // No form has more words than slots.
        let (mut words, mut count) = ([WORDS[0].word; MAX_SLOTS], 0);
        for word in split_words(&text[opcode.text().len()..]) {
            *words.get_mut(count)? = Word::find(word)?;
            count += 1;
        }
        let candidate =
            |spelling: Spelling| Self { spelling, operands: spelling.operands().collect() };
        Some(opcode.spellings(&words[..count]).map(candidate).collect())
    }
}

impl Bound {
    fn new(candidates: &[Candidate], choice: choose::Choice) -> Self {
        let spelling = candidates[usize::from(choice.candidate)].spelling;
        let operands: Vec<Expected> = choice.operands(candidates).copied().collect();
        let mut words = [None; MAX_MODIFIER_FIELDS];
        for (index, slot) in spelling.form_info().slots.iter().enumerate() {
            if let Some(field) = slot.field {
                words[usize::from(field)] = spelling.word(index as u8);
            }
        }
        let mut positions: Box<[u8]> = vec![ABSENT; spelling.family_info().operands.len()].into();
        for (position, operand) in operands.iter().enumerate() {
            positions[usize::from(operand.slot.field)] = position as u8;
        }
        let mut choices = operands.iter().flat_map(|operand| operand.choices);
        let without = |role| {
            (operands.iter().zip(0..))
                .fold(0, |set, (it, at)| set | u32::from(Role::of(it) != role) << at)
        };
        let is_carry = |(_, effect): &(_, _)| {
            matches!(effect, EffectClause::ReadsCarry | EffectClause::WritesCarry)
        };
        let is_transfer = |(_, effect): &(_, _)| {
            use EffectClause::{Branch, Call, Exit, Return};
            matches!(effect, Branch | Call | Return | Exit)
        };
        Self {
            read: without(Role::Write) | u32::MAX << operands.len(),
            may_transfer: spelling.form_info().effects.iter().any(is_transfer),
            written: without(Role::Read),
            touches_carry: spelling.form_info().effects.iter().any(is_carry),
            accesses: OnceLock::new(),
            reads_special_registers: choices.any(|it| matches!(it.kind, Kind::SpecialRegister(_))),
            spelling,
            operands,
            words,
            positions,
            operation: spelling.operations().next(),
            operations: spelling.operations().collect(),
            effects: OnceLock::new(),
            text: OnceLock::new(),
        }
    }

    #[inline]
    pub fn does(&self, operation: Operation) -> bool {
        self.operations.has(operation)
    }

    pub fn has_rule(&self, rule: Rule) -> bool {
        self.spelling.form_info().rules.contains(&rule)
    }

    pub fn word(&self, name: ModifierName) -> Option<Word> {
        let fields = self.spelling.family_info().modifiers;
        self.words[fields.iter().position(|field| field.id == name)?]
    }

    /// The type that the main `.type` modifier names.
    pub fn ty(&self) -> Option<Type> {
        self.word(ModifierName::Type).and_then(Type::from_word)
    }

    pub fn accesses(&self) -> &[AccessForm] {
        self.accesses.get_or_init(|| AccessForm::all_of(self))
    }

    pub fn position(&self, name: OperandName) -> Option<usize> {
        self.operands.iter().position(|expected| expected.id == name)
    }

    pub fn effects(&self) -> &[Effect] {
        self.effects.get_or_init(|| Effect::all_of(&self.spelling, &self.operands))
    }

    /// The mnemonic in the order of the syntax line.
    pub fn text(&self) -> &str {
        self.text.get_or_init(|| self.spelling.text())
    }
}
