//! From the bytes of a file to text.

use std::collections::HashSet;
use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

/// How much of a file is weighed in guessing its encoding.
const SAMPLE: usize = 4096;

/// Decodes a file, and ends every line with `\n`. `declared` is the encoding that it names.
pub(crate) fn decode(bytes: &[u8], declared: Option<&'static Encoding>) -> String {
    let encoding = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = encoding.or_else(|| utf16(bytes)).unwrap_or_else(|| unmarked(bytes, declared));
    encoding.decode_with_bom_removal(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// Notation is ASCII, so in UTF-16 every other byte of it is zero.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 2 * even + bytes.len() / 16 => Some(UTF_16LE),
        (even, odd) if even > 2 * odd + bytes.len() / 16 => Some(UTF_16BE),
        _ => None,
    }
}

fn unmarked(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    // An editor saves a file in another encoding without changing what it declares.
    let declared = declared.filter(|encoding| {
        encoding.is_ascii_compatible() && !encoding.decode_without_bom_handling(bytes).1
    });
    match (str::from_utf8(bytes), declared) {
        // A short Chinese name can be valid UTF-8 by chance, but hardly as Chinese.
        (Ok(text), Some(declared)) if !declared.is_single_byte() && !text.contains(is_wide) => {
            declared
        }
        (Ok(_), _) => UTF_8,
        (Err(_), Some(declared)) => declared,
        (Err(_), None) => guess(bytes),
    }
}

fn is_wide(c: char) -> bool {
    c.len_utf8() > 2
}

/// A record may hold only two or three Chinese characters, which is too few for the detector
/// alone. So a reading as everyday Chinese comes first.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let lines =
        bytes.split_inclusive(|byte| b"\r\n ".contains(byte)).filter(|line| !line.is_ascii());
    let sample: Vec<_> = lines.flatten().copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let detected = detector.guess(None, Utf8Detection::Deny);
    let mut best = (50, detected);
    for encoding in if detected == BIG5 { [BIG5, GBK] } else { [GBK, BIG5] } {
        let share = everyday_percent(&encoding.decode_without_bom_handling(&sample).0);
        if share > best.0 {
            best = (share, encoding);
        }
    }
    best.1
}

fn everyday_percent(text: &str) -> usize {
    let foreign = || text.chars().filter(|c| !c.is_ascii());
    100 * foreign().filter(|&c| is_everyday(c)).count() / foreign().count().max(1)
}

/// Both standards keep their punctuation and their most used characters in blocks of their own.
fn is_everyday(c: char) -> bool {
    static EVERYDAY: LazyLock<HashSet<char>> = LazyLock::new(|| {
        let pairs = |keeps: fn([u8; 2]) -> bool| -> Vec<u8> {
            (0..=u16::MAX).map(u16::to_be_bytes).filter(|&pair| keeps(pair)).flatten().collect()
        };
        let gbk = pairs(|pair| matches!(pair, [0xa1 | 0xa3 | 0xb0..=0xd7, 0xa1..=0xfe]));
        let big5 =
            pairs(|pair| matches!(pair, [0xa4..=0xc6, 0x40..=0x7e] | [0xa4..=0xc5, 0xa1..=0xfe]));
        GBK.decode(&gbk).0.chars().chain(BIG5.decode(&big5).0.chars()).collect()
    });
    EVERYDAY.contains(&c)
}
