//! Where the variables and labels that a function names are.

use foldhash::HashMap;
use ptxkit::analysis::{Block, Cfg, ParamLayout};
use ptxkit::modifier::Space;
use ptxkit::resolve::VariableRef;
use ptxkit::syntax::{Directive, Function, StatementKind, Symbol, SymbolKind, Variable};

use super::Translated;
use crate::code::{Area, FrameLayout, LocalVariable, Refusal};
use crate::memory::map::{LOCAL_BYTES, LOCAL_TAGS};
use crate::program::{FunctionId, Loaded, VariableId, stride, total_size};

/// Without a bound, many short lists could each stand for every label.
const RUN_LABELS_PER_STATEMENT: usize = 16;

#[derive(Debug, Clone, Copy)]
pub enum Home {
    Global(u64),
    /// In the module's constant bank.
    Const(u64),
    Shared(VariableId),
    /// Among the kernel's parameters.
    Argument(u64),
    /// In the local memory of this call.
    Frame(u32),
    OpenArray,
}

pub struct Scope<'a> {
    pub program: &'a Loaded,
    pub function: Function<'a>,
    pub frame: FrameLayout,
    /// The size of a kernel's parameters.
    pub argument_bytes: u64,
    pub first_argument: u64,
    /// What stands for the end of the function among its basic blocks.
    pub end: u32,
    pub callees: Vec<FunctionId>,
    pub calls_through_pointer: bool,
    /// By the address of the declaration.
    homes: HashMap<*const Variable, Home>,
    /// The basic blocks that have instructions, each after the statement of its last one.
    blocks: Vec<(usize, u32)>,
    /// The basic blocks of each `.branchtargets` list. Many branches can share one.
    pub tables: Vec<Vec<u32>>,
    tables_by_statement: HashMap<usize, Translated<u32>>,
    /// How many labels the runs such as `L<8>` have stood for.
    run_labels: usize,
    labels_by_name: Option<HashMap<&'a str, Vec<Symbol<'a>>>>,
}

impl<'a> Scope<'a> {
    pub fn new(program: &'a Loaded, cfg: &Cfg<'a>) -> Self {
        let function = cfg.function();
        let last = |(block, index): (&Block<'_>, u32)| {
            Some((block.instructions().next_back()?.statement().index(), index))
        };
        let blocks = cfg.blocks().iter().zip(0..).filter_map(last).collect();
        let mut scope = Self {
            program,
            function,
            frame: FrameLayout { align: 16, ..FrameLayout::default() },
            argument_bytes: 0,
            first_argument: 0,
            end: cfg.blocks().len() as u32,
            callees: Vec::new(),
            calls_through_pointer: false,
            homes: HashMap::default(),
            blocks,
            tables: Vec::new(),
            tables_by_statement: HashMap::default(),
            run_labels: 0,
            labels_by_name: None,
        };
        scope.place_signature();
        scope.place_variables();
        scope
    }

    fn place_signature(&mut self) {
        if self.function.is_kernel() {
            let layout = ParamLayout::new(self.function, self.program.gpu.target());
            self.argument_bytes = layout.params.last().map_or(0, |last| last.offset + last.size);
            self.first_argument = crate::program::first_argument(&layout);
            for param in layout.params {
                self.homes
                    .insert(param.variable, Home::Argument(self.first_argument + param.offset));
            }
            return;
        }
        let signature = self.function.signature();
        let mut fixed = &signature.params[..];
        if let [others @ .., last] = fixed
            && last.dimensions.first() == Some(&None)
        {
            self.homes.insert(last, Home::OpenArray);
            (fixed, self.frame.has_open_array) = (others, true);
        }
        self.frame.params = fixed.iter().map(|it| self.place(it)).collect();
        self.frame.results = signature.results.iter().map(|it| self.place(it)).collect();
    }

    fn place_variables(&mut self) {
        for variable in self.function.variables().filter(|it| it.space == Space::Local) {
            let Area { offset, bytes } = self.place(variable);
            let tag = 1 + variable.name.span().start() as u64 % (LOCAL_TAGS - 1);
            let start = offset + (tag * LOCAL_BYTES) as u32;
            self.homes.insert(variable, Home::Frame(start));
            self.frame.variables.push(LocalVariable {
                name: variable.name.as_str().into(),
                start,
                bytes,
            });
        }
        // Each call has its `.param` variables in a scope of its own, and they can share memory.
        let (mut outer, mut most) = (Vec::new(), self.frame.bytes);
        for statement in self.function.statements() {
            match statement.kind() {
                StatementKind::Open => outer.push(self.frame.bytes),
                StatementKind::Close => self.frame.bytes = outer.pop().unwrap_or(most),
                StatementKind::Variables(variables) => {
                    for variable in variables.iter().filter(|it| it.space.base() == Space::Param) {
                        self.place(variable);
                    }
                }
                _ => {}
            }
            most = most.max(self.frame.bytes);
        }
        self.frame.bytes = most;
    }

