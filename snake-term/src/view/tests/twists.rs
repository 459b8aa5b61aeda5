//! Tests how the six twists look.

use insta::assert_snapshot;
use snake_core::Direction::{Left, Right, Up};
use snake_core::{Game, Point, Replay, Twist};

use super::*;
use crate::app::tests::rules;
use crate::app::{Effect, Key, Setup};

/// On this map, the head is two steps from a portal whose twin is at (9, 3).
const PORTAL_MAP: &str =
    r#"map="............\n..>..1....2.\n............\n..2......1..\n............""#;
const CLASSIC_STEP_MS: u64 = 120;
const ZEN_STEP_MS: u64 = 140;

/// Starts a game in the plain theme and without motion, which suits a snapshot.
fn plain_game(preset: &str, changes: &[&str]) -> Player {
    let mut player = Player::playing(preset, changes);
    set_no_color(&mut player);
    turn_motion_off(&mut player);
    player
}

#[test]
fn each_preset_after_a_while() {
    for preset in ["zen", "bricks", "portals", "poison", "chase", "sprint"] {
        // Walls appear only after a meal, so the first two foods lie straight ahead.
        let Point { x, y } = Game::new(&rules(preset, &[]), 1).head();
        let script = format!("food.script=[[{},{y}],[{},{y}]]", x + 1, x + 2);
        let mut player = plain_game(preset, &[&script]);
        player.steer(&[Right]).wait(450);
        assert_snapshot!(preset, screen(&player));
    }
}

#[test]
fn twins_share_a_letter_in_every_look() {
    in_every_look(&mut Player::playing("portals", &[]), WINDOWS, assert_twins_share_a_letter);
}

fn assert_twins_share_a_letter(player: &Player, look: &str) {
    let layout = layout(player);
    let buffer = draw(&player.app);
    let pairs = player.game().board().portals();
    assert!(pairs.len() > 1);
    for (twins, letter) in pairs.iter().zip(["A", "B", "C"]) {
        for &portal in twins {
            let (x, y) = layout.cell_position(portal).into();
            let nearby = [(x, y), (x + 1, y), (x - 1, y), (x, y + 1)];
            assert!(nearby.iter().any(|&at| buffer[at].symbol() == letter), "{look}");
        }
    }
}

#[test]
fn poison_has_another_shape_than_food_in_every_look() {
    in_every_look(&mut Player::playing("poison", &[]), WINDOWS, |player, look| {
        let layout = layout(player);
        let buffer = draw(&player.app);
        let food = symbols_in(player.game().foods()[0].at, &buffer, &layout);
        for &cell in player.game().poisons() {
            let poison = symbols_in(cell, &buffer, &layout);
            assert_ne!(poison.trim(), "", "{look}");
            assert_ne!(poison, food, "{look}");
        }
    });
}

#[test]
fn a_body_leads_into_a_portal_and_out_of_its_twin() {
    let mut player = plain_game("classic", &[PORTAL_MAP, "food.script=[[0,4]]", "start.length=5"]);
    player.steer(&[Right]).wait(4 * CLASSIC_STEP_MS);
    assert_snapshot!(screen(resize(&mut player, 60, 16)));
}

#[test]
fn the_head_glides_into_a_portal_and_out_of_its_twin_and_never_between_them() {
    let mut player = Player::playing("classic", &[PORTAL_MAP]);
    resize(&mut player, 120, 30).steer(&[Right]).wait(3 * CLASSIC_STEP_MS);
    let layout = layout(&player);
    let face = player.app.theme().face;

    // This collects the rows of the board in which the face shows, frame by frame for one step.
    let mut rows = Vec::new();
    for _ in 0..7 {
        let buffer = draw(&player.app);
        for position in buffer.area.positions() {
            if buffer[position].fg == face {
                rows.push((position.y - layout.area.y) * 2 / layout.cell.height);
            }
        }
        player.wait(17);
    }
    assert!(rows[0] <= 1, "{rows:?}");
    assert_eq!(rows.last(), Some(&3), "{rows:?}");
    assert_eq!(player.game().head(), Point::new(10, 3));
}

#[test]
fn portals_show_in_a_match() {
    let mut player = Player::in_match("duel", &["portals=2"], 2);
    assert_eq!(screen(player.types(" ").wait(2200)).matches('B').count(), 2);
}

#[test]
fn portals_show_in_the_picture_of_the_menu() {
    let mut player = Player::at_menu();
    player.app.context.profile.settings.play.twists =
        [Twist::Portals, Twist::Poison, Twist::Chase].into();
    let shown = screen(&player).replace("Best", "");
    assert_eq!(shown.matches('B').count(), 2);
    assert_eq!(shown.matches('C').count(), 2);
}

#[test]
fn a_blocked_move_is_reported_until_the_snake_turns() {
    let mut player = Player::playing("zen", &[]);
    assert_shows(player.steer(&[Up]).wait(3000), "Blocked: turn");
    assert_lacks(player.steer(&[Left]).wait(150), "Blocked");
}

#[test]
fn a_trapped_snake_is_told_why_it_shrinks() {
    let dead_end = r##"map=".######\n....>..\n.######""##;
    let mut player = Player::playing("zen", &[dead_end, "food.min=0", "start.length=4"]);
    assert_shows(player.steer(&[Right]).wait(3 * ZEN_STEP_MS), "Trapped");
    assert_eq!(player.game().length(), 3);
}

#[test]
fn a_tail_that_shrinks_leaves_nothing_behind() {
    let changes = ["poison.count=300", "poison.shrink=3", "start.length=9", "harmless=true"];
    let mut player = Player::playing("poison", &changes);
    resize(&mut player, 200, 55).steer(&[Right]);
    let old_tail = play_until_the_snake_shrinks(&mut player);
    let position = layout(&player).cell_position(old_tail);
    assert!([" ", "·"].contains(&draw(&player.app)[position].symbol()));
}

/// Returns the cell in which the tail was before the snake shrank.
fn play_until_the_snake_shrinks(player: &mut Player) -> Point {
    for _ in 0..20 {
        let tail = player.game().tail();
        let length = player.game().length();
        player.wait(CLASSIC_STEP_MS);
        if player.game().length() < length {
            return tail;
        }
    }
    panic!("the snake met no poison");
}

#[test]
fn a_sprint_counts_down_and_its_end_is_no_loss() {
    let mut player = plain_game("sprint", &["wrap=both", "food.script=[[14,8]]"]);
    assert_shows(&player, "Time 1:00");
    assert_shows(player.steer(&[Right]).wait(51_000), "Time 0:09");
    assert_snapshot!(screen(player.wait(10_000)));
    assert!(player.app.take_effects().iter().any(|effect| matches!(effect, Effect::Finish { .. })));
}

#[test]
fn a_replay_and_a_race_begin_at_the_position_of_the_recording() {
    let mut game = Game::new(&rules("bricks", &["food.script=[[14,9]]"]), 1);
    game.step(Right);
    assert_ne!(game.board(), game.rules().board(), "the meal has left a wall");
    let replay = Replay::from_position(game.rules().clone(), game.position(), 1).unwrap();

    let mut viewer = Player::at_menu();
    viewer.app.launch_replay(replay.clone());
    viewer.press(Key::Home);
    let racer = Player::with(Setup::race(replay));
    for shown in [viewer.game(), racer.game()] {
        assert_eq!(shown.head(), game.head());
        assert_eq!(shown.board(), game.board());
    }
    assert_shows(&racer, "Unranked");
}
