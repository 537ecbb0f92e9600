use super::*;

#[test]
fn a_short_search_beats_chance() {
    for seed in 0..4 {
        let (start, seat) = (position("vino:rounds=1", ""), seed as usize % 2);
        let end = play_game(start, seat, computer(request(200, seed)), random_player(seed));
        assert_eq!(winner(&end), Some(seat), "{end:?}");
    }
}

#[test]
fn it_ends_once_another_piece_could_only_cost_cells() {
    // The opponent has ended, and is walled into a corner.
    let position = position("vino:rounds=1,size=10", "Fc3tr Vb2tr Vj10tr end");
    let report = think(&position, &request(3000, 1));
    assert_eq!(report.action, "end", "{report:?}");
}

#[test]
fn it_spoils_a_large_territory_rather_than_end() {
    let position = position("vino:rounds=1,size=10", "Vj10tr Fc3tr Vh10tr Vj1br Vf10tr end");
    let end = play_game(position, 0, computer(request(1000, 1)), random_player(1));
    assert_eq!((winner(&end), end.scores().unwrap()[1]), (Some(0), 0));
}
