mod twists;

use std::collections::HashSet;

use clap::ValueEnum;
use insta::assert_snapshot;
use ratatui::layout::Size;
use ratatui::style::Color;
use snake_core::Direction::*;
use snake_core::arena::ArenaRules;
use snake_core::bots::ArenaBotKind;
use snake_core::formats::read_replay;
use snake_core::{Point, Preset};

use super::draw;
use crate::app::tests::Player;
use crate::app::{Input, Key, Lineup, Screen};
use crate::layout::{Cells, Layout, WIDE};
use crate::scene::seat_mark;
use crate::theme::THEMES;

fn screen(player: &Player) -> String {
    let buffer = draw(&player.app);
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    let line =
        |row: &[ratatui::buffer::Cell]| row.iter().map(|cell| cell.symbol()).collect::<String>();
    rows.map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

fn resize(player: &mut Player, width: u16, height: u16) -> &mut Player {
    player.send(Input::Resize(Size::new(width, height)))
}

#[test]
fn the_menu() {
    let stars = format!("{:13}", format!("{} stars", 3 * Preset::levels().len()));
    assert_snapshot!(screen(&Player::at_menu()).replace(&stars, "all the stars"));
}

#[test]
fn the_twists_and_the_levels_in_the_menu() {
    let mut player = Player::at_menu();
    player.point_at("Twists").types("\n").point_at("poison").types("\n");
    player.app.context.options.abilities.shuns_colour = true;
    assert_snapshot!("twists", screen(resize(&mut player, 60, 16)));
    resize(&mut player, 80, 24);
    player.press(Key::Esc).point_at("Levels").types("\n");
    for (number, level) in (1..).zip(Preset::levels()) {
        let (shown, advice) = (screen(&player), &level.summary()[1..]);
        let row = format!("> {number:2} {} ", level.name());
        for words in
            [&row, advice, level.chapter().unwrap(), &format!("par {}", level.par().unwrap())]
        {
            assert!(shown.contains(words), "{words} in\n{shown}");
        }
        player.steer(&[Down]);
    }
}

#[test]
fn a_win_shows_its_stars_and_the_par_unless_it_had_help() {
    let mut player = Player::playing("garden", &[]);
    assert!(screen(&player).contains(Preset::levels()[0].summary()));
    let won = screen(player.plays_well());
    let stars = format!("★★★  Par is {} steps.", Preset::levels()[0].par().unwrap());
    assert!(won.contains(&stars) && won.contains("Enter next level"), "{won}");
    let helped = screen(player.types(" ").press(Key::Tab).wait(60_000));
    assert!(helped.contains("Won in") && !helped.contains('★'), "{helped}");
}

#[test]
fn a_crash_shows_its_place_and_its_cause_and_its_command_is_a_key_away() {
    let mut player = Player::playing("garden", &[]);
    assert_snapshot!(screen(player.steer(&[Up, Left]).wait(3000)));
    assert!(screen(player.types("?")).contains("snake-term --rules garden --seed 1"));
}

#[test]
fn a_large_board_scrolls_and_points_to_food() {
    let mut player = Player::playing("feast", &["food.min=9"]);
    player.app.context.options.abilities.shuns_colour = true;
    assert_snapshot!(screen(resize(&mut player, 45, 14)));
}

#[test]
fn the_feast_look() {
    let mut player = Player::playing("feast", &["width=30", "height=8"]);
    assert_snapshot!(screen(resize(&mut player, 80, 12)));
}

#[test]
fn a_tiny_terminal_says_what_it_needs() {
    assert!(screen(resize(&mut Player::playing("classic", &[]), 30, 9)).contains("needs 32x12"));
}

fn layout(player: &Player) -> Layout {
    let (game, app) = (player.game(), &player.app);
    app.context.layout(game.board(), Some(game.head()), &app.theme()).unwrap()
}

#[test]
fn at_80x24_every_preset_shows_whole_and_every_level_has_square_cells() {
    for preset in Preset::all() {
        let player = Player::playing(preset.name(), &[]);
        let (layout, board) = (layout(&player), player.game().board());
        let corner = Point::new(board.width().into(), board.height().into());
        assert_eq!((layout.from, layout.to), (Point::new(0, 0), corner), "{}", preset.name());
        let may_be_dense = ["feast", "trek", "benchmark"].contains(&preset.name());
        assert_eq!(layout.cell.width < 2, may_be_dense, "{}", preset.name());
    }
}

#[test]
fn the_board_grows_with_the_window_and_the_status_folds_before_it_shrinks() {
    for theme in THEMES {
        let mut player = Player::playing("classic", &[]);
        player.app.context.options.theme = Some(theme);
        assert!(layout(resize(&mut player, 200, 55)).area.width >= 120, "{}", theme.name);
        for rows in [22, 23] {
            assert_eq!(layout(resize(&mut player, 80, rows)).cell, WIDE);
            assert!(
                ["Score", "Press an arrow", "You"]
                    .iter()
                    .all(|word| screen(&player).contains(word))
            );
        }
    }
}

fn long_snake() -> Player {
    let mut player = Player::playing("classic", &[]);
    player.app.context.profile.settings.is_still = true;
    assert!(player.press(Key::Tab).wait(400_000).game().length() > 150);
    player
}

#[test]
fn two_cells_of_a_long_snake_are_joined_exactly_where_the_body_goes() {
    let mut player = long_snake();
    let body: Vec<_> = player.game().body().collect();
    for (theme, (columns, rows)) in THEMES[..2]
        .iter()
        .flat_map(|&theme| [(80, 24), (120, 35), (200, 55)].map(|size| (theme, size)))
    {
        player.app.context.options.theme = Some(theme);
        let (layout, buffer) = (layout(resize(&mut player, columns, rows)), draw(&player.app));
        let is_inked = |pixel: Point| {
            let cell = &buffer[layout.character(pixel).unwrap()];
            let half = if pixel.y % 2 == 0 { "▀" } else { "▄" };
            cell.bg != Color::Reset || ["█", half].contains(&cell.symbol())
        };
        let (gap, middle) = (i32::from(layout.cell.width) - 1, layout.inset());
        // The head is wider than the body, and the tail thinner.
        let inner = || {
            body.iter().enumerate().take(body.len() - 3).filter(|(_, at)| at.distance(body[0]) > 2)
        };
        for ((index, &at), (other, &next)) in
            inner().flat_map(|one| inner().map(move |other| (one, other)))
        {
            let Point { x, y } = layout.corner(at);
            let link = match (next.x - at.x, next.y - at.y) {
                (1, 0) => Point::new(x + gap, y + middle.y),
                (0, 1) => Point::new(x + middle.x, y + gap),
                _ => continue,
            };
            assert_eq!(
                is_inked(link),
                index.abs_diff(other) == 1,
                "{at} to {next} in {columns} columns"
            );
        }
    }
}

#[test]
fn coils_in_the_plain_theme() {
    let rules =
        r#"{"width": 12, "height": 5, "start": {"length": 40, "at": [1, 1], "unfold": true}}"#;
    let moves = "RRRRRRRRDLLLLLLLDRRRRRRRRUUULLL";
    let replay = format!(
        r#"{{"format": "snake-replay", "version": 1, "seed": 1, "rules": {rules}, "moves": "{moves}"}}"#
    );
    let mut player = Player::at_menu();
    player.app.context.options.theme = Some(THEMES[2]);
    player.app.launch_replay(read_replay("", replay.as_bytes()).unwrap());
    assert_snapshot!(screen(resize(player.press(Key::End), 44, 9)));
}

#[test]
fn the_head_moves_in_the_first_frame_of_a_step_and_glides_on_in_each() {
    let mut player = Player::playing("classic", &[]);
    resize(&mut player, 200, 55).steer(&[Right]).wait(119);
    let nose = |player: &Player| {
        let buffer = draw(&player.app);
        let face = player.app.theme().face;
        buffer.area.positions().filter(|&at| buffer[at].fg == face).map(|at| at.x).max().unwrap()
    };
    let start = nose(&player);
    assert_eq!([1, 24, 24, 24, 24, 24].map(|ms| nose(player.wait(ms)) - start), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn an_effect_takes_only_empty_places_and_none_in_line_with_the_head() {
    let mut player = Player::playing("classic", &["food.script=[[16,10],[17,9]]"]);
    let (before, after) = (screen(player.steer(&[Right]).wait(120)), screen(player.types("p")));
    let flecks: Vec<_> = before.lines().map(|line| line.matches('*').count()).collect();
    // Above, the side of the head and the next food keep their places.
    assert_eq!(flecks[11..14], [0, 0, 2]);
    assert!(before.contains('●') && !after.contains('*'));
}

#[test]
fn a_crash_in_large_cells_is_marked_and_leaves_the_head_whole() {
    let mut player = Player::playing("classic", &["start.length=8"]);
    player.app.context.profile.settings.is_still = true;
    resize(&mut player, 200, 55).steer(&[Up, Left, Down]).wait(360);
    let (layout, buffer) = (layout(&player), draw(&player.app));
    let (head_row, red) = (layout.place(player.game().head()).1, player.app.theme().crash.style.fg);
    let first_red = layout
        .area
        .positions()
        .find(|&at| Some(buffer[at].fg) == red && at.x == layout.place(player.game().head()).0);
    assert!(screen(&player).contains("><"));
    assert!(first_red.unwrap().y > head_row + 1);
}

#[test]
fn a_game_says_that_it_will_not_count_from_the_moment_of_help() {
    let mut player = Player::playing("classic", &[]);
    assert!(!screen(&player).contains("Unranked") && !screen(&player).contains("Food"));
    assert!(screen(player.press(Key::Tab)).contains("Unranked"));
}

#[test]
fn every_theme_tells_its_pieces_apart_by_shape_and_an_open_edge_from_any_solid_one() {
    for theme in THEMES {
        for head in theme.head {
            let pieces = [head, theme.food, theme.bonus, theme.poison, theme.crash];
            let portals = (0..10).map(|pair| theme.portal(pair));
            let shapes: HashSet<_> = portals.chain(pieces).map(|piece| piece.narrow).collect();
            assert_eq!(shapes.len(), 15, "{}", theme.name);
        }
        let mut solid = THEMES.iter().flat_map(|other| other.frame.solid);
        assert!(!solid.any(|line| theme.frame.open.contains(&line)), "{}", theme.name);
    }
}

#[test]
fn every_theme_shows_the_whole_snake_in_every_kind_of_cell() {
    for (theme, cells) in THEMES
        .iter()
        .flat_map(|&theme| Cells::value_variants().iter().map(move |&cells| (theme, cells)))
    {
        let mut player = Player::playing("arcade", &["start.length=9", "food.value=[1,9]"]);
        (player.app.context.options.theme, player.app.context.options.cells) = (Some(theme), cells);
        for (columns, rows) in [(40, 12), (80, 24), (200, 55)] {
            let (layout, buffer) = (layout(resize(&mut player, columns, rows)), draw(&player.app));
            let mut shown = player.game().body().filter(|&at| layout.shows(at));
            assert!(
                shown.all(|at| buffer[layout.place(at)].symbol() != " "),
                "{} {cells:?} {columns}",
                theme.name
            );
        }
    }
}

#[test]
fn without_utf8_every_theme_is_ascii() {
    for theme in THEMES {
        let mut player = Player::playing("archipelago", &[]);
        (player.app.context.options.theme, player.app.context.options.abilities.unicode) =
            (Some(theme), false);
        assert!(screen(player.steer(&[Up]).wait(9000)).is_ascii(), "{}", theme.name);
    }
}

#[test]
fn every_screen_can_be_drawn_at_every_size() {
    let mut players = vec![
        Player::at_menu(),
        Player::playing("feast", &[]),
        Player::playing("classic", &["height=3", "width=5"]),
    ];
    players.extend([0, 1, 2].map(|people| Player::in_match("battlesnake", &["snakes=16"], people)));
    players[4].types(" ").wait(9000);
    players[0].app.context.warnings.push("long ".repeat(200));
    players[1].steer(&[Up]).wait(9000);
    players[2].steer(&[Right]).wait(9000);
    for page in ["Twists", "Versus", "Levels", "High scores", "Settings", "Help"] {
        let mut player = Player::at_menu();
        player.point_at(page).press(Key::Enter).press(Key::End);
        players.push(player);
    }
    for player in &mut players {
        for (width, height) in
            [0, 1, 2, 3, 7, 12, 39, 40, 41].into_iter().flat_map(|w| (0..15).map(move |h| (w, h)))
        {
            assert_eq!(
                draw(&resize(player, width, height).app).area.as_size(),
                Size::new(width, height)
            );
        }
    }
}

#[test]
fn a_duel_before_its_start() {
    assert_snapshot!(screen(&Player::in_match("duel", &[], 2)));
}

#[test]
fn health_and_hazards_in_the_plain_theme() {
    let mut player = Player::in_match("battlesnake-royale", &["hazard.every=6", "snakes=2"], 2);
    player.app.context.options.abilities.shuns_colour = true;
    player.app.context.profile.settings.is_still = true;
    let interval = ArenaRules::preset("battlesnake-royale").unwrap().config().speed.ms;
    player.types(" ").wait(2100);
    for (arrow, letter) in [(Up, "w"), (Right, "d"), (Down, "s"), (Left, "a")].repeat(2) {
        player.steer(&[arrow]).types(letter).wait(interval.into());
    }
    assert_snapshot!(screen(&player));
}

#[test]
fn long_names_give_way_to_lengths() {
    let mut player = Player::at_menu();
    player.app.context.options.name = Some("Maximiliana Long".into());
    let (rules, bots) = (ArenaRules::preset("melee").unwrap(), vec![ArenaBotKind::HunterEasy]);
    let length = rules.config().start.length;
    player.app.launch_match(Lineup { rules, seed: Some(1), people: 1, bots });
    let screen = screen(&player);
    assert_eq!(screen.matches(&format!("○○○ {length}")).count(), 4, "{screen}");
}

#[test]
fn the_games_for_people_fit_80x23_with_square_cells() {
    for preset in ["duel", "melee", "trails"] {
        let mut player = Player::in_match(preset, &[], 2);
        let (app, rules) = (&resize(&mut player, 80, 23).app, ArenaRules::preset(preset).unwrap());
        assert_eq!(app.context.layout(rules.board(), None, &app.theme()).unwrap().cell, WIDE);
        assert!(
            ["Press Space", "arrows", "WASD"].iter().all(|word| screen(&player).contains(word))
        );
    }
}

#[test]
fn each_of_sixteen_snakes_wears_its_mark_in_every_theme_and_cell() {
    let rules = ["snakes=16", "width=36", "height=32", "food.min=0"];
    let mut player = Player::in_match("melee", &rules, 1);
    player.types(" ").wait(2100);
    for (theme, unicode) in THEMES.iter().flat_map(|&theme| [(theme, true), (theme, false)]) {
        for (cells, columns, rows) in [
            (Cells::Half, 80, 40),
            (Cells::Narrow, 80, 40),
            (Cells::Wide, 80, 40),
            (Cells::Auto, 120, 52),
            (Cells::Auto, 200, 90),
        ] {
            let context = &mut player.app.context;
            (context.options.theme, context.options.cells) = (Some(theme), cells);
            (context.options.abilities.unicode, context.size) = (unicode, Size::new(columns, rows));
            let Screen::Versus(versus) = &player.app.screen else { panic!("not in a match") };
            let (context, buffer) = (&player.app.context, draw(&player.app));
            let scene = versus.scene(context);
            let layout = context.layout(scene.board, None, &player.app.theme()).unwrap();
            for (seat, snake) in scene.snakes.iter().enumerate() {
                let (y, columns) =
                    (layout.place(snake.body[0]).1, layout.area.left()..layout.area.right());
                let is_marked =
                    columns.into_iter().any(|x| buffer[(x, y)].symbol() == seat_mark(seat));
                assert!(is_marked, "{seat} in {} {cells:?} {rows}", theme.name);
            }
            assert!(unicode || screen(&player).is_ascii());
        }
    }
}

#[test]
fn the_players_are_told_when_tails_stop() {
    let mut player = Player::in_match("duel", &["trails_after=5"], 2);
    assert!(screen(&player).contains("Tails stop after 5 turns"));
    assert!(screen(player.types(" ").wait(2100 + 2 * 130)).contains("Tails stop in 3"));
    assert!(screen(player.wait(3 * 130)).contains("Tails have stopped"));
}
