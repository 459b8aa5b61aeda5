use std::io::{self, Write};

/// Writes rows in columns. `alignment` has `<` or `>` for each.
pub(super) fn write_table(
    out: &mut impl Write,
    alignment: &str,
    rows: &[Vec<String>],
) -> io::Result<()> {
    let widest = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| cell.chars().count())
            .max()
    };
    // The standard formatter pads to 65,535 at most.
    let widths: Vec<_> =
        (0..alignment.len()).map(|column| widest(column).unwrap_or(0).min(200)).collect();
    for row in rows {
        let cells =
            row.iter().zip(&widths).zip(alignment.chars()).map(
                |((cell, &width), side)| match side {
                    '<' => format!("  {cell:<width$}"),
                    _ => format!("  {cell:>width$}"),
                },
            );
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}
