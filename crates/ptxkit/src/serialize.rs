//! `Serialize` for the tree, in PTX spellings. `docs/json.md` describes the shapes; keys may be added, never changed.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::inst::Inst;
use crate::inst::fields::Fields;
use crate::isa::Role;
use crate::resolve::Resolved;
use crate::syntax::*;
use crate::{Module, Span};

/// The `format_version` of a serialised module.
const FORMAT_VERSION: u32 = 1;

macro_rules! entries {
    ($map:ident, { $($key:literal: $value:expr),* $(,)? }) => {{
        $($map.serialize_entry($key, &$value)?;)*
    }};
}

macro_rules! object {
    ($serializer:expr, $entries:tt) => {{
        let mut map = $serializer.serialize_map(None)?;
        entries!(map, $entries);
        map.end()
    }};
}

macro_rules! serialize {
    ($($type:ty => |$this:ident, $serializer:ident| $body:expr;)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, $serializer: S) -> Result<S::Ok, S::Error> {
                let $this = self;
                $body
            }
        }
    )*};
}

struct Seq<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Seq<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

struct Map<I>(I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for Map<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

serialize! {
    Span => |span, s| [span.start, span.end].serialize(s);
    Ident => |ident, s| s.serialize_str(ident.as_str());
    Linkage => |linkage, s| s.serialize_str(linkage.as_str());
    Data => |data, s| s.collect_seq(data.iter());
    Operands<'_> => |operands, s| s.collect_seq(operands.clone());
    Module => |module, s| object!(s, { "format_version": FORMAT_VERSION, "statements": Seq(module.statements()) });
    Pointer => |pointer, s| object!(s, { "space": pointer.space, "align": pointer.align });
    BranchTarget => |target, s| object!(s, { "label": target.label, "count": target.count });
    Property => |property, s| object!(s, {
        "kind": property.kind.as_str(), "values": property.values, "strings": property.strings, "span": property.span(),
    });
    InlinedAt => |call, s| object!(s, {
        "function_name": call.function_name, "name_offset": call.name_offset,
        "file": call.file, "line": call.line, "column": call.column,
    });
    Variable => |variable, s| object!(s, {
        "name": variable.name, "linkage": variable.linkage, "space": variable.space, "bank": variable.bank,
        "align": variable.align, "attributes": variable.attributes, "vec": variable.vec, "type": variable.ty,
        "pointer": variable.pointer, "count": variable.count, "dimensions": variable.dimensions,
        "initializer": variable.initializer, "span": variable.span(), "name_span": variable.name.span(),
    });
    Signature => |signature, s| object!(s, {
        "name": signature.name, "is_kernel": signature.is_kernel, "linkage": signature.linkage,
        "attributes": signature.attributes, "results": signature.results, "params": signature.params,
        "properties": signature.properties, "name_span": signature.name.span(),
    });
    Function<'_> => |function, s| object!(s, {
        "kind": "function", "signature": function.signature(),
        "body": function.has_body().then(|| Seq(function.statements())), "span": function.span(),
    });
    Attribute => |attribute, s| match attribute {
        Attribute::Managed => object!(s, { "kind": "managed" }),
        Attribute::Unified(high, low) => object!(s, { "kind": "unified", "values": [high, low] }),
    };
    // JSON has no NaN, so a float is its PTX literal.
    Constant => |constant, s| match constant {
        Constant::Integer(value) => s.serialize_i64(*value),
        float => s.collect_str(float),
    };
    Datum<'_> => |datum, s| match datum {
        Datum::Constant(constant) => constant.serialize(s),
        Datum::Open => object!(s, { "kind": "open" }),
        Datum::Close => object!(s, { "kind": "close" }),
        Datum::Masked { mask, value } => object!(s, { "kind": "masked", "mask": mask, "value": value }),
        Datum::Field(name) => object!(s, { "kind": "field", "name": name }),
        Datum::Keyword(name) => object!(s, { "kind": "keyword", "name": name }),
        Datum::Type(ty) => object!(s, { "kind": "type", "type": ty }),
        Datum::Label(name) => object!(s, { "kind": "label", "name": name }),
        Datum::Address(address) => object!(s, {
            "kind": "address", "name": address.name, "generic": address.generic,
            "offset": address.offset, "mask": address.mask, "minus": address.minus,
        }),
    };
    Operand<'_> => |operand, s| serialize_operand(*operand, s);
    NameRef<'_> => |name, s| match (name.symbol(), name.special_register()) {
        (Some(symbol), _) => object!(s, {
            "kind": symbol.kind_name(), "name": symbol.name(), "member": name.index_in(symbol), "span": symbol.span(),
        }),
        (_, Some(special)) => object!(s, { "kind": "special_register", "name": special.name(), "member": (), "span": () }),
        _ => s.serialize_none(),
    };
    Fields<'_> => |fields, s| {
        let info = fields.family.info();
        let modifiers = info.modifiers.iter().zip(fields.words).filter_map(|(field, word)| Some((field.name, word?.name())));
        let operands = info.operands.iter().map(|(_, name)| name).zip(&fields.operands).filter(|(_, operand)| operand.is_some());
        object!(s, { "family": info.name, "modifiers": Map(modifiers), "operands": Map(operands), "span": fields.origin.span() })
    };
    Inst<'_> => |inst, s| match inst.fields() {
        Ok(fields) => fields.serialize(s),
        Err(instruction) => instruction.serialize(s),
    };
    Instruction<'_> => |instruction, s| {
        let (mnemonic, guard, span) = (instruction.mnemonic(), instruction.guard(), instruction.span());
        match instruction.family() {
            Some(family) => object!(s, {
                "kind": "instruction", "guard": guard, "mnemonic": mnemonic, "family": family.name(),
                "modifiers": Map(instruction.modifiers()),
                "operands": Map(instruction.named_operands().map(|named| (named.name, named.operand))), "span": span,
            }),
            None => object!(s, {
                "kind": "unknown_instruction", "guard": guard, "mnemonic": mnemonic, "operands": instruction.operands(), "span": span,
            }),
        }
    };
    Statement<'_> => |statement, s| {
        let span = statement.span();
        match statement.kind() {
            StatementKind::Instruction(instruction) => instruction.serialize(s),
            StatementKind::Function(function) => function.serialize(s),
            StatementKind::Directive(directive) => serialize_directive(directive, Some(span), s),
            StatementKind::Label(name) => object!(s, { "kind": "label", "name": name, "span": span }),
            StatementKind::Variables(variables) => object!(s, { "kind": "variables", "variables": variables, "span": span }),
            StatementKind::Open => object!(s, { "kind": "open", "span": span }),
            StatementKind::Close => object!(s, { "kind": "close", "span": span }),
            StatementKind::Invalid(text) => object!(s, { "kind": "invalid", "text": text, "span": span }),
        }
    };
    Directive => |directive, s| serialize_directive(directive, None, s);
}

