//! Stepping, restarting and forking in place never touch the heap.

use snake_core::bots::{Bot, BotKind};
use snake_core::{Game, Preset};

#[test]
fn a_game_in_play_never_allocates() {
    for preset in Preset::variants() {
        let rules = preset.rules();
        let mut game = Game::new(&rules, 1).clone();
        let (mut copy, mut fork) = (game.clone(), game.view().fork(0));
        let mut bot = BotKind::Cycle.build(&rules).unwrap();
        bot.start(game.view(), 0);
        let heap = allocation_counter::measure(|| {
            for _ in 0..20_000 {
                game.step(bot.choose(game.view()));
            }
            copy.clone_from(&game);
            game.view().fork_into(&mut fork, 2);
            game.restart(3);
        });
        assert!(copy.foods_eaten() > 10);
        assert_eq!(heap.count_total, 0, "{}", preset.name());
    }
}
