//! Demangles the names of kernels.

use std::fmt::{self, Write};

use cpp_demangle::DemangleOptions;

/// Back references let a short mangled name stand for an exponentially long one.
const MAX_GROWTH: usize = 200;

/// The C++ declaration or the Rust path that a name stands for, if it is mangled.
pub fn demangle(name: &str) -> Option<String> {
    demangle_with(name, DemangleOptions::new())
}

/// The name for a table or a title: demangled, with no parameters and no return type.
pub fn short_name(name: &str) -> String {
    let options = DemangleOptions::new().no_params().no_return_type();
    demangle_with(name, options).unwrap_or_else(|| name.to_owned())
}

fn demangle_with(name: &str, options: DemangleOptions) -> Option<String> {
    let mut text = Bounded { text: String::new(), limit: MAX_GROWTH * name.len() };
    if is_rust(name) {
        write!(text, "{:#}", rustc_demangle::try_demangle(name).ok()?).ok()?;
    } else {
        // Without the prefix, a kernel called `f` would be read as the type `float`.
        let symbol = name.starts_with("_Z").then(|| cpp_demangle::Symbol::new(name).ok())??;
        symbol.structured_demangle(&mut text, &options).ok()?;
    }
    Some(text.text)
}

/// Rust's older scheme is that of C++, with a hash of 16 digits as the last part of the path.
fn is_rust(name: &str) -> bool {
    let hash = name.strip_suffix('E').and_then(|rest| Some(rest.rsplit_once("17h")?.1));
    name.starts_with("_R") || (name.starts_with("_ZN") && hash.is_some_and(|it| it.len() == 16))
}

struct Bounded {
    text: String,
    limit: usize,
}

impl fmt::Write for Bounded {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.text.push_str(more);
        if self.text.len() > self.limit { Err(fmt::Error) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_of_rusts_schemes_are_demangled() {
        for (name, path) in [
            ("_ZN4gpus12add$LT$T$GT$17h0123456789abcdefE", "gpus::add<T>"),
            ("_RINvCs1234_4gpus3addfEB2_", "gpus::add::<f32>"),
            ("_ZN4gpus3addEf", "gpus::add(float)"),
        ] {
            assert_eq!(super::demangle(name).as_deref(), Some(path));
        }
        assert_eq!(super::demangle("_Reduce"), None);
    }
}
