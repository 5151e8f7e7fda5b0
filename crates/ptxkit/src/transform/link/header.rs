//! Finds the one header under which every module keeps its meaning.

use super::{Conflict, Place};
use crate::syntax::{Directive, StatementKind};
use crate::{Module, Span, Target, Version};

/// The options of `.target` that change what code means.
const OPTIONS: [&str; 2] = ["texmode_independent", "map_f64_to_f32"];

pub(super) struct Header {
    version: Version,
    target: Target,
    options: Vec<&'static str>,
    address_size: Option<u64>,
}

impl Header {
    pub fn text(&self, is_debug: bool) -> String {
        let options = self.options.iter().copied().chain(is_debug.then_some("debug"));
        let options: String = options.map(|option| format!(", {option}")).collect();
        let size = self.address_size.map(|size| format!("\n.address_size {size}"));
        let Self { version, target, .. } = self;
        format!(".version {version}\n.target {target}{options}{}", size.unwrap_or_default())
    }
}

pub(super) fn common(modules: &[&Module]) -> Result<Header, Conflict> {
    let place = |module: usize, keyword: &str, label: String| Place {
        module,
        span: directive_span(modules[module], keyword),
        label,
    };
    let mut own = Vec::new();
    for (index, module) in modules.iter().enumerate() {
        own.push(module.version().zip(module.target()).ok_or_else(|| Conflict {
            message: "a module has no known `.version` and `.target`".into(),
            places: vec![place(index, ".target", "in this module".into())],
        })?);
    }
    let runs_all = |index: &usize| own.iter().filter(|it| it.1.compiles_for(own[*index].1)).count();
    let mut distinct: Vec<_> = (0..own.len()).rev().collect();
    distinct.sort_by_key(|&index| own[index].1.as_str());
    distinct.dedup_by_key(|index| own[*index].1);
    let (Some(lead), Some(newest)) =
        (distinct.into_iter().max_by_key(runs_all), (0..own.len()).max_by_key(|&it| own[it].0))
    else {
        return Err(Conflict { message: "there is no module to link".into(), places: Vec::new() });
    };
    let (version, target) = (own[newest].0, own[lead].1);
    let options = |index: usize| -> Vec<_> {
        OPTIONS.into_iter().filter(|it| modules[index].has_target_option(it)).collect()
    };
    for (index, module) in modules.iter().enumerate() {
        let conflict = |message: &str, keyword: &str, label: &dyn Fn(usize) -> String| Conflict {
            message: message.into(),
            places: [lead.min(index), lead.max(index)]
                .map(|it| place(it, keyword, label(it)))
                .into(),
        };
        if own[index].1 != target && !own[index].1.compiles_for(target) {
            let label = |it: usize| format!("this is for {}", own[it].1);
            return Err(conflict("no GPU runs both modules", ".target", &label));
        }
        if module.address_size() != modules[lead].address_size() {
            let label = |it: usize| format!("addresses have {} bits", modules[it].address_size());
            return Err(conflict("the address sizes differ", ".address_size", &label));
        }
        if options(index) != options(lead) {
            let label = |it: usize| format!("with [{}]", options(it).join(", "));
            return Err(conflict("the options of `.target` differ", ".target", &label));
        }
        if own[index] != (version, target)
            && let Some((span, label)) = obstacle(module, version, target)
        {
            let cause = match own[index].1 == target {
                true => place(newest, ".version", format!("this needs PTX {version}")),
                false => place(lead, ".target", format!("this needs {target}")),
            };
            let message = format!("a module cannot be moved to PTX {version} for {target}");
            return Err(Conflict {
                message,
                places: vec![Place { module: index, span, label }, cause],
            });
        }
    }
    // 32 is the default, and the oldest versions have no directive to say it.
    let address_size = Some(modules[lead].address_size()).filter(|&size| size != 32);
    Ok(Header { version, target, options: options(lead), address_size })
}

/// The first thing that would become invalid, or change its meaning, under another header.
fn obstacle(module: &Module, version: Version, target: Target) -> Option<(Span, String)> {
    let mut edit = module.edit();
    edit.set_version(version);
    edit.set_target(target);
    let error = edit.finish().err()?;
    let Some((result, first)) = error.module().zip(error.diagnostics().first()) else {
        return Some((directive_span(module, ".target"), error.to_string()));
    };
    // Only the header has changed, so the distance from the end is the same.
    let (old, new) = (module.source().text().len(), result.source().text().len());
    let moved = |offset: usize| (offset + old).saturating_sub(new);
    Some((Span::new(moved(first.span.start()), moved(first.span.end())), first.message.clone()))
}

/// The directive, or else the first statement.
fn directive_span(module: &Module, keyword: &str) -> Span {
    let has_keyword = |directive: &Directive| directive.keyword() == keyword;
    let found = module
        .statements()
        .find(|it| matches!(it.kind(), StatementKind::Directive(it) if has_keyword(it)));
    found.or(module.statement_at(0)).map_or(Span::default(), |statement| statement.span())
}
