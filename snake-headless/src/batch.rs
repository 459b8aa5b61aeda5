//! Playing a range of seeds on many threads, with the results in order and memory flat.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::failure::Failure;
use crate::interrupt;
use crate::player::{Played, Player};

/// A worker takes as many games at once as last about this long.
const SHARE_TIME: Duration = Duration::from_millis(20);
const LARGEST_SHARE: u64 = 8192;
/// How far the workers may run ahead of the oldest game that is still being played.
const WINDOW: u64 = 200_000;

#[derive(Default)]
struct Progress {
    claimed: u64,
    delivered: u64,
}

/// Games are numbered from 0.
struct Batch {
    first_seed: u64,
    games: u64,
    jobs: u64,
    progress: Mutex<Progress>,
    window_moved: Condvar,
    has_failed: AtomicBool,
}

/// Some consecutive games, with one result for each player in each.
type Share = Result<(Range<u64>, Vec<Played>), Failure>;

/// Plays each seed with one team of players for each thread, and hands the results to `deliver`
/// in the order of seeds. Gives how many games were delivered: fewer than all after a signal.
pub fn play<'a>(
    (first_seed, games): (u64, u64),
    jobs: usize,
    team: impl Fn() -> Result<Vec<Player<'a>>, Failure> + Sync,
    mut deliver: impl FnMut(&[Played]) -> Result<(), Failure>,
) -> Result<u64, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
    let pool =
        pool.map_err(|error| Failure::failed(format!("cannot start {jobs} threads: {error}")))?;
    let batch = Batch {
        first_seed,
        games,
        jobs: jobs as u64,
        progress: Mutex::default(),
        window_moved: Condvar::new(),
        has_failed: AtomicBool::new(false),
    };
    pool.in_place_scope(|scope| {
        let (sender, shares) = mpsc::channel();
        for _ in 0..jobs {
            let (batch, team, sender) = (&batch, &team, sender.clone());
            scope.spawn(move |_| {
                if let Err(failure) = team().and_then(|team| batch.work(team, &sender)) {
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

impl Batch {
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
        let (start, left) = (progress.claimed, self.games - progress.claimed);
        // Shares shrink toward the end, so that the workers finish together.
        progress.claimed += wanted.min(left.div_ceil(2 * self.jobs));
        (left > 0 && !self.is_cancelled()).then_some(start..progress.claimed)
    }

    fn work(&self, mut team: Vec<Player<'_>>, sender: &Sender<Share>) -> Result<(), Failure> {
        let mut wanted = 1;
        while let Some(mut share) = self.claim(wanted) {
            let (start, mut results) = (Instant::now(), Vec::new());
            'games: for game in share.clone() {
                for player in &mut team {
                    let Some(played) =
                        player.play(self.first_seed + game, &|| self.is_cancelled())?
                    else {
                        share.end = game;
                        break 'games;
                    };
                    results.push(played);
                }
            }
            results.truncate((share.end - share.start) as usize * team.len());
            let _ = sender.send(Ok((share, results)));
            wanted = if start.elapsed() < SHARE_TIME { wanted * 2 } else { wanted / 2 }
                .clamp(1, LARGEST_SHARE);
        }
        Ok(())
    }

    fn deliver_in_order(
        &self,
        shares: impl Iterator<Item = Share>,
        deliver: &mut impl FnMut(&[Played]) -> Result<(), Failure>,
    ) -> Result<u64, Failure> {
        let (mut early, mut delivered) = (BTreeMap::new(), 0);
        for share in shares {
            let (games, results) = share?;
            early.insert(games.start, (games.end, results));
            while let Some((end, results)) = early.remove(&delivered) {
                deliver(&results)?;
                delivered = end;
            }
            self.progress().delivered = delivered;
            self.window_moved.notify_all();
        }
        Ok(delivered)
    }
}
