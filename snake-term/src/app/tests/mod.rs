//! The app, driven by keys and a pretend clock.

mod campaign;

use std::collections::HashSet;
use std::time::Duration;

use ratatui::layout::Size;
use snake_core::Direction::{self, *};
use snake_core::bots::{ArenaBotKind, Bot, BotKind};
use snake_core::formats::RuleLayers;
use snake_core::{Game, Point, Replay, Rules, Twist};
use time::{Date, Month};

use super::*;
use crate::layout::Cells;
use crate::profile::{Contest, Entry, Profile, daily, title_of};
use crate::theme::{Abilities, Colours};

pub struct Player {
    pub app: App,
    now: Duration,
}

fn layers(preset: &str, changes: &[&str]) -> RuleLayers {
    let mut layers = RuleLayers::from_preset(preset).unwrap();
    changes.iter().for_each(|change| layers.set(change).unwrap());
    layers
}

pub fn rules(preset: &str, changes: &[&str]) -> Rules {
    layers(preset, changes).build().unwrap()
}

impl Player {
    pub fn at_menu() -> Self {
        let abilities = Abilities { colours: Colours::Indexed, shuns_colour: false, unicode: true };
        let options = Options {
            theme: None,
            cells: Cells::Auto,
            name: None,
            login: None,
            is_muted: false,
            abilities,
        };
        let today = Date::from_calendar_date(2030, Month::January, 2).unwrap();
        let context = Context::new(Profile::default(), options, Size::new(80, 24), today, 1);
        Self { app: App::new(context), now: Duration::ZERO }
    }

    pub fn with(setup: Setup) -> Self {
        let mut player = Self::at_menu();
        player.app.launch_game(setup);
        player
    }

    pub fn playing(preset: &str, changes: &[&str]) -> Self {
        Self::with(Setup { seed: Some(1), ..Setup::new(rules(preset, changes)) })
    }

    /// The people have the first seats, and `greedy` the others.
    pub fn in_match(preset: &str, changes: &[&str], people: usize) -> Self {
        let rules = layers(preset, changes).build_arena(None).unwrap();
        let mut player = Self::at_menu();
        player.app.launch_match(Lineup {
            rules,
            seed: Some(1),
            people,
            bots: vec![ArenaBotKind::Greedy],
        });
        player
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.now);
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(Input::Key(key))
    }

    pub fn steer(&mut self, turns: &[Direction]) -> &mut Self {
        turns.iter().fold(self, |player, &turn| player.press(Key::Arrow(turn)))
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        text.chars()
            .fold(self, |player, c| player.press(if c == '\n' { Key::Enter } else { Key::Char(c) }))
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(ms);
        while let Some(due) = self.app.deadline().filter(|&due| due <= end) {
            self.app.tick(due);
        }
        self.now = end;
        self
    }

    /// Selects the row with this label, on the current page.
    pub fn point_at(&mut self, label: &str) -> &mut Self {
        let Screen::Menu(menu) = &self.app.screen else { panic!("not at the menu") };
        let rows = menu.rows(&self.app.context);
        let row = rows.iter().position(|row| row.label.trim() == label).unwrap();
        self.press(Key::Home).steer(&vec![Down; row])
    }

    pub fn game(&self) -> &Game {
        self.app.game().unwrap()
    }

    fn session(&self) -> &Session {
        let Screen::Session(session) = &self.app.screen else { panic!("not in a game") };
        session
    }

    fn phase(&self) -> Phase {
        self.session().phase()
    }

    /// Steers as `solver` would, key by key, until the game is over and takes keys again.
    pub fn plays_well(&mut self) -> &mut Self {
        let mut bot = BotKind::Solver.build(self.game().rules()).unwrap();
        bot.start(self.game().view(), self.game().bot_seed());
        while !self.game().is_over() {
            let (turn, interval) = (bot.choose(self.game().view()), self.game().interval());
            self.steer(&[turn]).wait(interval.as_millis() as u64);
        }
        self.wait(2000)
    }

    fn finished(&mut self) -> Vec<Replay> {
        let effects = self.app.take_effects().into_iter();
        effects
            .filter_map(|e| if let Effect::Finish(replay) = e { Some(replay) } else { None })
            .collect()
    }
}

