//! Imports point one way. This reads the source's real paths, and follows them through re-exports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree};

/// A module may import its own layer and those before it.
const LAYERS: [&[&str]; 6] = [
    &["basics", "job", "strings", "platform"],
    &["level", "save"],
    &["kit"],
    &["puzzle"],
    &["games"],
    &["scenes", "cli"],
];
/// The parts of a game that know nothing of the screen or the clock.
const RULES: [&str; 6] = ["rules", "solve", "gates", "generate", "level", "sim"];

/// From the crate's root, or from another crate's name.
type Route = Vec<String>;

#[derive(Default)]
struct Module {
    /// What each name that it imports stands for.
    names: BTreeMap<String, Route>,
    paths: Vec<Route>,
}

struct Source(BTreeMap<Route, Module>);

fn flatten(tree: &UseTree, mut path: Route, into: &mut Vec<(String, Route)>) {
    let (last, name) = match tree {
        UseTree::Path(step) => {
            path.push(step.ident.to_string());
            return flatten(&step.tree, path, into);
        }
        UseTree::Group(group) => {
            return group.items.iter().for_each(|item| flatten(item, path.clone(), into));
        }
        UseTree::Name(name) => (name.ident.to_string(), name.ident.to_string()),
        UseTree::Rename(rename) => (rename.ident.to_string(), rename.rename.to_string()),
        UseTree::Glob(_) => ("self".into(), "*".into()),
    };
    path.extend((last != "self").then_some(last));
    into.push((if name == "self" { path.last().unwrap().clone() } else { name }, path));
}

/// Every `a::b::c` in the code, within macros too.
fn written_paths(tokens: TokenStream, into: &mut Vec<Route>) {
    let (mut path, mut colons) = (Route::new(), 0);
    for token in tokens {
        match &token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(word) if colons == 2 => path.push(word.to_string()),
            _ => {
                into.extend(Some(std::mem::take(&mut path)).filter(|path| path.len() > 1));
                match token {
                    TokenTree::Ident(word) => path.push(word.to_string()),
                    TokenTree::Group(group) => written_paths(group.stream(), into),
                    _ => {}
                }
            }
        }
        colons = 0;
    }
    into.extend(Some(path).filter(|path| path.len() > 1));
}

impl Source {
    /// `files` are the text of each, by its path under `src`.
    fn new(files: &BTreeMap<String, String>) -> Self {
        let mut modules = BTreeMap::new();
        for (file, text) in files {
            let steps = file.trim_end_matches(".rs").split('/');
            let route = steps.filter(|step| !["mod", "lib"].contains(step)).map(String::from);
            let mut module = Module::default();
            for item in syn::parse_file(text).unwrap().items {
                let (tokens, mut uses) = (item.to_token_stream(), Vec::new());
                match &item {
                    _ if tokens.to_string().starts_with("# [cfg (test)]") => {}
                    Item::Use(item) => flatten(&item.tree, Route::new(), &mut uses),
                    _ => written_paths(tokens, &mut module.paths),
                }
                module.paths.extend(uses.iter().map(|(_, path)| path.clone()));
                module.names.extend(uses);
            }
            modules.insert(route.collect(), module);
        }
        Self(modules)
    }

    /// The module that defines what `path` names in the module `from`, or else that path as it is.
    fn resolve(&self, from: &Route, path: &[String]) -> Route {
        let mut at = from.clone();
        for (nth, step) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(step)].concat();
            match (step.as_str(), self.0[&at].names.get(step)) {
                ("crate", _) => at.clear(),
                ("super", _) => drop(at.pop()),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => at = child,
                (_, Some(import)) if import[0] != *step => {
                    return self.resolve(&at, &[import, &path[nth + 1..]].concat());
                }
                _ if nth == 0 => return path.to_vec(),
                _ => break,
            }
        }
        at
    }

    /// Each module with each place that it imports from.
    fn imports(&self) -> impl Iterator<Item = (&Route, Route)> {
        let modules = self.0.iter().filter(|(route, _)| !route.is_empty());
        modules.flat_map(move |(from, module)| {
            module.paths.iter().map(move |p| (from, self.resolve(from, p)))
        })
    }

    fn faults(&self) -> BTreeSet<String> {
        let layer = |route: &Route| {
            LAYERS.iter().position(|names| {
                route.first().is_some_and(|first| names.contains(&first.as_str()))
            })
        };
        let part =
            |route: &Route| (route.len() > 2 && route[0] == "games").then(|| route[1..3].join("/"));
        let (mut faults, mut edges, mut on_screen) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for (from, to) in self.imports() {
            let is = |name: &str| to.first().is_some_and(|first| first == name);
            let is_rules = part(from).is_some() && RULES.contains(&from[2].as_str());
            let is_wrong = layer(&to) > layer(from)
                || (is("macroquad") && !["kit", "platform"].contains(&from[0].as_str()))
                || (is_rules && (is("kit") || to.contains(&"Instant".into())));
            faults
                .extend(is_wrong.then(|| format!("{} imports {}", from.join("::"), to.join("::"))));
            on_screen.extend(part(from).filter(|_| is("kit") || is("strings")));
            edges.extend(part(from).zip(part(&to)).filter(|(from, to)| from != to));
        }
        // A level and its rules are made of each other. No part that shows anything may be.
        for start in on_screen {
            let mut reached = vec![start.clone()];
            while let Some((from, to)) =
                edges.iter().find(|(from, to)| reached.contains(from) && !reached[1..].contains(to))
            {
                faults
                    .extend((*to == start).then(|| format!("{start} is in a circle with {from}")));
                reached.push(to.clone());
            }
        }
        faults
    }
}

/// Every file under `src` but for the tests and the program's `main`.
fn files() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut files, mut waiting) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(path) = waiting.pop() {
        if ["tests", "testing", "main"].iter().any(|name| path.file_stem().unwrap() == *name) {
            continue;
        } else if path.is_dir() {
            waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            files.insert(name, std::fs::read_to_string(path).unwrap());
        }
    }
    files
}

#[test]
fn imports_point_one_way_and_only_the_kit_and_the_platform_know_macroquad() {
    assert_eq!(Source::new(&files()).faults(), BTreeSet::new());
}

#[test]
fn each_kind_of_wrong_import_is_found_however_it_is_written() {
    for (file, line, fault) in [
        (
            "games/jelly/words.rs",
            "use super::{view::TableView};",
            "jelly/words is in a circle with jelly/view",
        ),
        (
            "games/beams/view/hand.rs",
            "const _: &str = crate::beams::ENTRY.id;",
            "beams/view is in a circle with beams/entry",
        ),
        ("kit/toast.rs", "use crate::{Cell, Puzzle as P};", "kit::toast imports puzzle::rules"),
        (
            "games/bloom/rules.rs",
            "fn f() { dbg!(crate::kit::GAP); }",
            "games::bloom::rules imports kit::ui::widgets",
        ),
        ("scenes/menu.rs", "use macroquad::prelude::*;", "scenes::menu imports macroquad::prelude"),
    ] {
        let mut files = files();
        // Half of a circle, which is no fault by itself.
        *files.get_mut("games/jelly/view/mod.rs").unwrap() +=
            "use crate::games::jelly::words as w;";
        *files.get_mut(file).unwrap() += line;
        let faults = Source::new(&files).faults();
        assert!(faults.contains(fault), "{line}: {faults:?}");
    }
}
