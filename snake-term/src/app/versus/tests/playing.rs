//! Tests how a match is played: its start, the moves of people and bots, and its end.

use ratatui::layout::Size;
use snake_core::Direction::*;
use snake_core::StopReason;
use snake_core::arena::Arena;

use super::{COUNTDOWN, TURN, UNTIL_ROUND_END};
use crate::app::clock::Phase;
use crate::app::tests::Player;
use crate::app::{Answer, Input, Key, Playback, Screen};
use crate::profile::{Control, Keys};

#[test]
fn space_starts_a_round_after_a_countdown_in_which_each_head_is_named() {
    let mut player = Player::in_match("melee", &[], 2);
    player.steer(&[Up]).wait(UNTIL_ROUND_END);
    assert_eq!(player.app.deadline(), None);

    player.types(" ").wait(COUNTDOWN - 1);
    let scene = player.versus().scene(&player.app.context);
    let names: Vec<_> = scene.snakes.iter().filter_map(|snake| snake.callout.clone()).collect();
    assert_eq!(names, ["Player 1: arrows .", "Player 2: WASD .", "greedy 3", "greedy 4"]);
    assert_eq!(player.wait(TURN).arena().turn(), 0);
    assert_eq!(player.wait(1).arena().turn(), 1);
}

#[test]
fn each_person_has_their_own_keys_and_queue_of_turns() {
    let mut player = Player::in_match("duel", &["start.heading=right"], 2);
    let first_back = player.arena().snake(0).heading().unwrap().opposite();
    let second_back = player.arena().snake(1).heading().unwrap().opposite();
    let second_back_key = if second_back == Left { "a" } else { "d" };
    player.begin().steer(&[Up]).types("S");
    player.steer(&[first_back]).types(second_back_key).wait(2 * TURN);
    let moves = [[Some(Up), Some(first_back)], [Some(Down), Some(second_back)]];
    assert_eq!(player.versus().round.replay.moves, moves);
}

#[test]
fn a_person_who_plays_alone_has_both_sets_of_keys() {
    let mut player = Player::in_match("duel", &[], 1);
    player.begin().types("w").steer(&[Left]).wait(2 * TURN);
    assert_eq!(player.versus().round.replay.moves[0], [Some(Up), Some(Left)]);
}

#[test]
fn the_keys_of_both_people_can_be_rebound() {
    let bindings = [(Control::Steer(Up), "z".into()), (Control::Arrow(Down), "s".into())];
    let (keys, _) = Keys::from_bindings(&bindings);
    assert_eq!(keys.of_person(1), "ZAJD");

    let mut player = Player::in_match("duel", &[], 2);
    player.app.context.profile.settings.keys = keys;
    player.begin().types("wzs").wait(TURN);
    assert_eq!(player.versus().round.replay.moves, [[Some(Down)], [Some(Up)]]);
}

#[test]
fn a_match_is_first_to_three_and_a_draw_counts_for_nobody() {
    let mut player = Player::in_match("duel", &[], 2);
    player.begin().wait(UNTIL_ROUND_END);
    assert_eq!(player.panel()[0], "A draw");
    for title in ["Player 2 wins round 2", "Player 2 wins round 3", "Player 2 wins the match!"] {
        player.begin().steer(&[Up]).wait(UNTIL_ROUND_END);
        assert_eq!(player.panel()[..2], [title, "Player 1 ran into the edge."]);
        let arena = player.take_recorded().unwrap().verify().unwrap();
        assert_eq!(arena.winner(), Some(1));
        assert_eq!(player.app.deadline(), None);
    }

    let new_match = player.begin().versus();
    assert_eq!(new_match.round_number, 1);
    assert_eq!(new_match.wins, [0, 0]);
}