fn serialize_operand<S: Serializer>(operand: Operand<'_>, s: S) -> Result<S::Ok, S::Error> {
    let (mut map, kind, resolved) = (s.serialize_map(None)?, operand.kind(), operand.resolve());
    match &kind {
        OperandKind::Name(name) => entries!(map, {
            "kind": "name", "name": name.name, "selector": name.selector, "offset": name.offset,
            "inverted": name.inverted, "negated": name.negated,
        }),
        OperandKind::Constant(value) => entries!(map, { "kind": "constant", "value": value }),
        OperandKind::Address(address) => entries!(map, {
            "kind": "address", "base": address.base, "offset": address.offset, "selector": address.selector,
        }),
        OperandKind::Element(element) => entries!(map, {
            "kind": "element", "array": element.array, "index": element.index, "offset": element.offset,
        }),
        OperandKind::Vector(elements) => entries!(map, { "kind": "vector", "elements": elements }),
        OperandKind::List(elements) => entries!(map, { "kind": "list", "elements": elements }),
        OperandKind::Sink => entries!(map, { "kind": "sink" }),
    }
    if let Resolved::Constant { bits, .. } = resolved {
        entries!(map, { "bits": bits });
    } else if matches!(
        kind,
        OperandKind::Name(_) | OperandKind::Address(_) | OperandKind::Element(_)
    ) {
        entries!(map, { "symbol": operand.names().next(), "register": register_id(operand) });
    }
    entries!(map, { "role": operand.role().map(Role::as_str), "type": operand.ty(), "span": operand.span() });
    map.end()
}

/// That of the one register in an operand that is no group. A vector register has that of its first component.
fn register_id(operand: Operand<'_>) -> Option<usize> {
    match operand.resolve() {
        Resolved::Register(register) => Some(register.id()),
        Resolved::Vector(components) => register_id(components.iter().next()?),
        _ => operand.parts().find_map(register_id),
    }
}

fn serialize_directive<S: Serializer>(
    directive: &Directive,
    span: Option<Span>,
    s: S,
) -> Result<S::Ok, S::Error> {
    match directive {
        Directive::Version(version) => {
            object!(s, { "kind": "version", "version": version, "span": span })
        }
        Directive::Target(names) => object!(s, { "kind": "target", "names": names, "span": span }),
        Directive::AddressSize(size) => {
            object!(s, { "kind": "address_size", "size": size, "span": span })
        }
        Directive::File(file) => object!(s, {
            "kind": "file", "index": file.index, "name": file.name, "timestamp": file.timestamp, "size": file.size, "span": span,
        }),
        Directive::Loc(loc) => object!(s, {
            "kind": "loc", "file": loc.file, "line": loc.line, "column": loc.column, "inlined_at": loc.inlined_at,
            "is_intermediate": loc.is_intermediate, "span": span,
        }),
        Directive::Section(section) => {
            object!(s, { "kind": "section", "name": section.name, "data": section.data, "span": span })
        }
        Directive::Pragma(strings) => {
            object!(s, { "kind": "pragma", "strings": strings, "span": span })
        }
        Directive::Alias(alias) => {
            object!(s, { "kind": "alias", "name": alias.name, "target": alias.target, "span": span })
        }
        Directive::BranchTargets(list) => {
            object!(s, { "kind": "branchtargets", "label": list.label, "targets": list.targets, "span": span })
        }
        Directive::CallTargets(list) => {
            object!(s, { "kind": "calltargets", "label": list.label, "targets": list.targets, "span": span })
        }
        Directive::CallPrototype(signature) => {
            object!(s, { "kind": "callprototype", "signature": signature, "span": span })
        }
        Directive::Dwarf(text) => object!(s, { "kind": "dwarf", "text": text, "span": span }),
    }
}
