//! Reading rows a line at a time, as JSON lines or CSV, however a spreadsheet saved them.

use std::borrow::Cow;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use snake_core::bots::BotKind;
use snake_core::formats::Seed;

use super::{Origin, Row, csv_text};
use crate::failure::Failure;

const LONGEST_LINE: u64 = 1 << 20;
const COLUMNS: [&str; 7] = ["seed", "bot", "rules", "end", "score", "length", "steps"];
/// Titles and notes may stand above a header, but not many.
const LATEST_HEADER: u64 = 20;

/// Calls `take` with each row and its origin. An error from it is blamed on that line.
pub fn read_rows(
    path: &Path,
    mut take: impl FnMut(Row, &Origin) -> Result<(), String>,
) -> Result<(), Failure> {
    let file = File::open(path).map_err(|error| Failure::cannot_read(path, error))?;
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    let (mut lines, mut line) = (BufReader::new(decoded), Vec::new());
    let mut parser = Parser::default();
    for number in 1.. {
        line.clear();
        let length = lines.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
        let blame = |why| Failure::refused(format!("{}, line {number}: {why}", path.display()));
        match length.map_err(|error| Failure::cannot_read(path, error))? as u64 {
            0 => break,
            LONGEST_LINE => return Err(blame("the line is over 1 MiB, so it is no row".into())),
            _ => {}
        }
        let text = str::from_utf8(&line).ok().filter(|text| !text.contains('\0'));
        let text = text.ok_or_else(|| blame("this is not UTF-8; save the file as UTF-8".into()))?;
        // Files that were joined may each bring a byte order mark, and old Macs end lines in CR.
        for text in
            text.trim_start_matches('\u{feff}').split('\r').filter(|text| !text.trim().is_empty())
        {
            if let Some(row) = parser.parse(text, number).map_err(blame)? {
                take(row, &parser.origin).map_err(blame)?;
            }
        }
    }
    if parser.first_title.is_some() && parser.table.is_none() {
        return Err(Failure::refused(format!("{}: {}", path.display(), no_header())));
    }
    Ok(())
}

fn no_header() -> String {
    format!("found no rows; expected JSON lines, or CSV with the columns {}", COLUMNS.join(", "))
}

#[derive(Default)]
struct Parser {
    is_json: bool,
    table: Option<Table>,
    /// The first line that is not blank, unless that is JSON.
    first_title: Option<u64>,
    /// Of the last row.
    origin: Origin,
}

impl Parser {
    fn parse(&mut self, line: &str, number: u64) -> Result<Option<Row>, String> {
        if self.table.is_none() && !self.is_json && line.trim_start().starts_with('{') {
            if let Some(title) = self.first_title {
                return Err(format!(
                    "JSON rows begin here, but line {title} is none; use one object a line"
                ));
            }
            self.is_json = true;
        }
        match &mut self.table {
            _ if self.is_json => json_row(line, &mut self.origin).map(Some),
            Some(table) => table.row(line, &mut self.origin),
            None if number > LATEST_HEADER => Err(no_header()),
            None => {
                self.table = Table::from_header(line)?;
                self.first_title.get_or_insert(number);
                Ok(None)
            }
        }
    }
}

fn set_origin(origin: &mut Origin, bot: &str, rules: &str, setup: &str) {
    let builtin = BotKind::NAMES.iter().find(|name| name.eq_ignore_ascii_case(bot.trim()));
    builtin.copied().unwrap_or(bot.trim()).clone_into(&mut origin.bot);
    rules.trim().clone_into(&mut origin.rules);
    origin.rules.make_ascii_lowercase();
    setup.trim().clone_into(&mut origin.setup);
}

