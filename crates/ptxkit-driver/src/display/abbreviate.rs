//! Fits long names into a column.

/// Fits a C++ name into `width`. Template arguments go first, since the function's own name precedes them.
pub fn abbreviate(name: &str, width: usize) -> String {
    if name.chars().count() <= width {
        return name.to_owned();
    }
    let (mut bare, mut depth) = (String::new(), 0_usize);
    for character in name.chars() {
        match (character, depth) {
            ('<', 0) => bare.push_str("<…>"),
            (_, 0) => bare.push(character),
            _ => {}
        }
        match character {
            '<' => depth += 1,
            '>' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    shorten(&bare, width)
}

/// Cuts the middle out of a text that has more than `width` characters.
pub fn shorten(text: &str, width: usize) -> String {
    let length = text.chars().count();
    if length <= width {
        return text.to_owned();
    }
    let tail = width / 3;
    let head = text.chars().take(width - tail - 1);
    head.chain(['…']).chain(text.chars().skip(length - tail)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_name_loses_its_template_arguments_first() {
        let name = "cub::Sorter<int>::Sweep<Policy<int, 2>, true>";
        assert_eq!(super::abbreviate(name, 80), name);
        assert_eq!(super::abbreviate(name, 30), "cub::Sorter<…>::Sweep<…>");
    }
}
