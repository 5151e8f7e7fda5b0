//! Writes operands that fit a spelling, with the names that the module template declares.

use fastrand::Rng;

use super::platform::Gates;
use crate::spec::eval::Spelling;
use crate::spec::model::{Base, Choice, Join, Kind, Operand, Role, SpaceRef, Type, TypeRef, Value};

#[derive(Clone)]
pub struct Argument<'a> {
    pub operand: &'a Operand,
    pub kind: &'a Kind,
    /// Without its brackets.
    pub text: String,
}

#[derive(Clone)]
pub struct Statement<'a> {
    pub spelling: Spelling<'a>,
    /// The head, then each word.
    pub words: Vec<&'a str>,
    pub arguments: Vec<Argument<'a>>,
    pub gates: Gates<'a>,
    /// The word that a near miss has added.
    pub added: Option<&'a str>,
}

impl<'a> Statement<'a> {
    /// An operand takes its first kind, unless `wanted` is one of its kinds or `vary` is set.
    pub fn new(spelling: Spelling<'a>, wanted: Option<&Choice>, vary: bool, rng: &mut Rng) -> Self {
        let (mut arguments, mut gates) = (Vec::new(), spelling.gates());
        for operand in spelling.form.operands.iter().filter(|o| spelling.holds(&o.allowed)) {
            let Some(declaration) = spelling.declaration(operand) else { continue };
            let choices = &declaration.choices;
            let wanted = choices.iter().find(|&c| wanted.is_some_and(|w| std::ptr::eq(w, c)));
            if wanted.is_none() && !spelling.holds(&operand.required) && !(vary && rng.bool()) {
                continue;
            }
            let other = if vary && rng.u8(..4) == 0 { rng.usize(..choices.len()) } else { 0 };
            let choice = wanted.unwrap_or(&choices[other]);
            let role = declaration.role;
            let mut writer = Writer { spelling: &spelling, role, vary, rng, next: arguments.len() };
            let text = writer.operand(operand, &choice.kind);
            gates.require(&choice.gates);
            arguments.push(Argument { operand, kind: &choice.kind, text });
        }
        Statement { words: spelling.words(), spelling, arguments, gates, added: None }
    }

    pub fn text(&self) -> String {
        let mut text = self.words.join(".");
        // What follows the `]` of the brackets that are open.
        let mut after_bracket = None;
        for (index, Argument { operand, text: argument, .. }) in self.arguments.iter().enumerate() {
            if let Some(selector) = after_bracket.take_if(|_| operand.join != Join::Bracket) {
                text += &format!("]{selector}");
            }
            text += match operand.join {
                _ if index == 0 => " ",
                Join::Pipe => "|",
                Join::Comma | Join::Bracket => ", ",
            };
            let mut inside = argument.as_str();
            if operand.bracketed {
                let selector =
                    operand.selectors.iter().find(|s| inside.ends_with(&format!(".{s}")));
                let end = inside.len() - selector.map_or(0, |selector| selector.len() + 1);
                (inside, after_bracket) = (&inside[..end], Some(&inside[end..]));
                text += "[";
            }
            text += inside;
        }
        text + &after_bracket.map_or(String::new(), |selector| format!("]{selector}")) + ";"
    }
}

pub fn register(ty: &str, index: usize) -> String {
    format!("%{ty}_{index}")
}

pub fn braces(elements: impl IntoIterator<Item = String>) -> String {
    format!("{{{}}}", elements.into_iter().collect::<Vec<_>>().join(","))
}

/// The type of the registers that hold values of `ty`.
pub fn register_type(ty: &Type) -> String {
    let is_declarable = !ty.kind.starts_with("packed") && (ty.bits >= 8 || ty.kind == "pred");
    if is_declarable { ty.word.clone() } else { format!("b{}", ty.bits.max(8)) }
}

struct Writer<'s, 'a> {
    spelling: &'s Spelling<'a>,
    role: Role,
    vary: bool,
    rng: &'s mut Rng,
    /// The number of the next register.
    next: usize,
}

impl Writer<'_, '_> {
    fn sometimes(&mut self) -> bool {
        self.vary && self.rng.u8(..4) == 0
    }

    fn pick(&mut self, options: &[&str]) -> String {
        options[if self.vary { self.rng.usize(..options.len()) } else { 0 }].to_owned()
    }

    fn operand(&mut self, operand: &Operand, kind: &Kind) -> String {
        let mut text = self.kind(kind);
        let is_register = text.starts_with('%');
        if !operand.selectors.is_empty() && (operand.selector_required || self.sometimes()) {
            let pattern = &operand.selectors[self.rng.usize(..operand.selectors.len())];
            if is_register || operand.bracketed {
                text = format!("{text}.{}", instance(pattern, self.rng));
            }
        }
        match (operand.invertible, operand.negatable) {
            (true, _) if is_register && self.sometimes() => format!("!{text}"),
            (_, true) if is_register && self.sometimes() => format!("-{text}"),
            _ => text,
        }
    }

