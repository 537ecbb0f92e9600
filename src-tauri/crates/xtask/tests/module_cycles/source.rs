//! Reads what each module of a crate defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, ItemMod, Token, UseTree};

/// `crate::store::games` as its segments.
pub(crate) type RustPath = Vec<String>;
pub(crate) type Modules = BTreeMap<RustPath, Module>;

#[derive(Default)]
pub(crate) struct Module {
    pub(crate) definitions: BTreeSet<String>,
    /// By the name that each goes by here.
    pub(crate) imports: BTreeMap<String, RustPath>,
    pub(crate) glob_imports: Vec<RustPath>,
    /// Every path outside `use`.
    pub(crate) mentions: Vec<RustPath>,
}

/// Takes `lib.rs` or `main.rs`, or their text with all modules inline. Test modules are left out.
pub(crate) fn read_crate(source: &str, folder: &Path) -> Modules {
    let mut modules = Modules::new();
    read_module(&parse(source), vec!["crate".into()], folder, &mut modules);
    modules
}

fn parse(source: &str) -> Vec<Item> {
    syn::parse_file(source).unwrap().items
}

fn read_module(items: &[Item], path: RustPath, folder: &Path, modules: &mut Modules) {
    let mut module = Module::default();
    for item in items {
        let Item::Mod(child) = item else {
            module.definitions.extend(defined_name(item));
            module.visit_item(item);
            continue;
        };
        if !child.attrs.iter().any(is_for_tests) {
            let name = child.ident.to_string();
            let folder = folder.join(&name);
            let path = [&path[..], &[name]].concat();
            read_module(&items_of(child, &folder), path, &folder, modules);
        }
    }
    modules.insert(path, module);
}

fn items_of(module: &ItemMod, folder: &Path) -> Vec<Item> {
    if let Some((_, items)) = &module.content {
        return items.clone();
    }
    let files = [folder.with_extension("rs"), folder.join("mod.rs")];
    let source = files.iter().find_map(|file| std::fs::read_to_string(file).ok());
    parse(&source.unwrap_or_else(|| panic!("none of {files:?} can be read")))
}

fn is_for_tests(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg")
        && attribute.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test")
}

fn defined_name(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Macro(it) => it.ident.as_ref()?,
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        _ => return None,
    };
    Some(name.to_string())
}

impl Module {
    fn add_imports(&mut self, tree: &UseTree, prefix: &[String]) {
        let joined = |name: &syn::Ident| match name == "self" && !prefix.is_empty() {
            true => prefix.to_vec(),
            false => [prefix, &[name.to_string()]].concat(),
        };
        match tree {
            UseTree::Path(it) => self.add_imports(&it.tree, &joined(&it.ident)),
            UseTree::Group(it) => it.items.iter().for_each(|tree| self.add_imports(tree, prefix)),
            UseTree::Glob(_) => self.glob_imports.push(prefix.to_vec()),
            UseTree::Name(it) => {
                let path = joined(&it.ident);
                self.imports.insert(path[path.len() - 1].clone(), path);
            }
            UseTree::Rename(it) => {
                // Several traits may be imported as `_`.
                self.mentions.push(joined(&it.ident));
                self.imports.insert(it.rename.to_string(), joined(&it.ident));
            }
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_imports(&item.tree, &[]);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }
}
