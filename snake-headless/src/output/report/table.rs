use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

/// Writes rows in columns, under a header if there is one. `alignment` has `<` or `>` for each.
pub(super) fn write_table<const N: usize>(
    out: &mut impl Write,
    alignment: &str,
    header: Option<[&str; N]>,
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows = header.map(|names| names.map(String::from)).into_iter().chain(rows);
    write_cells(out, alignment, &rows.map(Vec::from).collect::<Vec<_>>())
}

/// The same, where the columns are not known beforehand.
pub(super) fn write_cells(
    out: &mut impl Write,
    alignment: &str,
    rows: &[Vec<String>],
) -> io::Result<()> {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max();
    // One very long name should not pad every line.
    let widths: Vec<_> =
        (0..alignment.len()).map(|column| widest(column).unwrap_or(0).min(200)).collect();
    for row in rows {
        let cells = row.iter().zip(&widths).zip(alignment.chars());
        let cells = cells.map(|((cell, &width), side)| {
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            if side == '<' { format!("  {cell}{padding}") } else { format!("  {padding}{cell}") }
        });
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}
