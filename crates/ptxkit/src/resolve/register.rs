//! Scalar registers and their dense numbers.

use std::fmt;
use std::hash::{Hash, Hasher};

use ptxkit_isa::Type;

use crate::isa::Role;
use crate::syntax::{Function, Instruction, NameRef, Register};

/// An element of a vector register or of a special register such as `%tid`. `as usize` gives its index.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(clippy::exhaustive_enums, reason = "a vector in registers has at most four")]
pub enum Component {
    /// `.x` or `.r`.
    X,
    /// `.y` or `.g`.
    Y,
    /// `.z` or `.b`.
    Z,
    /// `.w` or `.a`.
    W,
}

impl Component {
    pub(crate) const ALL: [Self; 4] = [Self::X, Self::Y, Self::Z, Self::W];

    /// `x`, `y`, `z` or `w`.
    pub fn as_str(self) -> &'static str {
        ["x", "y", "z", "w"][self as usize]
    }

    /// `selector` has no dot.
    pub(crate) fn of(selector: &str) -> Option<Self> {
        let [letter] = selector.as_bytes() else { return None };
        Some(Self::ALL[b"xyzwrgba".iter().position(|known| known == letter)? % 4])
    }
}

/// A register that holds one value: a scalar register, or one component of a vector register.
#[derive(Clone, Copy)]
pub struct RegisterRef<'a> {
    /// It names a register.
    pub(super) name: NameRef<'a>,
    pub(super) component: Option<Component>,
}

impl<'a> RegisterRef<'a> {
    /// Its place in [`Function::registers`] of the function that uses it.
    #[inline]
    pub fn id(self) -> usize {
        let first = self.name.place.index().ids[self.name.node];
        first as usize + self.component.map_or(0, |component| component as usize)
    }

    /// The declared register that it is, or is a component of.
    #[inline(always)]
    pub fn register(self) -> Register<'a> {
        self.name.register().expect("it is made only from the name of a register")
    }

    /// Which component of a vector register it is.
    pub fn component(self) -> Option<Component> {
        self.component
    }

    /// The type that it is declared with. [`Operand::ty`](crate::syntax::Operand::ty) is the one that it is used as.
    pub fn ty(self) -> Type {
        self.register().ty()
    }
}

impl<'a> Function<'a> {
    /// The registers that its instructions name, by their [ids](RegisterRef::id), which follow the order of first use.
    /// A vector register has one for each component.
    pub fn registers(self) -> impl ExactSizeIterator<Item = RegisterRef<'a>> + Clone {
        let place = self.body();
        let all = if self.has_body() { &place.index().registers[..] } else { &[] };
        all.iter().map(move |&(node, component)| RegisterRef {
            name: NameRef { place, node: node as usize },
            component,
        })
    }
}

impl<'a> Instruction<'a> {
    /// Visits each register of its guard and its operands, in order, with the role of the operand.
    /// If it matches no form, every operand is read and written.
    ///
    /// ```
    /// let module = ptxkit::parse(".entry k() { .reg .b64 a; .reg .v2 .b32 v; ld.v2.b32 v, [a+8]; }")?;
    /// let (load, mut all) = (module.instructions().next().unwrap(), Vec::new());
    /// load.for_each_register(|register, role| all.push(format!("{role} {register}")));
    /// assert_eq!(all, ["write v.x", "write v.y", "read a"]);
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    #[inline]
    pub fn for_each_register(self, mut visit: impl FnMut(RegisterRef<'a>, Role)) {
        let (place, index) = (self.statement().place, self.statement().index());
        let mut expected = self.bound().map_or(&[][..], |bound| &bound.operands).iter();
        let (mut role, mut end) = (Role::Read, self.operand_nodes().start);
        for node in place.arena.node_range(index) {
            if node == end {
                role = expected.next().map_or(Role::ReadWrite, Role::of);
                end = place.arena.after(node);
            }
            let name = NameRef { place, node };
            if name.is_scalar_register() {
                visit(RegisterRef { name, component: None }, role);
            } else if name.register().is_some() {
                components(name).for_each(|component| visit(RegisterRef { name, component }, role));
            }
        }
    }
}

/// Those that the name of a register stands for, with its selector.
#[cold]
fn components(name: NameRef<'_>) -> impl Iterator<Item = Option<Component>> {
    let lanes = name.lanes();
    let chosen = name.selector().and_then(|(text, _)| Component::of(text.strip_prefix('.')?));
    let all = Component::ALL.into_iter().take(lanes);
    all.filter(move |&it| lanes == 1 || chosen.is_none_or(|chosen| chosen == it))
        .map(move |it| (lanes > 1).then_some(it))
}

impl PartialEq for RegisterRef<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.register(), self.component) == (other.register(), other.component)
    }
}

impl Eq for RegisterRef<'_> {}

impl Hash for RegisterRef<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.register(), self.component).hash(state);
    }
}

impl fmt::Display for RegisterRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.register().fmt(f)?;
        self.component.map_or(Ok(()), |component| write!(f, ".{}", component.as_str()))
    }
}

impl fmt::Debug for RegisterRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
