//! Uses the editor as a person would, with keys and the mouse.

use ratatui::layout::{Position, Size};
use snake_core::formats::RuleLayers;
use snake_core::{Config, Direction, Preset, StartAt, Twist, Wrap};

use super::*;
use crate::app::tests::{Player, every_key};
use crate::app::{Effect, Input, Key, Mouse, Screen};
use crate::profile::Playable;
use crate::view;

/// Opens the editor on a map, with a goal of 3.
fn editing(map: &str) -> Player {
    let mut config = LevelFile::blank().config;
    config.set_map(map.parse().unwrap());
    config.goal.score = Some(3);
    opened(config)
}

fn opened(config: Config) -> Player {
    let mut player = Player::at_menu();
    player.app.launch_editor(LevelFile::unsaved(config));
    player
}

const ROOM: &str = ".......\n.>.....\n.......\n.......\n.......";

impl Player {
    fn editor(&self) -> &Editor {
        let Screen::Editor(editor) = &self.app.screen else { panic!("not in the editor") };
        editor
    }

    fn go_to(&mut self, x: i32, y: i32) -> &mut Self {
        let cursor = self.editor().cursor;
        let sideways = if x < cursor.x { Direction::Left } else { Direction::Right };
        let upright = if y < cursor.y { Direction::Up } else { Direction::Down };
        self.steer(&vec![sideways; x.abs_diff(cursor.x) as usize]);
        self.steer(&vec![upright; y.abs_diff(cursor.y) as usize])
    }

    fn mouse(&mut self, x: u16, y: u16, is_drag: bool, is_right_button: bool) -> &mut Self {
        let Viewport { board, cell_size, .. } = self.editor().viewport(self.app.context.size);
        let at = Position::new(board.x + x * cell_size.width + 1, board.y + y * cell_size.height);
        self.send(Input::Mouse(Mouse { at, is_drag, is_right_button }))
    }

    fn choose_setting(&mut self, setting: Setting) -> &mut Self {
        let index = Setting::all().iter().position(|&other| other == setting).unwrap();
        self.press(Key::Home).steer(&vec![Direction::Down; index])
    }

    fn map(&self) -> String {
        self.editor().config.map.as_ref().unwrap().to_string().trim_end().into()
    }

    fn message(&self) -> String {
        self.editor().message(false).0
    }

    fn kept_levels(&mut self) -> Vec<Config> {
        let kept = self.app.take_effects().into_iter().filter_map(|effect| match effect {
            Effect::KeepUnsavedLevel(file) => Some(file.config),
            _ => None,
        });
        kept.collect()
    }
}

#[test]
fn lines_and_mirrors_paint_walls_but_never_over_the_start() {
    let mut player = editing(ROOM);
    player.types("mmm").go_to(0, 0).types("l").go_to(2, 2).types(" ");
    let painted = "#.....#\n.>...#.\n..#.#..\n.#...#.\n#.....#";
    assert_eq!(player.map(), painted);
    assert_eq!(player.types("u").map(), ROOM);
    assert!(!player.editor().has_changes());
    assert_eq!(player.types("r").map(), painted);
}

#[test]
fn a_drag_fills_its_gaps_and_is_undone_at_once() {
    let mut player = editing(ROOM);
    player.mouse(0, 3, false, false).mouse(3, 3, true, false).mouse(9, 3, true, false);
    assert!(player.map().contains("#######"));
    assert!(player.message().contains("7 cells marked x are sealed off"));
    player.mouse(2, 3, false, true);
    assert!(player.map().contains("##.####"));
    assert!(player.message().contains("No problems"));
    assert!(player.types("u").map().contains("#######"));
    assert_eq!(player.types("u").map(), ROOM);
}

#[test]
fn portals_come_and_go_in_pairs() {
    let mut player = editing(ROOM);
    player.types("3").go_to(1, 3).types(" ").go_to(2, 3).types(" ");
    assert!(player.message().ends_with("Move them apart."), "{}", player.message());
    assert!(player.types("t").message().starts_with("It cannot be played yet."));
    assert_eq!(player.press(Key::Backspace).map(), ROOM);
    player.types(" ").go_to(5, 1).types(" ");
    assert_eq!(player.map(), ".......\n.>...1.\n.......\n..1....\n.......");
    player.press(Key::Tab).choose_setting(Setting::Width).types("5\n");
    assert_eq!(player.map(), ".....\n.>...\n.....\n.....\n.....");
}

#[test]
fn a_start_moves_and_turns_and_a_second_one_makes_a_level_for_versus() {
    let mut player = editing(ROOM);
    player.types("4").go_to(3, 4).types("  ");
    assert!(player.map().ends_with("\n...v..."));
    assert!(player.message().contains("way blocked"));
    player.types("  5").go_to(6, 0).types(" ");
    player.press(Key::Tab).choose_setting(Setting::Goal).steer(&[Direction::Right]);
    assert!(player.message().contains("Versus, which has no goal"));
    player.steer(&[Direction::Left]).press(Key::Esc);
    assert!(matches!(player.editor().check.playable, Some(Playable::Versus(_))));
    assert!(matches!(player.types("t").app.screen, Screen::Versus(_)));
}

