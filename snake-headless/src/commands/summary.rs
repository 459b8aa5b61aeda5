use std::io::{self, Write};

use crate::cli::SummaryArgs;
use crate::failure::{Failure, tell};
use crate::report::write_summary;
use crate::rows::{Origin, Row, read_rows};
use crate::stats::Summary;
use crate::trace::write_json_line;

pub fn summary(args: &SummaryArgs, out: &mut impl Write) -> Result<(), Failure> {
    let mut summary = None;
    for path in &args.files {
        read_rows(path, |row, origin| {
            add(summary.get_or_insert_with(|| Summary::new(origin.clone())), row, origin)
        })?;
    }
    let none =
        || format!("{}: there are no rows; write some with run --out", args.files[0].display());
    let summary = summary.ok_or_else(|| Failure::refused(none()))?;
    if let (true, Some((first, last))) = (args.json, summary.seeds.gaps().next()) {
        let missing = summary.seeds.missing();
        tell(format_args!(
            "warning: {missing} seeds are missing; the first gap is {first} to {last}"
        ));
    }
    Ok(print(out, &summary, args.json)?)
}

fn add(summary: &mut Summary, row: Row, origin: &Origin) -> Result<(), String> {
    let first = &summary.origin;
    let mixed = |what: &str, here: &str, before: &str| {
        format!(
            "mixed {what}: this row has {here:.80}, and earlier ones {before:.80}; sum each up alone"
        )
    };
    if origin.rules != first.rules {
        Err(mixed("rules", &origin.rules, &first.rules))
    } else if origin.bot != first.bot {
        Err(mixed("bots", &origin.bot, &first.bot))
    } else if !summary.add(row) {
        Err(format!(
            "duplicate seed {}; give each file once, with ranges that do not overlap",
            row.seed
        ))
    } else {
        Ok(())
    }
}

pub(super) fn print(out: &mut impl Write, summary: &Summary, json: bool) -> io::Result<()> {
    if json { write_json_line(out, summary) } else { write_summary(out, summary) }?;
    out.flush()
}
