//! Kernels and functions.

use std::fmt;

use super::Directive;
use super::NameRef;
use super::module::ArenaRef;
use super::store::{Arena, Tag};
use super::{Attribute, Ident, Instruction, Linkage, Module, Statement, Symbol, Variable};
use crate::source::IgnoredSpan;
use crate::{Location, Span};

/// What a kernel, a function or a `.callprototype` says before its body.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Signature {
    /// Its name.
    pub name: Ident,
    /// Whether it is an `.entry`.
    pub is_kernel: bool,
    /// Who else can see it.
    pub linkage: Option<Linkage>,
    /// The members of `.attribute(…)`.
    pub attributes: Vec<Attribute>,
    /// What it returns.
    pub results: Vec<Variable>,
    /// Its parameters.
    pub params: Vec<Variable>,
    /// The directives after its parameters.
    pub properties: Vec<Property>,
    pub(crate) links: Links,
}

/// Where the rest of a function is stored. Equality ignores it.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Links {
    pub statement: u32,
    /// Indexes the module's bodies.
    pub body: Option<u32>,
    /// A syntax error cut the signature short.
    pub is_damaged: bool,
}

impl PartialEq for Links {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Links {}

impl Signature {
    /// The last directive of that kind.
    pub fn property(&self, kind: PropertyKind) -> Option<&Property> {
        self.properties.iter().rfind(|property| property.kind == kind)
    }
}

/// A directive between a function's parameters and its body, such as `.maxntid 256, 1, 1`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Property {
    /// Which directive it is.
    pub kind: PropertyKind,
    /// Its numbers.
    pub values: Vec<u64>,
    /// Its strings, without their quotes.
    pub strings: Vec<String>,
    pub(crate) at: IgnoredSpan,
}

impl Property {
    /// A directive with these numbers.
    pub fn new(kind: PropertyKind, values: impl IntoIterator<Item = u64>) -> Self {
        Self {
            kind,
            values: values.into_iter().collect(),
            strings: Vec::new(),
            at: IgnoredSpan::default(),
        }
    }

    /// Where it stands.
    pub fn span(&self) -> Span {
        self.at.0
    }
}

macro_rules! property_kinds {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $numbers:literal;)*) => {
        /// The kinds of [`Property`].
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum PropertyKind {
            $($(#[$doc])* $variant,)*
        }

        impl PropertyKind {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The PTX spelling without its dot. `Display` writes it with the dot.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub(crate) fn max_numbers(self) -> usize {
                match self {
                    $(Self::$variant => $numbers,)*
                }
            }
        }
    };
}

property_kinds! {
    /// The most registers for each thread.
    MaxNReg = "maxnreg", 1;
    /// The most threads in a CTA.
    MaxNTid = "maxntid", 3;
    /// The exact threads in a CTA.
    ReqNTid = "reqntid", 3;
    /// The fewest CTAs that must fit on a multiprocessor.
    MinNCtaPerSm = "minnctapersm", 1;
    /// The old name of `.minnctapersm`.
    MaxNCtaPerSm = "maxnctapersm", 1;
    /// The exact CTAs in a cluster.
    ReqNCtaPerCluster = "reqnctapercluster", 3;
    /// The kernel must be launched with a cluster size.
    ExplicitCluster = "explicitcluster", 0;
    /// The most CTAs in a cluster.
    MaxClusterRank = "maxclusterrank", 1;
    /// The grid of the launch counts clusters.
    BlocksAreClusters = "blocksareclusters", 0;
    /// The function never returns.
    NoReturn = "noreturn", 0;
    /// How many data registers the function preserves.
    AbiPreserve = "abi_preserve", 1;
    /// How many control registers the function preserves.
    AbiPreserveControl = "abi_preserve_control", 1;
    /// The most registers for this function alone.
    LocalMaxNReg = "local_maxnreg", 1;
    /// The least memory for each CTA.
    MinPerCtaMemory = "minperctamemory", 1;
    /// The languages that it was compiled from, as numbers or strings.
    Language = "language", 0;
    /// A `.pragma` for the whole kernel.
    Pragma = "pragma", 0;
}

/// A kernel or a function, with a body or without.
#[derive(Clone, Copy)]
pub struct Function<'a> {
    /// Where it is declared.
    pub(crate) place: ArenaRef<'a>,
    pub(crate) signature: &'a Signature,
}

