//! The header, debug directives, pragmas, aliases and lists of targets.

use crate::lex::scan;
use crate::parse::builder::TreeBuilder;
use crate::parse::cursor::{Cursor, Parse};
use crate::syntax::{Alias, BranchTarget, Directive, File, Ident, InlinedAt, Loc, TargetList};
use crate::{Code, Diagnostic};

/// Each of these is called with the cursor at its directive's word.
impl Cursor<'_> {
    pub fn version(&mut self) -> Parse<Directive> {
        let word = self.take(".version");
        let start = self.start();
        if self.text[word.end()..start].bytes().any(|byte| !matches!(byte, b' ' | b'\t')) {
            let message = "the number must follow `.version` on its line, with only blanks between";
            return Err(self.fail(Diagnostic::new(Code::UnexpectedToken, word, message)));
        }
        let end = if self.byte(0).is_ascii_digit() {
            scan::number_end(self.bytes(), start)
        } else {
            start
        };
        let version = self.text[start..end]
            .parse()
            .map_err(|_| self.unexpected("a version such as `8.0`"))?;
        self.at = end;
        Ok(Directive::Version(version))
    }

    pub fn target(&mut self) -> Parse<Directive> {
        self.take(".target");
        self.comma_list(|cursor| cursor.ident("a target such as `sm_80`")).map(Directive::Target)
    }

    pub fn address_size(&mut self) -> Parse<Directive> {
        self.take(".address_size");
        self.count("32 or 64").map(Directive::AddressSize)
    }

    pub fn file(&mut self) -> Parse<Directive> {
        self.take(".file");
        let index = self.count32("the number of the file")?;
        let name = self.string("the name of the file in quotes")?.to_owned();
        let timestamp = self.eat(b',').then(|| self.count("a timestamp")).transpose()?;
        let size = self.eat(b',').then(|| self.count("the size of the file")).transpose()?;
        self.end_of_line(".file", "a number and one name, then perhaps a timestamp and a size")?;
        Ok(Directive::File(Box::new(File { index, name, timestamp, size })))
    }

    /// Assemblers for CPUs let more follow these, such as `is_stmt 0`, and compilers sometimes write it for PTX.
    #[inline]
    fn end_of_line(&mut self, directive: &str, takes: &str) -> Parse {
        if self.byte(0) == b'\n'
            || self.is_on_new_line()
            || matches!(self.peek(), b'{' | b'.')
            || self.starts_statement()
        {
            return Ok(());
        }
        let error = self.describe_unexpected(&format!("the end of this `{directive}`"));
        Err(self.fail(error.note(format!("in PTX, `{directive}` takes {takes}"))))
    }

    fn position(&mut self) -> Parse<(u32, u32, u32)> {
        Ok((
            self.count32("the number of a file")?,
            self.count32("a line number")?,
            self.count32("a column number")?,
        ))
    }

    pub fn loc(&mut self, word: &str) -> Parse<Directive> {
        self.take(word);
        let (file, line, column) = self.position()?;
        let is_intermediate = word != ".loc";
        let inlined_at =
            (!is_intermediate && self.eat(b',')).then(|| self.inlined_at()).transpose()?;
        self.end_of_line(
            word,
            "a file, a line and a column, then perhaps `function_name` and `inlined_at`",
        )?;
        Ok(Directive::Loc(Loc { file, line, column, inlined_at, is_intermediate }))
    }

    fn keyword(&mut self, keyword: &str, expected: &str) -> Parse {
        if self.name() != keyword {
            return Err(self.unexpected(expected));
        }
        self.take(keyword);
        Ok(())
    }

    fn inlined_at(&mut self) -> Parse<Box<InlinedAt>> {
        self.keyword("function_name", "`function_name`")?;
        let function_name = self.label_or_section()?;
        let name_offset = self.eat(b'+').then(|| self.count("an offset")).transpose()?;
        self.expect(b',', "`, inlined_at`")?;
        self.keyword("inlined_at", "`inlined_at`")?;
        let (file, line, column) = self.position()?;
        Ok(Box::new(InlinedAt { function_name, name_offset, file, line, column }))
    }

    pub fn label_or_section(&mut self) -> Parse<Ident> {
        match self.word() {
            "" => self.ident("a label or the name of a section"),
            word => Ok(Ident::new(word, self.take(word))),
        }
    }

    pub fn pragma(&mut self) -> Parse<Vec<String>> {
        self.take(".pragma");
        let strings = self.comma_list(|cursor| cursor.string("a string").map(str::to_owned))?;
        self.semicolon("`,` or `;`").map(|()| strings)
    }

    pub fn dwarf(&mut self) -> Directive {
        let line = self.text[self.at..scan::line_end(self.bytes(), self.at)].trim_end();
        self.take(line);
        Directive::Dwarf(line.to_owned())
    }
}

impl TreeBuilder<'_, '_> {
    /// Takes a name, and adds its node.
    fn used_name(&mut self, expected: &str) -> Parse<Ident> {
        let (name, span) = self.cursor.expect_name(expected)?;
        self.push_name(name, span);
        Ok(Ident::new(name, span))
    }

    pub fn alias(&mut self) -> Parse<Directive> {
        self.cursor.take(".alias");
        let name = self.used_name("the name of a function")?;
        self.cursor.expect(b',', "`,`")?;
        let target = self.used_name("the name of a function")?;
        self.cursor.semicolon("`;`")?;
        Ok(Directive::Alias(Box::new(Alias { name, target })))
    }

    fn target_list<T>(
        &mut self,
        label: Ident,
        target: fn(&mut Self) -> Parse<T>,
    ) -> Parse<Box<TargetList<T>>> {
        let mut targets = vec![target(self)?];
        while self.cursor.eat(b',') {
            targets.push(target(self)?);
        }
        self.cursor.semicolon("`,` or `;`")?;
        Ok(Box::new(TargetList { label, targets }))
    }

    pub fn branch_targets(&mut self, label: Ident) -> Parse<Directive> {
        self.cursor.take(".branchtargets");
        self.target_list(label, Self::branch_target).map(Directive::BranchTargets)
    }

    /// A run such as `L<4>` gets no node, since it is not the use of one name.
    fn branch_target(&mut self) -> Parse<BranchTarget> {
        let (name, span) = self.cursor.expect_name("a label")?;
        let count = self.cursor.run_count()?;
        if count.is_none() {
            self.push_name(name, span);
        }
        Ok(BranchTarget { label: Ident::new(name, span), count })
    }

    pub fn call_targets(&mut self, label: Ident) -> Parse<Directive> {
        self.cursor.take(".calltargets");
        self.target_list(label, |parser| parser.used_name("the name of a function"))
            .map(Directive::CallTargets)
    }
}
