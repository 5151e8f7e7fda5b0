//! Translates simple kernels to C, through the resolved view: `cargo run --example to_c FILE`.
//!
//! A register is an element of one array, which holds its bits. `runtime.h` runs each thread of a CTA as a
//! thread of the host. What the translator does not know, it refuses by name.

#[cfg(test)]
mod tests;

use std::error::Error;
use std::fmt::Write;

use ptxkit::Module;
use ptxkit::inst::{Add, Atom, Cvt, Fma, Inst, Mad, Mul, Setp, ShflSync, Sub};
use ptxkit::isa::Sreg;
use ptxkit::modifier::{AtomOp, CmpOp, MulMode, Rounding, ShflMode, Space, Type};
use ptxkit::resolve::{CallSite, Callee, Passed, Resolved};
use ptxkit::syntax::{Function, Instruction, Operand, StatementKind, Symbol, SymbolKind};

type Code = Result<String, Box<dyn Error>>;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: to_c FILE")?;
    print!("{}", translate(&ptxkit::parse(std::fs::read(path)?)?)?);
    Ok(())
}

fn translate(module: &Module) -> Code {
    if let Some(error) = module.check().into_iter().find(|it| it.is_error()) {
        return Err(error.render("input", module.source()).into());
    }
    let mut c = include_str!("runtime.h").to_owned();
    for symbol in module.symbols() {
        c += &declaration(symbol)?;
    }
    for function in module.definitions() {
        c += &definition(function)?;
    }
    Ok(c)
}

/// Where a name is declared tells it from all others, whatever their scopes.
fn name(symbol: Symbol<'_>) -> String {
    format!("s{}", symbol.span().start())
}

fn signature(function: Function<'_>) -> String {
    format!("void ptx_{}(void **results, void **params)", function.name())
}

fn declaration(symbol: Symbol<'_>) -> Code {
    Ok(match symbol.kind() {
        SymbolKind::Function(function) => format!("{};\n", signature(function)),
        SymbolKind::Variable(it) if it.space != Space::Reg => {
            let storage =
                if matches!(it.space, Space::Local | Space::Param) { "" } else { "static " };
            let bytes = it.initial_bytes().filter(|_| it.initializer.is_some()).unwrap_or_default();
            let bytes: String = bytes.iter().map(|byte| format!("{byte},")).collect();
            let (align, size) = (it.alignment(), it.size());
            format!("{storage}_Alignas({align}) char {}[{size}] = {{{bytes}}};\n", name(symbol))
        }
        _ => String::new(),
    })
}

/// Every parameter and result is passed as a pointer to its bytes.
fn definition(function: Function<'_>) -> Code {
    let mut c = format!("{} {{\n", signature(function));
    writeln!(c, "u64 r[{}] = {{0}};", function.registers().len() + 1)?;
    for symbol in function.symbols() {
        c += &declaration(symbol)?;
    }
    let (module, mut ending) = (function.module(), String::new());
    for register in function.registers() {
        let (id, size) = (register.id(), register.ty().bits().div_ceil(8));
        let is_it = |formal| module.symbol_of(formal) == Some(register.register().symbol());
        let offset = register.component().map_or(0, |it| it as u32 * size);
        if let Some(index) = function.params().iter().position(is_it) {
            writeln!(c, "r[{id}] = load((u64)params[{index}] + {offset}, {size});")?;
        } else if let Some(index) = function.signature().results.iter().position(is_it) {
            writeln!(ending, "store((u64)results[{index}] + {offset}, {size}, r[{id}]);")?;
        }
    }
    for statement in function.statements() {
        if let StatementKind::Instruction(it) = statement.kind() {
            let code = instruction(it).map_err(|why| format!("{}: {why}", it.location()))?;
            let guard = it.guard().map_or(Ok("1".into()), read)?;
            writeln!(c, "if ({guard}) {{ {code} }}")?;
        } else if let StatementKind::Label(_) = statement.kind() {
            statement.symbols().try_for_each(|label| writeln!(c, "{}:;", name(label)))?;
        }
    }
    Ok(format!("{c}end:;\n{ending}}}\n"))
}

