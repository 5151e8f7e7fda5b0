//! Targets, and the keywords that they gate.

use super::globals::{Globals, find};
use super::{Lowered, documented, one_of};
use crate::spec::ast::{self, Named};
use crate::spec::model::{Keyword, LIMITS, Target};

pub fn target(globals: &Globals, written: &Named<ast::Target>) -> Lowered<Target> {
    let digits = written.name.strip_prefix("sm_").map(|rest| rest.trim_end_matches(['a', 'f']));
    let number = digits.and_then(|digits| digits.parse().ok());
    let number = number.ok_or("a target is named like `sm_90` or `sm_90a`")?;
    let ast::Target { like, since, cuda, family, renamed, limits } = &written.value;
    let earlier = |name: &String| {
        let found = globals.spec.targets.iter().find(|target| target.name == *name);
        found.ok_or_else(|| format!("`{name}` is not an earlier target"))
    };
    let like = like.as_ref().map(earlier).transpose()?;
    if let Some(name) = renamed {
        find(&globals.written.targets, name, "target", 0)?;
    }
    if !globals.spec.versions.contains(since) {
        return Err(format!("unknown version `{}.{}`", since / 10, since % 10));
    }
    for release in cuda.iter().flat_map(|&(first, last)| [Some(first), last]).flatten() {
        if globals.spec.cuda_releases.iter().all(|&(known, _)| known != release) {
            return Err(format!("unknown CUDA release `{}.{}`", release / 10, release % 10));
        }
    }
    for (name, _) in limits {
        one_of(name, &LIMITS.join(" "), "limit")?;
    }
    let limit = |(index, wanted): (usize, &&str)| {
        let own = limits.iter().find(|(name, _)| name == wanted).map(|&(_, value)| value);
        own.or(like.map(|like| like.limits[index]))
            .ok_or_else(|| format!("the target needs `{wanted}`, or `like`"))
    };
    Ok(Target {
        name: written.name.clone(),
        summary: documented(written).or_else(|why| like.map(|l| l.summary.clone()).ok_or(why))?,
        number,
        since: *since,
        cuda: *cuda,
        family: family.or(like.and_then(|like| like.family)),
        renamed: renamed.clone(),
        limits: LIMITS.iter().enumerate().map(limit).collect::<Lowered<_>>()?,
    })
}

pub fn keyword(globals: &Globals, written: &Named<ast::Keyword>) -> Lowered<Keyword> {
    let keyword = &written.value;
    if keyword.until.len() > 1 {
        return Err("`until` takes one gate".into());
    }
    Ok(Keyword {
        name: written.name.clone(),
        kind: keyword.kind,
        text: keyword.text.clone(),
        summary: documented(written)?,
        gates: globals.gates(&keyword.gates)?,
        until: globals.gates(&keyword.until)?,
        help: keyword.help.clone(),
    })
}
