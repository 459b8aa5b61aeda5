//! Tests how a game of one snake looks: its status, its panel, its body and its effects.

use insta::assert_snapshot;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::{Point, Preset};

use super::*;
use crate::app::tests::short_replay;
use crate::app::{Key, Setup};
use crate::theme::Theme;

#[test]
fn a_win_shows_its_stars_and_the_par_unless_it_had_help() {
    let garden = &Preset::levels()[0];
    let mut player = Player::playing("garden", &[]);
    assert_shows(&player, garden.summary());

    player.plays_well();
    assert_shows(
        &player,
        &format!("★★★  Three stars take {} steps or fewer.", garden.par().unwrap()),
    );
    assert_shows(&player, "Enter next level");

    player.types(" ").press(Key::Tab).wait(60_000);
    assert_shows(&player, "Won in");
    assert_lacks(&player, "Three stars");
}

#[test]
fn a_crash_shows_its_place_and_its_cause_and_its_command_is_a_key_away() {
    let mut player = Player::playing("garden", &[]);
    assert_snapshot!(screen(player.steer(&[Up, Left]).wait(3000)));
    assert_shows(player.types("?"), "snake-term --rules garden --seed 1");
}

#[test]
fn a_game_says_that_it_is_unranked_as_soon_as_it_has_help() {
    let mut player = Player::playing("classic", &[]);
    assert_lacks(&player, "Unranked");
    assert_lacks(&player, "Food");
    assert_shows(player.press(Key::Tab), "Unranked");
}

#[test]
fn two_cells_of_a_long_snake_are_joined_exactly_where_the_body_goes() {
    let mut player = Player::playing("classic", &[]);
    turn_motion_off(&mut player);
    player.press(Key::Tab).wait(400_000);
    assert!(player.game().length() > 150);

    for theme in ["default", "colour-blind", "trek", "rush", "orchard"] {
        player.app.context.options.theme = Some(Theme::named(theme).unwrap());
        for (columns, rows) in [(120, 35), (200, 55)] {
            assert_gaps_follow_the_body(resize(&mut player, columns, rows));
        }
        if theme != "orchard" {
            assert_seams_follow_the_body(resize(&mut player, 80, 24));
        }
    }
}

fn assert_seams_follow_the_body(player: &Player) {
    let layout = layout(player);
    let buffer = draw(&player.app);
    let body: Vec<_> = player.game().body().collect();
    for (index, &cell) in body.iter().enumerate().skip(1) {
        let touches_a_coil = |side| {
            let neighbour = body.iter().position(|&other| other == cell.toward(side));
            neighbour.is_some_and(|neighbour| neighbour.abs_diff(index) > 1)
        };
        let character = &buffer[layout.cell_position(cell)];
        assert_eq!(character.symbol() == "▏", touches_a_coil(Left), "{cell}");
        let is_underlined = character.modifier.contains(Modifier::UNDERLINED);
        assert_eq!(is_underlined, touches_a_coil(Down), "{cell}");
    }
}

fn assert_gaps_follow_the_body(player: &Player) {
    let layout = layout(player);
    let buffer = draw(&player.app);
    // The cells at the ends are left out, because the head is wider and the tail is thinner.
    let mut cells: Vec<_> = player.game().body().enumerate().collect();
    cells.truncate(cells.len() - 3);
    cells.retain(|(_, cell)| cell.distance(player.game().head()) > 2);

    for &(index, cell) in &cells {
        for &(other_index, other) in &cells {
            let Some(gap) = gap_between(cell, other, &layout) else { continue };
            let follow_each_other = index.abs_diff(other_index) == 1;
            let is_joined = is_painted(gap, &buffer, &layout, &player.app.theme());
            assert_eq!(is_joined, follow_each_other, "{cell} to {other} in {}", buffer.area);
        }
    }
}

/// Returns a pixel of the gap between a cell and its neighbour on the right or below.
fn gap_between(cell: Point, neighbour: Point, layout: &Layout) -> Option<Point> {
    let corner = layout.corner(cell);
    let middle = layout.middle(corner);
    let last_pixel = i32::from(layout.cell.width) - 1;
    if neighbour == cell.toward(Right) {
        Some(Point::new(corner.x + last_pixel, middle.y))
    } else if neighbour == cell.toward(Down) {
        Some(Point::new(middle.x, corner.y + last_pixel))
    } else {
        None
    }
}

