//! The Gomocup protocol, from both sides. A point is `x,y`, from 0 at the top left.

pub(crate) mod brain;
mod opponent;

pub(crate) use opponent::Opponent;

/// The only game that the protocol knows.
pub(crate) const GAME: &str = "gomoku";

/// Our rules, in the order of the protocol's numbers for them.
const RULES: [&str; 2] = ["freestyle", "exact"];

/// Our name for a point, if it is on the board.
fn action(point: &str, size: u32) -> Option<String> {
    let (x, y) = point.split_once(',')?;
    let coordinate = |text: &str| text.trim().parse().ok().filter(|&n: &u32| n < size);
    Some(format!("{}{}", char::from_u32('a' as u32 + coordinate(x)?)?, size - coordinate(y)?))
}

/// The protocol's name for a legal action.
fn point(action: &str, size: u32) -> String {
    let row: u32 = action[1..].parse().expect("a Gomoku action is a letter and a row");
    format!("{},{}", action.as_bytes()[0] - b'a', size - row)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_count_from_the_top() {
        assert_eq!(action("1, 0", 15).as_deref(), Some("b15"));
        assert_eq!(point("b15", 15), "1,0");
        assert_eq!(action("15,0", 15), None);
    }
}
