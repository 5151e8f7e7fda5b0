//! Keeps the `.loc`s of code from another module pointing at the right source files.

use foldhash::HashMap;

use crate::Module;
use crate::syntax::{Directive, File, Function, Loc, StatementKind};

/// The `.file`s of a module, and those that are added to it.
#[derive(Default)]
pub(crate) struct FileTable {
    numbers: HashMap<String, u32>,
    last: u32,
}

impl FileTable {
    pub fn of(module: &Module) -> Self {
        let numbers = module.files().map(|file| (file.name.clone(), file.index)).collect();
        // A `.loc` can have a number that no `.file` declares, and a new file must not take it.
        let locs = module.definitions().flat_map(Function::directives).filter_map(|it| match it {
            Directive::Loc(loc) => Some(loc.file),
            _ => None,
        });
        Self { numbers, last: module.files().map(|file| file.index).chain(locs).max().unwrap_or(0) }
    }

    /// The number that `file` has here, and its directive if it is new.
    pub fn add(&mut self, file: &File) -> (u32, Option<Directive>) {
        if let Some(&number) = self.numbers.get(&file.name) {
            return (number, None);
        }
        self.last = self.last.saturating_add(1);
        self.numbers.insert(file.name.clone(), self.last);
        (self.last, Some(Directive::File(Box::new(File { index: self.last, ..file.clone() }))))
    }

    /// The text of `code`, with its `.file`s and `.loc`s numbered for this table. A `.loc` whose file
    /// the code does not declare is dropped, and so is the call that a `.loc` was inlined at, whose
    /// name is in a section of the other module.
    pub fn adopt(&mut self, code: &Module) -> String {
        let (text, mut adopted, mut copied) = (code.source().text(), String::new(), 0);
        let (mut numbers, mut declarations) = (HashMap::default(), String::new());
        for file in code.files() {
            let (number, directive) = self.add(file);
            numbers.insert(file.index, number);
            declarations.extend(directive.map(|directive| format!("\n{directive}")));
        }
        let statements = code.statements().flat_map(|statement| {
            let body = match statement.kind() {
                StatementKind::Function(function) => Some(function.declarations()),
                _ => None,
            };
            std::iter::once(statement).chain(body.into_iter().flatten())
        });
        for statement in statements {
            let replacement = match statement.kind() {
                StatementKind::Directive(Directive::File(_)) => None,
                StatementKind::Directive(Directive::Loc(loc)) => numbers
                    .get(&loc.file)
                    .map(|&file| Directive::Loc(Loc { file, inlined_at: None, ..loc.clone() })),
                _ => continue,
            };
            adopted += &text
                [std::mem::replace(&mut copied, statement.span().end())..statement.span().start()];
            adopted.extend(replacement.map(|directive| directive.to_string()));
        }
        (adopted + &text[copied..]).trim().to_owned() + &declarations
    }
}
