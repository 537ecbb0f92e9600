//! Which modules depend on which, and the cycles among them.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::{Modules, RustPath};

/// What a path leads to.
enum Target {
    Module(RustPath),
    ItemOf(RustPath),
}

/// Each dependency that is part of a cycle, with a path that causes it.
///
/// A module stands for all that is inside it: `a::x` using `b::y` makes `a` depend on `b`. A parent
/// and its descendants may use each other. A re-export counts for the module that defines the item.
pub(crate) fn cyclic_dependencies(modules: &Modules) -> Vec<String> {
    let dependencies = dependencies(modules);
    let reaches = |start: &RustPath, goal: &RustPath| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
        while let Some(module) = waiting.pop() {
            let next = dependencies.keys().filter(|(from, _)| from == module).map(|(_, to)| to);
            waiting.extend(next.filter(|to| seen.insert(*to)));
        }
        seen.contains(goal)
    };
    let cyclic = dependencies.iter().filter(|((from, to), _)| reaches(to, from));
    let name = |module: &[String]| module[1..].join("::");
    cyclic.map(|((from, to), cause)| format!("{} -> {} ({cause})", name(from), name(to))).collect()
}

fn dependencies(modules: &Modules) -> BTreeMap<(RustPath, RustPath), String> {
    let mut dependencies = BTreeMap::new();
    for (user, module) in modules {
        let imports = module.imports.values().chain(&module.glob_imports).map(|path| (path, true));
        for (path, is_import) in imports.chain(module.mentions.iter().map(|path| (path, false))) {
            let used = match resolve(modules, user, path, &[]) {
                Some(Target::ItemOf(used)) => used,
                // Outside `use`, it is a variable with a module's name.
                Some(Target::Module(used)) if is_import => used,
                _ => continue,
            };
            if let Some(fork) = user.iter().zip(&used).position(|(ours, theirs)| ours != theirs) {
                let siblings = (user[..=fork].to_vec(), used[..=fork].to_vec());
                let cause = format!("{} uses {}", user[1..].join("::"), path.join("::"));
                dependencies.entry(siblings).or_insert(cause);
            }
        }
    }
    dependencies
}

/// The names that are being looked up, each in a module. Imports can lead back to one of them.
type Pending<'a> = &'a [(&'a RustPath, &'a str)];

/// `None` for what is outside the crate, or local to a function.
fn resolve(
    modules: &Modules,
    from: &RustPath,
    path: &[String],
    pending: Pending,
) -> Option<Target> {
    let mut target = Target::Module(from.clone());
    for segment in path {
        let Target::Module(module) = &target else { break };
        target = match segment.as_str() {
            "crate" => Target::Module(module[..1].to_vec()),
            "super" => Target::Module(module[..module.len() - 1].to_vec()),
            "self" => continue,
            name => look_up(modules, module, name, pending)?,
        };
    }
    Some(target)
}

fn look_up(modules: &Modules, place: &RustPath, name: &str, pending: Pending) -> Option<Target> {
    let module = &modules[place];
    let child = [&place[..], &[name.to_owned()]].concat();
    if modules.contains_key(&child) {
        return Some(Target::Module(child));
    }
    if module.definitions.contains(name) {
        return Some(Target::ItemOf(place.clone()));
    }
    if pending.contains(&(place, name)) {
        return None;
    }
    let pending = [pending, &[(place, name)]].concat();
    if let Some(path) = module.imports.get(name) {
        return resolve(modules, place, path, &pending);
    }
    module.glob_imports.iter().find_map(|glob| match resolve(modules, place, glob, &pending)? {
        Target::Module(source) => look_up(modules, &source, name, &pending),
        Target::ItemOf(_) => None,
    })
}
