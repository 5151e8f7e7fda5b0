//! What the braces and parentheses around a statement say of it.

use super::lexer::{Kind, Token};

/// Where a function runs, as `__device__` and its like say.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Qualifiers {
    pub is_kernel: bool,
    is_device: bool,
    is_host: bool,
}

impl Qualifiers {
    #[inline]
    pub fn of(word: &str) -> Self {
        let is_kernel = word == "__global__";
        Self {
            is_kernel,
            is_device: is_kernel || word == "__device__",
            is_host: word == "__host__",
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            is_kernel: self.is_kernel || other.is_kernel,
            is_device: self.is_device || other.is_device,
            is_host: self.is_host || other.is_host,
        }
    }

    pub fn is_device_only(self) -> bool {
        self.is_device && !self.is_host
    }
}

/// Facts of a scope, which hold for all that is inside it too.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Scope {
    pub is_function: bool,
    pub qualifiers: Qualifiers,
    /// Whether the compiler may drop it before it reaches `ptxas`, as it does under `if constexpr`.
    pub may_be_dropped: bool,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Scopes {
    /// For each open scope, its facts and how many parentheses were open around it.
    open: Vec<(Scope, usize)>,
    /// What the words since the last statement have said.
    heading: Scope,
    parentheses: usize,
    has_if: bool,
    /// Whether the last statement may have been dropped, so that its `else` may be too.
    follows_dropped: bool,
}

impl Scopes {
    /// For the body of a macro, which could be used anywhere.
    pub fn anywhere() -> Self {
        Self { open: vec![(Scope { is_function: true, ..Scope::default() }, 0)], ..Self::default() }
    }

    pub fn current(&self) -> Scope {
        let (outer, heading) =
            (self.open.last().map(|&(scope, _)| scope).unwrap_or_default(), self.heading);
        Scope {
            is_function: outer.is_function || heading.is_function,
            qualifiers: outer.qualifiers.or(heading.qualifiers),
            // Code in parentheses is an argument of a macro, such as `NV_IF_TARGET`.
            may_be_dropped: outer.may_be_dropped || heading.may_be_dropped || self.parentheses > 0,
        }
    }

    #[inline]
    pub fn qualify(&mut self, qualifiers: Qualifiers) {
        self.heading.qualifiers = self.heading.qualifiers.or(qualifiers);
    }

    #[inline]
    pub fn step(&mut self, token: &Token, text: &str) {
        match token.kind {
            Kind::Name => match token.text(text) {
                "if" => self.has_if = true,
                "constexpr" | "__CUDA_ARCH__" | "sizeof" => {
                    self.heading.may_be_dropped |= self.has_if
                }
                "else" => self.heading.may_be_dropped |= self.follows_dropped,
                _ => {}
            },
            Kind::Mark(b'(') => {
                (self.parentheses, self.heading.is_function) = (self.parentheses + 1, true)
            }
            Kind::Mark(b')') => self.parentheses = self.parentheses.saturating_sub(1),
            Kind::Mark(b'{') => {
                self.open.push((self.current(), std::mem::take(&mut self.parentheses)));
                self.end_statement(false);
            }
            Kind::Mark(b'}') => {
                let (closed, parentheses) = self.open.pop().unwrap_or_default();
                self.parentheses = parentheses;
                self.end_statement(closed.may_be_dropped);
            }
            Kind::Mark(b';') if self.parentheses == 0 => {
                self.end_statement(self.heading.may_be_dropped)
            }
            _ => {}
        }
    }

    fn end_statement(&mut self, was_dropped: bool) {
        (self.heading, self.has_if, self.follows_dropped) = (Scope::default(), false, was_dropped);
    }

    /// How many scopes and parentheses are open.
    pub fn nesting(&self) -> (usize, usize) {
        (self.open.len(), self.parentheses)
    }

    /// Both branches of an `#if` may open the same scope, which only one `}` then closes.
    pub fn restore(&mut self, (scopes, parentheses): (usize, usize)) {
        self.open.resize(scopes, (Scope { is_function: true, ..Scope::default() }, 0));
        self.parentheses = parentheses;
    }
}
