//! Reading rows one at a time, as JSON lines or CSV, however a spreadsheet saved them.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use csv::StringRecord;
use serde::Deserialize;
use serde::de::IgnoredAny;
use snake_core::formats::Seed;

use super::lines::Lines;
use super::stored::{Stored, StoredSeat};
use super::{AnyRow, Origin, csv_text};
use crate::failure::Failure;

const COLUMNS: [&str; 7] = ["seed", "bot", "rules", "end", "score", "length", "steps"];
/// An arena's rows have these too.
const SEAT_COLUMNS: [&str; 9] = [
    "seat",
    "seats",
    "entry",
    "entries",
    "timeouts",
    "errors",
    "latency_count",
    "latency_sum_us",
    "latency_max_us",
];
/// Titles and notes may stand above a header, but not many.
const LATEST_HEADER: u64 = 20;
const DELIMITERS: [u8; 4] = *b",;\t|";

type Line<'a> = (Stored<'a>, Option<StoredSeat>);

/// Calls `take` with each row and its origin. An error from it is blamed on that line.
pub fn read_rows(
    path: &Path,
    mut take: impl FnMut(AnyRow, &Origin) -> Result<(), String>,
) -> Result<(), Failure> {
    let file = File::open(path).map_err(|error| Failure::cannot_read(path, error))?;
    let mut lines = Lines::new(file);
    let read = read_any(&mut lines, |(stored, seat)| take(stored.row(seat)?, &stored.origin()));
    read.map_err(|why| match why.downcast_ref().and_then(io::Error::raw_os_error) {
        Some(_) => Failure::cannot_read(path, why),
        None => Failure::refused(format!("{}, line {}: {why}", path.display(), lines.number)),
    })
}

/// Tells whether a file begins with a row, or holds only the header of rows.
pub fn is_row_file(path: &Path) -> bool {
    let mut has_a_row = false;
    let read = read_rows(path, |_, _| {
        has_a_row = true;
        Err("one row is enough".into())
    });
    has_a_row || read.is_ok()
}

fn read_any(
    lines: &mut Lines,
    mut take: impl FnMut(Line<'_>) -> Result<(), String>,
) -> Result<(), Box<dyn Error>> {
    let mut first_title = None;
    while lines.next_row()? {
        if lines.row.trim_start().starts_with('{') {
            if let Some(title) = first_title {
                let why = format!("JSON rows begin here, but line {title} is none");
                return Err(format!("{why}; use one object a line").into());
            }
            take(json_row(&lines.row)?)?;
            while lines.next_row()? {
                take(json_row(&lines.row)?)?;
            }
            return Ok(());
        }
        first_title.get_or_insert(lines.number);
        if lines.number > LATEST_HEADER {
            break;
        }
        // A column's name may have a few lines too.
        for _ in 0..LATEST_HEADER {
            if header_delimiter(&lines.row).is_none() && ends_inside_quotes(&lines.row) {
                lines.extend_row()?;
            }
        }
        if let Some(delimiter) = header_delimiter(&lines.row) {
            return read_csv(csv_reader(delimiter, lines), take);
        }
    }
    let expected = format!("JSON lines, or CSV with the columns {}", COLUMNS.join(", "));
    first_title.map_or(Ok(()), |_| Err(format!("found no rows; expected {expected}").into()))
}

fn json_row(line: &str) -> Result<Line<'_>, String> {
    let stored: Stored<'_> = from_json(line)?;
    let seat = stored.seats.map(|_| from_json(line)).transpose()?;
    Ok((stored, seat))
}

fn from_json<'a, T: Deserialize<'a>>(line: &'a str) -> Result<T, String> {
    serde_json::from_str(line).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        format!("this is not a whole row: {cause:.200}")
    })
}

fn csv_reader<R: Read>(delimiter: u8, text: R) -> csv::Reader<R> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text)
}

fn places_of(column: &str, header: &StringRecord) -> Vec<usize> {
    (0..header.len()).filter(|&place| header[place].trim().eq_ignore_ascii_case(column)).collect()
}

fn ends_inside_quotes(row: &str) -> bool {
    DELIMITERS.into_iter().any(|delimiter| {
        let mut csv = csv_reader(delimiter, row.as_bytes());
        csv.headers().is_ok_and(|cells| cells.iter().next_back().is_some_and(|c| c.ends_with('\n')))
    })
}

