//! Other programs count a Gomoku board's rows from the top. Parlour counts them from the bottom.

use parlour_games::{Problem, Square};

/// The name of the point in a column and row, both from 0, if it is on the board.
pub(crate) fn name(column: usize, row: usize, size: usize) -> Option<String> {
    (column < size && row < size).then(|| Square::new(column, size - 1 - row).to_string())
}

/// A point's column and row, both from 0. `None` for a step that is no point.
pub(crate) fn place(step: &str, size: usize) -> Option<(u8, u8)> {
    Square::parse(step, size).map(|point| (point.column, size as u8 - 1 - point.row))
}

/// The side of a board that is written as its width, or as its width, `by` and its height.
pub(crate) fn side(text: &str, by: char) -> Result<usize, Problem> {
    let (width, height) = text.split_once(by).unwrap_or((text, text));
    match [width, height].map(|length| length.trim().parse::<usize>()) {
        [Ok(width), Ok(height)] if width == height => {
            let game = format!("{}:size={width}", crate::rule_sets::GOMOKU);
            game.parse::<parlour_games::GameSpec>().map(|_| width)
        }
        [Ok(width), Ok(height)] => {
            Err(Problem::new("records.oblong").with("size", format_args!("{width}×{height}")))
        }
        _ => Err(crate::scanner::bad_value("size", text)),
    }
}
