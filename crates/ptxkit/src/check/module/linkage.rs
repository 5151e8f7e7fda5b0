//! Prototypes against definitions, and aliases. Functions have one scope, wherever they are declared.

use std::hash::Hash;

use crate::check::context::{Checker, Map, Verdict, ensure};
use crate::check::declarations::duplicate::duplicate;

use crate::diagnostic::wording::{plural, quote};
use crate::syntax::{
    Function, Linkage, NameRef, PropertyKind, Signature, Statement, SymbolKind, Variable,
};
use crate::{Code, Diagnostic, Span};

/// The functions declared so far, by name.
pub(in crate::check) type Functions<'a> = Map<&'a str, Known<'a>>;

pub(in crate::check) struct Known<'a> {
    first: &'a Signature,
    definition: Option<Span>,
    /// The `.alias` that defines it.
    alias: Option<Span>,
}

impl<'a> Checker<'a> {
    pub fn declare_function(
        &mut self,
        function: Function<'a>,
        functions: &mut Functions<'a>,
    ) -> Verdict {
        let (signature, span) = (function.signature(), function.signature().name.span());
        let known = functions.entry(function.name()).or_insert(Known {
            first: signature,
            definition: None,
            alias: None,
        });
        let earlier = known.definition;
        known.definition = earlier.or(function.has_body().then_some(span));
        if std::ptr::eq(known.first, signature) || function.name().is_empty() {
            return Ok(());
        }
        let name = || quote(function.name());
        if let Some(earlier) = earlier {
            let error = duplicate(function.name(), span, earlier);
            return Err(if function.has_body() {
                error
            } else {
                error.note("a prototype must come before the definition")
            });
        }
        let first = known.first;
        let difference = (first.is_kernel != signature.is_kernel)
            .then(|| {
                Difference::new(
                    span,
                    first.name.span(),
                    "one is an `.entry` and the other a `.func`",
                )
            })
            .or_else(|| linkage_difference(first, signature))
            .or_else(|| difference(first, signature));
        difference.map_or(Ok(()), |Difference { here, there, what }| {
            let message = format!("{} does not match its prototype: {what}", name());
            Err(Diagnostic::new(Code::DeclarationMismatch, here, message)
                .label(there, "in the prototype"))
        })
    }

    pub fn alias(&mut self, statement: Statement<'a>, functions: &mut Functions<'a>) -> Verdict {
        let mut names = statement.names();
        let (Some(name), Some(target)) = (names.next(), names.next()) else { return Ok(()) };
        let (Some(new), Some(old)) = (self.aliased(name)?, self.aliased(target)?) else {
            return Ok(());
        };
        let fault = |at: NameRef<'_>, why: &str| {
            Diagnostic::new(Code::InvalidAlias, at.span(), format!("{} {why}", quote(at.as_str())))
        };
        let linkage = functions.get(target.as_str()).and_then(|known| known.first.linkage);
        let Some(known) = functions.get_mut(name.as_str()) else { return Ok(()) };
        if let Some(earlier) = known.alias.replace(statement.span()) {
            return Err(fault(name, "is already an alias").label(earlier, "it is made one here"));
        }
        ensure(name.as_str() != target.as_str(), || fault(target, "cannot be an alias of itself"))?;
        if let Some(definition) = known.definition {
            return Err(fault(name, "has a body, so it cannot be an alias")
                .label(definition, "defined here"));
        }
        if let Some(linkage @ (Linkage::Extern | Linkage::Weak)) = linkage {
            return Err(fault(target, &format!("is `{linkage}`, so it cannot have an alias"))
                .label(old.name.span(), "declared here"));
        }
        difference(old, new).map_or(Ok(()), |Difference { here, there, what }| {
            let why = format!("does not match {}: {what}", quote(target.as_str()));
            Err(fault(name, &why).label(here, "in the alias").label(there, "in the function"))
        })
    }

    /// `None` for an undeclared name that needs no report.
    fn aliased(&mut self, name: NameRef<'a>) -> Result<Option<&'a Signature>, Diagnostic> {
        match name.symbol().map(|symbol| symbol.kind()) {
            Some(SymbolKind::Function(function)) if !function.is_kernel() => {
                Ok(Some(function.signature()))
            }
            None if name.special_register().is_none() => {
                self.undeclared.explain(name).map_or(Ok(None), Err)
            }
            _ => {
                let message = format!(
                    "{} is not a `.func`, and `.alias` takes nothing else",
                    quote(name.as_str())
                );
                Err(crate::check::explain::operand::with_declaration(
                    Diagnostic::new(Code::InvalidAlias, name.span(), message),
                    name,
                ))
            }
        }
    }
}