    fn place(&mut self, variable: &Variable) -> Area {
        let area = self.reserve(total_size(variable), variable.alignment());
        self.homes.insert(variable, Home::Frame(area.offset));
        area
    }

    /// Adds to the frame. One that grows too large fails when it is entered.
    pub fn reserve(&mut self, bytes: u64, align: u64) -> Area {
        const TOO_LARGE: u64 = 1 << 30;
        let (bytes, align) = (bytes.min(TOO_LARGE), align.clamp(4, TOO_LARGE));
        let offset = u64::from(self.frame.bytes).next_multiple_of(align);
        self.frame.bytes = (offset + bytes).next_multiple_of(4).min(TOO_LARGE) as u32;
        self.frame.align = self.frame.align.max(align as u32);
        Area { offset: offset as u32, bytes: bytes as u32 }
    }

    pub fn home(&self, variable: VariableRef<'_>) -> Translated<Home> {
        match self.homes.get(&std::ptr::from_ref(variable.variable)) {
            Some(&home) => Ok(home),
            None => self.program.variables.home(variable.symbol),
        }
    }

    /// The bytes of the frame that a `.param` variable has.
    pub fn area(&self, variable: VariableRef<'_>) -> Option<Area> {
        let Ok(Home::Frame(offset)) = self.home(variable) else { return None };
        let skipped = u64::from(variable.member.unwrap_or(0)) * stride(variable.variable);
        let offset = u32::try_from(skipped).ok()?.checked_add(offset)?;
        Some(Area { offset, bytes: variable.variable.size().try_into().ok()? })
    }

    /// The basic block that a label leads to.
    pub fn block_of(&self, label: Symbol<'_>) -> u32 {
        let next = self.blocks.partition_point(|&(last, _)| last < label.statement().index());
        self.blocks.get(next).map_or(self.end, |&(_, block)| block)
    }

    /// The number of a list's table.
    pub fn table(&mut self, list: Option<Symbol<'_>>) -> Translated<u32> {
        let list = list.ok_or_else(no_list)?;
        let statement = list.statement().index();
        if !self.tables_by_statement.contains_key(&statement) {
            let table = self.targets(list).map(|targets| {
                self.tables.push(targets);
                self.tables.len() as u32 - 1
            });
            self.tables_by_statement.insert(statement, table);
        }
        self.tables_by_statement[&statement].clone()
    }

    fn targets(&mut self, list: Symbol<'_>) -> Translated<Vec<u32>> {
        let StatementKind::Directive(Directive::BranchTargets(written)) = list.statement().kind()
        else {
            return Err(no_list());
        };
        let (mut targets, mut named) = (Vec::new(), list.statement().names().peekable());
        for target in &written.targets {
            let name = target.label.as_str();
            let resolved = named.next_if(|it| it.span() == target.label.span());
            match (target.count, resolved.and_then(|it| it.symbol())) {
                (None, Some(label)) => targets.push(self.block_of(label)),
                (None, None) => targets.push(self.label_named(name, list)?),
                (Some(count), _) => {
                    self.run_labels = self.run_labels.saturating_add(count as usize);
                    let statements = self.function.statements().len();
                    if self.run_labels > RUN_LABELS_PER_STATEMENT * statements {
                        return Err(Refusal::new("the function's lists stand for too many labels"));
                    }
                    for number in 0..count {
                        targets.push(self.label_named(&format!("{name}{number}"), list)?);
                    }
                }
            }
        }
        Ok(targets)
    }

    /// The basic block of the label that a list means by a name: its own scope's, or else the latest scope's before that.
    fn label_named(&mut self, name: &str, list: Symbol<'_>) -> Translated<u32> {
        let by_name = self.labels_by_name.get_or_insert_with(|| {
            let mut by_name: HashMap<&str, Vec<Symbol<'_>>> = HashMap::default();
            let is_label = |symbol: &Symbol<'_>| matches!(symbol.kind(), SymbolKind::Label(_));
            for label in self.function.symbols().filter(is_label) {
                by_name.entry(label.name()).or_default().push(label);
            }
            by_name
        });
        let labels = by_name.get(name).into_iter().flatten().copied();
        let visible = labels.filter(|label| label.scope() <= list.scope());
        let label = visible.max_by_key(|label| label.scope());
        Ok(self.block_of(label.ok_or_else(|| Refusal(format!("there is no label `{name}`")))?))
    }
}

fn no_list() -> Refusal {
    Refusal::new("its targets are no `.branchtargets` list")
}
