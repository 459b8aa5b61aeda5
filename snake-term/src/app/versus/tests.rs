use ratatui::layout::Size;
use snake_core::Direction::*;
use snake_core::arena::{Arena, ArenaReplay};

use super::*;
use crate::app::tests::Player;
use crate::app::{Input, Key, Screen, Tape};
use crate::profile::{Control, Keys};

const COUNTDOWN: u64 = 2100;
const TURN: u64 = 130;

impl Player {
    fn versus(&self) -> &Versus {
        let Screen::Versus(versus) = &self.app.screen else { panic!("not in a match") };
        versus
    }

    fn arena(&self) -> &Arena {
        &self.versus().round.arena
    }

    fn begin(&mut self) -> &mut Self {
        self.types(" ").wait(COUNTDOWN)
    }

    fn panel(&self) -> Vec<String> {
        let panel = self.versus().status(&self.app.context, false).panel;
        panel.into_iter().map(|(line, _)| line).collect()
    }

    fn recorded(&mut self) -> Option<ArenaReplay> {
        self.app.take_effects().into_iter().rev().find_map(|effect| match effect {
            Effect::RecordRound(replay) => Some(*replay),
            _ => None,
        })
    }

    /// What the bots answer to the questions so far.
    fn answers(&mut self) -> Vec<Answer> {
        let answer = |effect| match effect {
            Effect::Ask(question) => Minds::default().answers(&question).collect(),
            _ => Vec::new(),
        };
        self.app.take_effects().into_iter().flat_map(answer).collect()
    }
}

#[test]
fn space_starts_a_round_after_a_countdown_in_which_each_head_is_named() {
    let mut player = Player::in_match("melee", &[], 2);
    assert_eq!(player.steer(&[Up]).wait(9000).app.deadline(), None);
    player.types(" ").wait(COUNTDOWN - 1);
    let scene = player.versus().scene(&player.app.context);
    let names: Vec<_> = scene.snakes.iter().flat_map(|snake| snake.callout.clone()).collect();
    assert_eq!(names, ["Player 1: arrows .", "Player 2: WASD .", "greedy 3", "greedy 4"]);
    assert_eq!([TURN, 1].map(|ms| player.wait(ms).arena().turn()), [0, 1]);
}

#[test]
fn each_person_has_keys_and_a_queue_and_a_lone_one_has_both_sets() {
    let mut player = Player::in_match("duel", &["start.heading=right"], 2);
    let [first, second] = [0, 1].map(|seat| player.arena().snake(seat).heading().unwrap());
    let back = if second == Right { "a" } else { "d" };
    player.begin().steer(&[Up]).types("S").steer(&[first.opposite()]).types(back).wait(2 * TURN);
    let moves = [[Up, first.opposite()], [Down, second.opposite()]].map(|ways| ways.map(Some));
    assert_eq!(player.versus().round.replay.moves, moves);

    let mut player = Player::in_match("duel", &[], 1);
    player.begin().types("w").steer(&[Left]).wait(2 * TURN);
    assert_eq!(player.versus().round.replay.moves[0], [Some(Up), Some(Left)]);
}

#[test]
fn the_keys_of_both_people_can_be_rebound() {
    let mut player = Player::in_match("duel", &[], 2);
    let own = [(Control::Steer(Up), "z".into()), (Control::Arrow(Down), "s".into())];
    let keys = Keys::from_bindings(&own).0;
    assert_eq!(keys.of_person(1), "ZAJD");
    player.app.context.profile.settings.keys = keys;
    player.begin().types("wzs").wait(TURN);
    assert_eq!(player.versus().round.replay.moves, [[Some(Down)], [Some(Up)]]);
}

#[test]
fn a_match_is_first_to_three_and_a_draw_counts_for_nobody() {
    let mut player = Player::in_match("duel", &[], 2);
    assert_eq!(player.begin().wait(9000).panel()[0], "A draw");
    for title in ["Player 2 wins round 2", "Player 2 wins round 3", "Player 2 wins the match!"] {
        let panel = player.begin().steer(&[Up]).wait(9000).panel();
        assert_eq!(panel[..2], [title, "Player 1 ran into the edge."]);
        assert_eq!(player.recorded().unwrap().verify().unwrap().winner(), Some(1));
        assert_eq!(player.app.deadline(), None);
    }
    let again = player.begin().versus();
    assert_eq!((again.number, &again.wins[..]), (1, &[0, 0][..]));
}

#[test]
fn a_bot_is_obeyed_in_time_and_replaced_by_a_safe_move_when_late() {
    let mut player = Player::in_match("duel", &["wrap=both"], 1);
    let answer = Answer { direction: Down, ..player.answers()[0] };
    player.app.hear(answer);
    assert_eq!(player.begin().wait(TURN).arena().snake(1).heading(), Some(Down));
    // That answer is stale by now.
    player.app.hear(answer);
    assert_eq!(player.versus().answers, [None, None]);

    let mut player = Player::in_match("duel", &[], 0);
    assert_eq!(player.wait(COUNTDOWN + 40 * TURN).arena().turn(), 40);
    assert_eq!(player.arena().living().len(), 2);
}

#[test]
fn bots_that_are_sped_up_are_waited_for() {
    let mut player = Player::in_match("duel", &[], 0);
    assert_eq!(player.types("+").wait(COUNTDOWN + 1000).arena().turn(), 0);
    player.answers().into_iter().for_each(|answer| player.app.hear(answer));
    assert_eq!(player.wait(1000).arena().turn(), 1);
}

