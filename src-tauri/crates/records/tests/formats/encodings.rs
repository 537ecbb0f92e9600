use encoding_rs::{EUC_KR, GBK};

use super::*;

#[test]
fn only_an_sgf_property_declares_an_encoding() {
    let text = "[Game \"gomoku\"][Player1 \"José\"] h8 {CA[GBK]}";
    assert_eq!(record(text).players[0], "José");
    assert_eq!(record("(;GM[4]PB[José]C[CA[GBK\\]];B[hh])").players[0], "José");
}

#[test]
fn no_language_is_favoured() {
    let korean = EUC_KR.encode("[Game \"gomoku\"][Player1 \"김민수\"] h8").0;
    assert_eq!(record(korean).players[0], "김민수");
    assert_eq!(record(EUC_KR.encode("(;CA[EUC-KR]GM[4]PB[김];B[hh])").0).players[0], "김");
    let chinese = GBK.encode("(;GM[4]PB[王小明]C[这是一盘练习棋];B[hh])").0;
    assert_eq!(record(chinese).players[0], "王小明");
}

#[test]
fn a_byte_order_mark_comes_before_a_declaration() {
    assert_eq!(record("\u{feff}(;CA[GBK]GM[4]PB[王小明];B[hh])").players[0], "王小明");
}

#[test]
fn bytes_that_are_not_what_the_file_declares_are_refused_with_their_line() {
    let problem = read(b"(;GM[4]CA[UTF-8]\nPB[Jos\xe9];B[hh])", None).unwrap_err();
    assert_eq!(problem.value("line"), Some("2"));
    assert_eq!(problem.cause().unwrap().value("encoding"), Some("UTF-8"));
}

#[test]
fn utf16_without_a_byte_order_mark_is_refused_with_the_remedy() {
    let bytes: Vec<_> = "h8 i9 j10".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&bytes, None).unwrap_err().code(), "records.not-text");
}
