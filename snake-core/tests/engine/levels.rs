use snake_core::bots::BotKind;
use snake_core::*;

#[test]
fn no_level_has_a_dead_end_or_sealed_floor() {
    assert!(Preset::levels().len() >= 12);
    for level in Preset::levels() {
        let rules = level.rules();
        let board = rules.board();
        assert_eq!(board.sealed_cells(), 0, "{}", level.name());
        for cell in board.points().filter(|&cell| board.is_open(cell)) {
            let neighbours =
                Direction::ALL.into_iter().filter_map(|way| board.neighbour(cell, way));
            assert!(
                neighbours.filter(|&at| board.is_open(at)).count() >= 2,
                "{} {cell}",
                level.name()
            );
        }
    }
}

#[test]
fn the_solver_beats_every_level() {
    for level in Preset::levels() {
        let rules = level.rules();
        let mut solver = BotKind::Solver.build(&rules).unwrap();
        for seed in 0..20 {
            let stop = play(&mut Game::new(&rules, seed), &mut solver, Limits::for_rules(&rules));
            assert_eq!(stop, Stop::Over(End::Won), "{} seed {seed}", level.name());
        }
    }
}