fn is_painted(pixel: Point, buffer: &Buffer, layout: &Layout, theme: &Theme) -> bool {
    let character = &buffer[layout.pixel_position(pixel).unwrap()];
    let half_block = if pixel.y % 2 == 0 { "▀" } else { "▄" };
    let is_foreground = ["█", half_block].contains(&character.symbol());
    let colour = if is_foreground { character.fg } else { character.bg };
    let is_floor = theme.floor.iter().any(|floor| theme.text.patch(*floor).bg == Some(colour));
    !is_floor && colour != Color::Reset
}

#[test]
fn in_wide_cells_the_head_has_eyes_that_look_ahead_and_it_stays_in_its_cell() {
    let mut player = Player::playing("classic", &[]);
    turn_motion_off(&mut player);
    let face = player.app.theme().face;
    for (direction, eyes) in [(Right, "◑◑"), (Up, "◓◓"), (Left, "◐◐"), (Down, "◒◒")]
    {
        assert_shows(player.steer(&[direction]).wait(240), eyes);
        let buffer = draw(&player.app);
        let head = layout(&player).cell_position(player.game().head());
        let has_face = |&at: &Position| buffer[at].fg == face || buffer[at].bg == face;
        let face_positions: Vec<_> = buffer.area.positions().filter(has_face).collect();
        assert_eq!(face_positions, [head, Position::new(head.x + 1, head.y)]);
    }
}

#[test]
fn a_ghost_has_a_head_and_a_name_in_every_look() {
    let mut ghost = short_replay();
    ghost.player = Some("Grace".into());
    let mut player = Player::with(Setup::race(ghost));
    turn_motion_off(&mut player);
    player.steer(&[Down]).wait(4 * 120);
    in_every_look(&mut player, WINDOWS, |player, look| {
        assert!(screen(player).contains("Grace"), "{look}");
        let layout = layout(player);
        let buffer = draw(&player.app);
        // The ghost has gone four steps straight up, from where the player went down.
        let head = Point::new(player.game().head().x, player.game().head().y - 8);
        let neck = head.toward(Down).toward(Down);
        let head_symbols = symbols_in(head, &buffer, &layout);
        assert_ne!(head_symbols.trim(), "", "{look}");
        assert_ne!(head_symbols, symbols_in(neck, &buffer, &layout), "{look}");
    });
}

/// Returns the rightmost column that has the colour of the face.
fn column_of_the_nose(player: &Player) -> u16 {
    let buffer = draw(&player.app);
    let face = player.app.theme().face;
    let face_positions = buffer.area.positions().filter(|&at| buffer[at].fg == face);
    face_positions.map(|at| at.x).max().unwrap()
}

#[test]
fn the_head_moves_in_the_first_frame_of_a_step_and_glides_on_in_each() {
    let mut player = Player::playing("classic", &[]);
    // The first step comes after 120 ms.
    resize(&mut player, 200, 55).steer(&[Right]).wait(119);
    let start = column_of_the_nose(&player);
    let mut distances = Vec::new();
    for ms in [1, 24, 24, 24, 24, 24] {
        distances.push(column_of_the_nose(player.wait(ms)) - start);
    }
    assert_eq!(distances, [1, 2, 3, 4, 5, 6]);
}

#[test]
fn an_effect_takes_only_empty_places_and_none_in_line_with_the_head() {
    let mut player = Player::playing("classic", &["food.script=[[16,10],[17,9]]"]);
    player.steer(&[Right]).wait(120);
    let flecks: Vec<_> = screen(&player).lines().map(|line| line.matches('*').count()).collect();
    // In the row above the head, the next food leaves room for only one fleck.
    assert_eq!(flecks[11..14], [1, 0, 2]);
    assert_shows(&player, "▆▆");
    assert_lacks(player.types("p"), "*");
}

#[test]
fn a_crash_in_large_cells_is_marked_and_leaves_the_head_whole() {
    let mut player = Player::playing("classic", &["start.length=8"]);
    turn_motion_off(&mut player);
    resize(&mut player, 200, 55).steer(&[Up, Left, Down]).wait(360);
    assert_shows(&player, "><");

    let layout = layout(&player);
    let buffer = draw(&player.app);
    let head = layout.cell_position(player.game().head());
    let crash_colour = player.app.theme().crash.style.fg.unwrap();
    let mut rows = layout.area.top()..layout.area.bottom();
    let first_crash_row = rows.find(|&y| buffer[(head.x, y)].fg == crash_colour).unwrap();
    assert!(first_crash_row > head.y + 1);
}