#[test]
fn a_round_ends_with_its_last_person() {
    let mut player = Player::in_match("melee", &[], 1);
    let replay = player.begin().steer(&[Up]).wait(9000).recorded().unwrap();
    let arena = replay.verify().unwrap();
    assert_eq!(arena.snake(0).fate().unwrap().turn, arena.turn());
    assert_eq!(
        (arena.living().len(), replay.stopped.clone()),
        (3, Some(snake_core::StopReason::PeopleOut))
    );
    assert!(player.versus().wins.contains(&1) && player.app.deadline().is_none());
}

#[test]
fn a_match_pauses_and_restarts_as_a_lone_game_does() {
    for input in [Input::Resize(Size::new(100, 30)), Input::LookedAway, Input::Key(Key::Esc)] {
        let mut player = Player::in_match("duel", &[], 2);
        assert_eq!(
            player.begin().wait(TURN).send(input).types("w").wait(9000).app.deadline(),
            None
        );
        assert_eq!(player.begin().wait(TURN).arena().turn(), 2);
        assert_eq!(player.types("rr").recorded().unwrap().verify().unwrap().turn(), 2);
        assert_eq!(player.versus().clock.phase, Phase::Waiting);
    }
}

#[test]
fn two_people_need_the_whole_board() {
    for (people, turns) in [(1, 1), (2, 0)] {
        let mut player = Player::in_match("duel", &["width=200"], people);
        assert_eq!(player.begin().wait(TURN).arena().turn(), turns);
    }
}

#[test]
fn the_viewer_seeks_in_a_round() {
    let mut player = Player::in_match("duel", &[], 1);
    let end = player.begin().wait(9000).arena().clone();
    let shown = |player: &mut Player| match &player.app.screen {
        Screen::Viewer(viewer) => match &viewer.tape {
            Tape::Arena(round) => round.arena.clone(),
            Tape::Lone { .. } => panic!("a lone game"),
        },
        _ => panic!("not in the viewer"),
    };
    assert_eq!(shown(player.types("v").wait(3 * TURN)).turn(), 3);
    assert_eq!(shown(player.press(Key::End)), end);
    assert_eq!(shown(player.steer(&[Left, Left, Right])).turn(), end.turn() - 1);
}

#[test]
fn the_menu_chooses_the_game_the_players_and_the_bot() {
    let mut player = Player::at_menu();
    player
        .point_at("Versus")
        .types("\n")
        .point_at("Game")
        .steer(&[Right, Down, Right, Down, Right]);
    let bot = player.app.context.profile.settings.versus.bot.name();
    assert_eq!(
        player.types("\n").versus().round.replay.players,
        ["Player 1", "Player 2", bot, bot]
    );
}

/// Plays a duel of two people until the second has won the first round.
fn after_one_round() -> Player {
    let mut player = Player::in_match("duel", &[], 2);
    player.begin().steer(&[Up]).wait(9000);
    assert_eq!(player.versus().wins, [0, 1]);
    player
}

fn has_quit(player: &mut Player) -> bool {
    player.app.take_effects().contains(&Effect::Quit)
}

#[test]
fn no_single_key_throws_away_a_match() {
    let moments: [fn(&mut Player); 7] = [
        |_| {},
        |player| _ = player.types(" "),
        |player| _ = player.types(" p"),
        |player| _ = player.begin().wait(TURN),
        |player| _ = player.begin().wait(TURN).types("p"),
        |player| _ = player.types("v"),
        |player| _ = player.send(Input::Resize(Size::new(20, 8))),
    ];
    let special_keys = [Key::Enter, Key::Esc, Key::Tab, Key::Backspace, Key::Home, Key::End];
    for (moment, reach) in moments.iter().enumerate() {
        for key in (' '..='~').map(Key::Char).chain(special_keys) {
            let mut player = after_one_round();
            reach(&mut player);
            assert!(!has_quit(player.press(key)), "{key:?} at moment {moment}");
            let mut screens = player.app.below.iter().chain([&player.app.screen]);
            let has_score =
                |screen: &Screen| matches!(screen, Screen::Versus(versus) if versus.wins == [0, 1]);
            assert!(screens.any(has_score), "{key:?} at moment {moment}");
        }
    }
}

#[test]
fn the_first_press_pauses_a_match_and_the_second_acts() {
    let mut player = after_one_round();
    assert_eq!(player.begin().wait(TURN).types("q").wait(9000).arena().turn(), 1);
    assert!(!has_quit(player.types("aqn")) && player.app.confirmation.is_none());
    assert_eq!(player.types("r").press(Key::Esc).versus().clock.phase, Phase::Paused);
    assert!(!has_quit(player.types("rq")));
    assert!(has_quit(player.types("q")));

    assert_eq!(after_one_round().types("rr").versus().wins, [0, 0]);
    assert_eq!(after_one_round().types("ry").versus().wins, [0, 0]);
    assert!(matches!(after_one_round().types("mm").app.screen, Screen::Menu(_)));
}

#[test]
fn quitting_asks_nothing_when_nobody_has_a_match_to_lose_or_by_ctrl_c() {
    assert!(has_quit(Player::in_match("duel", &[], 2).types("q")));
    assert!(has_quit(Player::in_match("duel", &[], 0).wait(COUNTDOWN + TURN).types("q")));
    assert!(has_quit(after_one_round().press(Key::Interrupt)));

    let mut player = after_one_round();
    while !player.versus().is_decided() {
        player.begin().steer(&[Up]);
        while !player.versus().clock.is_over() {
            player.wait(TURN);
        }
        assert!(!has_quit(player.types("q").press(Key::Esc).wait(9000)));
    }
    assert!(has_quit(player.types("q")));
}