#[test]
fn from_launch_to_moving_takes_two_keys() {
    let mut player = Player::at_menu();
    assert_eq!(player.types("\n").wait(5000).game().steps(), 0);
    assert_eq!(player.types("W").wait(120).game().head(), Point::new(15, 9));
}

#[test]
fn two_fast_turns_make_a_u_turn_and_never_a_reversal() {
    let mut player = Player::playing("classic", &[]);
    player.steer(&[Right]).wait(120).steer(&[Up, Left]).wait(240);
    assert_eq!((player.game().head(), player.game().end()), (Point::new(15, 9), None));
}

#[test]
fn queued_moves_stop_soon_after_typing_stops() {
    let mut player = Player::playing("classic", &[]);
    player.steer(&[Up, Right].repeat(10)).wait(6 * 120);
    assert_eq!(player.game().head(), Point::new(16, 5));
}

#[test]
fn a_pause_ends_on_a_direction_and_leaves_a_whole_interval_to_react() {
    let mut player = Player::playing("classic", &[]);
    player.steer(&[Right]).wait(230).press(Key::Esc).wait(9000);
    assert_eq!((player.phase(), player.app.deadline()), (Phase::Paused, None));
    assert_eq!(player.steer(&[Down]).wait(119).game().steps(), 1);
    assert_eq!(player.wait(1).game().head(), Point::new(16, 11));
}

#[test]
fn going_on_after_a_pause_counts_down_with_the_head_marked_unless_it_is_by_steering() {
    for key in [Key::Char('p'), Key::Char(' '), Key::Esc] {
        let mut player = Player::playing("classic", &[]);
        player.steer(&[Right]).wait(120).press(key).wait(5000).press(key);
        for beat in ["3", "2", "1"] {
            let scene = player.session().scene(&player.app.context);
            assert_eq!(scene.snakes[0].callout.as_deref(), Some(beat));
            assert_eq!(player.wait(400).game().steps(), 1);
        }
        assert_eq!(player.wait(120).game().steps(), 2);
        assert_eq!(player.press(key).press(key).steer(&[Up]).wait(120).game().steps(), 3);
    }
}

#[test]
fn hurrying_doubles_the_speed_until_a_turn_and_restarting_keeps_the_game_in_reach() {
    let mut player = Player::playing("classic", &[]);
    assert_eq!(player.steer(&[Right]).types("fff").wait(120 + 4 * 60).game().steps(), 5);
    assert_eq!(player.steer(&[Up]).wait(60 + 2 * 120).game().steps(), 8);
    let given_up = player.session().replay();
    assert_eq!(player.types("r").game(), &Game::new(&Rules::default(), 1));
    assert_eq!(player.app.take_effects(), [Effect::Record(given_up)]);
}

#[test]
fn motion_wakes_the_game_between_steps_unless_it_is_off_and_ends_by_itself() {
    for (is_still, wake) in [(false, 180), (true, 240)] {
        let mut player = Player::playing("classic", &[]);
        player.app.context.profile.settings.is_still = is_still;
        assert_eq!(player.steer(&[Up]).wait(120).app.deadline(), Some(Duration::from_millis(wake)));
        let crashed = player.wait(10 * 120).app.deadline();
        assert_eq!((crashed.is_none(), player.wait(500).app.deadline()), (is_still, None));
    }
}

#[test]
fn resizing_and_looking_away_pause_the_game() {
    for input in [Input::Resize(Size::new(100, 30)), Input::LookedAway] {
        let mut player = Player::playing("classic", &[]);
        assert_eq!(player.steer(&[Up]).wait(120).send(input).phase(), Phase::Paused);
    }
}

#[test]
fn a_game_that_cannot_be_shown_cannot_be_started() {
    let mut player = Player::playing("classic", &[]);
    player.send(Input::Resize(Size::new(20, 8))).steer(&[Up]).wait(1000);
    assert_eq!(player.game().steps(), 0);
    assert_eq!(
        player.send(Input::Resize(Size::new(40, 12))).steer(&[Up]).wait(120).game().steps(),
        1
    );
}

