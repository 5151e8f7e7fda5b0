//! The pages of keywords, topics and targets.

use ptxkit_isa::{Keyword, KeywordKind, Opcode, Target};

use super::notation;
use super::page::{Page, join};

pub(super) fn keyword(keyword: &Keyword) -> Page {
    let mut page = Page::default();
    page.title(keyword.text);
    page.text(keyword.summary);
    if keyword.kind == KeywordKind::Topic {
        let row = |name: &str| {
            let form = Opcode::all().find(|it| it.starts_with(name))?.forms().next()?;
            let summary = form.family_info().summary;
            Some(format!("`{name}`: {}", summary.split_inclusive(". ").next()?.trim_end()))
        };
        page.list(keyword.help.split(' ').filter_map(row).collect());
    } else {
        let mut facts = notation::availability(keyword.gates, keyword.until.as_slice());
        facts.extend((!keyword.help.is_empty()).then(|| format!("Note: {}", keyword.help)));
        page.list(facts);
    }
    page
}

pub(super) fn target(target: Target) -> Page {
    let mut page = Page::default();
    page.title(target.as_str());
    let kind = match target.suffix() {
        Some('a') => " Its suffix adds the instructions that only this GPU has.",
        Some(_) => " Its suffix adds the instructions that only this family of GPUs has.",
        None => "",
    };
    page.text(format!("A GPU of the {} architecture.{kind}", target.architecture()));
    let names = |takes: &dyn Fn(Target) -> bool| {
        let mut numbers: Vec<u16> =
            Target::all().filter(|&it| it.is_current() && takes(it)).map(Target::number).collect();
        numbers.sort_unstable();
        numbers.dedup();
        if numbers.is_empty() {
            "no GPU of the current toolkit".into()
        } else {
            join(numbers.iter().map(|it| format!("sm_{it}")), ", ")
        }
    };
    let mut facts = vec![
        format!("Needs PTX {}", target.min_version()),
        format!("Its PTX runs on {}", names(&|gpu| target.compiles_for(gpu))),
        format!("Its machine code runs on {}", names(&|gpu| target.runs_on(gpu))),
    ];
    facts.extend(target.first_cuda().map(|first| match target.last_cuda() {
        Some(last) => format!("CUDA {first} to {last} compile for it"),
        None => format!("CUDA {first} and later compile for it"),
    }));
    page.list(facts);
    let limits = target.limits();
    let rows = [
        ("Bytes of static shared memory in a kernel", limits.static_shared_bytes),
        ("Bytes of constants in a module", limits.constant_bytes),
        ("Bytes of a kernel's parameters", target.max_parameter_bytes()),
        ("Threads in a CTA", limits.threads_per_cta.into()),
        ("Threads on a multiprocessor", limits.threads_per_sm.into()),
        ("CTAs on a multiprocessor", limits.ctas_per_sm.into()),
        ("Registers of a thread", limits.registers_per_thread.into()),
        ("Registers of a multiprocessor", limits.registers_per_sm.into()),
    ];
    page.table(
        &["Limit", "Most"],
        rows.map(|(what, most)| vec![what.to_owned(), most.to_string()]).into(),
    );
    page
}
