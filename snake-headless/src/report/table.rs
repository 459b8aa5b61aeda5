use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

/// Writes rows in columns, under a header if there is one. `alignment` has `<` or `>` for each.
pub(super) fn write_table<const N: usize>(
    out: &mut impl Write,
    alignment: &str,
    header: Option<[&str; N]>,
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows: Vec<_> =
        header.map(|names| names.map(String::from)).into_iter().chain(rows).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max();
    // One very long name should not pad every line.
    let widths: Vec<_> = (0..N).map(|column| widest(column).unwrap_or(0).min(200)).collect();
    for row in &rows {
        let cells = row.iter().zip(&widths).zip(alignment.chars());
        let cells = cells.map(|((cell, &width), side)| {
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            if side == '<' { format!("  {cell}{padding}") } else { format!("  {padding}{cell}") }
        });
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}