#[test]
fn late_ticks_cause_no_drift_and_a_stall_no_burst() {
    let mut player = Player::playing("arcade", &["food.min_distance=9", "start.heading=up"]);
    player.app.context.profile.settings.is_still = true;
    player.steer(&[Up]);
    for _ in 0..500 {
        player.app.tick(player.app.deadline().unwrap() + Duration::from_millis(7));
    }
    assert_eq!(
        (player.game().score(), player.app.deadline()),
        (0, Some(Duration::from_millis(501 * 140)))
    );
    player.app.tick(Duration::from_secs(900));
    assert_eq!(
        (player.game().steps(), player.app.deadline()),
        (501, Some(Duration::from_millis(900_140)))
    );
}

#[test]
fn mashed_keys_leave_the_crash_on_screen_and_a_given_seed_is_played_again() {
    let mut player = Player::playing("classic", &[]);
    player.steer(&[Up]).wait(11 * 120).types(" \nrye").wait(600).types("wasd").steer(&[Up]);
    assert!(player.game().is_over() && !player.app.take_effects().contains(&Effect::Quit));
    assert_eq!(player.types("Y").game(), &Game::new(&Rules::default(), 1));
}

#[test]
fn without_a_given_seed_each_game_has_a_new_one_that_is_short() {
    let mut player = Player::with(Setup::new(Rules::default()));
    let first = player.steer(&[Up]).wait(5000).game().seed();
    let second = player.types(" ").game().seed();
    assert!(first != second && first.max(second) < 1_000_000);
}

#[test]
fn the_autopilot_and_rewinding_mark_a_game_as_helped() {
    let mut player = Player::playing("classic", &[]);
    player.press(Key::Tab).wait(20_000);
    assert!(player.game().score() > 3);
    player.steer(&[Up]).wait(20_000);
    assert!(player.finished()[0].assisted && player.session().place.is_none());

    let mut player = Player::playing("classic", &[]);
    assert!(!player.steer(&[Up]).wait(5000).finished()[0].assisted);
    assert_eq!((player.types("b").game().steps(), player.phase()), (6, Phase::Paused));
    assert!(player.steer(&[Left]).wait(5000).finished()[0].assisted);
}

#[test]
fn continue_resumes_the_game_exactly() {
    let mut player = Player::playing("feast", &[]);
    let left = player.steer(&[Up, Right]).wait(2000).types("p").game().clone();
    assert!(player.types("m").app.game().is_none());
    assert_eq!(player.types("\n").game(), &left);
    assert_eq!(player.phase(), Phase::Paused);
    assert!(player.types("p").wait(61_200).app.context.profile.saved.is_empty());
}

#[test]
fn the_viewer_steps_jumps_and_changes_speed() {
    let mut player = Player::playing("classic", &[]);
    let end = player.steer(&[Up]).wait(5000).game().clone();
    assert_eq!(player.types("v").wait(3 * 120).types(" ").wait(999).game().steps(), 3);
    assert_eq!(player.steer(&[Right, Right, Left]).game().steps(), 4);
    assert_eq!(player.press(Key::End).game(), &end);
    assert_eq!(player.press(Key::Home).types("++ ").wait(120).game().steps(), 4);
    assert!(matches!(player.types("e").app.screen, Screen::Session(_)) && player.game().is_over());
}

#[test]
fn a_ghost_keeps_step_with_the_player() {
    let run = Player::playing("classic", &[]).steer(&[Up]).wait(5000).finished().remove(0);
    let mut player = Player::with(Setup::race(run.clone()));
    player.steer(&[Down]).wait(4 * 120);
    assert_eq!(player.session().ghost, Some(run.game_after(4)));
}

#[test]
fn the_daily_game_depends_on_the_date_alone() {
    let mut player = Player::at_menu();
    assert_eq!(
        player.point_at("Daily").types("\n").game(),
        &Game::new(&rules("arcade", &[]), 20_300_102)
    );
}

#[test]
fn the_solver_is_watched_filling_a_board_in_under_a_minute() {
    let mut player = Player::at_menu();
    // The eye can follow its start.
    assert!(
        (300..=600)
            .contains(&player.point_at("Watch the solver").types("\n").wait(5000).game().steps())
    );
    assert_eq!(player.wait(54_000).game().length(), 600);
    assert!(player.finished().is_empty());
}

#[test]
fn a_bot_starts_at_once_at_a_speed_worth_watching_unless_one_is_given() {
    let setup = Setup { bot: Some(BotKind::Greedy), ..Setup::new(Rules::default()) };
    assert_eq!(Player::with(setup.clone()).send(Input::LookedAway).wait(1200).game().steps(), 40);
    let arguments = Some(vec!["--set".into(), "speed.ms=120".into()]);
    assert_eq!(Player::with(Setup { arguments, ..setup }).wait(1200).game().steps(), 10);
}

