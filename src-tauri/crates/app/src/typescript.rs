//! Writes the page's functions for the commands, beside the types that ts-rs writes.

use std::collections::BTreeSet;

use crate::commands::{Signature, signatures};

const HEADER: &str =
    "// This file was generated from the application crate's commands.rs. Do not edit it.";

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |all, word| all + &word[..1].to_uppercase() + &word[1..])
}

fn function(Signature { name, scheduling, arguments, reply }: &Signature) -> String {
    // `export` is a keyword.
    let parameter = |name: &str| name.replace("export", "what");
    let list = |item: &dyn Fn(&str, &str) -> String| {
        arguments.iter().map(|(name, kind)| item(name, kind)).collect::<Vec<_>>().join(", ")
    };
    format!(
        "  /** @type {{({}) => Promise<{}>}} */\n  {}: ({}) => send.{}(\"{name}\", {{{}}}),\n",
        list(&|name, kind| format!("{}: {kind}", parameter(name))),
        if reply == "null" { "void" } else { reply },
        camel_case(name),
        list(&|name, _| parameter(name)),
        format!("{scheduling:?}").to_lowercase(),
        list(&|name, _| format!("{name}: {}", parameter(name))),
    )
}

/// A test only so that it runs when ts-rs's do. `cargo xtask test` fails if it changes the file.
#[test]
fn export_commands() {
    let config = ts_rs::Config::from_env();
    let functions: String = signatures(&config).iter().map(function).collect();
    let words = functions.split(|c: char| !c.is_alphanumeric());
    let is_imported =
        |word: &&str| word.starts_with(char::is_uppercase) && !["Array", "Promise"].contains(word);
    let types: BTreeSet<_> = words.filter(is_imported).collect();
    let imports: String = types
        .iter()
        .map(|name| format!("/** @import {{ {name} }} from \"./{name}\" */\n"))
        .collect();
    let module = format!(
        "{HEADER}\n\n{imports}\n\
         /** @param {{Record<\"immediate\" | \"queued\" | \"concurrent\", (name: string, args: object) => Promise<any>>}} send */\n\
         export const commands = (send) => ({{\n{functions}}});\n"
    );
    std::fs::write(config.out_dir().join("commands.js"), module).unwrap();
}