/// How a signature differs from an earlier one, and where in each.
struct Difference {
    here: Span,
    there: Span,
    what: String,
}

impl Difference {
    fn new(here: Span, there: Span, what: impl Into<String>) -> Self {
        Self { here, there, what: what.into() }
    }
}

/// A later declaration may leave out any linkage but `.extern`.
fn linkage_difference(old: &Signature, new: &Signature) -> Option<Difference> {
    let agrees = new.linkage == old.linkage
        || (new.linkage.is_none() && old.linkage != Some(Linkage::Extern));
    let describe = |linkage: Option<Linkage>| {
        linkage.map_or("no linkage".to_owned(), |linkage| format!("`{linkage}`"))
    };
    (!agrees).then(|| {
        let what = format!(
            "it has {}, and the prototype has {}",
            describe(new.linkage),
            describe(old.linkage)
        );
        Difference::new(new.name.span(), old.name.span(), what)
    })
}

fn difference(old: &Signature, new: &Signature) -> Option<Difference> {
    if old.is_damaged() || new.is_damaged() {
        return None;
    }
    let at_names = |what: String| Difference::new(new.name.span(), old.name.span(), what);
    let lists = |noun, old: &[Variable], new: &[Variable]| {
        if old.len() != new.len() {
            return Some(at_names(format!(
                "it has {}, not {}",
                plural(new.len(), noun),
                old.len()
            )));
        }
        old.iter().zip(new).find_map(|(old, new)| {
            let what = parameter_difference(old, new)?;
            Some(Difference::new(
                new.span(),
                old.span(),
                format!("{} has another {what}", quote(new.name.as_str())),
            ))
        })
    };
    let never_returns = |signature: &Signature| {
        signature.properties.first().is_some_and(|first| first.kind == PropertyKind::NoReturn)
    };
    let has_other_identifier =
        old.attributes.iter().zip(&new.attributes).any(|(old, new)| old != new);
    lists("result", &old.results, &new.results)
        .or_else(|| lists("parameter", &old.params, &new.params))
        .or_else(|| {
            (never_returns(old) != never_returns(new))
                .then(|| at_names("only one is `.noreturn`".to_owned()))
        })
        .or_else(|| {
            has_other_identifier
                .then(|| at_names("it has another `.unified` identifier".to_owned()))
        })
}

/// What a call must fit: two signatures with the same shape take the same calls.
pub(in crate::check) fn shape(signature: &Signature) -> impl Hash + Eq {
    let of = |variables: &'_ [Variable]| -> Vec<_> {
        let shape =
            |it: &Variable| (it.space, it.ty, it.vec, it.dimensions.clone(), it.alignment());
        variables.iter().map(shape).collect()
    };
    (signature.is_damaged(), of(&signature.results), of(&signature.params))
}

fn parameter_difference(old: &Variable, new: &Variable) -> Option<&'static str> {
    let aspects = [
        ("state space", old.space == new.space),
        ("type", (old.ty, old.vec) == (new.ty, new.vec)),
        ("size", old.dimensions == new.dimensions),
        ("alignment", old.alignment() == new.alignment()),
    ];
    aspects.into_iter().find(|(_, agrees)| !agrees).map(|(aspect, _)| aspect)
}
