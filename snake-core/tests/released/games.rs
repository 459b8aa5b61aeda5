//! Whole games, under every preset and every rule.

use crate::*;

pub fn every_rule() -> Result<Rules, Box<dyn Error + Send + Sync>> {
    let map: Map = "........\n..>..#..\n.....#..\n........\n......##\n......#.".parse()?;
    assert_eq!(map.to_string().parse::<Map>()?, map);
    let (at, heading) = map.marker().unwrap();
    println!("map {}x{} {} {heading} {}", map.width(), map.height(), xy(at), map.is_wall(p(5, 1)));
    let mut config = Config::default();
    assert!(matches!(config.start.at, StartAt::Centre));
    config.set_map(map);
    assert!(matches!(config.start.at, StartAt::Cell(Point { x: 2, y: 1 })));
    config.name = "compat".into();
    config.wrap = Wrap::None;
    config.tail = Tail::Solid;
    config.reversal = Reversal::Obeyed;
    config.growth = Growth::NextStep;
    config.max_length = Some(9);
    config.start.heading = Some(Down);
    config.start.length = 2;
    config.start.unfold = true;
    config.food.min = 2;
    config.food.max = Some(4);
    config.food.one_in = 3;
    config.food.value = 2..=9;
    config.food.min_distance = 2;
    config.food.script = vec![p(2, 2), p(5, 1), p(0, 0)];
    config.bonus.every = 2;
    config.bonus.steps = 4;
    config.speed.ms = 900;
    config.speed.per_food_ms = 3;
    config.speed.per_score_ms = 1;
    config.speed.at_score = vec![(20, 500)];
    config.speed.min_ms = 200;
    config.goal.score = Some(90);
    config.goal.length = None;
    assert_eq!(config.food.limit(), 4);
    assert_eq!(Rules::try_from(config.clone())?.config(), &config);
    Ok(config.validate()?)
}

/// Plays a game, and gives its replay and a log of every event and state.
pub fn record(rules: &Rules, seed: u64, steps: usize) -> (Replay, String) {
    let mut replay = Replay::new(rules.clone(), seed);
    let mut game = replay.start();
    let mut log = format!("{} {}\n", game.bot_seed(), state!(game));
    while !game.is_over() && replay.moves.len() < steps {
        let way = Beeline.choose(game.view());
        let input = Some(way).filter(|_| game.heading() != Some(way));
        let events: Events = game.step(input);
        assert!((&events).into_iter().copied().eq(events));
        log += &format!("{}\n", events.iter().map(|&e| describe(e)).collect::<Vec<_>>().join("; "));
        log += &format!("{}\n", state!(game));
        replay.moves.push(input);
    }
    assert_eq!(state!(game), state!(game.view()));
    replay.result = Some(Outcome::of(&game));
    assert_eq!(replay.verify(), Ok(game));
    (replay, log)
}

