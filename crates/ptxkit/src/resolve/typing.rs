//! The role and the type that an instruction gives each of its operands.

use ptxkit_isa::table::{Choice, Kind, MAX_OPERANDS, SpaceRef};
use ptxkit_isa::{Expected, OperandName, Spelling, Type, TypeExt, fragment_registers};

use crate::isa::Role;
use crate::syntax::store::NodeKind;
use crate::syntax::{Instruction, NameRef, Operand, OperandKind};

/// No instruction takes a longer vector, so the choices need not be tried on one, for each of its elements.
const MAX_VECTOR_NODES: usize = 1024;

impl<'a> Operand<'a> {
    /// The instruction that it is part of; `None` if it was built by hand.
    pub fn instruction(self) -> Option<Instruction<'a>> {
        let (place, node) = self.stored()?;
        let statement = match place.index_if_made() {
            Some(index) => place.statement_at(index.statements[node] as usize)?,
            None => NameRef { place, node }.statement(),
        };
        statement.instruction()
    }

    /// Whether its instruction reads it, writes it or both; `None` if that matches no form.
    /// A guard, and the register of an address, are only read.
    pub fn role(self) -> Option<Role> {
        let instruction = self.instruction()?;
        match self.site(instruction)?.0 {
            Some(position) => instruction.bound()?.operands.get(position).map(Role::of),
            None => Some(Role::Read),
        }
    }

    /// The type that its instruction reads or writes it as, which a register need not be declared with.
    ///
    /// A vector has the type of its elements, an address is an unsigned integer, and an argument has
    /// the type of its parameter. Labels, the function or prototype of a call, whole lists, vectors of
    /// mixed types, and a `_` where no register may stand have none. Nor has any operand of an
    /// instruction that matches no form.
    ///
    /// ```
    /// use ptxkit::modifier::Type::{S32, S64};
    ///
    /// let module = ptxkit::parse_fragment("mad.wide.s32 %0, %1, 4, %2;")?;
    /// let operands = module.instructions().flat_map(|mad| mad.operands());
    /// assert!(operands.filter_map(|operand| operand.ty()).eq([S64, S32, S32, S64]));
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    pub fn ty(self) -> Option<Type> {
        let instruction = self.instruction()?;
        let (position, whole) = self.site(instruction)?;
        self.ty_in(instruction, position, whole)
    }

    /// It is the operand `whole` at `position`, or a part of that. The guard has no position.
    #[inline]
    pub(super) fn ty_in(
        self,
        instruction: Instruction<'a>,
        position: Option<usize>,
        whole: Self,
    ) -> Option<Type> {
        let Some(position) = position else { return Some(Type::Pred) };
        let bound = instruction.bound()?;
        let (spelling, expected) = (&bound.spelling, bound.operands.get(position)?);
        if whole.has_index(self)
            && let Some(index) = self.register()
        {
            return Some(index.ty());
        }
        // Most operands are settled by their first choice, which is a value.
        if let [Choice { kind: Kind::Value(value), .. }, others @ ..] = expected.choices {
            let ty = spelling.ty(value.ty);
            let is_plain = !(value.register_only || value.exact);
            if others.is_empty()
                || whole.constant().is_some_and(|it| is_plain && ty.takes_literal(it.literal()))
            {
                return Some(ty);
            }
        }
        self.ty_by_choice(instruction, (spelling, expected), whole)
    }

    #[inline(never)]
    fn ty_by_choice(
        self,
        instruction: Instruction<'a>,
        (spelling, expected): (&Spelling, &Expected),
        whole: Self,
    ) -> Option<Type> {
        let element = self.member_index();
        let kinds = expected.choices.iter().map(|choice| &choice.kind);
        match chosen(spelling, expected, whole)? {
            Kind::Label | Kind::BranchTargets | Kind::Callees => None,
            Kind::Function if expected.id == OperandName::Callee => None,
            Kind::List => {
                let (index, signature) = (element?, instruction.call_site()?.signature());
                let is_result = expected.id == OperandName::Results;
                let formals = signature.map(|it| if is_result { &it.results } else { &it.params });
                let formal = formals.and_then(|formals| formals.get(index));
                let variable = formal.or_else(|| self.symbol()?.variable())?;
                // A constant stands for all of a vector.
                let is_packed = variable.vec.is_some() && self.names().next().is_none();
                let packed = Type::B8.with_bits(variable.ty.bits() * variable.lanes());
                Some(if is_packed { packed } else { variable.ty })
            }
            Kind::Address(space, ..) => {
                let bits = match self.register() {
                    _ if *space == SpaceRef::TensorMemory => 32,
                    Some(base) => base.ty().bits(),
                    None if instruction.function().module().is_fragment => 64,
                    None => instruction.function().module().address_size().min(64) as u32,
                };
                Some(Type::U32.with_bits(bits))
            }
            Kind::Tuple(members) => {
                let of = |(kinds, member): (&&[Kind], Operand<'_>)| {
                    let kind = kinds.iter().find(|kind| member.fits_kind(spelling, expected, kind));
                    scalar(spelling, kind.or(kinds.first())?, kinds.iter(), member)
                };
                let mut types = members.iter().zip(whole.elements()).map(of);
                let ty = types.nth(element.unwrap_or(0))??;
                (element.is_some() || types.all(|other| other == Some(ty))).then_some(ty)
            }
            kind => scalar(spelling, kind, kinds, self),
        }
    }

    /// The position of the operand that it is, or is part of, and that operand.
    #[inline]
    fn site(self, instruction: Instruction<'a>) -> Option<(Option<usize>, Self)> {
        let ((place, node), nodes) = (self.stored()?, instruction.operand_nodes());
        if node < nodes.start {
            return Some((None, instruction.guard()?));
        }
        let mut roots = place.arena.roots(nodes).take(MAX_OPERANDS).enumerate();
        let (position, root) = roots.find(|&(_, root)| node < place.arena.after(root))?;
        Some((Some(position), Operand::parsed(place, root)))
    }

    /// Whether it is `array[index]`, and `part` stands in the brackets.
    fn has_index(self, part: Self) -> bool {
        self.stored().zip(part.stored()).is_some_and(|((place, root), (_, node))| {
            place.arena.nodes[root].kind == NodeKind::Element && node > root + 1
        })
    }
}

