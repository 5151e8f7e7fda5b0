//! A short document that can be laid out for a terminal and as Markdown.

const LINE_WIDTH: usize = 100;
const NARROWEST_COLUMN: usize = 12;

/// Text, list items and cells mark code with backticks.
#[derive(Debug, Clone)]
enum Block {
    Title(String),
    Text(String),
    /// Already broken into lines.
    Markdown(String),
    Code(String),
    Drawing(String),
    List(Vec<String>),
    /// The first row is the header.
    Table(Vec<Vec<String>>),
    Manual(String),
}

#[derive(Debug, Clone, Default)]
pub(super) struct Page(Vec<Block>);

impl Page {
    pub fn title(&mut self, title: impl Into<String>) {
        self.0.push(Block::Title(title.into()));
    }

    pub fn text(&mut self, text: impl Into<String>) {
        self.0.push(Block::Text(text.into()));
    }

    pub fn markdown_text(&mut self, text: String) {
        self.0.push(Block::Markdown(text));
    }

    pub fn code(&mut self, code: impl Into<String>) {
        self.0.push(Block::Code(code.into()));
    }

    pub fn drawing(&mut self, drawing: String) {
        self.0.push(Block::Drawing(drawing));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn manual(&mut self, url: String) {
        self.0.push(Block::Manual(url));
    }

    /// An empty list is left out.
    pub fn list(&mut self, items: Vec<String>) {
        self.0.extend((!items.is_empty()).then_some(Block::List(items)));
    }

    /// Empty columns are left out, and so is a table with no rows.
    pub fn table(&mut self, header: &[&str], mut rows: Vec<Vec<String>>) {
        rows.insert(0, header.iter().map(|&cell| cell.to_owned()).collect());
        for column in (0..header.len()).rev() {
            if rows[1..].iter().all(|row| row[column].is_empty()) {
                rows.iter_mut().for_each(|row| _ = row.remove(column));
            }
        }
        if !rows[0].is_empty() {
            self.0.push(Block::Table(rows));
        }
    }

    pub fn plain(&self) -> String {
        let item = |item: &String| {
            format!("  - {}", wrap(&item.replace('`', ""), LINE_WIDTH - 4).join("\n    "))
        };
        let block = |block: &Block| match block {
            Block::Title(title) => format!("{title}\n{}", "=".repeat(title.len())),
            Block::Text(text) => wrap(text, LINE_WIDTH).join("\n"),
            Block::Markdown(text) | Block::Code(text) | Block::Drawing(text) => text.clone(),
            Block::List(items) => join(items.iter().map(item), "\n"),
            Block::Table(rows) => plain_table(rows),
            Block::Manual(url) => format!("Manual: {url}"),
        };
        join(self.0.iter().map(block), "\n\n")
    }

    pub fn markdown(&self) -> String {
        let row = |cells: &Vec<String>| {
            format!("| {} |", join(cells.iter().map(|cell| cell.replace('|', "\\|")), " | "))
        };
        let block = |block: &Block| match block {
            Block::Title(title) => format!("### `{title}`"),
            Block::Text(text) | Block::Markdown(text) => text.clone(),
            Block::Code(code) => format!("```ptx\n{code}\n```"),
            Block::Drawing(drawing) => format!("```text\n{drawing}\n```"),
            Block::List(items) => join(items.iter().map(|item| format!("- {item}")), "\n"),
            Block::Table(rows) => {
                let (rule, body) = ("|---".repeat(rows[0].len()), rows[1..].iter().map(row));
                format!("{}\n{rule}|\n{}", row(&rows[0]), join(body, "\n"))
            }
            Block::Manual(url) => format!("[PTX manual]({url})"),
        };
        join(self.0.iter().map(block), "\n\n")
    }
}

pub(super) fn join(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    let (mut joined, mut before) = (String::new(), "");
    for part in parts {
        joined = joined + std::mem::replace(&mut before, separator) + &part;
    }
    joined
}

/// Breaks at blanks only, so a long word overhangs.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= width => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Cells are wrapped at the greatest width that lets the table fit a line.
fn plain_table(rows: &[Vec<String>]) -> String {
    let columns = 0..rows[0].len();
    let natural = |column: usize| rows.iter().map(|row| row[column].replace('`', "").len()).max();
    let natural: Vec<usize> = columns.clone().filter_map(natural).collect();
    let fits =
        |&limit: &usize| natural.iter().map(|&w| 2 + w.min(limit)).sum::<usize>() <= LINE_WIDTH;
    let limit = (NARROWEST_COLUMN..LINE_WIDTH).rfind(fits).unwrap_or(NARROWEST_COLUMN);
    let wrapped =
        |row: &Vec<String>| row.iter().map(|c| wrap(&c.replace('`', ""), limit)).collect();
    let mut rows: Vec<Vec<Vec<String>>> = rows.iter().map(wrapped).collect();
    let width = |column: usize| rows.iter().flat_map(|row| &row[column]).map(String::len).max();
    let widths: Vec<usize> = columns.map(|column| width(column).unwrap_or(0)).collect();
    rows.insert(1, widths.iter().map(|&width| vec!["-".repeat(width)]).collect());

    let mut lines = Vec::new();
    for row in &rows {
        for index in 0..row.iter().map(Vec::len).max().unwrap_or(0) {
            let cells = row.iter().zip(&widths).map(|(cell, &width)| {
                format!("  {:width$}", cell.get(index).map_or("", String::as_str))
            });
            lines.push(join(cells, "").trim_end().to_owned());
        }
    }
    lines.join("\n")
}
