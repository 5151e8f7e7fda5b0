//! Reads tokens on demand, since `[` and line ends mean different things in different clauses.

/// The error is a message about the place where the lexer stands.
pub type Parsed<T> = Result<T, String>;

#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The length of the name at the start of `text`, with any further parts: `sp::2:4`.
fn name_length(text: &str) -> usize {
    let length = text.find(|c| !is_name_char(c)).unwrap_or(text.len());
    let colons = match text.as_bytes()[length..] {
        [b':', b':', next, ..] if length > 0 && is_name_char(next.into()) => 2,
        [b':', b'0'..=b'9', ..] if length > 0 => 1,
        _ => return length,
    };
    length + colons + name_length(&text[length + colons..])
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Lexer { text, offset: 0, line: 1 }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn at_line_start(&self) -> bool {
        self.offset == 0 || self.text[..self.offset].ends_with('\n')
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken = &self.rest()[..length];
        self.offset += length;
        self.line += taken.matches('\n').count();
        taken
    }

    /// Takes the rest of the line, without its end.
    pub fn take_line(&mut self) -> &'a str {
        self.take(self.rest().find('\n').unwrap_or(self.rest().len()))
    }

    /// Skips blanks and comments, and returns the doc comments among them as one line.
    pub fn doc(&mut self) -> String {
        let mut lines = Vec::new();
        loop {
            self.take(self.rest().len() - self.rest().trim_start().len());
            if !self.rest().starts_with("//") {
                return lines.join(" ");
            }
            lines.extend(self.take_line().strip_prefix("///").map(str::trim));
        }
    }

    /// The text from the next token on.
    pub fn peek(&self) -> &'a str {
        let mut ahead = *self;
        ahead.doc();
        ahead.rest()
    }

    fn take_token(&mut self, length: usize) -> &'a str {
        self.doc();
        self.take(length)
    }

    /// Whether a table row comes next, with no blank line before it.
    pub fn at_next_row(&self) -> bool {
        let mut lines = self.rest().lines().skip(1).map(str::trim);
        lines.find(|line| !line.starts_with("//")).is_some_and(|line| line.starts_with('|'))
    }

    /// The text read since `start`, with single blanks and no comments.
    pub fn since(&self, start: Lexer<'_>) -> String {
        let lines = self.text[start.offset..self.offset].lines();
        let code = lines.map(|line| line.split_once("//").map_or(line, |(code, _)| code));
        code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    /// Moves to the next `;`, or to the end.
    pub fn skip_to_semicolon(&mut self) {
        while let Some(next) = self.peek().chars().next().filter(|&next| next != ';') {
            if self.string().is_none() {
                self.take_token(next.len_utf8());
            }
        }
    }

    pub fn at(&self, token: &str) -> bool {
        let Some(after) = self.peek().strip_prefix(token) else { return false };
        !(token.ends_with(is_name_char) && after.starts_with(is_name_char))
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.at(token);
        if found {
            self.take_token(token.len());
        }
        found
    }

    pub fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { self.expected(&format!("`{token}`")) }
    }

    pub fn expected<T>(&self, what: &str) -> Parsed<T> {
        Err(match self.peek().split_whitespace().next() {
            Some(found) => format!("expected {what}, found `{found}`"),
            None => format!("expected {what}, found nothing more"),
        })
    }

    /// Runs `parse`, and moves on only if it succeeds.
    pub fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        let mut ahead = *self;
        let value = parse(&mut ahead).ok()?;
        *self = ahead;
        Some(value)
    }

    pub fn name(&mut self) -> Parsed<String> {
        if !self.peek().starts_with(|c: char| c.is_ascii_alphabetic()) {
            return self.expected("a name");
        }
        Ok(self.take_token(name_length(self.peek())).to_owned())
    }

    /// A dotted word, without its dot.
    pub fn word(&mut self) -> Parsed<String> {
        match self.peek().strip_prefix('.').map(name_length) {
            Some(length @ 1..) => Ok(self.take_token(length + 1)[1..].to_owned()),
            _ => self.expected("a word such as `.b32`"),
        }
    }

    /// What follows `sigil`, with any `[…]` in it: `m64n[8..256 step 8]k16`.
    pub fn pattern(&mut self, sigil: char) -> Parsed<String> {
        let text = self.peek().strip_prefix(sigil).unwrap_or_default();
        let mut length = name_length(text);
        while text[length..].starts_with('[') {
            length += text[length..].find(']').ok_or("this `[` has no `]`")? + 1;
            length += name_length(&text[length..]);
        }
        if length == 0 {
            return self.expected(&format!("a word that starts with `{sigil}`"));
        }
        Ok(self.take_token(length + 1)[1..].to_owned())
    }

    pub fn integer(&mut self) -> Parsed<i64> {
        let sign = if self.eat("-") { -1 } else { 1 };
        let digits = &self.peek()[..name_length(self.peek())];
        let value = match digits.strip_prefix("0x") {
            Some(hex) => i64::from_str_radix(hex, 16),
            None => digits.parse(),
        };
        let value = value.or_else(|_| self.expected("an integer"))?;
        self.take_token(digits.len());
        Ok(sign * value)
    }

    /// Ten times the major version plus the minor.
    pub fn version(&mut self) -> Parsed<u16> {
        let text = self.peek();
        let (major, after) = text.split_at(name_length(text));
        let minor = after.strip_prefix('.').map(|after| &after[..name_length(after)]);
        match (major.parse::<u8>(), minor.map(str::parse::<u8>)) {
            (Ok(high), Some(Ok(low @ 0..=9))) => {
                self.take_token(major.len() + 2);
                Ok(u16::from(high) * 10 + u16::from(low))
            }
            _ => self.expected("a version such as `7.8`"),
        }
    }

    pub fn string(&mut self) -> Option<String> {
        let length = self.peek().strip_prefix('"')?.find('"')?;
        let text = &self.take_token(length + 2)[1..=length];
        Some(text.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// One or more items, separated by `separator`.
    pub fn separated<T>(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(separator) && !self.at("}") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// `{ item, item }`
    pub fn braced<T>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.expect("{")?;
        let items = self.separated(",", item)?;
        self.expect("}")?;
        Ok(items)
    }

    pub fn parenthesized<T>(&mut self, item: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.expect("(")?;
        let value = item(self)?;
        self.expect(")")?;
        Ok(value)
    }
}
