//! What the generated descriptions of families expand to. Each struct stays thin: all but decoding goes through `Fields`.

macro_rules! family {
    (
        $(#[$doc:meta])* $name:ident;
        required_modifiers { $($(#[$rm_doc:meta])* $rm_index:literal $rm:ident: $rm_type:ty,)* }
        optional_modifiers { $($(#[$om_doc:meta])* $om_index:literal $om:ident: $om_type:ty,)* }
        required_operands { $($(#[$ro_doc:meta])* $ro_index:literal $ro:ident,)* }
        optional_operands { $($(#[$oo_doc:meta])* $oo_index:literal $oo:ident,)* }
        defaults { $($(#[$d_doc:meta])* $d_method:ident($d_self:ident) -> $d_type:ty = $d_value:expr,)* }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        #[must_use = "it is a copy; an edit or a builder puts it into a module"]
        #[non_exhaustive]
        pub struct $name<'a> {
            $($(#[$rm_doc])* pub $rm: $rm_type,)*
            $($(#[$om_doc])* pub $om: $om_type,)*
            $($(#[$ro_doc])* pub $ro: $crate::syntax::Operand<'a>,)*
            $($(#[$oo_doc])* pub $oo: Option<$crate::syntax::Operand<'a>>,)*
            origin: $crate::inst::fields::Origin<'a>,
        }

        impl<'a> $name<'a> {
            /// Takes what every form needs, and leaves the other fields empty.
            #[allow(clippy::too_many_arguments, clippy::new_without_default)]
            pub fn new($($rm: $rm_type,)* $($ro: impl Into<$crate::syntax::Operand<'a>>,)*) -> Self {
                Self {
                    $($rm,)* $($om: Default::default(),)* $($ro: $ro.into(),)* $($oo: None,)*
                    origin: Default::default(),
                }
            }

            $(
                $(#[$d_doc])*
                #[inline]
                pub fn $d_method(&self) -> $d_type {
                    let $d_self = self;
                    $d_value
                }
            )*

            /// The syntax line that its fields fit; `None` if they are no legal combination.
            #[inline]
            pub fn form(&self) -> Option<$crate::isa::Form> {
                self.fields().form()
            }

            /// Where the instruction stands; an empty span if it was built by hand.
            #[inline]
            pub fn span(&self) -> $crate::Span {
                self.origin.span()
            }

            /// The instruction that it was decoded from; `None` if it was built by hand.
            #[inline]
            pub fn instruction(&self) -> Option<$crate::syntax::Instruction<'a>> {
                self.origin.0
            }

            /// The guard of that instruction. The struct displays without it.
            #[inline]
            pub fn guard(&self) -> Option<$crate::syntax::Operand<'a>> {
                self.origin.0?.guard()
            }

            /// Returns the enum, so that the fields are written in place and not copied there.
            pub(in $crate::inst) fn read(reader: &$crate::inst::reader::Reader<'a>) -> $crate::inst::Inst<'a> {
                $crate::inst::Inst::$name(Self {
                    $($rm: reader.required_modifier($rm_index),)*
                    $($om: reader.optional_modifier($om_index),)*
                    $($ro: reader.required_operand($ro_index),)*
                    $($oo: reader.operand($oo_index),)*
                    origin: reader.origin,
                })
            }

            pub(in $crate::inst) fn fields(&self) -> $crate::inst::fields::Fields<'a> {
                $crate::inst::fields::Fields::new(
                    ptxkit_isa::FamilyId::$name,
                    self.origin,
                    &[$(($rm_index, &Some(self.$rm)),)* $(($om_index, &self.$om),)*],
                    &[$(($ro_index, Some(&self.$ro)),)* $(($oo_index, self.$oo.as_ref()),)*],
                )
            }
        }

        impl PartialEq for $name<'_> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.fields() == other.fields()
            }
        }

        impl Eq for $name<'_> {}

        impl std::fmt::Debug for $name<'_> {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Debug::fmt(&self.fields(), f)
            }
        }

        impl std::fmt::Display for $name<'_> {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.fields(), f)
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $name<'_> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&self.fields(), serializer)
            }
        }
    };
}

macro_rules! inst_enum {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// An instruction as the struct of its family.
        #[derive(Clone, Copy)]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant)]
        pub enum Inst<'a> {
            $($(#[$doc])* $name($name<'a>),)*
            /// An instruction that matches no form: it has a mistake, or is newer than ptxkit.
            Unknown($crate::syntax::Instruction<'a>),
        }

        impl<'a> $crate::syntax::Instruction<'a> {
            /// Its typed struct.
            ///
            /// ```
            /// use ptxkit::inst::Inst;
            /// use ptxkit::modifier::Space;
            ///
            /// let module = ptxkit::parse_fragment("ld.global.f32 %0, [%1];")?;
            /// let Inst::Ld(load) = module.instructions().next().unwrap().decode() else { panic!() };
            /// assert_eq!(load.space, Some(Space::Global));
            /// # Ok::<(), ptxkit::ParseError>(())
            /// ```
            #[must_use]
            pub fn decode(self) -> Inst<'a> {
                let Some(reader) = $crate::inst::reader::Reader::new(self) else { return Inst::Unknown(self) };
                match reader.bound.spelling.family {
                    $(ptxkit_isa::FamilyId::$name => $name::read(&reader),)*
                }
            }
        }

        impl<'a> Inst<'a> {
            /// The instruction that it was decoded from; `None` if it was built by hand.
            pub fn instruction(&self) -> Option<$crate::syntax::Instruction<'a>> {
                match self {
                    $(Self::$name(typed) => typed.instruction(),)*
                    Self::Unknown(instruction) => Some(*instruction),
                }
            }

            /// The instruction itself if it is unknown.
            pub(crate) fn fields(&self) -> Result<$crate::inst::fields::Fields<'a>, $crate::syntax::Instruction<'a>> {
                match self {
                    $(Self::$name(typed) => Ok(typed.fields()),)*
                    Self::Unknown(instruction) => Err(*instruction),
                }
            }
        }

        $(
            impl<'a> From<$name<'a>> for Inst<'a> {
                #[inline]
                fn from(typed: $name<'a>) -> Self {
                    Self::$name(typed)
                }
            }
        )*
    };
}
