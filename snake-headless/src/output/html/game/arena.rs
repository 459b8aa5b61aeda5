//! Describes a game of several snakes for the viewer.

use std::ops::RangeInclusive;

use snake_core::arena::{Arena, ArenaPosition, ArenaReplay, ArenaSnake, Fate};
use snake_core::formats::arena::write_replay;
use snake_core::formats::frontend::printable;
use snake_core::formats::{Coordinates, Recording};
use snake_core::loss::{LastChance, Loss};

use super::track::{Items, SnakeState, SnakeTrack};
use super::{
    BoardData, ChanceData, EndData, GameData, LossData, Note, Presentation, SnakeData, Window,
};
use crate::output::game_words::{
    any_of, arena_ending, arena_title, describe_fate, describe_loss_kind,
};
use crate::output::html::colors::checked_color;
use crate::output::post_mortem::find_loss;
use crate::output::svg::seat_letter;

/// Describes a game, unless it cannot be played. `replay` is the one that the recording holds.
pub(super) fn describe(
    recording: &Recording,
    replay: &ArenaReplay,
    window: Window,
    presentation: &Presentation,
) -> Option<GameData> {
    let mut arena = replay.start().ok()?;
    let mut end = arena.clone();
    while replay.advance(&mut end).ok()? {}
    let all_turns = arena.turn()..=end.turn();
    let turns = window.steps(arena.turn(), end.turn());
    let first = *turns.start();
    while arena.turn() < first {
        replay.advance(&mut arena).ok()?;
    }

    let position = arena.position();
    let mut tracks = Vec::new();
    for snake in &position.snakes {
        tracks.push(SnakeTrack::new(arena.board(), &snake.body));
    }
    let mut board = BoardData::new(arena.board(), position.walls, position.openings);
    board.counts_from_bottom = Coordinates::of(&replay.rules).is_battlesnake();
    let request = arena.living().next().and_then(|seat| recording.request(first, seat).ok());

    let mut items = Items::default();
    let frames = (turns.end() - first) as usize + 1;
    for frame in 0..frames {
        if frame > 0 {
            replay.advance(&mut arena).ok()?;
        }
        for (track, snake) in tracks.iter_mut().zip(arena.snakes()) {
            track.add_frame(arena.board(), &state_of(snake));
        }
        items.foods.set(frame, arena.foods().iter().map(|&food| food.into()));
        items.hazards.set(frame, arena.hazards().iter().map(|&at| at.into()));
    }

    let shown = Shown { recording, replay, turns, last_board: &arena, presentation };
    let snakes = tracks.into_iter().enumerate().map(|(seat, track)| shown.snake(seat, track));
    let ending = arena_ending(replay, &end).unwrap_or_else(|| "unfinished".into());
    let is_cut = shown.turns != all_turns;
    Some(GameData {
        title: printable(&arena_title(recording, replay)),
        ending: printable(&format!("Turn {}: {ending}.", end.turn())),
        is_arena: true,
        board,
        first_step: first.to_string(),
        frames,
        is_cut,
        is_over: arena.is_over(),
        opening_frame: window.opening_frame(first),
        opening_seat: window.focus.seat.unwrap_or_else(|| shown.first_loser()),
        snakes: snakes.collect(),
        items,
        request,
        replay: if is_cut { None } else { write_replay(replay).ok() },
    })
}

fn state_of(snake: ArenaSnake<'_>) -> SnakeState {
    let is_alive = snake.fate().is_none();
    SnakeState {
        head: is_alive.then(|| snake.head()),
        length: snake.length(),
        growing: snake.due_length() - snake.length(),
        heading: snake.heading(),
        health: snake.health(),
        score: snake.score(),
    }
}

/// The part of a game that is shown.
struct Shown<'a> {
    recording: &'a Recording,
    replay: &'a ArenaReplay,
    turns: RangeInclusive<u64>,
    last_board: &'a Arena,
    presentation: &'a Presentation,
}