    fn kind(&mut self, kind: &Kind) -> String {
        let spelling = self.spelling;
        match kind {
            Kind::Value(value) => self.value(value),
            Kind::Vector(value, count) => self.vector(&value.ty, spelling.count(count)),
            Kind::VectorIfFilled(value, slot) => match spelling.word(*slot) {
                Some(word) => self.vector(&value.ty, crate::spec::eval::numbers(word)[0].into()),
                None => self.value(value),
            },
            Kind::Fragment(value, count) => self.fragment(&value.ty, spelling.count(count)),
            Kind::Tuple(elements) => braces(elements.iter().map(|kinds| {
                let index = if self.sometimes() { self.rng.usize(..kinds.len()) } else { 0 };
                self.kind(&kinds[index])
            })),
            Kind::AnyInteger => self.pick(&["1", "0", "16", "255"]),
            Kind::Constant(ty) => self.constant(ty).unwrap_or("1".into()),
            Kind::IntegerRange { min, max, step, .. } => {
                let (min, max) = (spelling.count(min), spelling.count(max));
                let steps = ((max - min) / step).max(0);
                let inside = self.rng.i64(0..=steps);
                (min + step * [0, steps, inside][self.rng.usize(..3)]).to_string()
            }
            Kind::IntegerSet(values) => values[self.rng.usize(..values.len())].to_string(),
            Kind::Sink => "_".into(),
            Kind::SpecialRegister(ty) => match spelling.ty(ty).map(|ty| ty.bits) {
                Some(1) => "%is_explicit_cluster".into(),
                Some(64) => "%clock64".into(),
                _ => "%tid.x".into(),
            },
            Kind::Symbol(space) => self.variable(space).unwrap_or("in_global".into()),
            Kind::Function => self.pick(&["nullary", "unary"]),
            Kind::Label => "place".into(),
            Kind::BranchTargets => "places".into(),
            Kind::Callees => self.pick(&["prototype", "callees"]),
            Kind::Opaque(word) => format!("a_{word}"),
            Kind::Address(space, _, base) => self.address(space, *base),
            Kind::List => format!("({})", self.register("b32")),
        }
    }

    fn register(&mut self, ty: &str) -> String {
        self.next += 1;
        register(ty, self.next - 1)
    }

    fn register_type(&mut self, ty: &TypeRef) -> String {
        match self.spelling.ty(ty) {
            Some(ty) if ty.bits >= 8 && self.sometimes() => format!("b{}", ty.bits),
            Some(ty) => register_type(ty),
            None => "b32".into(),
        }
    }

    fn value(&mut self, value: &Value) -> String {
        let takes_constant = self.role == Role::In && !value.register_only;
        if let Some(constant) =
            self.constant(&value.ty).filter(|_| takes_constant && self.sometimes())
        {
            return constant;
        }
        let ty = self.register_type(&value.ty);
        let ty = if value.wider && self.sometimes() { "b64" } else { &ty };
        self.register(ty)
    }

    fn constant(&mut self, ty: &TypeRef) -> Option<String> {
        let ty = self.spelling.ty(ty)?;
        match (ty.word.as_str(), ty.kind.as_str()) {
            ("f32" | "f64", _) => Some(self.pick(&["0f3F800000", "0.5", "0d3FF0000000000000"])),
            (_, "bits" | "unsigned" | "signed" | "pred") => Some(self.pick(&["1", "0", "32"])),
            _ => None,
        }
    }

    fn vector(&mut self, ty: &TypeRef, length: i64) -> String {
        let ty = self.register_type(ty);
        braces((0..length).map(|_| self.register(&ty)))
    }

    fn fragment(&mut self, ty: &TypeRef, elements: i64) -> String {
        let (word, bits) = self.spelling.ty(ty).map_or(("b32", 32), |ty| (&ty.word, ty.bits));
        let (word, width) = match word {
            "f64" => (word, 64),
            "f32" | "s32" if !self.sometimes() => (word, 32),
            "f16" if self.sometimes() => ("f16x2", 32),
            _ => ("b32", 32),
        };
        braces((0..(elements * bits + width - 1) / width).map(|_| self.register(word)))
    }

    fn variable(&self, space: &SpaceRef) -> Option<String> {
        let word = match space {
            SpaceRef::Fixed(word) => word,
            SpaceRef::Slot(slot) => self.spelling.word(*slot)?,
            SpaceRef::Generic | SpaceRef::TensorMemory => return None,
        };
        Some(match word {
            "param::func" => "in_argument".into(),
            _ => format!("in_{}", word.split("::").next()?),
        })
    }

    fn address(&mut self, space: &SpaceRef, wanted: Base) -> String {
        let base = match self.variable(space) {
            _ if wanted.register_only => self.register("b64"),
            Some(variable) if variable == "in_argument" || self.sometimes() => variable,
            Some(variable) if variable == "in_shared" && wanted.bits <= 32 && self.sometimes() => {
                self.register("b32")
            }
            _ if matches!(space, SpaceRef::TensorMemory) => self.register("b32"),
            _ => self.register("b64"),
        };
        if self.sometimes() { base + "+16" } else { base }
    }
}

/// One of the selectors that a pattern such as `b[0-3][01]` stands for.
fn instance(pattern: &str, rng: &mut Rng) -> String {
    let Some((before, rest)) = pattern.split_once('[') else { return pattern.to_owned() };
    let (class, after) = rest.split_once(']').unwrap_or((rest, ""));
    let letter = match class.as_bytes() {
        [first, b'-', last] => rng.u8(first..=last),
        listed => listed[rng.usize(..listed.len())],
    };
    format!("{before}{}{}", char::from(letter), instance(after, rng))
}
