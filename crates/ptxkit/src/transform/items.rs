//! The functions and variables of a module by name, each with all that declares it.

use foldhash::{HashMap, HashSet};

use crate::Module;
use crate::syntax::{
    Directive, Function, Linkage, NameRef, Statement, StatementKind, Symbol, SymbolKind, Variable,
};

/// One declaration or definition.
#[derive(Clone, Copy)]
pub(super) enum Declaration<'a> {
    Function(Function<'a>),
    Variable(&'a Module, &'a Variable),
}

/// A function, or a variable of the top level.
pub(super) struct Item<'a> {
    pub name: &'a str,
    /// Its definition, or else its first declaration.
    pub main: Declaration<'a>,
    /// The `.alias` that defines it.
    pub alias: Option<Statement<'a>>,
    /// A definition may leave out the linkage that its prototype has.
    pub linkage: Option<Linkage>,
}

pub(super) struct Items<'a> {
    pub module: &'a Module,
    /// In the order of their first declarations.
    pub all: Vec<Item<'a>>,
    by_name: HashMap<&'a str, usize>,
}

impl<'a> Declaration<'a> {
    pub fn all_in(statement: Statement<'a>) -> Vec<Self> {
        match statement.kind() {
            StatementKind::Function(function) => vec![Self::Function(function)],
            StatementKind::Variables(variables) if statement.function().is_none() => variables
                .iter()
                .map(|variable| Self::Variable(statement.module(), variable))
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn name(self) -> &'a crate::syntax::Ident {
        match self {
            Self::Function(function) => &function.signature().name,
            Self::Variable(_, variable) => &variable.name,
        }
    }

    pub fn module(self) -> &'a Module {
        match self {
            Self::Function(function) => function.module(),
            Self::Variable(module, _) => module,
        }
    }

    pub fn is_definition(self) -> bool {
        match self {
            Self::Function(function) => function.has_body(),
            Self::Variable(_, variable) => variable.linkage != Some(Linkage::Extern),
        }
    }

    fn linkage(self) -> Option<Linkage> {
        match self {
            Self::Function(function) => function.signature().linkage,
            Self::Variable(_, variable) => variable.linkage,
        }
    }

    /// The names of items in its body or initialiser.
    pub fn uses(self) -> Vec<NameRef<'a>> {
        match self {
            Self::Function(function) => function.statements().flat_map(item_names).collect(),
            Self::Variable(module, variable) => {
                let Some(data) = &variable.initializer else { return Vec::new() };
                // One statement can declare any number of variables, so its names are not walked.
                module.names_within(data.span()).collect()
            }
        }
    }
}

impl<'a> Item<'a> {
    pub fn is_defined(&self) -> bool {
        self.main.is_definition() || self.alias.is_some()
    }

    pub fn variable(&self) -> Option<&'a Variable> {
        match self.main {
            Declaration::Variable(_, variable) => Some(variable),
            Declaration::Function(_) => None,
        }
    }

    /// Whether it is a string or the like that a compiler has named, so that only its bytes matter.
    pub fn is_literal(&self) -> bool {
        // Those of nvcc, clang and Triton.
        const PREFIXES: [&str; 8] = [
            "$str",
            "_$_str",
            "__unnamed_",
            "printfFormat_",
            "printfPrefix_",
            "assertMessage_",
            "assertFile_",
            "assertFunc_",
        ];
        let has_bytes =
            |it: &Variable| it.ty.bits() == 8 && it.initializer.is_some() && it.count.is_none();
        PREFIXES.iter().any(|it| self.name.starts_with(it))
            && self.linkage.is_none()
            && self.variable().is_some_and(has_bytes)
            && self.main.uses().is_empty()
    }

    /// The names of the items that it needs.
    pub fn needs(&self) -> impl Iterator<Item = &'a str> {
        let owner = self.alias.and_then(Statement::function).map(Function::name);
        let names = self.main.uses().into_iter().chain(self.alias.into_iter().flat_map(item_names));
        names.filter_map(|name| Some(name.symbol()?.name())).chain(owner)
    }
}

impl<'a> Items<'a> {
    pub fn new(module: &'a Module) -> Self {
        let mut items = Self { module, all: Vec::new(), by_name: HashMap::default() };
        for statement in module.statements().flat_map(with_inner_declarations) {
            Declaration::all_in(statement).into_iter().for_each(|it| items.add(it));
            if let StatementKind::Directive(Directive::Alias(alias)) = statement.kind()
                && let Some(index) = items.index(alias.name.as_str())
            {
                items.all[index].alias = Some(statement);
            }
        }
        items
    }

    fn add(&mut self, declaration: Declaration<'a>) {
        let (name, linkage) = (declaration.name().as_str(), declaration.linkage());
        let index = *self.by_name.entry(name).or_insert_with(|| {
            self.all.push(Item { name, main: declaration, alias: None, linkage });
            self.all.len() - 1
        });
        let item = &mut self.all[index];
        if declaration.is_definition() && !item.main.is_definition() {
            item.main = declaration;
            item.linkage = linkage.or(item.linkage);
        }
    }

    pub fn index(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    pub fn get(&self, name: &str) -> Option<&Item<'a>> {
        self.index(name).map(|index| &self.all[index])
    }

    /// The names of these items, and of all that they need in turn.
    pub fn reached_from(&self, roots: &[&str]) -> HashSet<&'a str> {
        let mut pending: Vec<_> = roots.iter().filter_map(|name| self.get(name)).collect();
        let mut reached: HashSet<_> = pending.iter().map(|item| item.name).collect();
        while let Some(item) = pending.pop() {
            let new = item.needs().filter(|&name| reached.insert(name));
            pending.extend(new.filter_map(|name| self.get(name)));
        }
        reached
    }
}

/// A statement and, for a function, all of its body but the instructions.
pub(super) fn with_inner_declarations(
    statement: Statement<'_>,
) -> impl Iterator<Item = Statement<'_>> {
    let body = match statement.kind() {
        StatementKind::Function(function) => Some(function.declarations()),
        _ => None,
    };
    std::iter::once(statement).chain(body.into_iter().flatten())
}

/// A prototype inside a body declares a function of the module too.
pub(super) fn is_item(symbol: Symbol<'_>) -> bool {
    symbol.function().is_none() || matches!(symbol.kind(), SymbolKind::Function(_))
}

pub(super) fn item_names(statement: Statement<'_>) -> impl Iterator<Item = NameRef<'_>> {
    statement.names().filter(|name| name.symbol().is_some_and(is_item))
}
