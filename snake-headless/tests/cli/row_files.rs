use crate::Lab;

const RUN: &str = "run --rules benchmark --size 4x4 --bot greedy --max-steps 60";

#[test]
fn a_summary_of_files_in_any_order_equals_that_of_one_run() {
    let lab = Lab::new();
    lab.stdout(&format!("{RUN} --games 30 --out a.csv"));
    lab.stdout(&format!("{RUN} --seed 30 --games 50 --out b.jsonl"));
    assert_eq!(lab.stdout("summary b.jsonl a.csv"), lab.stdout(&format!("{RUN} --games 80")));
    assert_eq!(lab.json("summary b.jsonl a.csv"), lab.json(&format!("{RUN} --games 80")));
}

#[test]
fn duplicates_and_mixtures_are_refused_and_gaps_reported() {
    let lab = Lab::new();
    lab.stdout(&format!("{RUN} --games 3 --out a.csv"));
    for (other, cause) in [
        (format!("{RUN} --seed 2"), "b.csv, line 2: duplicate seed 2"),
        (format!("{RUN} --seed 3 --set wrap=both"), "mixed rules"),
        (format!("{RUN} --seed 3").replace("greedy", "cycle"), "mixed bots"),
        (format!("{RUN} --seed 3").replace("60", "61"), "mixed limits"),
        (format!("{RUN} --seed 3 --max-hunger 9"), "mixed limits"),
    ] {
        lab.stdout(&format!("{other} --games 3 --out b.csv"));
        lab.assert_fails("summary a.csv b.csv", 2, cause);
    }
    lab.stdout(&format!("{RUN} --seed 10 --games 3 --out b.csv"));
    assert!(lab.stdout("summary a.csv b.csv").contains("7 of the seeds missing: 3 to 9"));
    assert_eq!(lab.json("summary a.csv b.csv")["gaps"], serde_json::json!([[3, 9]]));
}

#[test]
fn rows_read_the_same_however_they_were_saved() {
    let lab = Lab::new();
    for file in ["rows.csv", "rows.jsonl"] {
        let expected = lab.json(&format!("{RUN} --games 9 --out {file}"));
        let text = lab.read(file);
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let mut variants = vec![
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n\r\n"),
            text.replace('\n', "\r"),
            text.replace("won", "WON").replace("greedy", "Greedy"),
        ];
        if file == "rows.csv" {
            variants.push(format!(
                "sep=;\nMy results\n{}\n;;;\n",
                text.replace(',', ";").replace("seed", "Seed")
            ));
            variants.push(text.replace(',', "\t"));
            variants.push(text.replace('\n', ",\"a note\r\n\r\nof three lines\"\n"));
            let noted = text.replace(",greedy,", ",x,greedy,");
            variants.push(noted.replace(",bot,", ",\"my\r\n\r\n\"\"own\"\" note\",bot,"));
            variants.push(text.replace('\n', ",a note\n").replacen("a note", "", 1));
        }
        for bytes in variants.into_iter().map(String::into_bytes).chain([utf16]) {
            lab.write("saved.txt", bytes);
            assert_eq!(lab.json("summary saved.txt"), expected);
        }
    }
}

#[test]
fn what_is_not_a_row_is_named_with_its_line() {
    let lab = Lab::new();
    let header = "seed,bot,rules,end,score,length,steps\n";
    for (content, cause) in [
        (String::new(), "no rows"),
        ("just some text".into(), "found no rows"),
        ("seed,bot,rules,end,score\n".into(), "column length is missing"),
        (format!("{header}1,b,r,won,3,4"), "line 2: this is not a whole row"),
        (format!("{header}1,b,r,won,3,4,1,234"), "line 2: this is not a whole row"),
        (format!("{header}1,b,r,won,3,4,1.234"), "line 2: steps is \"1.234\""),
        (format!("{header}1,b,r,lost,3,4,5"), "line 2: end is \"lost\""),
        ("{\"seed\": 1, \"bot".into(), "line 1: this is not a whole row"),
        ("ps\": 5}\n{}".into(), "line 1 is not one"),
        (
            format!("{header}\r\n\r1,\"b,r,won,3,4,5\n2,b,r,won,3,4,5"),
            "line 4: this is not a whole row",
        ),
        (
            format!("{header}1,\"{}", "\n".repeat(2 << 20)),
            "line 2: this is not a whole row: a quote",
        ),
        ("x".repeat(2 << 20), "over 1 MiB"),
    ] {
        lab.write("rows.csv", content);
        lab.assert_fails("summary rows.csv", 2, cause);
    }
}

/// Files as a release wrote them. Every later one must open them whole: add files, change none.
#[test]
fn rows_of_version_1_open_whole() {
    let lab = Lab::new();
    for rows in [include_str!("../fixtures/rows-1.csv"), include_str!("../fixtures/rows-1.jsonl")] {
        lab.write("rows", rows);
        let summary = lab.json("summary rows");
        assert_eq!([&summary["games"], &summary["won"], &summary["total_steps"]], [6, 5, 148]);
        assert_eq!([&summary["score"]["min"], &summary["length"]["max"]], [4, 6]);
        assert_eq!([&summary["bot"], &summary["last_seed"]], ["random", "9007199254740994"]);
        assert_eq!(summary["rules"], lab.json("run --rules jumanji --size 3x2 --games 1")["rules"]);
    }
}

#[test]
fn the_rows_of_a_comparison_give_that_comparison() {
    let (lab, compare) = (Lab::new(), "compare --size 5x4 --bot random --bot cycle --bot greedy");
    lab.stdout(&format!("{compare} --games 7 --out a.csv"));
    lab.stdout(&format!("{compare} --seed 7 --games 9 --out b.jsonl"));
    assert_eq!(lab.stdout("summary b.jsonl a.csv"), lab.stdout(&format!("{compare} --games 16")));
    assert_eq!(lab.json("summary a.csv b.jsonl"), lab.json(&format!("{compare} --games 16")));
}

#[test]
fn equal_commands_in_rows_of_version_1_are_told_apart_by_their_order() {
    let lab = Lab::new();
    let rows = "0,b,r,won,3,4,5\n0,b,r,body,1,2,3\n1,b,r,won,3,4,5\n1,b,r,body,1,2,3\n";
    lab.write("rows.csv", format!("seed,bot,rules,end,score,length,steps\n{rows}"));
    let found = lab.json("summary rows.csv");
    assert_eq!([&found["bots"][0]["won"], &found["bots"][1]["won"]], [2, 0]);
    lab.assert_fails("summary rows.csv", 0, "seed 0 is there twice");
    lab.write("rows.csv", lab.read("rows.csv").replace("1,b,r,body,1,2,3\n", ""));
    lab.assert_fails("summary rows.csv", 2, "duplicate seed 0");
}
