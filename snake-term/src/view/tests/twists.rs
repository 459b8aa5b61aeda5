//! How the six twists look.

use snake_core::{Game, Replay, Twist};

use super::*;
use crate::app::tests::rules;
use crate::app::{Effect, Setup};

/// The head is two steps from a portal, whose twin is at (9, 3).
const GATES: &str = r#"map="............\n..>..1....2.\n............\n..2......1..\n............""#;

fn in_plain(player: &mut Player) -> &mut Player {
    player.app.context.options.abilities.shuns_colour = true;
    player.app.context.profile.settings.is_still = true;
    player
}

/// Every theme in every kind of cell, with and without UTF-8.
fn in_every_look(player: &mut Player, check: impl Fn(&Player, &str)) {
    for (theme, unicode) in THEMES.iter().flat_map(|&theme| [(theme, true), (theme, false)]) {
        let small = [Cells::Half, Cells::Narrow, Cells::Wide].map(|cells| (cells, 80, 24));
        let large = [(100, 36), (130, 46), (200, 60)].map(|(x, y)| (Cells::Auto, x, y));
        for (cells, columns, rows) in small.into_iter().chain(large) {
            let context = &mut player.app.context;
            (context.options.theme, context.options.cells) = (Some(theme), cells);
            (context.options.abilities.unicode, context.size) = (unicode, Size::new(columns, rows));
            assert!(unicode || screen(player).is_ascii());
            check(player, &format!("{} {cells:?} {columns} {unicode}", theme.name));
        }
    }
}

#[test]
fn each_preset_after_a_while() {
    for preset in ["zen", "bricks", "portals", "poison", "chase", "sprint"] {
        // Walls appear only after a meal, so the first two lie straight ahead.
        let head = Game::new(&rules(preset, &[]), 1).head();
        let script = format!("food.script=[[{},{y}],[{},{y}]]", head.x + 1, head.x + 2, y = head.y);
        let mut player = Player::playing(preset, &[&script]);
        in_plain(&mut player).steer(&[Right]).wait(450);
        assert_snapshot!(preset, screen(&player));
    }
}

#[test]
fn twins_share_a_letter_in_every_look() {
    in_every_look(&mut Player::playing("portals", &[]), |player, look| {
        let (layout, buffer) = (layout(player), draw(&player.app));
        let pairs = player.game().board().portals();
        assert!(pairs.len() > 1);
        for (twins, letter) in pairs.iter().zip(["A", "B", "C"]) {
            for (x, y) in twins.map(|at| layout.place(at)) {
                let near = [(x, y), (x + 1, y), (x - 1, y), (x, y + 1)];
                assert!(near.iter().any(|&at| buffer[at].symbol() == letter), "{look}");
            }
        }
    });
}

#[test]
fn poison_has_another_shape_than_food_in_every_look() {
    in_every_look(&mut Player::playing("poison", &[]), |player, look| {
        let (game, layout, buffer) = (player.game(), layout(player), draw(&player.app));
        let shape = |at: Point| {
            let (corner, Size { width, height }) = (layout.corner(at), layout.cell);
            let pixels = (0..i32::from(width * height)).map(|index| {
                Point::new(corner.x + index % i32::from(width), corner.y + index / i32::from(width))
            });
            pixels.map(|at| buffer[layout.character(at).unwrap()].symbol()).collect::<String>()
        };
        for &poison in game.poisons() {
            assert!(
                shape(poison).trim() != "" && shape(poison) != shape(game.foods()[0].at),
                "{look}"
            );
        }
    });
}

#[test]
fn a_body_leads_into_a_portal_and_out_of_its_twin() {
    let mut player = Player::playing("classic", &[GATES, "food.script=[[0,4]]", "start.length=5"]);
    in_plain(&mut player).steer(&[Right]).wait(4 * 120);
    assert_snapshot!(screen(resize(&mut player, 60, 16)));
}

