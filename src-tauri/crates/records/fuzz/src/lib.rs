//! What must hold for any bytes at all.

use parlour_records::{Format, Record, candidates, read, write};

/// Reads `bytes` after a `prefix` that leads to one parser. Reading must not panic, and what it
/// accepts must come back the same from every format that can hold it.
pub fn check(prefix: &str, bytes: &[u8]) {
    let bytes = [prefix.as_bytes(), bytes].concat();
    let readings = read(&bytes, None).or_else(|_| read(&bytes, candidates(&bytes).first()));
    for record in readings.iter().flatten().map(|reading| &reading.record) {
        for format in Format::for_game(&record.game) {
            let written = write(record, format).expect("what was read can be written");
            let copies =
                read(written.as_bytes(), None).unwrap_or_else(|it| panic!("{it}\n{written}"));
            assert_eq!(copies.len(), 1, "{written}");
            assert_eq!(actions(&copies[0].record), actions(record), "{written}");
            if format == Format::Json {
                assert_eq!(&copies[0].record, record, "{written}");
            }
        }
    }
}

fn actions(record: &Record) -> Vec<&str> {
    record.moves().into_iter().filter(|&step| step != "pass").collect()
}
