//! Playing a list of seeds on many threads, with the results in order and memory flat.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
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
    pub complaint: Option<Box<str>>,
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
    has_failed: AtomicBool,
}

/// Some consecutive games, and what came of them.
type Share<T> = Result<(Range<u64>, Vec<T>), Failure>;

/// Plays each seed with one team for each thread, and hands the outcomes to `deliver` in the order
/// of seeds, with the count of seeds so far. The first seed goes to `first_team`. Gives how many
/// seeds were delivered: fewer than all after a signal.
pub fn play<T: Team>(
    seeds: &SeedList,
    jobs: usize,
    first_team: T,
    new_team: impl Fn() -> T + Sync,
    mut deliver: impl FnMut(u64, &[Played<T::Row>]) -> Result<(), Failure>,
) -> Result<u64, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
    let pool =
        pool.map_err(|error| Failure::failed(format!("cannot start {jobs} threads: {error}")))?;
    let batch = Batch {
        seeds,
        jobs: jobs as u64,
        progress: Mutex::new(Progress { claimed: 1, delivered: 0 }),
        window_moved: Condvar::new(),
        has_failed: AtomicBool::new(false),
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
                if let Err(failure) = batch.work(&mut team, first_share, &sender) {
                    let _ = sender.send(Err(failure));
                }
            });
        }
        drop(sender);
        let delivered = batch.deliver_in_order(shares.iter(), &mut deliver);
        batch.has_failed.store(delivered.is_err(), Ordering::Relaxed);
        delivered
    })
}

impl Batch<'_> {
    fn is_cancelled(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed) || interrupt::is_raised()
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn claim(&self, wanted: u64) -> Option<Range<u64>> {
        let mut progress = self.progress();
        while progress.claimed - progress.delivered > WINDOW && !self.is_cancelled() {
            let woken = self.window_moved.wait_timeout(progress, SHARE_TIME);
            progress = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
        let (start, left) = (progress.claimed, self.seeds.count() - progress.claimed);
        // Shares shrink toward the end, so that the workers finish together.
        progress.claimed += wanted.min(left.div_ceil(2 * self.jobs));
        (left > 0 && !self.is_cancelled()).then_some(start..progress.claimed)
    }

    fn work<T: Team>(
        &self,
        team: &mut T,
        mut first_share: Option<Range<u64>>,
        sender: &Sender<Share<Played<T::Row>>>,
    ) -> Result<(), Failure> {
        let mut wanted = 1;
        while let Some(mut share) = first_share.take().or_else(|| self.claim(wanted)) {
            let (start, mut results) = (Instant::now(), Vec::new());
            for game in share.clone() {
                let whole = results.len();
                if !team.play(self.seeds.of_game(game), &|| self.is_cancelled(), &mut results)? {
                    share.end = game;
                    results.truncate(whole);
                    break;
                }
            }
            let _ = sender.send(Ok((share, results)));
            wanted = if start.elapsed() < SHARE_TIME { wanted * 2 } else { wanted / 2 }
                .clamp(1, LARGEST_SHARE);
        }
        Ok(())
    }

    fn deliver_in_order<T>(
        &self,
        shares: impl Iterator<Item = Share<T>>,
        deliver: &mut impl FnMut(u64, &[T]) -> Result<(), Failure>,
    ) -> Result<u64, Failure> {
        let (mut early, mut delivered) = (BTreeMap::new(), 0);
        for share in shares {
            let (games, results) = share?;
            early.insert(games.start, (games.end, results));
            while let Some((end, results)) = early.remove(&delivered) {
                deliver(end, &results)?;
                delivered = end;
            }
            self.progress().delivered = delivered;
            self.window_moved.notify_all();
        }
        Ok(delivered)
    }
}
