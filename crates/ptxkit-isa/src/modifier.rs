//! Dotted words, and the enums that group them.

use std::fmt;

use crate::table::WordInfo;
use crate::{WORDS, Word};

const SLOTS: usize = (2 * WORDS.len()).next_power_of_two();

/// A hash table with open addressing, filled at compile time so that starting costs nothing.
static BY_TEXT: [Option<Word>; SLOTS] = {
    let (mut table, mut index) = ([None; SLOTS], 0);
    while index < WORDS.len() {
        let mut slot = first_slot(WORDS[index].text);
        while table[slot].is_some() {
            slot = (slot + 1) % SLOTS;
        }
        table[slot] = Some(WORDS[index].word);
        index += 1;
    }
    table
};

/// By the FNV-1a hash.
const fn first_slot(text: &str) -> usize {
    let (mut hash, mut rest) = (0x811C_9DC5_u32, text.as_bytes());
    while let [byte, tail @ ..] = rest {
        (hash, rest) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), tail);
    }
    (hash >> 8) as usize % SLOTS
}

impl Word {
    /// The word spelt `text`, dot included.
    pub fn find(text: &str) -> Option<Word> {
        let slots = (first_slot(text)..).map(|slot| BY_TEXT[slot % SLOTS]);
        slots.map_while(|word| word).find(|word| word.text() == text)
    }

    pub fn info(self) -> &'static WordInfo {
        &WORDS[self as usize]
    }

    /// With its dot.
    pub fn text(self) -> &'static str {
        self.info().text
    }

    /// Without its dot.
    pub fn name(self) -> &'static str {
        &self.text()[1..]
    }
}

/// An enum whose variants are words.
pub trait Modifier: Copy {
    fn word(self) -> Word;
    fn from_word(word: Word) -> Option<Self>;
}

/// The error of parsing a version, a target, a modifier or another name from text that names none.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownName {
    text: String,
    expected: &'static str,
}

/// Not a method of `UnknownName`, whose methods are all stable.
pub fn unknown_name(text: &str, expected: &'static str) -> UnknownName {
    UnknownName { text: text.to_owned(), expected }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is not {}", self.text.escape_debug(), self.expected)
    }
}

impl std::error::Error for UnknownName {}

pub(crate) fn parse_word(text: &str) -> Option<Word> {
    Word::find(text).or_else(|| Word::find(&format!(".{text}")))
}

macro_rules! modifier_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:ident,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            /// The PTX spelling without its dot. `Display` writes it with the dot, and `FromStr` takes both.
            #[inline]
            pub fn as_str(self) -> &'static str {
                $crate::Modifier::word(self).name()
            }
        }

        #[doc(hidden)]
        impl $crate::Modifier for $name {
            #[inline]
            fn word(self) -> $crate::Word {
                match self {
                    $(Self::$variant => $crate::Word::$word,)*
                }
            }

            #[inline(never)]
            fn from_word(word: $crate::Word) -> Option<Self> {
                match word {
                    $($crate::Word::$word => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }

        impl std::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::Modifier::word(*self).text())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::UnknownName;

            #[inline]
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::modifier::parse_word(text)
                    .and_then($crate::Modifier::from_word)
                    .ok_or_else(|| $crate::unknown_name(text, concat!("a modifier of `", stringify!($name), "`")))
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }
    };
}
