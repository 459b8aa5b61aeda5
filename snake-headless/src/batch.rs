//! Playing a list of seeds on many threads, with the results in order and memory flat.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::clock::Job;
use crate::failure::Failure;
use crate::interrupt;
use crate::rows::AnyRow;
use crate::seed_list::SeedList;

/// A worker takes as many games at once as last about this long.
const SHARE_TIME: Duration = Duration::from_millis(20);
const LARGEST_SHARE: u64 = 8192;
/// How far the workers may run ahead of the oldest game that is still being played.
const WINDOW: u64 = 200_000;

/// What came of one game for one bot.
#[derive(Debug)]
pub struct Played<R> {
    /// An index into the bots given.
    pub bot: usize,
    pub row: R,
    /// What an outside bot did wrong.
    pub complaint: Option<Box<Complaint>>,
}

/// Describes the first fault of an outside bot in one game.
#[derive(Debug)]
pub struct Complaint {
    pub text: String,
    /// The bot gave at least one valid move in this game.
    pub had_answered: bool,
}

/// The bots of one job.
pub trait Team: Send {
    type Row: Copy + Into<AnyRow> + Send;

    /// Fails if a bot cannot start. The next game must be of this seed.
    fn audition(
        &mut self,
        seed: u64,
        is_cancelled: &(impl Fn() -> bool + Sync),
    ) -> Result<(), Failure>;

    /// Adds what came of one seed, and tells whether it was played to the end and not cancelled.
    fn play(
        &mut self,
        seed: u64,
        is_cancelled: &(impl Fn() -> bool + Sync),
        outcomes: &mut Vec<Played<Self::Row>>,
    ) -> Result<bool, Failure>;
}

struct Progress {
    claimed: u64,
    delivered: u64,
}

/// Games are numbered from 0.
struct Batch<'a> {
    seeds: &'a SeedList,
    jobs: u64,
    progress: Mutex<Progress>,
    window_moved: Condvar,
    /// Games from this one on are given up. Earlier games go on, so that their results are kept.
    first_failed: AtomicU64,
}

/// Some consecutive games, and what came of them.
struct Share<T> {
    games: Range<u64>,
    results: Vec<T>,
    /// The game after these could not be played, for this reason.
    failure: Option<Failure>,
}

/// Plays each seed with one team for each thread, and hands the outcomes to `deliver` in the order
/// of seeds. The first seed goes to `first_team`. If a game fails, all before it are delivered.
pub fn play<T: Team>(
    seeds: &SeedList,
    jobs: usize,
    first_team: T,
    new_team: impl Fn() -> T + Sync,
    mut deliver: impl FnMut(Vec<Played<T::Row>>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
    let pool =
        pool.map_err(|error| Failure::failed(format!("cannot start {jobs} threads: {error}")))?;
    let batch = Batch {
        seeds,
        jobs: jobs as u64,
        progress: Mutex::new(Progress { claimed: 1, delivered: 0 }),
        window_moved: Condvar::new(),
        first_failed: AtomicU64::new(u64::MAX),
    };
    pool.in_place_scope(|scope| {
        let (sender, shares) = mpsc::channel();
        let mut first_team = Some(first_team);
        for _ in 0..jobs {
            let (batch, new_team, sender) = (&batch, &new_team, sender.clone());
            let first_team = first_team.take();
            scope.spawn(move |_| {
                let _in_the_crowd = Job::begin();
                let first_share = first_team.is_some().then_some(0..1);
                let mut team = first_team.unwrap_or_else(new_team);
                batch.work(&mut team, first_share, &sender);
            });
        }
        drop(sender);
        let delivered = batch.deliver_in_order(shares.iter(), &mut deliver);
        if delivered.is_err() {
            batch.first_failed.store(0, Ordering::Relaxed);
        }
        delivered
    })
}

impl Batch<'_> {
    fn is_cancelled(&self, game: u64) -> bool {
        game >= self.first_failed.load(Ordering::Relaxed) || interrupt::is_raised()
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn claim(&self, wanted: u64) -> Option<Range<u64>> {
        let mut progress = self.progress();
        while progress.claimed - progress.delivered > WINDOW && !self.is_cancelled(progress.claimed)
        {
            let woken = self.window_moved.wait_timeout(progress, SHARE_TIME);
            progress = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
        let (start, left) = (progress.claimed, self.seeds.count() - progress.claimed);
        // Shares shrink toward the end, so that the workers finish together.
        progress.claimed += wanted.min(left.div_ceil(2 * self.jobs));
        (left > 0 && !self.is_cancelled(start)).then_some(start..progress.claimed)
    }

    fn work<T: Team>(
        &self,
        team: &mut T,
        mut first_share: Option<Range<u64>>,
        sender: &Sender<Share<Played<T::Row>>>,
    ) {
        let mut wanted = 1;
        while let Some(games) = first_share.take().or_else(|| self.claim(wanted)) {
            let start = Instant::now();
            let _ = sender.send(self.play_share(team, games));
            wanted = if start.elapsed() < SHARE_TIME { wanted * 2 } else { wanted / 2 }
                .clamp(1, LARGEST_SHARE);
        }
    }

    fn play_share<T: Team>(&self, team: &mut T, games: Range<u64>) -> Share<Played<T::Row>> {
        let mut share = Share { games: games.clone(), results: Vec::new(), failure: None };
        for game in games {
            let whole = share.results.len();
            let is_cancelled = || self.is_cancelled(game);
            match team.play(self.seeds.of_game(game), &is_cancelled, &mut share.results) {
                Ok(true) => continue,
                Ok(false) => {}
                Err(failure) => {
                    self.first_failed.fetch_min(game, Ordering::Relaxed);
                    share.failure = Some(failure);
                }
            }
            share.games.end = game;
            share.results.truncate(whole);
            break;
        }
        share
    }

    fn deliver_in_order<T>(
        &self,
        shares: impl Iterator<Item = Share<T>>,
        deliver: &mut impl FnMut(Vec<T>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut early = BTreeMap::new();
        let mut delivered = 0;
        for share in shares {
            early.insert(share.games.start, share);
            while let Some(share) = early.remove(&delivered) {
                deliver(share.results)?;
                if let Some(failure) = share.failure {
                    return Err(failure);
                }
                delivered = share.games.end;
            }
            self.progress().delivered = delivered;
            self.window_moved.notify_all();
        }
        Ok(())
    }
}