#[test]
fn painting_leaves_a_start_at_the_centre_as_it_is() {
    let mut player = opened(Config::default());
    player.go_to(0, 0).types(" ");
    assert_eq!(player.editor().config.start.at, StartAt::Centre);
    assert!(player.map().starts_with("#."));
}

#[test]
fn the_settings_reach_the_rules_and_their_code() {
    let mut player = editing(ROOM);
    player.press(Key::Tab).types("Quiet pond\n");
    player.choose_setting(Setting::Advice).types("go slowly");
    for setting in [Setting::Edges, Setting::Speed, Setting::Goal, Setting::Twist(Twist::Zen)] {
        player.choose_setting(setting).steer(&[Direction::Right]);
    }
    player.choose_setting(Setting::Target).types("9\n").press(Key::Esc).types("c");
    let Mode::Code(code) = &player.editor().mode else { panic!("no code") };
    assert!(code.len() < 200);
    let rules = RuleLayers::from_code(code).unwrap().build().unwrap();
    let config = rules.config();
    assert_eq!((&*config.name, &*config.advice), ("Quiet pond", "go slowly"));
    assert_eq!((config.wrap, config.speed.ms, config.harmless), (Wrap::Horizontal, 90, true));
    assert_eq!((config.goal.score, config.goal.length), (None, Some(9)));
}

#[test]
fn the_solver_sets_a_par_which_a_change_to_the_map_outdates() {
    let mut player = editing(ROOM);
    player.types("p").wait(0);
    assert!(player.message().starts_with("The solver won 21 of 21 games."));
    let par = player.editor().config.par.unwrap();
    assert!((10..=30).contains(&par), "{par}");
    assert_eq!(player.app.deadline(), None);
    assert!(player.go_to(6, 4).types(" ").message().contains("changed since its par"));
    assert!(player.types("u").message().contains("No problems"));
}

#[test]
fn a_level_with_a_par_earns_stars_but_not_in_a_test() {
    let mut player = editing(ROOM);
    player.types("p").wait(0);
    let rules = player.editor().config.clone().validate().unwrap();
    player.types("t").plays_well();
    let effects = player.app.take_effects();
    assert!(
        !effects.iter().any(|effect| matches!(effect, Effect::Finish { .. } | Effect::Record(_)))
    );
    player.press(Key::Esc).editor();

    let mut player = Player::with(crate::app::Setup::new(rules));
    player.app.context.options.name = Some("Ann".into());
    let screen = format!("{:?}", view::draw(&player.plays_well().app));
    assert!(screen.contains("Three stars take"), "{screen}");
}

#[test]
fn changes_are_kept_however_the_program_ends() {
    let mut player = editing(ROOM);
    player.app.keep_all_work();
    assert_eq!(player.kept_levels(), []);

    player.types(" q");
    assert!(!player.has_quit() && player.message().starts_with("Save your changes"));
    let changed = player.press(Key::Esc).editor().config.clone();
    player.types("tq").app.keep_all_work();
    assert_eq!(player.kept_levels(), [changed]);
}

#[test]
fn the_editor_stays_open_if_saving_fails() {
    let mut player = editing(ROOM);
    player.types(" qy").app.finish_saving_level(Err("the disk is full".into()));
    assert!(!player.has_quit());
    assert_eq!(player.message(), "Not saved: the disk is full");
    assert!(player.types("qn").has_quit());
    player.app.keep_all_work();
    assert_eq!(player.kept_levels(), []);
}

#[test]
fn no_keys_break_the_editor_or_its_drawing_in_any_window() {
    let mut keys: Vec<Key> =
        every_key().filter(|key| !matches!(key, Key::Char('A'..='Z'))).collect();
    keys.retain(|key| !matches!(key, Key::Char('t' | 'q' | 'n')));
    keys.extend(Direction::ALL.map(Key::Arrow).repeat(8));
    keys.extend([Key::Char(' '), Key::Tab, Key::Enter].repeat(5));
    for (name, width, height) in
        [("vaults", 80, 24), ("rush", 40, 12), ("trek", 21, 5), ("garden", 1, 1)]
    {
        let mut player = opened(LevelFile::copy_of(Preset::find(name).unwrap().config()).config);
        player.send(Input::Resize(Size::new(width, height)));
        for _ in 0..600 {
            let key = keys[player.app.context.random_number() as usize % keys.len()];
            view::draw(&player.press(key).app);
            let editor = player.editor();
            assert_eq!(editor.drawing.width(), editor.config.width);
            assert!(editor.drawing.tile(editor.cursor).is_some());
        }
    }
}

#[test]
fn the_menu_plays_and_keeps_a_code_that_a_chat_has_wrapped() {
    let config = editing(ROOM).editor().config.clone();
    let code = snake_core::formats::write_code(&config).unwrap();
    let (first, second) = code.split_at(20);
    let mut player = Player::at_menu();
    player.point_at("Levels").types("\n").point_at("Paste a code").types("\n");
    player.types(&format!("{first}\n"));
    assert!(player.app.context.warnings[0].contains("damaged or cut short"));
    player.types(&format!("> {second}\n"));
    assert_eq!(player.game().rules(), &config.validate().unwrap());
    assert!(player.app.take_effects().iter().any(|effect| matches!(effect, Effect::AddLevel(_))));
}
