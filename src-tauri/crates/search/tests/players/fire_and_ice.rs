use super::*;

const GAME: &str = "fire-and-ice";

#[test]
fn one_iteration_takes_every_win_and_gives_none_away() {
    let (mut chances, mut traps) = (0, 0);
    for seed in 0..60 {
        for position in positions_of(GAME, random_player(seed)).iter().skip(15) {
            let me = position.status().mover().unwrap();
            let (wins, gifts) = (wins_for(me, position), wins_for(1 - me, position));
            let action = think(position, &request(1, seed)).action;
            if !wins.is_empty() {
                chances += 1;
                assert!(wins.contains(&action), "{action} in {position:?}");
            } else if !gifts.is_empty() && gifts.len() < position.legal().len() {
                traps += 1;
                assert!(!gifts.contains(&action), "{action} in {position:?}");
            }
        }
    }
    assert!(chances > 50 && traps > 50, "{chances} chances, {traps} traps");
}

#[test]
fn proofs_agree_with_trying_everything() {
    let mut checked = 0;
    for seed in 0..100 {
        let positions = positions_of(GAME, random_player(seed));
        let Some(position) = positions.get(43) else { continue };
        let me = position.status().mover().unwrap();
        let report = think(position, &Request { seed: Some(seed), ..Request::default() });
        let is_won = forces_win(me, position, 20);
        assert_eq!(forces_win(me, &after(position, &report.action), 20), is_won, "{position:?}");
        if report.proven {
            assert_eq!(report.totals.value, if is_won { 1.0 } else { -1.0 }, "{position:?}");
            checked += 1;
        }
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn a_short_search_beats_chance() {
    for seed in 0..20 {
        let seat = seed as usize % 2;
        let player = computer(request(500, seed));
        let end = play_game(position(GAME, ""), seat, player, random_player(seed));
        assert_eq!(winner(&end), Some(seat), "{end:?}");
    }
}
