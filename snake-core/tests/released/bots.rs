//! Bots of one's own, the built-in ones, and play under limits.

use crate::*;

/// Implements only what `Bot` requires.
pub struct Beeline;

impl Bot for Beeline {
    fn choose(&mut self, view: View<'_>) -> Direction {
        let target = view.bonus().map(|b| b.at).or(view.foods().first().map(|f| f.at));
        let distance = |way| Some(view.board().neighbour(view.head(), way)?.distance(target?));
        view.safe_moves().iter().min_by_key(|&way| distance(way)).unwrap_or(Up)
    }
}

/// Implements all of `Bot`, and looks ahead in forks.
#[derive(Default)]
pub struct Rollout {
    seed: u64,
    fork: Option<Game>,
}

impl Bot for Rollout {
    fn start(&mut self, view: View<'_>, seed: u64) {
        *self = Self { seed, fork: Some(view.fork(seed)) };
    }

    fn choose(&mut self, view: View<'_>) -> Direction {
        let fork = self.fork.as_mut().unwrap();
        self.seed += 1;
        let worth = |&way: &Direction| {
            view.fork_into(fork, self.seed);
            fork.step(way);
            for _ in 0..8 {
                fork.step(Beeline.choose(fork.view()));
            }
            (fork.collision().is_none(), fork.score())
        };
        view.safe_moves().into_iter().max_by_key(worth).unwrap_or(Up)
    }
}

pub fn bots() -> Res {
    let sized = |side| {
        let mut config = Config::default();
        (config.width, config.height) = (side, side);
        config.validate()
    };
    let rules = sized(6)?;
    let (mut short, mut hungry) = (Limits::NONE, Limits::NONE);
    (short.max_steps, hungry.max_hunger) = (Some(9), Some(2));
    for limits in [Limits::for_rules(&rules), short, hungry] {
        let own: [Box<dyn Bot>; 2] = [Box::new(Beeline), Box::new(Rollout::default())];
        for mut bot in own {
            let mut game = Game::new(&rules, 3);
            let why = match play(&mut game, &mut bot, limits) {
                Stop::Over(end) => end.name(),
                Stop::MaxSteps => "steps",
                Stop::Hunger => "hunger",
                _ => "unknown",
            };
            println!("play {why} {}", outcome(&game));
        }
    }
    let mut game = Game::new(&rules, 3);
    let result = try_play(&mut game, Limits::NONE, |view| match view.steps() {
        0..5 => Ok(Beeline.choose(view)),
        steps => Err(steps),
    });
    println!("try_play {:?} {}", result.map(Stop::name), outcome(&game));

    // The built-in bots must run, but nothing of their play is printed.
    for kind in [BotKind::Random, BotKind::Greedy, BotKind::Cycle, BotKind::Solver] {
        let mut bot: BuiltinBot = kind.build(&rules)?.clone();
        let mut game = Game::new(&rules, 1);
        bot.start(game.view(), game.bot_seed());
        game.step(bot.choose(game.view()));
        play(&mut game, &mut bot as &mut dyn Bot, Limits::for_rules(&rules));
        assert!(game.steps() > 0);
    }
    says(BotKind::Cycle.build(&sized(5)?).unwrap_err());

    let error = sized(1).unwrap_err();
    says(error.problem());
    says(error.fix());
    println!("errors {} {}", error.key(), "...\n.>>".parse::<Map>().unwrap_err().line());
    Ok(())
}
