//! Tests `summary` on the rows of lone games, as we write them and as other programs save them.

use crate::support::{Sandbox, assert_contains};

const RUN: &str = "run --rules benchmark --size 4x4 --bot greedy --max-steps 60";

#[test]
fn a_summary_of_files_in_any_order_equals_that_of_one_run() {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("{RUN} --games 30 --out a.csv"));
    sandbox.stdout(&format!("{RUN} --seed 30 --games 50 --out b.jsonl"));
    assert_eq!(
        sandbox.stdout("summary b.jsonl a.csv"),
        sandbox.stdout(&format!("{RUN} --games 80"))
    );
    assert_eq!(sandbox.json("summary b.jsonl a.csv"), sandbox.json(&format!("{RUN} --games 80")));
}

#[test]
fn duplicates_and_mixtures_are_refused_and_gaps_reported() {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("{RUN} --games 3 --out a.csv"));
    for (other, cause) in [
        (format!("{RUN} --seed 2"), "b.csv, line 2: duplicate seed 2"),
        (format!("{RUN} --seed 3 --set wrap=both"), "mixed rules"),
        (format!("{RUN} --seed 3").replace("greedy", "cycle"), "mixed bots"),
        (format!("{RUN} --seed 3").replace("60", "61"), "mixed limits"),
        (format!("{RUN} --seed 3 --max-hunger 9"), "mixed limits"),
    ] {
        sandbox.stdout(&format!("{other} --games 3 --out b.csv"));
        sandbox.assert_fails("summary a.csv b.csv", 2, cause);
    }
    sandbox.stdout(&format!("{RUN} --seed 10 --games 3 --out b.csv"));
    assert_contains(&sandbox.stdout("summary a.csv b.csv"), "7 of the seeds missing: 3 to 9");
    assert_eq!(sandbox.json("summary a.csv b.csv")["gaps"], serde_json::json!([[3, 9]]));
}

/// Returns a file's text with other encodings, line breaks and capitals.
fn as_editors_save_it(text: &str) -> Vec<Vec<u8>> {
    let with_byte_order_mark = format!("\u{feff}{text}");
    let utf16 = with_byte_order_mark.encode_utf16().flat_map(u16::to_le_bytes).collect();
    vec![
        with_byte_order_mark.into(),
        utf16,
        text.replace('\n', "\r\n\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace("won", "WON").replace("greedy", "Greedy").into(),
    ]
}

/// Returns a CSV file with other delimiters, with titles, and with columns of the user's own.
fn as_spreadsheets_save_it(csv: &str) -> Vec<Vec<u8>> {
    let with_semicolons = csv.replace(',', ";").replace("seed", "Seed");
    let with_titles = format!("sep=;\nMy results\n{with_semicolons}\n;;;\n");
    let with_tabs = csv.replace(',', "\t");
    let with_long_notes = csv.replace('\n', ",\"a note\r\n\r\nof three lines\"\n");
    let with_a_long_column_name = csv
        .replace(",greedy,", ",x,greedy,")
        .replace(",bot,", ",\"my\r\n\r\n\"\"own\"\" note\",bot,");
    let with_a_nameless_column = csv.replace('\n', ",a note\n").replacen("a note", "", 1);
    vec![
        with_titles.into(),
        with_tabs.into(),
        with_long_notes.into(),
        with_a_long_column_name.into(),
        with_a_nameless_column.into(),
    ]
}

#[test]
fn rows_read_the_same_however_they_were_saved() {
    let sandbox = Sandbox::new();
    for file in ["rows.csv", "rows.jsonl"] {
        let expected = sandbox.json(&format!("{RUN} --games 9 --out {file}"));
        let text = sandbox.read(file);
        let mut variants = as_editors_save_it(&text);
        if file == "rows.csv" {
            variants.extend(as_spreadsheets_save_it(&text));
        }
        for bytes in variants {
            sandbox.write("saved.txt", bytes);
            assert_eq!(sandbox.json("summary saved.txt"), expected);
        }
    }
}

#[test]
fn what_is_not_a_row_is_named_with_its_line() {
    let sandbox = Sandbox::new();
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
        sandbox.write("rows.csv", content);
        sandbox.assert_fails("summary rows.csv", 2, cause);
    }
}

#[test]
fn a_bad_seat_column_is_named() {
    let sandbox = Sandbox::new();
    let header = "seed,bot,rules,end,score,length,steps,seat,seats,entry,entries,timeouts,errors,\
                  latency_count,latency_sum_us";
    for (rest, cause) in [
        ("\n", "the column latency_max_us is missing"),
        (",latency_max_us,Errors\n", "the column errors is there twice"),
        (",latency_max_us\n0,b,r,won,3,4,5,300,1,0,1,0,0,0,0,0", "line 2: seat is \"300\""),
        (",latency_max_us\n0,b,r,won,3,4,5,0.0,1,0,1,0,x,0,0,0", "line 2: errors is \"x\""),
    ] {
        sandbox.write("rows.csv", format!("{header}{rest}"));
        sandbox.assert_fails("summary rows.csv", 2, cause);
    }
}

#[test]
fn the_rows_of_a_comparison_give_that_comparison() {
    let sandbox = Sandbox::new();
    let compare = "compare --size 5x4 --bot random --bot cycle --bot greedy";
    sandbox.stdout(&format!("{compare} --games 7 --out a.csv"));
    sandbox.stdout(&format!("{compare} --seed 7 --games 9 --out b.jsonl"));
    assert_eq!(
        sandbox.stdout("summary b.jsonl a.csv"),
        sandbox.stdout(&format!("{compare} --games 16"))
    );
    assert_eq!(
        sandbox.json("summary a.csv b.jsonl"),
        sandbox.json(&format!("{compare} --games 16"))
    );
}

#[test]
fn equal_commands_in_rows_of_version_1_are_told_apart_by_their_order() {
    let sandbox = Sandbox::new();
    let rows = "0,b,r,won,3,4,5\n0,b,r,body,1,2,3\n1,b,r,won,3,4,5\n1,b,r,body,1,2,3\n";
    sandbox.write("rows.csv", format!("seed,bot,rules,end,score,length,steps\n{rows}"));
    let found = sandbox.json("summary rows.csv");
    assert_eq!(found["bots"][0]["won"], 2);
    assert_eq!(found["bots"][1]["won"], 0);
    sandbox.assert_warns("summary rows.csv", "seed 0 is there twice");
    sandbox.write("rows.csv", sandbox.read("rows.csv").replace("1,b,r,body,1,2,3\n", ""));
    sandbox.assert_fails("summary rows.csv", 2, "duplicate seed 0");
}
