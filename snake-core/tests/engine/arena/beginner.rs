//! Checks that `hunter-easy` suits a beginner. `docs/bots.md` quotes what these tests print.

use snake_core::Direction;
use snake_core::arena::{Arena, ArenaRules};
use snake_core::bots::{ArenaBot, ArenaBotKind};

const REACTION_MS: u128 = 300;
const ROUNDS_TO_WIN: u32 = 3;
const FIRST_SEED: u64 = 10_000;
const MATCHES: u32 = 100;
/// The seats of the scripted player and of the bot.
const PLAYER: usize = 0;
const BOT: usize = 1;

/// A position, and the move that the player made in it.
type Turn = (Arena, Direction);

/// Returns the present as a player imagines it who has not yet taken in these last turns. They know
/// their own moves, and expect the bot to go straight on where it can. They see no new food.
fn imagine(unseen: &[Turn], present: &Arena) -> Arena {
    let Some((last_seen, _)) = unseen.first() else { return present.clone() };
    let mut arena = last_seen.clone();
    for &(_, own_move) in unseen {
        let bot = arena.snake(BOT);
        let straight_on = bot.heading().filter(|&heading| bot.safe_moves().contains(heading));
        let expected = straight_on.or(bot.safe_moves().iter().next());
        arena.step_without_draws(&[Some(own_move), expected]);
    }
    arena
}

/// Plays a round in which the player steers as `greedy` does, but by what they imagine.
fn play_round(rules: &ArenaRules, opponent: ArenaBotKind, seed: u64) -> Arena {
    let mut arena = Arena::new(rules, seed);
    let mut bots = [ArenaBotKind::Greedy.build(), opponent.build()];
    for (seat, bot_seed) in arena.bot_seeds().take(bots.len()).enumerate() {
        bots[seat].start(arena.view(), seat, bot_seed);
    }
    let unseen_turns = (REACTION_MS / arena.interval().as_millis()) as usize;
    let mut turns: Vec<Turn> = Vec::new();
    while !arena.is_over() {
        let imagined = imagine(&turns[turns.len().saturating_sub(unseen_turns)..], &arena);
        let own_move = match arena.snake(PLAYER).heading() {
            Some(heading) if imagined.is_over() => heading,
            _ => bots[PLAYER].choose(imagined.view(), PLAYER),
        };
        let bot_move = bots[BOT].choose(arena.view(), BOT);
        turns.push((arena.clone(), own_move));
        arena.step(&[Some(own_move), Some(bot_move)]);
    }
    arena
}

fn matches_won(preset: &str, opponent: ArenaBotKind) -> u32 {
    let rules = ArenaRules::preset(preset).unwrap();
    let mut seed = FIRST_SEED;
    let mut matches_won = 0;
    for _ in 0..MATCHES {
        let mut wins = [0; 2];
        while !wins.contains(&ROUNDS_TO_WIN) {
            if let Some(winner) = play_round(&rules, opponent, seed).winner() {
                wins[winner] += 1;
            }
            seed += 1;
        }
        matches_won += u32::from(wins[PLAYER] == ROUNDS_TO_WIN);
    }
    println!("{preset}: the player wins {matches_won} of {MATCHES} matches against {opponent}");
    matches_won
}

#[test]
fn a_player_with_a_reaction_of_300_ms_wins_most_matches_and_more_than_against_greedy() {
    for preset in ["duel", "trails"] {
        let against_easy = matches_won(preset, ArenaBotKind::HunterEasy);
        assert!(against_easy > MATCHES * 2 / 3);
        assert!(against_easy > matches_won(preset, ArenaBotKind::Greedy));
    }
}

#[test]
fn the_bot_survives_the_first_five_seconds() {
    let rules = ArenaRules::preset("duel").unwrap();
    let is_out_early = |&seed: &u64| {
        let fate = play_round(&rules, ArenaBotKind::HunterEasy, seed).snake(BOT).fate();
        fate.is_some_and(|fate| fate.turn < 40)
    };
    let early_exits = (FIRST_SEED..FIRST_SEED + 200).filter(is_out_early).count();
    println!("the bot is out early in {early_exits} of 200 rounds");
    assert!(early_exits <= 4);
}
