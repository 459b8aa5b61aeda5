//! Reads rows as CSV, however a spreadsheet or a data frame has saved them.
//!
//! The columns may come in any order and any case, with the user's own columns among them.

use std::error::Error;
use std::io::{self, Read};
use std::str::FromStr;

use csv::StringRecord;
use snake_core::formats::Seed;

use super::csv_text::unescape;
use super::lines::Lines;
use super::replies::Replies;
use super::seat::Place;
use super::stored::{CommonColumns, LossColumn, SeatColumns, StoredRow};

pub(super) const REQUIRED_COLUMNS: [&str; 7] =
    ["seed", "bot", "rules", "end", "score", "length", "steps"];
/// A line that names this many of the required columns is taken for the header.
const FEWEST_HEADER_COLUMNS: usize = 3;
/// The quoted names of a header may have this many line breaks in them.
const MOST_HEADER_LINE_BREAKS: usize = 20;
const DELIMITERS: [u8; 4] = *b",;\t|";

/// The seat columns that are read. CSV treats a tuple of structs as one row of all their fields.
type SeatFields = (Place, Replies);

/// Returns the delimiter of the file, if the current row is its header.
pub(super) fn find_header(lines: &mut Lines) -> io::Result<Option<u8>> {
    for _ in 0..MOST_HEADER_LINE_BREAKS {
        if header_delimiter(lines.row()).is_some() || !ends_inside_quotes(lines.row()) {
            break;
        }
        lines.extend_row()?;
    }
    Ok(header_delimiter(lines.row()))
}

/// Reads the current row as the header, and calls `take` with each later row.
pub(super) fn read_csv(
    lines: &mut Lines,
    delimiter: u8,
    mut take: impl FnMut(StoredRow<'_>) -> Result<(), String>,
) -> Result<(), Box<dyn Error>> {
    let mut reader = csv_reader(delimiter, lines);
    let mut record = StringRecord::new();
    reader.read_record(&mut record)?;
    let mut parser = RowParser::new(&record)?;
    while reader.get_mut().next_row()? && reader.read_record(&mut record)? {
        if let Some(row) = parser.parse(&record)? {
            take(row)?;
        }
    }
    Ok(())
}

/// Knows from the header at which index each column stands, and turns records into rows.
struct RowParser {
    /// These indices are in the order of [`REQUIRED_COLUMNS`].
    required: Vec<usize>,
    setup: Option<usize>,
    command: Option<usize>,
    gauntlet_opponents: Option<usize>,
    until_clear: Option<usize>,
    /// This is there if the rows are an arena's.
    seat: Option<SeatParser>,
    /// A row must reach the last column that has a name.
    fewest_fields: usize,
    /// A row may have nothing past the end of the header.
    most_fields: usize,
}

impl RowParser {
    fn new(header: &StringRecord) -> Result<Self, Box<dyn Error>> {
        let required = find_columns(&REQUIRED_COLUMNS, header)?;
        let is_arena = find_column("seats", header).is_some();
        Ok(Self {
            required,
            setup: find_column("setup", header),
            command: find_column("command", header),
            gauntlet_opponents: find_column("gauntlet_opponents", header),
            until_clear: find_column("until_clear", header),
            seat: if is_arena { Some(SeatParser::new(header)?) } else { None },
            fewest_fields: filled_length(header),
            most_fields: header.len(),
        })
    }

    /// Returns the row of a record. An empty record has none, and neither has a repeated header,
    /// as files that were joined have.
    fn parse<'r>(&mut self, record: &'r StringRecord) -> Result<Option<StoredRow<'r>>, String> {
        let [seed, bot, rules, end, score, length, steps] =
            std::array::from_fn(|column| cell(record, self.required[column]));
        if filled_length(record) == 0 || seed.eq_ignore_ascii_case("seed") {
            return Ok(None);
        }
        if record.len() < self.fewest_fields || filled_length(record) > self.most_fields {
            let fields = format!("{} of {} fields", record.len(), self.most_fields);
            return Err(format!("this is not a whole row: it has {fields}"));
        }
        let setup = self.setup.map_or("", |index| cell(record, index));
        let command = self.command.map_or("", |index| cell(record, index));
        let common = CommonColumns {
            seed: Seed(parse_number("seed", seed)?),
            bot: unescape(bot).into(),
            rules: rules.into(),
            end: end.into(),
            score: parse_number("score", score)?,
            length: parse_number("length", length)?,
            steps: parse_number("steps", steps)?,
            setup: unescape(setup).into(),
            command: Some(unescape(command).into()),
            gauntlet_opponents: optional_number(
                "gauntlet_opponents",
                record,
                self.gauntlet_opponents,
            )?,
            until_clear: optional_number("until_clear", record, self.until_clear)?,
            seats: None,
        };
        let seat = match &mut self.seat {
            Some(parser) => Some(parser.parse(record)?),
            None => None,
        };
        Ok(Some(StoredRow { common, seat }))
    }
}

/// Picks the [`SeatFields`] out of a record, all of which are whole numbers, and the kind of loss.
struct SeatParser {
    names: Vec<String>,
    /// The column of each name stands at this index.
    indices: Vec<usize>,
    /// The cells of a record are gathered here, in the order of the names.
    cells: StringRecord,
    loss: Option<usize>,
}

