//! Tests how a match of several snakes looks.

use insta::assert_snapshot;
use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::arena::ArenaRules;
use snake_core::bots::ArenaBotKind;

use super::*;
use crate::app::{Lineup, Screen};
use crate::layout::WIDE;
use crate::scene::seat_mark;
use crate::view::board;
use crate::view::canvas::Canvas;

const COUNTDOWN_MS: u64 = 2100;
const DUEL_TURN_MS: u64 = 130;

#[test]
fn a_duel_before_its_start() {
    assert_snapshot!(screen(&Player::in_match("duel", &[], 2)));
}

#[test]
fn health_and_hazards_in_the_plain_theme() {
    let mut player = Player::in_match("battlesnake-royale", &["hazard.every=6", "snakes=2"], 2);
    set_no_color(&mut player);
    turn_motion_off(&mut player);
    let turn_ms = ArenaRules::preset("battlesnake-royale").unwrap().config().speed.ms;
    player.steer(&[Up]).types("w").wait(COUNTDOWN_MS);
    // Both snakes go twice around a square.
    for (arrow, letter) in [(Up, "w"), (Right, "d"), (Down, "s"), (Left, "a")].repeat(2) {
        player.steer(&[arrow]).types(letter).wait(turn_ms.into());
    }
    assert_snapshot!(screen(&player));
}

#[test]
fn a_stack_of_hazard_shows_its_depth() {
    let mut player = Player::in_match("battlesnake-snail", &["snakes=2"], 2);
    set_no_color(&mut player);
    turn_motion_off(&mut player);
    let turn_ms = ArenaRules::preset("battlesnake-snail").unwrap().config().speed.ms;
    player.steer(&[Up]).types("w").wait(COUNTDOWN_MS);
    // Both snakes go around three sides of a rectangle.
    for (arrow, letter) in [(Up, "w"), (Right, "d"), (Down, "s"), (Down, "s"), (Left, "a")] {
        player.steer(&[arrow]).types(letter).wait(turn_ms.into());
    }
    assert_snapshot!(screen(&player));
}

#[test]
fn long_names_are_shortened_so_that_every_length_shows() {
    let mut player = Player::at_menu();
    player.app.context.options.name = Some("Maximiliana Long".into());
    let rules = ArenaRules::preset("melee").unwrap();
    let length = rules.config().start.length;
    let bots = vec![ArenaBotKind::HunterEasy];
    player.app.launch_match(Lineup {
        rules,
        seed: Some(1),
        people: 1,
        bots,
        names_bots_by_strength: false,
    });
    let shown = screen(&player);
    assert_eq!(shown.matches(&format!("○○○ {length}")).count(), 4, "{shown}");
}

#[test]
fn the_games_for_people_fit_80x23_with_square_cells() {
    for preset in ["duel", "melee", "trails"] {
        let mut player = Player::in_match(preset, &[], 2);
        resize(&mut player, 80, 23);
        let rules = ArenaRules::preset(preset).unwrap();
        let layout = player.app.context.layout(rules.board(), None, &player.app.theme()).unwrap();
        assert_eq!(layout.cell, WIDE);
        assert_shows(&player, "Press Space");
        assert_shows(&player, "arrows");
        assert_shows(&player, "WASD");
    }
}

#[test]
fn each_of_sixteen_snakes_has_its_badge_in_every_theme_and_cell() {
    let rules = ["snakes=16", "width=36", "height=32", "food.min=0"];
    let mut player = Player::in_match("melee", &rules, 1);
    player.types(" ").wait(COUNTDOWN_MS);
    let windows = [
        (Cells::Half, Size::new(80, 40)),
        (Cells::Narrow, Size::new(80, 40)),
        (Cells::Wide, Size::new(80, 40)),
        (Cells::Auto, Size::new(120, 52)),
        (Cells::Auto, Size::new(200, 90)),
    ];
    in_every_look(&mut player, &windows, assert_each_badge_is_in_the_row_of_its_head);
}

fn assert_each_badge_is_in_the_row_of_its_head(player: &Player, look: &str) {
    let Screen::Versus(versus) = &player.app.screen else { panic!("not in a match") };
    let context = &player.app.context;
    let scene = versus.scene(context);
    let layout = context.layout(scene.board, None, &player.app.theme()).unwrap();
    let buffer = draw(&player.app);
    for (seat, snake) in scene.snakes.iter().enumerate() {
        let row = layout.cell_position(snake.body[0]).y;
        let mut columns = layout.area.left()..layout.area.right();
        let has_badge = columns.any(|x| buffer[(x, row)].symbol() == seat_mark(seat));
        assert!(has_badge, "seat {seat} in {look}");
    }
}

#[test]
fn a_head_without_a_heading_faces_no_side() {
    let mut player = Player::in_match("battlesnake", &["snakes=2", "food.min=0"], 2);
    in_every_look(&mut player, WINDOWS, |player, look| {
        let Screen::Versus(versus) = &player.app.screen else { panic!("not in a match") };
        let theme = player.app.theme();
        let mut scene = versus.scene(&player.app.context);
        let layout = player.app.context.layout(scene.board, None, &theme).unwrap();
        assert_eq!(scene.snakes[0].heading, None);
        scene.snakes[0].callout = None;

        let mut draw_facing = |heading| {
            scene.snakes[0].heading = heading;
            let mut buffer = Buffer::empty(player.app.context.size.into());
            board::draw(&mut Canvas { buffer: &mut buffer, theme: &theme }, &scene, &layout);
            buffer
        };
        let without_heading = draw_facing(None);
        let turned = [Up, Right, Down, Left].map(|heading| draw_facing(Some(heading)));
        let has_one_head_for_all = turned[0] == turned[1];
        assert!(has_one_head_for_all || !turned.contains(&without_heading), "{look}");
    });
}

#[test]
fn the_result_leaves_the_cards_in_sight() {
    let mut player = Player::in_match("battlesnake", &[], 1);
    player.types(" ").wait(COUNTDOWN_MS).steer(&[Up]).wait(600_000);
    player.app.context.warnings.push("a long line ".repeat(6));
    assert_shows(&player, "Warning");
    let shown = screen(&player);
    let Screen::Versus(versus) = &player.app.screen else { panic!("not in a match") };
    let board = versus.scene(&player.app.context).board;
    let frame = player.app.context.layout(board, None, &player.app.theme()).unwrap().framed();
    for line in shown.lines() {
        let mut beside_the_board = line.chars().skip(frame.right().into());
        assert!(!beside_the_board.any(|symbol| "─│╮╯".contains(symbol)), "{shown}");
    }
}

#[test]
fn the_players_are_told_when_tails_stop() {
    let mut player = Player::in_match("duel", &["trails_after=5"], 2);
    assert_shows(&player, "Tails stop after 5 turns");
    assert_shows(player.types(" ").wait(COUNTDOWN_MS + 2 * DUEL_TURN_MS), "Tails stop in 3");
    assert_shows(player.wait(3 * DUEL_TURN_MS), "Tails have stopped");
}
