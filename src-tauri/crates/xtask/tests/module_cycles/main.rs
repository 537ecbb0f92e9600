//! A crate's modules must not import each other in a cycle.

mod graph;
mod source;

use std::fs;
use std::path::Path;

use graph::cyclic_dependencies;
use source::read_crate;

const EXEMPT: [&str; 4] = ["games", "search", "records", "coach"];

#[test]
fn no_crate_has_a_cycle() {
    let mut found = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        if !EXEMPT.contains(&name.as_str()) {
            let folder = entry.path().join("src");
            let read = |file| fs::read_to_string(folder.join(file));
            let root = read("lib.rs").or_else(|_| read("main.rs")).expect(&name);
            let cyclic = cyclic_dependencies(&read_crate(&root, &folder));
            found.extend(cyclic.iter().map(|dependency| format!("{name}: {dependency}")));
        }
    }
    assert!(found.is_empty(), "these dependencies form cycles:\n{}", found.join("\n"));
}

fn cycles(source: &str) -> Vec<String> {
    cyclic_dependencies(&read_crate(source, Path::new("")))
}

#[test]
fn a_cycle_is_found_however_its_paths_are_written() {
    for back in [
        "use crate::a::A;",
        "use super::a::{self as other};",
        "use crate::Renamed;",
        "use crate::*; fn f(_: Renamed) {}",
        "fn f() { vec![crate::a::A::new()]; }",
        "mod inner { fn f() { use super::super::a::*; } }",
    ] {
        let source = format!(
            "pub use a::A as Renamed;
             mod a {{ use crate::b::B; pub struct A; }}
             mod b {{ pub struct B; {back} }}"
        );
        assert_eq!(cycles(&source).len(), 2, "{back}");
    }
}

#[test]
fn only_the_dependencies_in_a_cycle_are_listed() {
    let source = "
        mod a { use crate::b; }
        mod b { mod x { use crate::c; } }
        mod c { use crate::{a, d}; }
        mod d {}";
    assert_eq!(
        cycles(source),
        ["a -> b (a uses crate::b)", "b -> c (b::x uses crate::c)", "c -> a (c uses crate::a)"]
    );
}

#[test]
fn parents_tests_and_variables_make_no_cycle() {
    let source = "
        use serde_json;
        pub use {a::*, b::B};
        pub struct Root(B);
        mod a { use crate::{B, Root}; }
        mod b {
            use super::*;
            pub struct B(Root, serde_json::Value);
            fn f(a: u8) -> u8 { a }
            #[cfg(test)] mod tests { use crate::a; }
        }";
    assert_eq!(cycles(source), [""; 0]);
}
