//! Variables, registers and parameters.

use std::str::FromStr;

use ptxkit_isa::modifiers::Lanes;
use ptxkit_isa::table::TypeKind;
use ptxkit_isa::{Modifier, Space, Type, TypeExt, UnknownName, unknown_name};

use super::{Constant, Data, Datum, Ident};
use crate::Span;
use crate::limits::MAX_DATA_BYTES;
use crate::source::IgnoredSpan;

/// Who else can see a variable or a function.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Linkage {
    /// Defined in another module.
    Extern,
    /// Visible to other modules.
    Visible,
    /// Visible, and gives way to a visible definition elsewhere.
    Weak,
    /// Visible, and merged with others of its name.
    Common,
}

impl Linkage {
    pub(crate) const ALL: [Self; 4] = [Self::Extern, Self::Visible, Self::Weak, Self::Common];

    /// The PTX spelling without its dot. `Display` writes it with the dot, and `FromStr` takes both.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Extern => "extern",
            Self::Visible => "visible",
            Self::Weak => "weak",
            Self::Common => "common",
        }
    }
}

impl FromStr for Linkage {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let word = text.strip_prefix('.').unwrap_or(text);
        let known = Self::ALL.into_iter().find(|linkage| linkage.as_str() == word);
        known.ok_or_else(|| unknown_name(text, "a linkage such as `.visible`"))
    }
}

/// A member of `.attribute(…)`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Attribute {
    /// `.managed`: in memory that the host can reach too.
    Managed,
    /// `.unified`, with the two halves of its identifier.
    Unified(u64, u64),
}

/// What a kernel parameter marked `.ptr` points to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pointer {
    /// The state space; `None` for a generic address.
    pub space: Option<Space>,
    /// The alignment of what it points to.
    pub align: Option<u64>,
}

/// One name of a declaration: a variable, a register, a run of registers such as `%r<8>`, or a parameter.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variable {
    /// Its name; for `%r<8>`, `%r`. It is empty in a declaration with no names, such as `.reg .b32;`.
    pub name: Ident,
    /// Who else can see it.
    pub linkage: Option<Linkage>,
    /// Where it lives.
    pub space: Space,
    /// The bank of `.const[N]`, in old PTX.
    pub bank: Option<u32>,
    /// The largest `.align` written.
    pub align: Option<u64>,
    /// The members of `.attribute(…)`.
    pub attributes: Vec<Attribute>,
    /// `.v2` or `.v4`.
    pub vec: Option<Lanes>,
    /// The type of an element.
    pub ty: Type,
    /// For a parameter marked `.ptr`.
    pub pointer: Option<Pointer>,
    /// The `N` of `name<N>`.
    pub count: Option<u32>,
    /// The size of each array dimension, outermost first; `None` for `[]`.
    pub dimensions: Vec<Option<u64>>,
    /// What follows `=`.
    pub initializer: Option<Box<Data>>,
    pub(crate) at: IgnoredSpan,
}

impl Variable {
    /// A scalar with no linkage. Assign to its fields for anything more.
    ///
    /// ```
    /// use ptxkit::modifier::{Space, Type};
    /// use ptxkit::syntax::Variable;
    ///
    /// let mut tile = Variable::new(Space::Shared, Type::F32, "tile");
    /// tile.dimensions = vec![Some(256)];
    /// assert_eq!((tile.to_string().as_str(), tile.size()), (".shared .f32 tile[256]", 1024));
    /// ```
    pub fn new(space: Space, ty: Type, name: &str) -> Self {
        Self {
            name: name.into(),
            linkage: None,
            space,
            bank: None,
            align: None,
            attributes: Vec::new(),
            vec: None,
            ty,
            pointer: None,
            count: None,
            dimensions: Vec::new(),
            initializer: None,
            at: IgnoredSpan::default(),
        }
    }

    /// From the start of its declaration to the end of its own part.
    pub fn span(&self) -> Span {
        self.at.0
    }

    /// The number of elements in its vector type; 1 for a scalar.
    pub(crate) fn lanes(&self) -> u32 {
        self.vec.map_or(1, |vec| vec.word().info().numbers[0].into())
    }

    pub(crate) fn element_size(&self) -> u64 {
        u64::from(self.ty.bytes() * self.lanes())
    }

    /// Its size in bytes, at most `u64::MAX`. An array `[]` has the size of its initialiser, or else 0.
    pub fn size(&self) -> u64 {
        let length =
            |dimension: &Option<u64>| dimension.unwrap_or_else(|| self.initializer_length());
        let inner = self.dimensions.iter().skip(1).map(|dimension| dimension.unwrap_or(0));
        self.dimensions
            .first()
            .map(length)
            .into_iter()
            .chain(inner)
            .fold(self.element_size(), u64::saturating_mul)
    }

    /// Its alignment in bytes: that of `.align`, or of its type if that is larger.
    pub fn alignment(&self) -> u64 {
        self.align.unwrap_or(1).max(self.element_size())
    }

    /// Its initial bytes in memory order, as `ptxas` stores them; `None` if it is larger than
    /// [`MAX_DATA_BYTES`].
    ///
    /// The values follow one another with no gap, even after a short row, and zeros fill the rest.
    /// Addresses are known only once the module is linked, so they are zeros too.
    ///
    /// ```
    /// let module = ptxkit::parse(".global .u16 a[3] = {1, 0x100 + 2};")?;
    /// let a = module.variables().next().unwrap();
    /// assert_eq!(a.initial_bytes(), Some(vec![1, 0, 2, 1, 0, 0]));
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    pub fn initial_bytes(&self) -> Option<Vec<u8>> {
        let size = usize::try_from(self.size()).ok().filter(|&size| size <= MAX_DATA_BYTES)?;
        let mut bytes = vec![0; size];
        let data = self.initializer.iter().filter(|_| self.ty.kind() != TypeKind::Opaque);
        let values = data.flat_map(|data| data.iter()).filter_map(|datum| self.stored_bits(datum));
        for (element, bits) in bytes.chunks_mut(self.ty.bytes() as usize).zip(values) {
            element.iter_mut().zip(bits.to_le_bytes()).for_each(|(byte, value)| *byte = value);
        }
        Some(bytes)
    }

    /// Whether it is an `.extern` array with no size, as dynamic shared memory is declared.
    pub fn is_unsized_extern(&self) -> bool {
        self.linkage == Some(Linkage::Extern) && self.is_open_array()
    }

    /// Whether it is declared as `name[]`.
    pub(crate) fn is_open_array(&self) -> bool {
        self.dimensions.first() == Some(&None)
    }

    fn stored_bits(&self, datum: Datum<'_>) -> Option<u64> {
        match datum {
            // Unlike in an instruction, a double is converted for any type of 32 bits.
            Datum::Constant(Constant::F64(value)) if self.ty.bits() == 32 => {
                Some((value as f32).to_bits().into())
            }
            Datum::Constant(constant) => Some(constant.to_bits()),
            Datum::Masked { mask, value } => {
                Some((value as u64 & mask).unbounded_shr(mask.trailing_zeros()))
            }
            Datum::Address(_) => Some(0),
            _ => None,
        }
    }

    pub(crate) fn initializer_length(&self) -> u64 {
        self.initializer.as_ref().map_or(0, |data| data.outer_length())
    }
}