#[test]
fn the_daily_game_has_a_table_of_its_own_a_streak_and_the_players_theme() {
    let mut player = Player::at_menu();
    let friday = player.app.context.today.replace_day(4).unwrap();
    player.app.context.today = friday;
    let game = player.point_at("Daily").types("\n").game().clone();
    assert_eq!((game.rules().name(), player.app.theme().name), ("trek", "default"));

    let scores = &mut player.app.context.profile.scores;
    for (day, score) in [(1, 9), (3, 0), (4, 7)] {
        let [player, date, replay] = Default::default();
        let entry = Entry { player, score, length: 3, steps: 50, date, replay };
        let day = friday.replace_day(day).unwrap();
        scores.add(Contest::of(&daily::rules(day), daily::seed(day), day), entry);
    }
    assert_eq!([4, 5, 6].map(|day| scores.streak(friday.replace_day(day).unwrap())), [2, 2, 0]);
    assert_eq!(scores.best(Contest::of(game.rules(), 1, friday)), 0);
    let shared = "Snake daily 2030-01-04 (trek): score 7 in 50 steps, streak 2";
    assert_eq!(scores.line_to_share(friday).unwrap(), shared);
}

#[test]
fn the_menu_offers_no_games_for_bots_and_a_board_that_fits() {
    let mut player = Player::at_menu();
    player.point_at("Preset").steer(&[Left]).point_at("Size").steer(&[Right]).types("\n");
    let (rules, board) = (player.game().rules(), player.game().board());
    assert_eq!((rules.name(), board.width(), board.height()), ("sprint", 38, 20));
}

#[test]
fn menu_choices_change_the_rules_and_the_command_spells_them() {
    let mut player = Player::at_menu();
    player.point_at("Speed").steer(&[Right]).point_at("Wrap").steer(&[Left]).types("\n");
    assert_eq!(player.game().rules(), &rules("classic", &["speed.ms=250", "wrap=both"]));
    let command = player.session().setup.command(7, "");
    assert_eq!(command, "snake-term --rules classic --set wrap=both --set speed.ms=250 --seed 7");
}

#[test]
fn the_name_and_the_keys_can_be_changed() {
    let mut player = Player::at_menu();
    player.point_at("Settings").types("\n\nquin\n").point_at("Key for up").types("\ni");
    assert_eq!(player.app.take_effects(), [Effect::SaveSettings, Effect::SaveSettings]);
    player.press(Key::Esc).point_at("Play").types("\nw").wait(120);
    assert_eq!(player.game().steps(), 0);
    assert_eq!(player.types("I").wait(9000).finished()[0].player.as_deref(), Some("quin"));
}

#[test]
fn the_bell_follows_the_look_the_setting_and_mute() {
    let rings = |preset, change: fn(&mut App)| {
        let mut player = Player::playing(preset, &[]);
        change(&mut player.app);
        player.press(Key::Tab).wait(20_000).app.take_effects().contains(&Effect::Bell)
    };
    assert!(rings("feast", |_| {}) && !rings("classic", |_| {}));
    assert!(rings("classic", |app| app.context.profile.settings.bell = crate::profile::Bell::On));
    assert!(!rings("feast", |app| app.context.options.is_muted = true));
}

fn selected(player: &Player) -> String {
    let Screen::Menu(menu) = &player.app.screen else { panic!("not at the menu") };
    menu.rows(&player.app.context)[menu.selected].label.trim().into()
}

#[test]
fn screens_close_in_turn_and_each_page_keeps_its_place() {
    let mut player = Player::at_menu();
    player.point_at("Levels").types("\n").point_at("2 pillars").types("\n");
    assert_eq!(selected(player.press(Key::Tab).wait(500).types("pm")), "2 pillars");
    // The saved game has put a row above it.
    assert_eq!(selected(player.press(Key::Esc).press(Key::Esc)), "Levels");
    assert_eq!(selected(player.press(Key::Home)), "Continue");
    assert!(!player.app.take_effects().contains(&Effect::Quit));
}

