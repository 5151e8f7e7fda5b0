//! Textures and surfaces.

use ptxkit::Code;
use ptxkit::isa::Effect::{Reads, Writes};
use ptxkit::isa::Memory;
use ptxkit::isa::Role::{Read, Write};
use ptxkit::modifier::Space;

use crate::{effects, errors, fields, roles};

const TEXELS: &str = "{%f0, %f1, %f2, %f3}";
const INDEPENDENT: &str = "sm_80, texmode_independent";
const GLOBAL: Memory = Memory::Space(Space::Global);

#[test]
fn a_lookup_sorts_what_follows_its_coordinates() {
    for (mipmap, tail, expected) in [
        ("", "", &[][..]),
        ("", ", {%r0, %r1}", &["e"]),
        ("", ", %r2", &["f"]),
        (".base", ", {%r0, %r1}, %f6", &["e", "f"]),
        (".level", ", %f6", &["lod"]),
        (".level", ", %f6, %f7", &["lod", "f"]),
        (".grad", ", {%f6, %f7}, {%f8, %f9}, {%r0, %r1}", &["dpdx", "dpdy", "e"]),
    ] {
        let statement = format!("tex{mipmap}.2d.v4.f32.f32 {TEXELS}, [tex0, {{%f4, %f5}}]{tail};");
        let names: Vec<_> = roles("sm_80", &statement).iter().map(|role| role.0).collect();
        assert_eq!(names, [&["d", "a", "c"], expected].concat(), "{statement}");
    }
}

#[test]
fn a_sampler_stands_between_texture_and_coordinates() {
    let statement = format!("tld4.g.2d.v4.f32.f32 {TEXELS}|%p0, [tex0, %rd1, {{%f4, %f5}}];");
    assert_eq!(
        roles(INDEPENDENT, &statement),
        [("d", Write), ("p", Write), ("a", Read), ("b", Read), ("c", Read)]
    );
    assert_eq!(effects(INDEPENDENT, &statement), [Reads(GLOBAL)]);
}

#[test]
fn the_texturing_mode_says_whether_there_is_a_sampler() {
    let lookup = |sampler| format!("tex.cube.v4.f32.f32 {TEXELS}, [tex0, {sampler}{TEXELS}];");
    assert_eq!(errors("sm_80", &lookup("")), []);
    assert_eq!(errors("sm_80", &lookup("%rd1, ")), [Code::TextureMode]);
    assert_eq!(errors(INDEPENDENT, &lookup("%rd1, ")), []);
    assert_eq!(errors(INDEPENDENT, &lookup("")), [Code::TextureMode]);
}

#[test]
fn an_independent_texture_has_no_filter_mode() {
    let query = "txq.filter_mode.b32 %r0, [tex0];";
    assert_eq!(errors("sm_80", query), []);
    assert_eq!(errors(INDEPENDENT, query), [Code::TextureMode]);
    assert_eq!(errors(INDEPENDENT, "txq.width.b32 %r0, [tex0];"), []);
}

#[test]
fn surfaces_are_global_memory() {
    let store = "sust.b.2d.v2.b16.clamp [surf0, {%r0, %r1}], {%h0, %h1};";
    assert_eq!(
        fields("sm_80", store),
        "Sust { mode: .b, geom: .2d, vec: .v2, type: .b16, clamp: .clamp, a: [surf0], b: {%r0, %r1}, c: {%h0, %h1} }"
    );
    assert_eq!(effects("sm_80", store), [Writes(GLOBAL)]);
    assert_eq!(effects("sm_80", "suld.b.1d.b32.trap %r0, [%rd0, {%r1}];"), [Reads(GLOBAL)]);
    assert_eq!(
        effects("sm_80", "sured.b.add.1d.u32.trap [surf0, {%r0}], %r1;"),
        [Reads(GLOBAL), Writes(GLOBAL)]
    );
}
