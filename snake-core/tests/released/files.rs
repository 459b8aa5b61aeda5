//! Rule files, replays and options.

use crate::*;

pub fn files(rules: &Rules) -> Res {
    const _: () = assert!(Replay::MAX_MOVES >= 200_000_000);
    const _: () =
        assert!(formats::MAX_REPLAY_BYTES >= 256 << 20 && formats::MAX_RULES_BYTES >= 32 << 20);
    assert_eq!(&formats::read_rules("a.toml", formats::write_rules(rules).as_bytes())?, rules);
    assert!(formats::warning(&Rules::default()).is_none());
    formats::warning(rules).into_iter().for_each(says);

    let (mut replay, _) = record(rules, u64::MAX, 12);
    (replay.player, replay.assisted, replay.stopped) =
        (Some("me".into()), true, Some("hunger".into()));
    let stored = r##"{"format":"snake-replay","version":1,"player":"me","assisted":true,"stopped":"hunger","seed":"18446744073709551615",
        "result":{"end":null,"score":11,"length":4,"steps":12},
        "rules":{"name":"compat","width":8,"height":6,"map":"........\n.....#..\n.....#..\n........\n......##\n......#.\n",
        "wrap":"none","tail":"solid","reversal":"obeyed","growth":"next-step","max_length":9,
        "start":{"at":[2,1],"heading":"down","length":2,"unfold":true},
        "food":{"min":2,"max":4,"one_in":3,"value":[2,9],"min_distance":2,"script":[[2,2],[5,1],[0,0]]},
        "bonus":{"every":2,"steps":4},"speed":{"ms":900,"per_food_ms":3,"per_score_ms":1,"at_score":[[20,500]],"min_ms":200},
        "goal":{"score":90,"length":"none"}},"moves":".R.D..RU.RU."}"##;
    let written = formats::write_replay(&replay)?;
    assert_keeps(&serde_json::from_str(&written)?, stored);
    assert_keeps(&json(&replay), stored);
    assert_eq!(json(rules), json(&replay)["rules"]);
    assert_eq!(json(&replay.result), json(&replay)["result"]);
    for text in [stored, &written] {
        assert_eq!(formats::read_replay("a.json", text.as_bytes())?, replay);
    }
    replay.moves.pop();
    let mismatch = replay.verify().unwrap_err();
    says(mismatch);
    let ReplayMismatch { recorded, played, .. } = mismatch;
    says(recorded);
    println!("mismatch {} {}", recorded.steps, played.steps);

    let mut file = RuleLayers::from_file("mine.toml", b"preset = 'arcade'\nfood.min = 3")?;
    file.size("20x10")?;
    file.set("start.at=[3,4]")?;
    let plain = Preset::find("retro").unwrap().config();
    for layers in
        [file, RuleLayers::from_preset("rush")?, RuleLayers::new(plain), RuleLayers::default()]
    {
        let rules = layers.build()?;
        println!(
            "{:016x} {}",
            rules.fingerprint(),
            formats::shell_line(formats::options(&rules).unwrap())
        );
    }
    assert_eq!(formats::options(rules), None);
    for text in ["..>.\n.#..", "name = x\nstart\n######\n#..@.#\n#.#..#\n######\nend"] {
        println!("{:016x}", formats::read_rules("level", text.as_bytes())?.fingerprint());
    }
    for error in [
        formats::read_rules("a.toml", b"height = 5\nwidth = 1").unwrap_err(),
        formats::read_replay("a.json", br#"{"format":"snake-replay","version":999999}"#)
            .unwrap_err(),
    ] {
        says(&error);
        println!("format error {:?} {:?} {}", error.line(), error.key(), error.is_newer_version());
    }
    println!("{:?}", formats::decode("a", b"\xff\xfea\0\r\0\n\0b\0")?);
    println!("{:?}", formats::decode_toml("a", b"bell = True # True")?);
    println!("{}", formats::printable("\u{1b}[2J\n"));
    println!("{}", formats::shell_line(["a b", "it's"]));
    for seed in [Seed(7), Seed(1 << 53)] {
        let Seed(number) = seed;
        println!("seed {number} {} {}", seed.0, json(&seed));
    }
    Ok(())
}
