//! Tables of legal combinations, which are read a line at a time.

use super::{Parser, words};
use crate::spec::ast::{Column, Member, Row, Table};
use crate::spec::lexer::{Lexer, Parsed};
use crate::spec::mistake::Place;

impl Parser<'_> {
    pub(super) fn table(&mut self) -> Table {
        let columns = self.table_line(header).unwrap_or_default();
        let mut rows = Vec::new();
        while self.lexer.at_next_row() {
            let place = self.heading().place;
            if columns.is_empty() {
                self.lexer.take_line();
            } else {
                rows.extend(self.table_line(|line| row(line, columns.len(), place)));
            }
        }
        Table { columns, rows }
    }

    fn table_line<T>(&mut self, parse: impl FnOnce(&mut Lexer) -> Parsed<T>) -> Option<T> {
        let mut line = Lexer::new(self.lexer.take_line());
        line.eat("|");
        parse(&mut line).map_err(|message| self.report(message)).ok()
    }
}

fn header(line: &mut Lexer) -> Parsed<Vec<Column>> {
    let mut columns = Vec::new();
    while columns.is_empty() || !line.peek().is_empty() {
        let slot = line.word()?;
        let enum_name = line.eat(":").then(|| line.name()).transpose()?;
        line.expect("|")?;
        columns.push(Column { slot, enum_name });
    }
    Ok(columns)
}

fn row(line: &mut Lexer, columns: usize, place: Place) -> Parsed<Row> {
    let cells = (0..columns).map(|_| cell(line)).collect::<Parsed<_>>()?;
    let gates = words::optional_gates(line)?;
    let undocumented = line.eat("undocumented");
    if !line.peek().is_empty() {
        return line.expected(&format!("the end of a row of {columns} cells"));
    }
    Ok(Row { place, cells, gates, undocumented })
}

fn cell(line: &mut Lexer) -> Parsed<Vec<Member>> {
    let mut members = Vec::new();
    while members.is_empty() || !line.eat("|") {
        members.push(Member { words: words::words(line)?, ..Member::default() });
    }
    Ok(members)
}