#[test]
fn a_bots_answer_counts_only_for_its_own_turn() {
    let mut player = Player::in_match("duel", &["wrap=both"], 1);
    let answer = Answer { direction: Down, ..player.take_answers()[0] };
    player.app.receive_answer(answer);
    player.begin().wait(TURN);
    assert_eq!(player.arena().snake(1).heading(), Some(Down));

    player.app.receive_answer(answer);
    assert_eq!(player.versus().answers, [None, None]);
}

#[test]
fn a_bot_that_is_late_makes_a_safe_move() {
    let mut player = Player::in_match("duel", &[], 0);
    player.wait(COUNTDOWN + 40 * TURN);
    assert_eq!(player.arena().turn(), 40);
    assert_eq!(player.arena().living().len(), 2);
}

#[test]
fn bots_that_are_sped_up_are_waited_for() {
    let mut player = Player::in_match("duel", &[], 0);
    player.types("+").wait(COUNTDOWN + 1000);
    assert_eq!(player.arena().turn(), 0);
    for answer in player.take_answers() {
        player.app.receive_answer(answer);
    }
    assert_eq!(player.wait(1000).arena().turn(), 1);
}

#[test]
fn a_round_ends_with_its_last_person() {
    let mut player = Player::in_match("melee", &[], 1);
    player.begin().steer(&[Up]).wait(UNTIL_ROUND_END);
    let replay = player.take_recorded().unwrap();
    let arena = replay.verify().unwrap();
    assert_eq!(arena.snake(0).fate().unwrap().turn, arena.turn());
    assert_eq!(arena.living().len(), 3);
    assert_eq!(replay.stopped, Some(StopReason::PeopleOut));
    assert!(player.versus().wins.contains(&1));
    assert_eq!(player.app.deadline(), None);
}

#[test]
fn a_match_pauses_and_restarts_as_a_lone_game_does() {
    for input in [Input::Resize(Size::new(100, 30)), Input::LookedAway, Input::Key(Key::Esc)] {
        let mut player = Player::in_match("duel", &[], 2);
        player.begin().wait(TURN).send(input).types("w").wait(UNTIL_ROUND_END);
        assert_eq!(player.app.deadline(), None);
        player.begin().wait(TURN);
        assert_eq!(player.arena().turn(), 2);

        let given_up = player.types("rr").take_recorded().unwrap();
        assert_eq!(given_up.verify().unwrap().turn(), 2);
        assert_eq!(player.versus().clock.phase, Phase::Waiting);
    }
}

#[test]
fn two_people_need_the_whole_board() {
    for (people, turns_played) in [(1, 1), (2, 0)] {
        let mut player = Player::in_match("duel", &["width=200"], people);
        player.begin().wait(TURN);
        assert_eq!(player.arena().turn(), turns_played);
    }
}

fn arena_in_viewer(player: &Player) -> &Arena {
    let Screen::Viewer(viewer) = &player.app.screen else { panic!("not in the viewer") };
    let Playback::Arena(round) = &viewer.playback else { panic!("not a round") };
    &round.arena
}

#[test]
fn the_viewer_seeks_in_a_round() {
    let mut player = Player::in_match("duel", &[], 1);
    let end = player.begin().wait(UNTIL_ROUND_END).arena().clone();
    player.types("v").wait(3 * TURN);
    assert_eq!(arena_in_viewer(&player).turn(), 3);
    player.press(Key::End);
    assert_eq!(arena_in_viewer(&player), &end);
    player.steer(&[Left, Left, Right]);
    assert_eq!(arena_in_viewer(&player).turn(), end.turn() - 1);
}

#[test]
fn the_menu_chooses_the_game_the_players_and_the_bot() {
    let mut player = Player::at_menu();
    player.point_at("Versus").types("\n");
    for label in ["Game", "Who plays", "How strong"] {
        player.point_at(label).steer(&[Right]);
    }
    let bot = player.app.context.profile.settings.versus.bot.name();
    player.types("\n");
    assert_eq!(player.versus().round.replay.players, ["Player 1", "Player 2", bot, bot]);
}
