use parlour_records::Tree;

use super::*;

#[test]
fn analysis_from_the_empty_board_is_never_exported_as_played() {
    let mut original = Record::new("gomoku".parse().unwrap());
    let tried = original.tree.branch(Tree::ROOT, "h8".into());
    original.tree.branch(tried, "i9".into());
    original.tree.set_comment(Tree::ROOT, "before".into());
    original.tree.set_comment(tried, "centre".into());
    for second_line in [false, true] {
        if second_line {
            original.tree.branch(Tree::ROOT, "a1".into());
        }
        for format in [Format::Text, Format::Json, Format::Sgf, Format::Psq] {
            let copy = record(write(&original, format).unwrap());
            assert!(copy.moves().is_empty(), "{format:?}");
            assert!(format == Format::Psq || copy.tree == original.tree, "{format:?}");
        }
    }
    let text = write(&original, Format::Text).unwrap();
    assert!(text.ends_with("\n{before} (1. h8 {centre} i9) (1. a1) *\n"), "{text}");
}