impl Shown<'_> {
    fn frame(&self, turn: u64) -> u64 {
        turn.saturating_sub(*self.turns.start())
    }

    /// Returns the seat whose snake went out first, or else seat 0.
    fn first_loser(&self) -> usize {
        let snakes = self.last_board.snakes().enumerate();
        let losers = snakes.filter_map(|(seat, snake)| Some((snake.fate()?.turn, seat)));
        losers.min().map_or(0, |(_, seat)| seat)
    }

    fn snake(&self, seat: usize, track: SnakeTrack) -> SnakeData {
        let replay = self.replay;
        let name = match replay.players.get(seat) {
            Some(player) if !player.is_empty() => printable(&format!("{player:.80}")),
            _ => format!("Snake {}", seat_letter(seat)),
        };
        let own_color = replay.colors.get(seat).and_then(|color| checked_color(color));
        let fate = self.last_board.snake(seat).fate();
        SnakeData {
            name,
            color: own_color.unwrap_or_else(|| self.presentation.color(seat)),
            track,
            latency: self.latencies(seat),
            shouts: self.shouts(seat),
            faults: self.faults(seat),
            end: fate.map(|fate| self.end(seat, fate)),
            loss: fate.and_then(|_| self.loss(seat)),
        }
    }

    fn latencies(&self, seat: usize) -> Vec<Option<u64>> {
        let in_turn = |turn| Some(self.replay.latency(turn, seat)?.as_millis() as u64);
        let latencies: Vec<_> = self.turns.clone().map(in_turn).collect();
        if latencies.iter().any(Option::is_some) { latencies } else { Vec::new() }
    }

    fn shouts(&self, seat: usize) -> Vec<Note> {
        let mut notes = Vec::new();
        for shout in &self.replay.shouts {
            if shout.seat == seat && self.turns.contains(&shout.turn) {
                notes.push(Note { frame: self.frame(shout.turn), text: shout.text.clone() });
            }
        }
        notes
    }

    fn faults(&self, seat: usize) -> Vec<Note> {
        let mut notes = Vec::new();
        for fault in &self.replay.faults {
            if fault.seat == seat && self.turns.contains(&fault.turn) {
                let text = match fault.detail.as_str() {
                    "" => fault.kind.to_string(),
                    detail => printable(&format!("{}: {detail:.200}", fault.kind)),
                };
                notes.push(Note { frame: self.frame(fault.turn), text });
            }
        }
        notes
    }

    fn end(&self, seat: usize, fate: Fate) -> EndData {
        let mut text = format!("It {}, in turn {}.", describe_fate(self.replay, fate), fate.turn);
        if matches!(self.recording, Recording::Battlesnake(log) if log.guessed[seat]) {
            text.push_str(" That is a guess: the log has no fatal moves.");
        }
        // A snake that is out is the first word of the line of a position that has only that snake.
        let snake = self.last_board.position().snakes.swap_remove(seat);
        let line = ArenaPosition::new([snake]).to_string();
        EndData {
            frame: self.frame(fate.turn),
            at: fate.at,
            text: printable(&text),
            is_forfeit: fate.cause.is_forfeit(),
            position_word: line.split(' ').next().map(String::from),
        }
    }

    fn loss(&self, seat: usize) -> Option<LossData> {
        let loss = if self.presentation.games_on_page == 1 {
            find_loss(self.replay, seat)?
        } else {
            let losers = self.replay.rules.snakes() - self.last_board.living().len();
            let nodes = self.presentation.search_budget(Loss::DEFAULT_NODES);
            Loss::find(self.replay, seat, nodes / losers as u64)?
        };
        let chance = loss.last_chance.filter(|chance| self.turns.contains(&chance.turn));
        Some(LossData {
            kind: Some(loss.kind),
            text: format!("It {}.", describe_loss_kind(loss.kind)),
            chance: chance.map(|chance| self.chance(chance, loss.too_deep.is_empty())),
        })
    }

    fn chance(&self, chance: LastChance, is_proved_last: bool) -> ChanceData {
        let LastChance { turn, good, undecided, taken, .. } = chance;
        let last = if is_proved_last { "last" } else { "last proved" };
        let went = match taken {
            Some(direction) => format!("went {direction}"),
            None => "gave no move".into(),
        };
        let text = format!(
            "Its {last} chance came after turn {turn}: it {went}, and could have gone {}.",
            any_of(good)
        );
        ChanceData { frame: self.frame(turn), good, undecided, taken, text }
    }
}
