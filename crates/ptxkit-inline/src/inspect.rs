//! Looks at single statements, for `ptxkit info` and for editors.

use ptxkit::{Module, Source, Span, Target, Version};

use crate::host::{Build, Included, Language, Unit};
use crate::kernel::Template;
use crate::pasted::Pasted;
use crate::platform::Platform;
use crate::statement::{Asm, Dialect, Reading};
use crate::text::MappedText;
use crate::{constraint, foreign, template, verdict};

const ANY_BUILD: Build = Build { target: None, cuda: None };

/// A statement of inline PTX, and what it needs.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Requirements {
    /// Where it stands.
    pub span: Span,
    /// The mnemonics of its instructions, each once.
    pub mnemonics: Vec<String>,
    /// The oldest target that takes it, and the oldest version for that target; `None` if it has an
    /// error, or cannot be read in full.
    pub oldest: Option<(Target, Version)>,
}

/// Each statement of a file. One in a macro comes once for each use.
pub fn requirements(source: &Source, language: Language, included: &Included) -> Vec<Requirements> {
    let mut targets: Vec<Target> = Target::all().collect();
    targets.sort_by_key(|target| (target.number(), target.suffix().map(std::cmp::Reverse)));
    let (mut all, mut known) = (Vec::new(), foldhash::HashMap::default());
    Unit::new(source, language, included).scan(ANY_BUILD, &mut |statement| {
        let (mnemonics, oldest) = match statement
            .readings
            .map(|readings| readings.into_iter().find(|it| foreign::is_ptx(&it.asm)))
        {
            Ok(None) => return,
            Ok(Some(Reading { asm, .. })) => known
                .entry(asm)
                .or_insert_with_key(|asm| (mnemonics(asm), oldest(asm, &targets)))
                .clone(),
            Err(_) => Default::default(),
        };
        all.push(Requirements { span: statement.span, mnemonics, oldest });
    });
    all.sort_by_key(|statement| statement.span);
    all
}

fn mnemonics(asm: &Asm) -> Vec<String> {
    let Ok(template) = Template::new(asm) else { return Vec::new() };
    let (pasted, mut seen) = (Pasted::anywhere(&template, None), foldhash::HashSet::default());
    let written = pasted
        .module
        .instructions()
        .map(|it| &asm.template[pasted.places.origin(it.mnemonic_span()).range()]);
    written.filter(|mnemonic| seen.insert(*mnemonic)).map(str::to_owned).collect()
}

fn oldest(asm: &Asm, targets: &[Target]) -> Option<(Target, Version)> {
    let asm = Asm { is_reached: true, ..asm.clone() };
    let takes = |version, target| {
        let verdict = verdict::judge(&asm, Platform { version, target });
        verdict.is_some_and(|it| {
            it.gap.is_none() && !it.diagnostics.iter().any(ptxkit::Diagnostic::is_error)
        })
    };
    let candidates = if takes(Version::latest(), None) { targets } else { &[] };
    let target = *candidates.iter().find(|&&target| takes(Version::latest(), Some(target)))?;
    // The wrapper's `.address_size` is newer than the first versions, and no toolkit in use writes those.
    let versions: Vec<Version> =
        Version::all().filter(|&it| ptxkit_isa::gate::released(it) == it).collect();
    Some((
        target,
        *versions.get(versions.partition_point(|&version| !takes(version, Some(target))))?,
    ))
}

/// The statement around a cursor, as a module of its own.
#[derive(Debug)]
pub struct Embedded {
    /// A kernel that holds the template, with a register for each operand.
    pub module: Module,
    /// The cursor's offset in that.
    pub offset: usize,
    places: [MappedText; 2],
    asm: Asm,
    /// The register of each operand.
    registers: Vec<String>,
}

impl Embedded {
    /// `None` unless `offset` is inside a literal of a template of PTX.
    pub fn at(
        source: &Source,
        language: Language,
        offset: usize,
        target: Option<Target>,
    ) -> Option<Self> {
        let mut found = None;
        Unit::new(source, language, &Included::default()).scan(ANY_BUILD, &mut |statement| {
            for Reading { asm, places } in statement.readings.into_iter().flatten() {
                if found.is_none()
                    && let Some(place) = places.offset_of(offset)
                    && foreign::is_ptx(&asm)
                {
                    found = Self::new(asm, places, place, target);
                }
            }
        });
        found
    }

    /// A statement that is being written may lack its operands or end in `%`. It is then taken as it stands.
    fn new(asm: Asm, places: MappedText, place: usize, target: Option<Target>) -> Option<Self> {
        let template = Template {
            asm: &asm,
            bindings: constraint::bindings(&asm).unwrap_or_default(),
            replacements: template::replacements(&asm).unwrap_or_default(),
        };
        let Pasted { module, places: inner, .. } = Pasted::anywhere(&template, target);
        let registers = (0..asm.operands.len()).map(|index| template.register(index)).collect();
        Some(Self {
            module,
            offset: inner.offset_of(place).or_else(|| inner.offset_after(place))?,
            places: [inner, places],
            asm,
            registers,
        })
    }

    /// How the template must write a name of the module.
    pub fn spell(&self, name: &str) -> String {
        let is_operand = self.registers.iter().any(|register| register == name);
        let has_operands = !self.asm.operands.is_empty() || self.asm.has_unknown_operands;
        match (self.asm.dialect, is_operand) {
            (Dialect::Rust, true) => format!("{{{}}}", name.trim_start_matches('$')),
            (Dialect::Nvvm, true) => format!("{{{name}}}"),
            (Dialect::Gnu, false) if has_operands => name.replace('%', "%%"),
            (Dialect::Llvm, false) => name.replace('$', "$$"),
            _ => name.to_owned(),
        }
    }

    /// Where a part of the module stands in the host file.
    pub fn to_host(&self, span: Span) -> Span {
        self.places.iter().fold(span, |span, places| places.origin(span))
    }
}
