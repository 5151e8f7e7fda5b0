//! Edits of `.version` and `.target`.

use foldhash::HashSet;
use ptxkit_isa::table::{Warning, WarningKind};
use ptxkit_isa::{Construct, gate};

use super::lines::Placed;
use super::splice::Rank;
use super::{Edit, EditErrorKind};
use crate::lex::token::tokens_from;
use crate::limit_diagnostics;
use crate::limits::MAX_DIAGNOSTICS;
use crate::modifier::Space;
use crate::syntax::{Directive, Function, Symbol};
use crate::{Code, Diagnostic, Module, Span, Target, Version};

impl Edit<'_> {
    /// Changes the number after `.version`.
    pub fn set_version(&mut self, version: Version) {
        let text = self.module.source().text();
        let number =
            self.module.header.version.and_then(|(_, span)| tokens_from(text, span.start()).nth(1));
        let spans = number.map(|number| number.span).into_iter().collect();
        self.set_in_header(
            "set_version",
            spans,
            &version.to_string(),
            "the module has no `.version`",
        );
    }

    /// Changes the architecture after `.target`. Options such as `debug` stay.
    ///
    /// Like [`set_version`](Self::set_version), it is refused if something in the module has another
    /// meaning under the new header, as `mul.f32` has from sm_20 on.
    pub fn set_target(&mut self, target: Target) {
        let names = self.module.directives().iter().flat_map(|directive| match directive {
            Directive::Target(names) => &names[..],
            _ => &[],
        });
        // By its prefix, since the old one may be newer than ptxkit.
        let spans = names
            .filter(|name| {
                ["sm_", "compute_"].iter().any(|prefix| name.as_str().starts_with(prefix))
            })
            .map(|name| name.span())
            .collect();
        self.set_in_header(
            "set_target",
            spans,
            target.as_str(),
            "the module has no `.target` with an architecture",
        );
    }

    fn set_in_header(&mut self, method: &'static str, spans: Vec<Span>, text: &str, missing: &str) {
        self.header_edit = Some(self.calls.len());
        self.calls.push(method, spans.first().copied());
        if spans.is_empty() {
            self.refuse(EditErrorKind::InvalidArgument, missing);
        }
        for span in spans {
            self.add(Rank::Replacement, Placed { span, text: text.to_owned() });
        }
    }
}

/// What in `new` means something else than it would under the header of `old`.
pub(super) fn changes_of_meaning(old: &Module, new: &Module) -> Vec<Diagnostic> {
    // What ptxkit does not know is newer than all that it does.
    let header = |module: &Module| {
        let target = module.target().or(Target::all().max_by_key(|target| target.number()));
        Some((module.version().unwrap_or_else(Version::latest), target?))
    };
    let (Some(before), Some(after)) = (header(old), header(new)) else { return Vec::new() };
    let changes = |warning: &&Warning| {
        let [did, does] = [before, after].map(|(version, target)| warning.applies(version, target));
        match warning.kind {
            WarningKind::Differs => did != does,
            WarningKind::Stricter => does && !did,
            _ => false,
        }
    };
    let messages =
        new.map_bindings(|bound| Some(bound?.spelling.warnings().find(changes)?.message));
    let instructions = new.definitions().flat_map(|function| messages.in_body(function));
    let instructions =
        instructions.filter_map(|(it, message)| Some((it.mnemonic_span(), (*message)?)));

    let gates = Construct::GenericAddress.keyword().gates;
    let [did, does] = [before, after]
        .map(|(version, target)| gates.iter().all(|it| gate::holds(it, version, target)));
    let message = "a `.global` variable in an initialiser stands for its generic address before PTX 3.1, and from then on only inside `generic()`";
    let addresses = if did == does { Vec::new() } else { implicit_addresses(new) };

    let found = addresses.into_iter().map(|span| (span, message)).chain(instructions);
    let found = found.take(MAX_DIAGNOSTICS + 1);
    limit_diagnostics(
        found.map(|(span, message)| Diagnostic::new(Code::ChangesMeaning, span, message)).collect(),
    )
}

/// Where an initialiser names a `.global` variable outside `generic()`.
fn implicit_addresses(module: &Module) -> Vec<Span> {
    let variables = module.variables().chain(module.definitions().flat_map(Function::variables));
    let addresses =
        variables.filter_map(|it| it.initializer.as_ref()).flat_map(|data| data.addresses());
    let implicit: HashSet<_> =
        addresses.filter(|it| !it.generic).map(|it| it.name.span()).collect();
    let statements =
        module.statements().chain(module.definitions().flat_map(Function::declarations));
    let names = statements
        .flat_map(|statement| statement.names())
        .filter(|name| implicit.contains(&name.span()));
    let is_global =
        |symbol: Symbol<'_>| symbol.variable().is_some_and(|it| it.space == Space::Global);
    names.filter(|name| name.symbol().is_some_and(is_global)).map(|name| name.span()).collect()
}