impl<'a> Function<'a> {
    /// Its name.
    pub fn name(self) -> &'a str {
        self.signature.name.as_str()
    }

    /// Whether it is an `.entry`.
    pub fn is_kernel(self) -> bool {
        self.signature.is_kernel
    }

    /// Whether it is a definition, and not a prototype.
    pub fn has_body(self) -> bool {
        self.signature.links.body.is_some()
    }

    /// Everything before its body.
    pub fn signature(self) -> &'a Signature {
        self.signature
    }

    /// Its parameters.
    pub fn params(self) -> &'a [Variable] {
        &self.signature.params
    }

    /// The statements of its body, those in nested scopes included.
    pub fn statements(
        self,
    ) -> impl DoubleEndedIterator<Item = Statement<'a>> + ExactSizeIterator + Clone {
        self.body().statements()
    }

    /// The statement of its body that has this [`Statement::index`].
    pub fn statement_at(self, index: usize) -> Option<Statement<'a>> {
        self.body().statement_at(index)
    }

    /// The instructions of its body, those in nested scopes included.
    #[inline]
    pub fn instructions(self) -> impl DoubleEndedIterator<Item = Instruction<'a>> + Clone {
        let place = self.body();
        let statements = place.arena.statements.iter().enumerate();
        statements
            .filter(|(_, stored)| stored.tag() == Tag::Instruction)
            .map(move |(index, _)| Instruction(Statement { place, index }))
    }

    /// Each declaration of a name in it: parameters, registers, variables and labels.
    pub fn symbols(self) -> impl Iterator<Item = Symbol<'a>> + Clone {
        self.body().symbols()
    }

    /// The inverse of [`Symbol::number_in_body`].
    pub(crate) fn symbol_at(self, number: usize) -> Option<Symbol<'a>> {
        let place = self.body();
        (number < place.arena.symbols.len()).then_some(Symbol { place, index: number })
    }

    /// The variables and registers that its body declares, in order.
    pub fn variables(self) -> impl DoubleEndedIterator<Item = &'a Variable> + Clone {
        self.body().arena.variables.iter().filter(|variable| !variable.name.as_str().is_empty())
    }

    /// The statements of its body that are neither instructions nor labels.
    pub(crate) fn declarations(self) -> impl Iterator<Item = Statement<'a>> + Clone {
        let place = self.body();
        let statements = place.arena.statements.iter().enumerate();
        let others =
            statements.filter(|(_, stored)| !matches!(stored.tag(), Tag::Instruction | Tag::Label));
        others.map(move |(index, _)| Statement { place, index })
    }

    /// Every name in its body but those of scalar registers.
    pub(crate) fn other_names(self) -> impl Iterator<Item = NameRef<'a>> + Clone {
        let place = self.body();
        place.arena.other_names.iter().map(move |&node| NameRef { place, node: node as usize })
    }

    /// The variables, parameters, labels and functions that its body names, once for each time.
    pub fn named_symbols(self) -> impl Iterator<Item = Symbol<'a>> + Clone {
        self.other_names().filter_map(NameRef::symbol)
    }

    /// The directives of its body, without a walk over its statements.
    pub(crate) fn directives(self) -> &'a [Directive] {
        &self.body().arena.directives
    }

    /// The prototypes in its body.
    pub(crate) fn prototypes(self) -> &'a [Signature] {
        &self.body().arena.signatures
    }

    /// The statement that declares it.
    pub fn statement(self) -> Statement<'a> {
        Statement { place: self.place, index: self.signature.links.statement as usize }
    }

    /// The module that it is in.
    pub fn module(self) -> &'a Module {
        self.place.module
    }

    /// From its linkage to its closing brace.
    pub fn span(self) -> Span {
        self.statement().span()
    }

    /// The line and column where it starts.
    pub fn location(self) -> Location {
        self.statement().location()
    }

    /// Its body, with the braces.
    pub fn body_span(self) -> Option<Span> {
        self.has_body().then(|| self.body().arena.span)
    }

    /// An empty arena for a prototype.
    pub(crate) fn body(self) -> ArenaRef<'a> {
        static EMPTY: std::sync::LazyLock<Arena> = std::sync::LazyLock::new(Arena::default);
        let module = self.place.module;
        let arena = self
            .signature
            .links
            .body
            .map_or_else(|| &*EMPTY, |index| &module.bodies[index as usize]);
        ArenaRef { module, arena }
    }
}

impl PartialEq for Function<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.signature == other.signature
            && self.has_body() == other.has_body()
            && self.statements().eq(other.statements())
    }
}

impl Eq for Function<'_> {}

impl fmt::Debug for Function<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = self.has_body().then(|| self.statements().collect::<Vec<_>>());
        f.debug_struct("Function").field("signature", self.signature).field("body", &body).finish()
    }
}