fn json_row(line: &str, origin: &mut Origin) -> Result<Row, String> {
    #[derive(Deserialize)]
    #[serde(expecting = "a row")]
    struct Line<'a> {
        seed: Seed,
        #[serde(borrow)]
        bot: Cow<'a, str>,
        #[serde(borrow)]
        rules: Cow<'a, str>,
        #[serde(borrow)]
        end: Cow<'a, str>,
        score: u64,
        length: u32,
        steps: u64,
        #[serde(borrow, default)]
        setup: Cow<'a, str>,
    }

    let Line { seed, bot, rules, end, score, length, steps, setup } = serde_json::from_str(line)
        .map_err(|error| {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            format!("this is not a whole row: {cause:.200}")
        })?;
    set_origin(origin, &bot, &rules, &setup);
    Ok(Row { seed: seed.0, end: end.parse()?, score, length, steps })
}

/// Splits lines of CSV into fields.
struct Splitter {
    reader: csv_core::Reader,
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    fn new(delimiter: u8) -> Self {
        let reader = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
        Self { reader, text: Vec::new(), ends: Vec::new() }
    }

    fn split(&mut self, line: &str) -> Vec<&str> {
        let line = line.trim_end_matches('\n').as_bytes();
        self.reader.reset();
        self.text.resize(line.len() + 1, 0);
        self.ends.resize(line.len() + 2, 0);
        let (_, _, written, count) = self.reader.read_record(line, &mut self.text, &mut self.ends);
        // No input tells the reader that the last field is complete.
        let (.., last) =
            self.reader.read_record(&[], &mut self.text[written..], &mut self.ends[count..]);
        let fields = self.ends[..count + last].iter().scan(0, |start, &end| {
            Some(
                str::from_utf8(&self.text[std::mem::replace(start, end)..end])
                    .unwrap_or_default()
                    .trim(),
            )
        });
        fields.collect()
    }
}

struct Table {
    splitter: Splitter,
    /// The place of each of `COLUMNS`, and of `setup`.
    places: [usize; 7],
    setup: Option<usize>,
    width: usize,
}

impl Table {
    fn from_header(line: &str) -> Result<Option<Self>, String> {
        for mut splitter in [b',', b';', b'\t', b'|'].map(Splitter::new) {
            let names = splitter.split(line);
            let is_named =
                |wanted: &'static str| move |name: &&str| name.eq_ignore_ascii_case(wanted);
            let found = COLUMNS.map(|column| names.iter().position(is_named(column)));
            if found.iter().flatten().count() < 3 {
                continue;
            }
            for column in COLUMNS {
                match names.iter().copied().filter(is_named(column)).count() {
                    1 => {}
                    0 => {
                        return Err(format!(
                            "the column {column} is missing; rows have {}",
                            COLUMNS.join(", ")
                        ));
                    }
                    _ => return Err(format!("the column {column} is there twice; keep one")),
                }
            }
            let setup = names.iter().position(is_named("setup"));
            let width = names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
            return Ok(Some(Self {
                splitter,
                places: found.map(Option::unwrap_or_default),
                setup,
                width,
            }));
        }
        Ok(None)
    }

    fn row(&mut self, line: &str, origin: &mut Origin) -> Result<Option<Row>, String> {
        let fields = self.splitter.split(line);
        let [seed, bot, rules, end, score, length, steps] =
            self.places.map(|place| fields.get(place).copied().unwrap_or_default());
        // Files that were joined repeat their header.
        if fields.iter().all(|field| field.is_empty()) || seed.eq_ignore_ascii_case("seed") {
            return Ok(None);
        }
        if fields.len() < self.width || fields[self.width..].iter().any(|field| !field.is_empty()) {
            return Err(format!(
                "this is not a whole row: it has {} of {} fields",
                fields.len(),
                self.width
            ));
        }
        let setup = self.setup.map_or("", |place| fields[place]);
        set_origin(origin, csv_text::unguard(bot), rules, csv_text::unguard(setup));
        Ok(Some(Row {
            seed: whole("seed", seed)?,
            end: end.parse()?,
            score: whole("score", score)?,
            length: whole("length", length)?,
            steps: whole("steps", steps)?,
        }))
    }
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