impl SeatParser {
    fn new(header: &StringRecord) -> Result<Self, Box<dyn Error>> {
        let names = seat_column_names()?;
        let borrowed_names: Vec<&str> = names.iter().map(String::as_str).collect();
        let indices = find_columns(&borrowed_names, header)?;
        Ok(Self { names, indices, cells: StringRecord::new(), loss: find_column("loss", header) })
    }

    fn parse(&mut self, record: &StringRecord) -> Result<SeatColumns, String> {
        self.cells.clear();
        for &index in &self.indices {
            self.cells.push_field(without_zero_fraction(cell(record, index)));
        }
        let loss = LossColumn::parse(self.loss.map_or("", |index| cell(record, index)));
        let error = match self.cells.deserialize::<SeatFields>(None) {
            Ok((place, replies)) => return Ok(SeatColumns::new(place, replies, loss)),
            Err(error) => error,
        };
        if let csv::ErrorKind::Deserialize { err, .. } = error.kind()
            && let Some(column) = err.field()
        {
            let column = column as usize;
            return Err(not_a_number(&self.names[column], cell(record, self.indices[column])));
        }
        Err(error.to_string())
    }
}

/// Lists the names of the [`SeatFields`], by reading the header that the writer gives them.
fn seat_column_names() -> Result<Vec<String>, Box<dyn Error>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.serialize(SeatFields::default())?;
    let sample = writer.into_inner()?;
    let mut reader = csv::Reader::from_reader(sample.as_slice());
    Ok(reader.headers()?.iter().map(String::from).collect())
}

fn csv_reader<R: Read>(delimiter: u8, text: R) -> csv::Reader<R> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text)
}

/// Splits the text of one row into cells. Text that cannot be split has none.
fn split_row(row: &str, delimiter: u8) -> StringRecord {
    csv_reader(delimiter, row.as_bytes()).headers().cloned().unwrap_or_default()
}

/// Finds a delimiter with which the row reads as a header.
fn header_delimiter(row: &str) -> Option<u8> {
    for delimiter in DELIMITERS {
        let cells = split_row(row, delimiter);
        let named = REQUIRED_COLUMNS.iter().filter(|name| find_column(name, &cells).is_some());
        if named.count() >= FEWEST_HEADER_COLUMNS {
            return Some(delimiter);
        }
    }
    None
}

/// Tells whether, with some delimiter, the row's final line break is part of a quoted cell.
fn ends_inside_quotes(row: &str) -> bool {
    for delimiter in DELIMITERS {
        let cells = split_row(row, delimiter);
        if cells.iter().next_back().is_some_and(|last| last.ends_with('\n')) {
            return true;
        }
    }
    false
}

/// Lists the index of every column that has this name.
fn columns_named(name: &str, header: &StringRecord) -> impl Iterator<Item = usize> {
    (0..header.len()).filter(move |&index| cell(header, index).eq_ignore_ascii_case(name))
}

fn find_column(name: &str, header: &StringRecord) -> Option<usize> {
    columns_named(name, header).next()
}

/// Finds the index of each column, all of which must be there exactly once.
fn find_columns(names: &[&str], header: &StringRecord) -> Result<Vec<usize>, String> {
    let mut indices = Vec::new();
    for name in names {
        let Some(index) = find_column(name, header) else {
            return Err(format!("the column {name} is missing; rows have {}", names.join(", ")));
        };
        if columns_named(name, header).count() > 1 {
            return Err(format!("the column {name} is there twice; keep one"));
        }
        indices.push(index);
    }
    Ok(indices)
}

/// Returns a cell without the spaces around it. A cell past the end of the record is empty.
fn cell(record: &StringRecord, index: usize) -> &str {
    record.get(index).unwrap_or_default().trim()
}

/// Counts the cells of a record, up to the last one that is not empty.
fn filled_length(record: &StringRecord) -> usize {
    let empty_at_the_end = record.iter().rev().take_while(|cell| cell.trim().is_empty());
    record.len() - empty_at_the_end.count()
}

fn parse_number<T: FromStr>(column: &str, cell: &str) -> Result<T, String> {
    without_zero_fraction(cell).parse().map_err(|_| not_a_number(column, cell))
}

/// Reads a column that may be missing from the file, or empty in this record.
fn optional_number<T: FromStr>(
    column: &str,
    record: &StringRecord,
    index: Option<usize>,
) -> Result<Option<T>, String> {
    match index.map(|index| cell(record, index)) {
        None | Some("") => Ok(None),
        Some(text) => parse_number(column, text).map(Some),
    }
}

/// A data frame writes 12 as 12.0. Three zeros stay, since their point might separate thousands.
fn without_zero_fraction(cell: &str) -> &str {
    for fraction in [".0", ",0", ".00", ",00"] {
        if let Some(digits) = cell.strip_suffix(fraction) {
            return digits;
        }
    }
    cell
}

fn not_a_number(column: &str, cell: &str) -> String {
    format!("{column} is \"{cell:.40}\"; use a whole number in plain digits")
}
