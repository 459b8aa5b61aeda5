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

/// Starts a melee, and waits until the only person has run into the edge.
fn with_the_person_out(changes: &[&str]) -> Player {
    let mut player = Player::in_match("melee", changes, 1);
    player.begin().steer(&[Up]);
    while player.arena().snake(0).fate().is_none() {
        player.wait(TURN);
    }
    assert_eq!(player.arena().living().len(), 3);
    player
}

#[test]
fn once_the_last_person_is_out_the_bots_play_the_round_out_quickly() {
    let mut player = with_the_person_out(&[]);
    let mut waited_ms = 0;
    while !player.versus().clock.is_over() {
        for answer in player.take_answers() {
            player.app.receive_answer(answer);
        }
        player.wait(16);
        waited_ms += 16;
    }
    assert!(waited_ms < player.arena().turn() * TURN / 4, "{waited_ms}");
    let winner = player.take_recorded().unwrap().verify().unwrap().winner().unwrap();
    assert_eq!(player.versus().wins[winner], 1);
    assert_eq!(player.versus().wins.iter().sum::<u32>(), 1);

    // The next round has the usual speed again.
    player.wait(1000).begin().wait(2 * TURN);
    assert_eq!(player.arena().turn(), 2);
}

#[test]
fn space_skips_to_the_end_of_the_round() {
    let mut player = with_the_person_out(&[]);
    let arena = player.types(" ").take_recorded().unwrap().verify().unwrap();
    assert!(arena.winner().is_some());
    assert!(player.panel()[0].ends_with("wins round 1"));
    assert_eq!(player.app.deadline(), None);
}

#[test]
fn bots_that_cannot_finish_and_are_equally_long_draw() {
    let mut player = with_the_person_out(&["food.min=0", "trails_after=none", "start.length=1"]);
    let replay = player.types(" ").take_recorded().unwrap();
    assert_eq!(replay.stopped, Some(StopReason::PeopleOut));
    assert_eq!(player.panel()[0], "A draw");
    assert_eq!(player.versus().wins, [0; 4]);
}

#[test]
fn a_round_waits_for_the_first_move_of_each_snake_that_has_no_heading() {
    let mut player = Player::in_match("battlesnake", &[], 2);
    player.begin().steer(&[Left]).begin().wait(UNTIL_ROUND_END);
    assert_eq!(player.arena().turn(), 0);
    player.types("s").wait(COUNTDOWN + 200);
    assert_eq!(player.versus().round.replay.moves[..2], [[Some(Left)], [Some(Down)]]);

    player.wait(UNTIL_ROUND_END).types(" ").wait(1000).begin();
    assert_eq!(player.versus().round_number, 2);
    assert_eq!(player.versus().clock.phase, Phase::Waiting);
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
fn the_menu_chooses_the_game_the_players_the_bot_the_speed_and_the_map() {
    let mut player = Player::at_menu();
    player.point_at("Versus").types("\n");
    for label in ["Game", "Who plays", "Opponent", "Speed", "Map"] {
        player.point_at(label).steer(&[Right]);
    }
    player.point_at("Player 1").types("\nAnn\n").point_at("Player 2").types("\nQuin\n");
    player.point_at("Start").types("\n");
    assert_eq!(player.versus().round.replay.players, ["Ann", "Quin", "Normal bot", "Normal bot"]);
    assert_eq!(player.arena().interval().as_millis(), 90);
    assert!(player.arena().rules().name().starts_with("melee on "));
}