#[test]
fn the_head_glides_into_a_portal_and_out_of_its_twin_and_never_between_them() {
    let mut player = Player::playing("classic", &[GATES]);
    resize(&mut player, 120, 30).steer(&[Right]).wait(3 * 120);
    let (layout, face) = (layout(&player), player.app.theme().face);
    let mut rows = Vec::new();
    for _ in 0..7 {
        let buffer = draw(&player.app);
        let head = buffer.area.positions().filter(|&at| buffer[at].fg == face);
        rows.extend(head.map(|at| (at.y - layout.area.y) * 2 / layout.cell.height));
        player.wait(17);
    }
    assert!(rows[0] <= 1 && rows.last() == Some(&3), "{rows:?}");
    assert_eq!(player.game().head(), Point::new(10, 3));
}

#[test]
fn portals_show_in_a_match_and_in_the_picture_of_the_menu() {
    let mut player = Player::in_match("duel", &["portals=2"], 2);
    assert_eq!(screen(player.types(" ").wait(2200)).matches('B').count(), 2);
    let mut player = Player::at_menu();
    player.app.context.profile.settings.play.twists =
        [Twist::Portals, Twist::Poison, Twist::Chase].into();
    assert_eq!(
        ['B', 'C'].map(|letter| screen(&player).replace("Best", "").matches(letter).count()),
        [2, 2]
    );
}

#[test]
fn a_blocked_move_is_told_until_the_snake_turns() {
    let mut player = Player::playing("zen", &[]);
    assert!(screen(player.steer(&[Up]).wait(3000)).contains("Blocked: turn"));
    assert!(!screen(player.steer(&[Left]).wait(150)).contains("Blocked"));
}

#[test]
fn a_trapped_snake_is_told_why_it_shrinks() {
    let dead_end = r##"map=".######\n....>..\n.######""##;
    let mut player = Player::playing("zen", &[dead_end, "food.min=0", "start.length=4"]);
    assert!(screen(player.steer(&[Right]).wait(3 * 140)).contains("Trapped"));
    assert_eq!(player.game().length(), 3);
}

#[test]
fn a_tail_that_shrinks_leaves_nothing_behind() {
    let changes = ["poison.count=300", "poison.shrink=3", "start.length=9", "harmless=true"];
    let mut player = Player::playing("poison", &changes);
    resize(&mut player, 200, 55).steer(&[Right]);
    let old_tail = (0..20).find_map(|_| {
        let (tail, length) = (player.game().tail(), player.game().length());
        (player.wait(120).game().length() < length).then_some(tail)
    });
    let place = layout(&player).place(old_tail.unwrap());
    assert!([" ", "·"].contains(&draw(&player.app)[place].symbol()));
}

#[test]
fn a_sprint_counts_down_and_its_end_is_no_loss() {
    let mut player = Player::playing("sprint", &["wrap=both", "food.script=[[14,8]]"]);
    assert!(screen(in_plain(&mut player)).contains("Time 1:00"));
    assert!(screen(player.steer(&[Right]).wait(51_000)).contains("Time 0:09"));
    assert_snapshot!(screen(player.wait(10_000)));
    assert!(player.app.take_effects().iter().any(|effect| matches!(effect, Effect::Finish { .. })));
}

#[test]
fn a_replay_and_a_race_begin_at_the_position_of_the_recording() {
    let mut game = Game::new(&rules("bricks", &["food.script=[[14,9]]"]), 1);
    game.step(Right);
    let replay = Replay::from_position(game.rules().clone(), game.position(), 1).unwrap();
    let mut viewer = Player::at_menu();
    viewer.app.launch_replay(replay.clone());
    let racer = Player::with(Setup::race(replay));
    for shown in [viewer.press(Key::Home).game(), racer.game()] {
        assert_eq!((shown.head(), shown.board()), (game.head(), game.board()));
    }
    assert!(game.board() != game.rules().board() && screen(&racer).contains("Unranked"));
}