/// The kind that an operand fits. A name with no declaration, or a faulty operand, has the first of its shape.
fn chosen(spelling: &Spelling, expected: &Expected, whole: Operand<'_>) -> Option<&'static Kind> {
    let (place, root) = whole.stored()?;
    let choices = expected.choices;
    let fitting = || whole.fit(spelling, expected).ok().flatten();
    let alike = || {
        let is_vector = matches!(whole.kind(), OperandKind::Vector(_));
        choices.iter().find(|choice| {
            is_vector
                == matches!(choice.kind, Kind::Vector(..) | Kind::Fragment(..) | Kind::Tuple(_))
        })
    };
    let is_short = place.arena.after(root) - root <= MAX_VECTOR_NODES;
    let choice = if choices.len() > 1 && is_short { fitting().or_else(alike) } else { None };
    choice.or(choices.first()).map(|choice| &choice.kind)
}

/// A constant, a variable's address or a `_` has the type of a register that could stand in its place.
fn scalar<'k>(
    spelling: &Spelling,
    kind: &Kind,
    mut alternatives: impl Iterator<Item = &'k Kind>,
    operand: Operand<'_>,
) -> Option<Type> {
    let stated = |kind: &Kind| stated_type(spelling, kind);
    if let Kind::Opaque(ty) = kind {
        return Some(*ty);
    }
    stated(kind).or_else(|| alternatives.find_map(stated)).or_else(|| {
        Some(match operand.integer()? {
            value if u32::try_from(value).is_ok() => Type::U32,
            value if i32::try_from(value).is_ok() => Type::S32,
            _ => Type::S64,
        })
    })
}

/// The type of a value, or of an element of a vector, if the spec names one.
pub(crate) fn stated_type(spelling: &Spelling, kind: &Kind) -> Option<Type> {
    match kind {
        Kind::Value(value) | Kind::Vector(value, _) | Kind::VectorIfFilled(value, _) => {
            Some(spelling.ty(value.ty))
        }
        Kind::Fragment(value, _) => Some(fragment_registers(spelling.ty(value.ty), 1).0),
        Kind::Constant(ty) | Kind::SpecialRegister(ty) => Some(spelling.ty(*ty)),
        _ => None,
    }
}