#[test]
fn leaving_the_last_screen_ends_the_program_but_esc_does_not() {
    let run = Player::playing("classic", &[]).steer(&[Up]).wait(5000).finished().remove(0);
    let mut player = Player::at_menu();
    player.app.launch_replay(run);
    assert_eq!(player.press(Key::Esc).press(Key::Esc).app.take_effects(), []);
    assert_eq!(player.types("e").app.take_effects(), [Effect::Quit]);
}

#[test]
fn each_set_of_rules_has_its_saved_game() {
    let mut player = Player::at_menu();
    let classic = player.types("\n").steer(&[Up]).wait(300).types("p").game().clone();
    player.types("m").point_at("Wrap").steer(&[Left]).types("\n").steer(&[Down]).wait(300);
    let wrapped = player.types("p").game().clone();
    assert_eq!(player.types("m").steer(&[Right]).types("\n").game(), &classic);
    assert_eq!(player.types("m").steer(&[Right]).types("\n").game(), &wrapped);
}

#[test]
fn a_key_taken_from_quit_steers_and_the_hints_name_another() {
    let mut player = Player::at_menu();
    player.point_at("Settings").types("\n").point_at("Key for up").types("\nq");
    assert_eq!(player.app.context.warnings, ["q is taken for up, so quit is on Ctrl-C"]);
    player.press(Key::Esc).point_at("Play").types("\nq").wait(120);
    assert_eq!(player.game().heading(), Some(Up));
    assert!(!player.app.take_effects().contains(&Effect::Quit));
    let hints = player.session().status(&player.app.context, true).below;
    assert_eq!(hints.0.last().unwrap().words[0].0, "Ctrl-C");
}

#[test]
fn every_mix_of_twists_can_be_chosen_and_is_other_rules() {
    let mut fingerprints = HashSet::new();
    for mix in 0..1 << Twist::ALL.len() {
        let is_on = |twist: &Twist| mix >> *twist as usize & 1 == 1;
        let mut player = Player::at_menu();
        player.point_at("Twists").types("\n");
        for twist in Twist::ALL {
            let presses = if is_on(twist) { "\n" } else { "\n\n" };
            player.point_at(twist.name()).types(presses);
        }
        let rules = player.point_at("Play").types("\n").game().rules();
        assert!(Twist::ALL.iter().all(|twist| twist.is_in(rules.config()) == is_on(twist)));
        assert!(fingerprints.insert(rules.fingerprint()));
        let title = title_of(rules);
        assert!(
            Twist::ALL.iter().all(|twist| title.contains(&format!(" +{twist}")) == is_on(twist))
        );
    }
}

#[test]
fn a_mix_that_cannot_be_played_names_the_twist_to_drop() {
    let mut player = Player::at_menu();
    let play = &mut player.app.context.profile.settings.play;
    (play.size, play.twists) = (Some("8x2".into()), [Twist::Zen, Twist::Portals].into());
    assert!(player.types("\n").app.game().is_none());
    assert!(player.app.context.warnings[0].starts_with("Switch portals off"));
}

/// Starts a game, and eats its first food.
fn with_a_score() -> Player {
    let mut player = Player::playing("classic", &["food.script=[[16,10],[0,0]]"]);
    assert_eq!(player.steer(&[Right]).wait(240).game().score(), 1);
    player
}

#[test]
fn restarting_a_game_that_has_a_score_pauses_and_asks_first() {
    let mut player = with_a_score();
    assert_eq!(player.types("r").wait(9000).game().steps(), 2);
    assert_eq!(player.steer(&[Up]).wait(120).game().steps(), 3);
    assert_eq!(player.types("r").game().score(), 1);
    assert_eq!(player.types("r").game().steps(), 0);

    // A game that is over has nothing more to lose.
    assert_eq!(with_a_score().wait(9000).types("r").game().steps(), 0);
}

#[test]
fn no_single_key_costs_a_game_its_score_or_its_ranking() {
    let special_keys = [Key::Enter, Key::Esc, Key::Tab, Key::Backspace, Key::Home, Key::End];
    for key in (' '..='~').map(Key::Char).chain(special_keys) {
        let mut player = with_a_score();
        player.press(key).wait(120);
        assert!(player.game().score() == 1 && !player.session().is_assisted(), "{key:?}");
    }
    assert!(with_a_score().press(Key::Tab).press(Key::Tab).session().is_on_autopilot());
}
