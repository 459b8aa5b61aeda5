//! Plays a list of seeds on many threads. The results come out in the order of the seeds, and
//! memory does not grow with their number.
//!
//! A worker claims a *chunk* of consecutive games, plays them, and sends the results to the calling
//! thread. Games are known here by their index in the list, from 0.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{GameResult, Runner};
use crate::failure::{Failure, Halt};
use crate::schedule::SeedList;
use crate::system::clock::Load;
use crate::system::signals;

/// A worker sizes its chunks so that each takes about this long.
const CHUNK_TIME: Duration = Duration::from_millis(20);
const LARGEST_CHUNK: u64 = 8192;
/// The workers may run this many games ahead of the oldest that is still being played.
const LONGEST_LEAD: u64 = 200_000;
/// Results that come with their replays are larger, so fewer of them may wait.
const LONGEST_LEAD_WITH_REPLAYS: u64 = 4_000;

/// Plays each seed, with one runner for each of the `jobs`, and hands the results to `deliver` in
/// order. The first seed goes to `first_runner`, which has done its preflight. If a game fails, all
/// games before it are still delivered. After a signal, fewer than all are. If `deliver`
/// breaks, the games that are under way are given up.
pub fn play_in_parallel<R: Runner>(
    seeds: &SeedList,
    jobs: usize,
    first_runner: R,
    new_runner: impl Fn() -> R + Sync,
    mut deliver: impl FnMut(Vec<GameResult<R::Row>>) -> Result<ControlFlow<()>, Failure>,
) -> Result<(), Failure> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(jobs)
        .build()
        .map_err(|error| Failure::failed(format!("cannot start {jobs} threads: {error}")))?;
    let first_chunk = 0..1;
    let longest_lead =
        if first_runner.hands_on_replays() { LONGEST_LEAD_WITH_REPLAYS } else { LONGEST_LEAD };
    let queue = GameQueue {
        seeds,
        jobs: jobs as u64,
        longest_lead,
        counts: Mutex::new(Counts { claimed: first_chunk.end, delivered: 0 }),
        has_delivered: Condvar::new(),
        first_failed: AtomicU64::new(u64::MAX),
    };
    let queue = &queue;
    let new_runner = &new_runner;
    pool.in_place_scope(|scope| {
        let (sender, chunks) = mpsc::channel();
        for _ in 1..jobs {
            let sender = sender.clone();
            scope.spawn(move |_| queue.work(new_runner(), None, &sender));
        }
        scope.spawn(move |_| queue.work(first_runner, Some(first_chunk), &sender));
        let delivered = queue.deliver_in_order(chunks.iter(), &mut deliver);
        // Nothing more is delivered, so any game that is still being played is of no use.
        queue.first_failed.store(0, Ordering::Relaxed);
        delivered
    })
}

/// The games that all workers draw from.
struct GameQueue<'a> {
    seeds: &'a SeedList,
    jobs: u64,
    longest_lead: u64,
    counts: Mutex<Counts>,
    /// This wakes the workers that have run too far ahead.
    has_delivered: Condvar,
    /// Games from this one on are given up. Earlier games go on, so that their results are kept.
    first_failed: AtomicU64,
}

struct Counts {
    claimed: u64,
    delivered: u64,
}

/// Some consecutive games, and what came of them.
struct Chunk<Row> {
    games: Range<u64>,
    results: Vec<GameResult<Row>>,
    /// The game after these could not be played, for this reason.
    failure: Option<Failure>,
}

impl GameQueue<'_> {
    fn is_cancelled(&self, game: u64) -> bool {
        game >= self.first_failed.load(Ordering::Relaxed) || signals::is_raised()
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Claims up to `wanted` games, or none if all are claimed or cancelled.
    fn claim(&self, wanted: u64) -> Option<Range<u64>> {
        let mut counts = self.counts();
        while counts.claimed - counts.delivered > self.longest_lead
            && !self.is_cancelled(counts.claimed)
        {
            let woken = self.has_delivered.wait_timeout(counts, CHUNK_TIME);
            counts = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
        let start = counts.claimed;
        let left = self.seeds.count() - start;
        if left == 0 || self.is_cancelled(start) {
            return None;
        }
        // Chunks shrink toward the end, so that the workers finish together.
        counts.claimed += wanted.min(left.div_ceil(2 * self.jobs));
        Some(start..counts.claimed)
    }

    /// Plays chunks until none is left.
    fn work<R: Runner>(
        &self,
        mut runner: R,
        mut first_chunk: Option<Range<u64>>,
        sender: &Sender<Chunk<R::Row>>,
    ) {
        let _load = Load::add();
        let mut wanted = 1;
        while let Some(games) = first_chunk.take().or_else(|| self.claim(wanted)) {
            let start = Instant::now();
            // Nobody receives any more once the batch has stopped.
            let _ = sender.send(self.play_chunk(&mut runner, games));
            if start.elapsed() < CHUNK_TIME {
                wanted = (wanted * 2).min(LARGEST_CHUNK);
            } else {
                wanted = (wanted / 2).max(1);
            }
        }
    }

    fn play_chunk<R: Runner>(&self, runner: &mut R, games: Range<u64>) -> Chunk<R::Row> {
        let mut chunk = Chunk { games: games.clone(), results: Vec::new(), failure: None };
        for game in games {
            let results_before = chunk.results.len();
            let seed = self.seeds.of_game(game);
            let play = || runner.play(seed, &|| self.is_cancelled(game), &mut chunk.results);
            // A user's Rust bot may panic. The runner is not used again after that, since all later
            // games are given up.
            let halt = match panic::catch_unwind(AssertUnwindSafe(play)) {
                Ok(Ok(())) => continue,
                Ok(Err(halt)) => halt,
                Err(_) => Failure::DeadBot(format!("a bot panicked on seed {seed}")).into(),
            };
            if let Halt::Failed(failure) = halt {
                self.first_failed.fetch_min(game, Ordering::Relaxed);
                chunk.failure = Some(failure);
            }
            chunk.games.end = game;
            chunk.results.truncate(results_before);
            break;
        }
        chunk
    }

    fn deliver_in_order<Row>(
        &self,
        chunks: impl Iterator<Item = Chunk<Row>>,
        deliver: &mut impl FnMut(Vec<GameResult<Row>>) -> Result<ControlFlow<()>, Failure>,
    ) -> Result<(), Failure> {
        let mut waiting = BTreeMap::new();
        let mut delivered = 0;
        for chunk in chunks {
            waiting.insert(chunk.games.start, chunk);
            while let Some(chunk) = waiting.remove(&delivered) {
                if deliver(chunk.results)?.is_break() {
                    return Ok(());
                }
                if let Some(failure) = chunk.failure {
                    return Err(failure);
                }
                delivered = chunk.games.end;
            }
            self.counts().delivered = delivered;
            self.has_delivered.notify_all();
        }
        Ok(())
    }
}
