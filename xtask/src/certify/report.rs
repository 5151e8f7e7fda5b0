//! Prints what the two judges said.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use regex_lite::Regex;

use super::cases::Origin;
use super::{Judged, Verdict, differences};
use crate::files;

/// Returns the number of faults: disagreements that are not listed, and modifiers never accepted.
pub fn print(judged: &[Judged], examples: usize, folder: &Path) -> Result<usize> {
    let mut listed: BTreeMap<&str, usize> = BTreeMap::new();
    let (mut unlisted, mut table) = (Vec::new(), String::new());
    for each in judged.iter().filter(|each| !each.agrees()) {
        let name = differences::find(each);
        match name {
            Some(name) => *listed.entry(name).or_default() += 1,
            None => unlisted.push(each),
        }
        let (case, name) = (each.case, name.unwrap_or("unlisted"));
        table += &format!(
            "{name}\t{}\t{}\t{}\t{}\n",
            case.family,
            case.platform,
            case.statement,
            complaint(each)
        );
    }
    let path = folder.join("disagreements.tsv");
    files::write(&path, &table)?;

    print_disagreements(&unlisted, examples)?;
    let unused = unused_modifiers(judged);
    unused.iter().for_each(|line| println!("{line}"));
    print_counts(judged);
    listed.iter().for_each(|(name, count)| println!("{count:>8} listed as `{name}`"));
    println!("{:>8} other disagreements; all are in {}", unlisted.len(), path.display());
    println!("{:>8} forms with modifiers that no accepted statement used", unused.len());
    Ok(unlisted.len() + unused.len())
}

fn complaint(judged: &Judged) -> String {
    match (&judged.ptxas, &judged.ptxkit) {
        (Verdict::Crashed, Verdict::Accepted) => "ptxas crashes, and ptxkit accepts".into(),
        (Verdict::Crashed, _) => "ptxas crashes".into(),
        (Verdict::Refused(message), _) => format!("only ptxas refuses: {message}"),
        (_, Verdict::Refused(message)) => format!("only ptxkit refuses: {message}"),
        _ => "both accept".into(),
    }
}

/// Groups them by family, then by the wording of the complaint.
fn print_disagreements(unlisted: &[&Judged], examples: usize) -> Result<()> {
    let particulars = Regex::new(r"`[^`]*`|'[^']*'|\d+")?;
    let long_vector = Regex::new(r"\{([^,{}]+),(?:[^,{}]+,){3,}([^,{}]+)\}")?;
    let mut families: BTreeMap<&str, BTreeMap<String, Vec<&Judged>>> = BTreeMap::new();
    for &each in unlisted {
        let wording = particulars.replace_all(&complaint(each), "").into_owned();
        families.entry(each.case.family).or_default().entry(wording).or_default().push(each);
    }
    for (family, groups) in families {
        println!("{family}");
        for mut group in groups.into_values() {
            group.sort_by_key(|each| each.case.statement.len());
            println!("  {} like: {}", group.len(), complaint(group[0]));
            for Judged { case, .. } in group.iter().step_by(group.len().div_ceil(examples.max(1))) {
                println!(
                    "      {}  {}",
                    case.platform,
                    long_vector.replace_all(&case.statement, "{$1…$2}")
                );
            }
        }
    }
    Ok(())
}

fn unused_modifiers(judged: &[Judged]) -> Vec<String> {
    let mut unused: BTreeMap<_, BTreeSet<&str>> = BTreeMap::new();
    for Judged { case, ptxas, .. } in judged {
        let Some(form) = case.form else { continue };
        let words = unused.entry((&form.place, &form.head)).or_insert_with(|| {
            let words = form.slots.iter().flat_map(|slot| &slot.words);
            words.chain([&form.head]).map(String::as_str).collect()
        });
        if *ptxas == Verdict::Accepted {
            case.words().for_each(|word| _ = words.remove(word));
        }
    }
    unused.retain(|_, words| !words.is_empty());
    let line = |((place, head), words): ((_, _), BTreeSet<_>)| {
        format!("{place}: ptxas accepted no `{head}` with: {}", Vec::from_iter(words).join(" "))
    };
    unused.into_iter().map(line).collect()
}

fn print_counts(judged: &[Judged]) {
    let platforms: BTreeSet<_> = judged.iter().map(|each| each.case.platform).collect();
    println!("\n{:>8} statements on {} pairs of version and target", judged.len(), platforms.len());
    for (origin, name) in [
        (Origin::Legal, "legal by the spec"),
        (Origin::Gate, "on either side of a gate"),
        (Origin::Modifier, "with a changed modifier"),
        (Origin::Operand, "with a changed operand"),
    ] {
        let made: Vec<_> = judged.iter().filter(|each| each.case.origin == origin).collect();
        let accepted = made.iter().filter(|each| each.ptxas == Verdict::Accepted).count();
        let agreed = made.iter().filter(|each| each.agrees()).count();
        println!("{:>8} {name}: ptxas accepts {accepted}, ptxkit agrees on {agreed}", made.len());
    }
}

/// Returns how many verdicts differ. A crash of code generation is an accident of ptxas, and is only counted.
pub fn print_code_generation(judged: &[Judged]) -> usize {
    let is_crash = |it: &&Judged| match &it.ptxas {
        Verdict::Refused(message) => {
            message.contains("Internal compiler error") || message.contains("intrinsic")
        }
        verdict => *verdict == Verdict::Crashed,
    };
    let mut differing = 0;
    for it in judged.iter().filter(|it| !it.agrees() && !is_crash(it)) {
        differing += 1;
        match (&it.ptxas, &it.ptxkit) {
            (Verdict::Refused(why), _) => println!(
                "{} {}\n    only ptxas refuses it: {why}",
                it.case.platform, it.case.statement
            ),
            (_, Verdict::Refused(why)) => println!(
                "{} {}\n    only ptxkit refuses it: {why}",
                it.case.platform, it.case.statement
            ),
            _ => {}
        }
    }
    println!(
        "code generation: {} statements, {} crashes of ptxas, {differing} differences",
        judged.len(),
        judged.iter().filter(is_crash).count()
    );
    differing
}
