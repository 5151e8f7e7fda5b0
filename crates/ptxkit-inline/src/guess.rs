//! The values that an unknown constant inside a modifier can have, as the `%0` of `.cta_group::%0`.

use ptxkit_isa::WORDS;

use crate::constraint::Binding;
use crate::kernel::Template;
use crate::limits::MAX_GUESSES;
use crate::template::Replacement;

/// Values for some operands.
pub(crate) type Guess = Vec<(usize, i64)>;

/// Every guess under which each such modifier is one that exists. There is at least one, or else
/// `None` if they are too many.
pub(crate) fn guesses(template: &Template<'_>) -> Option<Vec<Guess>> {
    let mut all = vec![Guess::new()];
    for pattern in patterns(template) {
        let fitting: Vec<Guess> =
            WORDS.iter().filter_map(|word| fit(&pattern, word.text)).collect();
        let pairs = all.iter().flat_map(|known| fitting.iter().map(move |more| (known, more)));
        let agree = |(known, more): &(&Guess, &Guess)| {
            known.iter().all(|a| more.iter().all(|b| a.0 != b.0 || a.1 == b.1))
        };
        let merge = |(known, more): (&Guess, &Guess)| {
            known.iter().chain(more.iter().filter(|it| !known.contains(it))).copied().collect()
        };
        let combined: Vec<Guess> = pairs.filter(agree).take(MAX_GUESSES + 1).map(merge).collect();
        if combined.len() > MAX_GUESSES {
            return None;
        }
        if !combined.is_empty() {
            all = combined;
        }
    }
    Some(all)
}

enum Piece {
    Text(String),
    Unknown(usize),
}

/// Each dotted word that holds an unknown constant.
fn patterns(template: &Template<'_>) -> Vec<Vec<Piece>> {
    let text = &template.asm.template;
    let ends_word = |c: char| !(c.is_ascii_alphanumeric() || c == '_' || c == ':');
    let (mut patterns, mut current, mut copied) = (Vec::new(), Vec::new(), 0);
    let mut add_text = |current: &mut Vec<Piece>, between: &str| match between
        .find(ends_word)
        .zip(between.rfind(ends_word))
    {
        Some((first, last)) => {
            current.push(Piece::Text(between[..first].to_owned()));
            let ended = std::mem::replace(current, vec![Piece::Text(between[last..].to_owned())]);
            patterns.extend(
                Some(ended).filter(|it| it.iter().any(|piece| matches!(piece, Piece::Unknown(_)))),
            );
        }
        None => current.push(Piece::Text(between.to_owned())),
    };
    for &(span, replacement) in &template.replacements {
        if let Replacement::Operand(index) = replacement
            && let Some(Binding::Constant(value)) = template.bindings.get(index)
            && template.is_in_word(span)
        {
            add_text(&mut current, &text[std::mem::replace(&mut copied, span.end())..span.start()]);
            current
                .push(value.map_or(Piece::Unknown(index), |value| Piece::Text(value.to_string())));
        }
    }
    if !current.is_empty() {
        add_text(&mut current, &format!("{} ", &text[copied..]));
    }
    patterns
}

fn fit(pattern: &[Piece], mut word: &str) -> Option<Guess> {
    let mut guess = Guess::new();
    for piece in pattern {
        word = match piece {
            Piece::Text(text) => word.strip_prefix(text.as_str())?,
            Piece::Unknown(operand) => {
                let (digits, rest) =
                    word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
                guess.push((*operand, digits.parse().ok()?));
                rest
            }
        };
    }
    word.is_empty().then_some(guess)
}