/// The bits of an operand, or the address that it stands for.
fn bits(operand: Operand<'_>) -> Code {
    Ok(match operand.resolve() {
        Resolved::Register(register) => format!("r[{}]", register.id()),
        Resolved::Constant { bits, .. } => format!("{bits:#x}ull"),
        Resolved::Special(Sreg::Tid, Some(axis)) => format!("tid[{}]", axis as usize),
        Resolved::Special(Sreg::Ntid, Some(axis)) => format!("ntid[{}]", axis as usize),
        Resolved::Special(Sreg::Ctaid, Some(axis)) => format!("ctaid[{}]", axis as usize),
        Resolved::Special(Sreg::Nctaid, Some(axis)) => format!("nctaid[{}]", axis as usize),
        Resolved::Special(Sreg::Laneid, _) => "(tid[0] % 32)".into(),
        Resolved::Variable(it) if it.member.is_none() => format!("(u64){}", name(it.symbol)),
        Resolved::Param(index, _) => format!("(u64)params[{index}]"),
        Resolved::Result(index, _) => format!("(u64)results[{index}]"),
        Resolved::Label(label) => name(label),
        Resolved::Not(predicate) => format!("!{}", read(predicate)?),
        // An address of the host does not fit in 32 bits.
        Resolved::Address { base: Some(base), offset } if operand.ty() == Some(Type::U64) => {
            format!("({} + {offset})", bits(base)?)
        }
        Resolved::Sum(base, offset) => format!("({} + {offset})", bits(base)?),
        _ => return Err(format!("the operand `{operand}` is not supported").into()),
    })
}

/// The name of a type in `runtime.h`.
fn c_type(operand: Operand<'_>) -> Code {
    Ok(match operand.ty() {
        Some(Type::Pred) => "u1".into(),
        Some(ty @ (Type::F32 | Type::F64)) => format!("f{}", ty.bits()),
        Some(ty) if ty.lanes() == 1 && !ty.is_float() && ty.bits() <= 64 => {
            format!("{}{}", if ty.is_signed() { 's' } else { 'u' }, ty.bits())
        }
        _ => return Err(format!("the type of `{operand}` is not supported").into()),
    })
}

/// Its value in the type that the instruction reads it as.
fn read(operand: Operand<'_>) -> Code {
    Ok(format!("from_{}({})", c_type(operand)?, bits(operand)?))
}

/// Assigns a C expression, in which `$0`, `$1` and so on stand for the values of the sources.
fn write(d: Operand<'_>, expression: &str, sources: &[Operand<'_>]) -> Code {
    let mut value = expression.to_owned();
    for (index, &source) in sources.iter().enumerate() {
        value = value.replace(&format!("${index}"), &read(source)?);
    }
    Ok(format!("{} = to_{}({value});", bits(d)?, c_type(d)?))
}

/// The code for each scalar of a load or a store, from the scalar, its address and its size.
fn access(
    value: Operand<'_>,
    address: Operand<'_>,
    ty: Type,
    code: impl Fn(Operand<'_>, String, u32) -> Code,
) -> Code {
    let scalars = match value.resolve() {
        Resolved::Vector(elements) => elements.iter().collect(),
        _ => vec![value],
    };
    let size = ty.bits() / 8;
    let used = scalars.into_iter().zip(0..).filter(|(it, _)| it.resolve() != Resolved::Sink);
    let all = used.map(|(scalar, index)| code(scalar, format!("at + {}", index * size), size));
    Ok(format!("u64 at = {}; {}", bits(address)?, all.collect::<Code>()?))
}

fn call(site: CallSite<'_>) -> Code {
    let Callee::Direct(callee) = site.callee() else { return Err("an indirect call".into()) };
    let pointer = |passed: Passed<'_>| -> Code {
        let value = bits(passed.operand)?;
        Ok(match passed.operand.resolve() {
            Resolved::Variable(_) => format!("(void *){value},"),
            Resolved::Register(_) => format!("&{value},"),
            _ => format!("&(u64){{{value}}},"),
        })
    };
    let results = site.results().map(pointer).collect::<Code>()?;
    let arguments = site.arguments().map(pointer).collect::<Code>()?;
    Ok(format!("ptx_{}((void *[]){{{results} 0}}, (void *[]){{{arguments} 0}});", callee.name()))
}