pub fn games(rules: &Rules) -> Res {
    let variants = "classic feast trek retro orchard rush arcade benchmark jumanji";
    let levels = "garden pillars avenue crossroads brackets chimneys four-rooms archipelago moats \
                  staircase whirlpool citadel";
    assert_eq!(Preset::variants()[0].rules(), Rules::default());
    for (names, list) in [(variants, Preset::variants()), (levels, Preset::levels())] {
        for name in names.split(' ') {
            let preset = Preset::find(&name.to_uppercase()).unwrap();
            assert!(list.iter().any(|p| p.name() == name) && presets().any(|p| p.name() == name));
            says(preset.summary());
            let rules = preset.rules();
            assert_eq!(Rules::preset(name), Some(preset.config().validate()?));
            let (replay, log) = record(&rules, 7, 300);
            let limits = Limits::for_rules(&rules);
            println!(
                "{} {:016x} win {} limits {:?} {:?} log {} {}",
                rules.name(),
                rules.fingerprint(),
                rules.allows_a_win(),
                limits.max_steps,
                limits.max_hunger,
                hash(&log),
                outcome(&replay.verify()?),
            );
        }
    }
    assert!(matches!(Preset::find("jumanji").unwrap().config().start.at, StartAt::Random));

    let (replay, log) = record(rules, u64::MAX, 300);
    print!("{:016x}\n{log}", rules.fingerprint());
    let mut game = replay.game_after(4);
    let board = game.board();
    println!(
        "board {}x{} {} {} {} {}",
        board.width(),
        board.height(),
        board.wrap(),
        board.area(),
        board.open_cells(),
        board.sealed_cells(),
    );
    for at in [p(0, 0), p(5, 1), p(7, 5), p(8, 0)] {
        println!(
            "{} {} {} {} {:?} {:?} {:?} {}",
            xy(at),
            board.contains(at),
            board.is_open(at),
            board.is_wall(at),
            board.index(at),
            board.neighbour(at, Up).map(xy),
            board.direction(p(1, 0), at).map(letter),
            cell_letter(game.cell(at)),
        );
    }
    let (view, body) = shorten(game.view(), game.body());
    println!("{}", points(rules.board()).map(|at| cell_letter(view.cell(at))).collect::<String>());
    print!("{game}");
    assert_eq!((view.to_string(), view.position()), (game.to_string(), game.position()));
    assert_eq!((body.len(), body.rev().next()), (game.length() as usize, Some(game.tail())));
    assert!(view.rules().config().food.script.is_empty() && game.rules() == rules);
    let shape = game.observation_shape();
    let [mut a, mut b] = [(); 2].map(|()| vec![-1.0; shape.iter().product()]);
    game.observe(&mut a)?;
    view.observe(&mut b)?;
    assert_eq!((&a, shape), (&b, view.observation_shape()));
    says(game.observe(&mut []).unwrap_err());
    println!("observe {shape:?} {}", hash(&format!("{a:?}")));
    let mut fork = view.fork(3);
    play(&mut fork, &mut Beeline, Limits::for_rules(rules));
    println!("fork {} {}", fork.seed(), state!(fork));
    fork.clone_from(&game);
    assert_eq!(fork, game);
    game.restart(5);
    assert_eq!(game, Game::new(rules, 5));

    for moves in ["UU", "RRR", "RRL", "."] {
        game.restart(5);
        for letter in moves.chars() {
            game.step(Direction::from_letter(letter));
        }
        let hit =
            game.collision().inspect(|hit| says(hit)).map(|hit| describe(Event::Collided(hit)));
        println!("{moves} {hit:?} {}", outcome(&game));
    }
    game.restart(5);
    game.step(Up);
    let events = game.step(None);
    assert_keeps(&json(&events[0]), r#"{"collided":{"obstacle":"edge","at":[2,-1]}}"#);
    assert_keeps(&json(&game.collision().unwrap()), r#"{"obstacle":"edge","at":[2,-1]}"#);
    assert!(game.step(None).is_empty());
    let moved = Event::Moved { from: p(1, 2), to: p(1, 1), direction: Up };
    assert_keeps(&json(&moved), r#"{"moved":{"from":[1,2],"to":[1,1],"direction":"up"}}"#);
    let (food, bonus) = (Food::new(p(1, 2), 3), Bonus::new(p(4, 5), 6));
    for event in [
        Event::Ate(1),
        Event::AteBonus(2),
        Event::Grew,
        Event::TailLeft(p(1, 2)),
        Event::Won,
        Event::BonusExpired(p(3, 4)),
        Event::FoodAppeared(food),
        Event::BonusAppeared(bonus),
    ] {
        println!("{}", json(&event));
    }

    let mut turns = TurnQueue::new();
    let game = Game::new(&Rules::default(), 0);
    let kept = [Left, Right, Up, Up, Left, Down, Right].map(|turn| turns.push(turn, &game));
    println!("turns {kept:?} {:?} {}", turns.pop().map(letter), turns.is_empty());
    turns.clear();
    assert!(turns.is_empty() && TurnQueue::default().pop().is_none());
    Ok(())
}
