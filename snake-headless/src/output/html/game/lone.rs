//! Describes a game of one snake for the viewer.

use snake_core::formats::frontend::printable;
use snake_core::formats::write_replay;
use snake_core::{Directions, Event, Game, Replay};

use super::track::{Item, Items, SnakeState, SnakeTrack};
use super::{
    BoardData, ChanceData, EndData, GameData, LossData, Note, Presentation, SnakeData, Window,
};
use crate::output::game_words::{lone_ending, lone_title};
use crate::output::post_mortem::{FULL_BUDGET, last_chance};

pub(super) fn describe(replay: &Replay, window: Window, presentation: &Presentation) -> GameData {
    let end = replay.game_after(usize::MAX);
    let mut game = replay.start();
    let all_steps = game.steps()..=end.steps();
    let steps = window.steps(game.steps(), end.steps());
    let first = *steps.start();
    let mut moves = replay.moves.iter().copied();
    while game.steps() < first {
        game.step(moves.next().flatten());
    }

    let position = game.position();
    let mut track = SnakeTrack::new(game.board(), &position.body);
    let board = BoardData::new(game.board(), position.walls, position.openings);
    let mut items = Items::default();
    let frames = (steps.end() - first) as usize + 1;
    for frame in 0..frames {
        if frame > 0 {
            for event in game.step(moves.next().flatten()) {
                if let Event::WallAppeared(at) = event {
                    items.bricks.add(frame, at.into());
                }
            }
        }
        track.add_frame(game.board(), &state_of(&game));
        note_items(&mut items, frame, &game);
    }

    let mut snake = SnakeData {
        name: printable(&format!("{:.80}", replay.player.as_deref().unwrap_or("Snake"))),
        color: presentation.color(0),
        track,
        latency: Vec::new(),
        shouts: Vec::new(),
        faults: Vec::new(),
        end: None,
        loss: None,
    };
    if steps.contains(&end.steps()) {
        explain_the_end(&mut snake, replay, &end, first, presentation.search_budget(FULL_BUDGET));
    }
    let is_cut = steps != all_steps;
    GameData {
        title: lone_title(replay),
        ending: printable(&format!("Step {}: {}.", end.steps(), lone_ending(replay, &end))),
        is_arena: false,
        board,
        first_step: first.to_string(),
        frames,
        is_cut,
        is_over: game.is_over(),
        opening_frame: window.opening_frame(first),
        opening_seat: 0,
        snakes: vec![snake],
        items,
        request: None,
        replay: if is_cut { None } else { write_replay(replay).ok() },
    }
}

fn state_of(game: &Game) -> SnakeState {
    SnakeState {
        head: Some(game.head()),
        length: game.length(),
        growing: game.due_length() - game.length(),
        heading: game.heading(),
        health: None,
        score: game.score(),
    }
}

fn note_items(items: &mut Items, frame: usize, game: &Game) {
    let foods = game.foods().iter().enumerate().map(|(index, &food)| {
        let mut item = Item::from(food);
        item.drift = game.drifts().get(index).map(|drift| drift.name());
        item
    });
    items.foods.set(frame, foods);
    items.bonus.set(frame, game.bonus().map(|bonus| Item::with_value(bonus.at, bonus.steps_left)));
    items.poisons.set(frame, game.poisons().iter().map(|&at| at.into()));
}

/// Adds the crash or the bot's fault with which a game ended. Frame 0 is the step `first`.
fn explain_the_end(snake: &mut SnakeData, replay: &Replay, end: &Game, first: u64, budget: u64) {
    let frame = end.steps() - first;
    if let Some(reason) = replay.stopped.as_ref().filter(|reason| reason.is_bot_fault()) {
        snake.faults.push(Note { frame, text: format!("The bot failed: {reason}") });
    }
    let Some(collision) = end.collision() else { return };
    let text = format!("It {collision}.");
    snake.end =
        Some(EndData { frame, at: collision.at, text, is_forfeit: false, position_word: None });

    let found = last_chance(replay, end, budget);
    let is_proved_last = found.unproved_steps().is_empty();
    let Some(rescue) = found.rescue.filter(|rescue| rescue.step > first) else {
        let text = format!("No way out was found, searching back to step {}.", found.searched_from);
        snake.loss = Some(LossData { kind: None, text, chance: None });
        return;
    };
    let better = rescue.moves[0];
    let chance = ChanceData {
        frame: rescue.step - 1 - first,
        good: better.into(),
        undecided: Directions::NONE,
        taken: Some(rescue.taken),
        text: format!(
            "Its last {} came after step {}: it went {}, and could have gone {better}.",
            if is_proved_last { "chance" } else { "proved chance" },
            rescue.step - 1,
            rescue.taken
        ),
    };
    snake.loss = Some(LossData { kind: None, text: String::new(), chance: Some(chance) });
}