fn instruction(instruction: Instruction<'_>) -> Code {
    use {MulMode::*, Rounding::Rn};
    let unsupported = || Err(format!("`{}` is not supported", instruction.mnemonic()).into());
    let changes_result = |name| instruction.modifier(name).is_some();
    if ["sat", "cc", "ftz", "relu", "oob"].into_iter().any(changes_result) {
        return unsupported();
    }
    match instruction.decode() {
        Inst::Mov(it) => write(it.d, "$0", &[it.a]),
        // The host has one address space.
        Inst::Cvta(it) => write(it.d, "$0", &[it.a]),
        Inst::Cvt(Cvt { rnd: None | Some(Rn), d, a, .. }) => write(d, "$0", &[a]),
        Inst::Add(Add { rnd: None | Some(Rn), d, a, b, .. }) => write(d, "$0 + $1", &[a, b]),
        Inst::Sub(Sub { rnd: None | Some(Rn), d, a, b, .. }) => write(d, "$0 - $1", &[a, b]),
        Inst::Mul(Mul { mode: None | Some(Lo | Wide), rnd: None | Some(Rn), d, a, b, .. }) => {
            write(d, "$0 * $1", &[a, b])
        }
        Inst::Mad(Mad { mode: Some(Lo | Wide), d, a, b, c, .. }) => {
            write(d, "$0 * $1 + $2", &[a, b, c])
        }
        Inst::Fma(Fma { rnd: Some(Rn), d, a, b, c, .. }) => write(d, "fma($0, $1, $2)", &[a, b, c]),
        Inst::And(it) => write(it.d, "$0 & $1", &[it.a, it.b]),
        Inst::Or(it) => write(it.d, "$0 | $1", &[it.a, it.b]),
        Inst::Xor(it) => write(it.d, "$0 ^ $1", &[it.a, it.b]),
        Inst::Shl(it) => write(it.d, "$1 > 63 ? 0 : $0 << $1", &[it.a, it.b]),
        Inst::Shr(it) => write(it.d, "$1 > 63 ? $0 >> 63 >> 1 : $0 >> $1", &[it.a, it.b]),
        Inst::Selp(it) => write(it.d, "$2 ? $0 : $1", &[it.a, it.b, it.c]),
        Inst::Setp(Setp { bool_op: None, q: None, cmp, p, a, b, .. }) => {
            let test = match cmp {
                CmpOp::Eq => "$0 == $1",
                CmpOp::Ne => "$0 < $1 || $0 > $1",
                CmpOp::Lt | CmpOp::Lo => "$0 < $1",
                CmpOp::Le | CmpOp::Ls => "$0 <= $1",
                CmpOp::Gt | CmpOp::Hi => "$0 > $1",
                CmpOp::Ge | CmpOp::Hs => "$0 >= $1",
                _ => return unsupported(),
            };
            write(p, test, &[a, b])
        }
        Inst::Ld(it) => access(it.d, it.a, it.ty, |d, at, size| {
            write(d, &format!("from_{}(load({at}, {size}))", c_type(d)?), &[])
        }),
        Inst::St(it) => access(it.b, it.a, it.ty, |b, at, size| {
            Ok(format!("store({at}, {size}, {});", bits(b)?))
        }),
        Inst::Atom(Atom { op: AtomOp::Add, ty: ty @ (Type::U32 | Type::S32), d, a, b, .. }) => {
            let add = format!("atomic_fetch_add((_Atomic uint{}_t *){}, $0)", ty.bits(), bits(a)?);
            write(d, &add, &[b])
        }
        Inst::ShflSync(ShflSync {
            mode: ShflMode::Down, p: None, d, a, b, c, membermask, ..
        }) => write(d, "shuffle_down($0, $1, $2, $3)", &[a, b, c, membermask]),
        Inst::BarSync(it) if it.b.is_none() => Ok("pthread_barrier_wait(&cta);".into()),
        Inst::Bra(it) => Ok(format!("goto {};", bits(it.target)?)),
        Inst::Ret(_) => Ok("goto end;".into()),
        _ => instruction.call_site().map_or_else(unsupported, call),
    }
}
