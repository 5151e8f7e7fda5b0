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

/// What the source calls a variable or a function, if its name is mangled. A variable in a function
/// goes by its own name alone.
pub fn source_name(name: &str) -> Option<String> {
    // The source's name for a parameter is lost, and its function's says nothing new.
    if let Some((function, number)) = name.rsplit_once("_param_")
        && number.parse::<u32>().is_ok()
        && demangle(function).is_some()
    {
        return Some(format!("param_{number}"));
    }
    // A part of a variable that the compiler has split keeps its number, since offsets count from the part.
    let (name, part) = name.split_at(name.find("_$_").unwrap_or(name.len()));
    let short = Some(short_name(name)).filter(|short| short != name)?;
    let is_plain = |part: &&str| part.chars().all(|it| it.is_alphanumeric() || it == '_');
    let local = short.rsplit("::").next().filter(|part| name.starts_with("_ZZ") && is_plain(part));
    // nvcc puts what is private to a file in a namespace of its own.
    let private = short.strip_prefix("_INTERNAL_").and_then(|it| Some(it.split_once("::")?.1));
    Some(local.or(private).unwrap_or(&short).to_owned() + part)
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
    fn a_source_name_has_no_more_than_the_source_wrote() {
        for (name, expected) in [
            ("_ZZ4gemmILi16EEvPKfS1_PfiiiE4left", Some("left")),
            ("_ZZ4gemmILi16EEvPfE4left_0", Some("left")),
            ("_Z4gemmILi16EEvPKfS1_Pfiii", Some("gemm<16>")),
            ("_ZN3ops5tableE", Some("ops::table")),
            ("_ZN25_INTERNAL_0a1b2c3d_4_k_cu5tableE", Some("table")),
            ("_Z4gemmPf_param_0", Some("param_0")),
            ("gemm_param_0", None),
            ("_ZZ1kPiE4pair_$_1", Some("pair_$_1")),
            ("_Zip", None),
            ("tile", None),
        ] {
            assert_eq!(super::source_name(name).as_deref(), expected, "{name}");
        }
    }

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
