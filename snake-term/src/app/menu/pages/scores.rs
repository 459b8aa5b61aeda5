//! Builds the page of high scores. Each set of rules has its own table, and the page shows one.

use crate::app::context::Context;
use crate::app::menu::row::{Action, Choice, Row, between_arrows};
use crate::profile::{Control, Entry};

/// Returns a row that chooses the table, and a row for each entry of the table `shown_table`.
pub fn rows(context: &Context, shown_table: usize) -> Vec<Row> {
    let tables = context.profile.scores.tables();
    let Some(table) = tables.get(shown_table).or(tables.first()) else {
        let row = Row::new("No scores yet", Action::Back).with_note("Finish a game without help.");
        return vec![row];
    };
    let which = format!("Table {} of {}: {}", shown_table + 1, tables.len(), table.title);
    let title_row = Row::new(between_arrows(&table.title), Action::Change(Choice::ScoreTable))
        .with_note(format!("{which}\nLeft and Right: other tables. Down: the games."));

    let race_key = context.key_for(Control::Race);
    let mut rows = vec![title_row];
    for (index, entry) in table.entries.iter().enumerate() {
        rows.push(entry_row(index + 1, entry, &race_key));
    }
    rows
}

fn entry_row(place: usize, entry: &Entry, race_key: &str) -> Row {
    let Entry { player, score, length, steps, date, replay } = entry;
    let details = format!("Length {length}. Of equal scores, fewer steps win.");
    Row::new(format!("{place:2} {player}"), Action::Score(replay.clone()))
        .with_value(format!("{score:5}  {steps:6} steps   {date}"))
        .with_note(format!("{details}\nEnter: watch it. {race_key}: race its ghost."))
}