/// A line is a header if some delimiter finds a few of the columns in it.
fn header_delimiter(line: &str) -> Option<u8> {
    DELIMITERS.into_iter().find(|&delimiter| {
        csv_reader(delimiter, line.as_bytes()).headers().is_ok_and(|header| {
            COLUMNS.iter().filter(|column| !places_of(column, header).is_empty()).count() >= 3
        })
    })
}

/// The current row is the header.
fn read_csv(
    mut csv: csv::Reader<&mut Lines>,
    mut take: impl FnMut(Line<'_>) -> Result<(), String>,
) -> Result<(), Box<dyn Error>> {
    let mut record = StringRecord::new();
    csv.read_record(&mut record)?;
    let places = find_columns(COLUMNS, &record)?;
    let is_of_arena = !places_of("seats", &record).is_empty();
    let seat_places = is_of_arena.then(|| find_columns(SEAT_COLUMNS, &record)).transpose()?;
    let optional = ["setup", "command"].map(|column| places_of(column, &record).first().copied());
    // Columns at the end may have no name, and a row need not reach those.
    let (named, width) = (filled(&record), record.len());

    while csv.get_mut().next_row()? && csv.read_record(&mut record)? {
        let field = |place| record.get(place).unwrap_or_default().trim();
        let [seed, bot, rules, end, score, length, steps] = places.map(field);
        let [setup, command] = optional.map(|place| csv_text::unguard(place.map_or("", field)));
        // Files that were joined repeat their header.
        if filled(&record) == 0 || seed.eq_ignore_ascii_case("seed") {
            continue;
        } else if record.len() < named || filled(&record) > width {
            let found = record.len();
            return Err(format!("this is not a whole row: it has {found} of {width} fields").into());
        }
        let stored = Stored {
            seed: Seed(whole("seed", seed)?),
            bot: csv_text::unguard(bot).into(),
            rules: rules.into(),
            end: end.into(),
            score: whole("score", score)?,
            length: whole("length", length)?,
            steps: whole("steps", steps)?,
            setup: setup.into(),
            command: Some(command.into()),
            seats: is_of_arena.then_some(IgnoredAny),
        };
        take((stored, seat_places.map(|places| csv_seat(places.map(field))).transpose()?))?;
    }
    Ok(())
}

fn find_columns<const N: usize>(
    columns: [&str; N],
    header: &StringRecord,
) -> Result<[usize; N], String> {
    let mut places = [0; N];
    for (column, place) in columns.into_iter().zip(&mut places) {
        *place = match places_of(column, header)[..] {
            [only] => only,
            [] => Err(format!("the column {column} is missing; rows have {}", columns.join(", ")))?,
            _ => Err(format!("the column {column} is there twice; keep one"))?,
        };
    }
    Ok(places)
}

fn csv_seat(fields: [&str; SEAT_COLUMNS.len()]) -> Result<StoredSeat, String> {
    let [seat, seats, entry, entries, timeouts, errors, count, sum, max] = fields;
    Ok(StoredSeat {
        seat: whole("seat", seat)?,
        seats: whole("seats", seats)?,
        entry: whole("entry", entry)?,
        entries: whole("entries", entries)?,
        by: None,
        timeouts: whole("timeouts", timeouts)?,
        errors: whole("errors", errors)?,
        latency_count: whole("latency_count", count)?,
        latency_sum_us: whole("latency_sum_us", sum)?,
        latency_max_us: whole("latency_max_us", max)?,
    })
}

/// How many fields there are, up to the last that is not empty.
fn filled(record: &StringRecord) -> usize {
    record.len() - record.iter().rev().take_while(|field| field.trim().is_empty()).count()
}

fn whole<T: FromStr>(column: &str, text: &str) -> Result<T, String> {
    // A data frame writes 12 as 12.0. With three zeros, the point might separate thousands.
    let digits = [".0", ",0", ".00", ",00"]
        .iter()
        .find_map(|zeros| text.strip_suffix(zeros))
        .unwrap_or(text);
    digits
        .parse()
        .map_err(|_| format!("{column} is \"{text:.40}\"; use a whole number in plain digits"))
}
