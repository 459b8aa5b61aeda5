//! Works out where the parts of a menu page go. From the top they are the heading, the list, a
//! blank row, the note and the hints. A picture may stand to the right of the list.

use ratatui::layout::{Rect, Size};

use crate::app::menu::Page;

/// Text starts this many columns in, which leaves room for the mark of the selected row.
pub const INDENT: u16 = 2;

const LIST_WIDTH: u16 = 46;
/// The list of levels is narrower, so that no level's picture has to shrink.
const LEVELS_LIST_WIDTH: u16 = 38;
/// The pages without a picture have longer rows.
const SCORES_LIST_WIDTH: u16 = 56;
const WIDE_LIST_WIDTH: u16 = 72;
const PICTURE: Size = Size::new(32, 14);
/// A picture needs at least this many rows, with its frame.
const LEAST_PICTURE_HEIGHT: u16 = 5;

/// A note may be this much wider than a list alone. It is this much narrower than list and picture.
const NOTE_SLACK: u16 = 4;
/// A note has at least this many rows, so that the page stays in place as the selection moves.
const NOTE_ROWS: u16 = 3;
/// A title takes one row, and a blank row follows it.
const TITLE_ROWS: u16 = 2;
const LOGO_ROWS: u16 = 3;
/// The blank row below the list and the row of the hints take this many together.
const OTHER_ROWS: u16 = 2;

/// The horizontal measures of a page.
pub struct Columns {
    pub left: u16,
    /// The values of the rows start this many columns from `left`.
    pub value_offset: u16,
    pub note_width: u16,
    list_width: u16,
    total_width: u16,
    has_picture: bool,
}

impl Columns {
    pub fn new(screen: Rect, page: Page) -> Self {
        let full_list_width = match page {
            Page::Levels => LEVELS_LIST_WIDTH,
            Page::Scores => SCORES_LIST_WIDTH,
            Page::Recent | Page::Help => WIDE_LIST_WIDTH,
            _ => LIST_WIDTH,
        };
        let list_width = full_list_width.min(screen.width);
        let width_with_picture = LIST_WIDTH + PICTURE.width;
        let wants_picture = matches!(
            page,
            Page::Main | Page::Twists | Page::Versus | Page::Levels | Page::Settings
        );
        let has_picture = wants_picture && screen.width >= width_with_picture;
        let total_width = if has_picture { width_with_picture } else { list_width };
        let left = (screen.width - total_width) / 2;
        let widest_note = if has_picture {
            width_with_picture - NOTE_SLACK
        } else {
            list_width.max(LIST_WIDTH + NOTE_SLACK)
        };
        // The titles of recent games are longer than other labels.
        let labelled_width =
            if page == Page::Recent { WIDE_LIST_WIDTH - 2 * INDENT } else { LIST_WIDTH };
        Self {
            left,
            value_offset: labelled_width.min(screen.width) / 2,
            note_width: screen.width.saturating_sub(left + INDENT).min(widest_note),
            list_width,
            total_width,
            has_picture,
        }
    }

    pub fn text_start(&self) -> u16 {
        self.left + INDENT
    }

    pub fn value_start(&self) -> u16 {
        self.left + self.value_offset
    }
}

/// How much a page has to show.
pub struct Content {
    pub wants_logo: bool,
    pub list_lines: u16,
    pub note_lines: u16,
}

/// The vertical measures of a page.
pub struct Rows {
    pub has_logo: bool,
    pub top: u16,
    pub list_top: u16,
    /// The list and the picture have this many rows, which the list may not fill.
    pub list_height: u16,
    pub note_top: u16,
    pub note_height: u16,
}

impl Rows {
    pub fn new(screen: Rect, columns: &Columns, content: &Content) -> Self {
        // A long note takes at most a third of the screen.
        let note_height = content.note_lines.max(NOTE_ROWS).min(screen.height / 3);

        // The logo shows only above a whole list. A blank row follows it if there is one to spare.
        let spare = screen.height.saturating_sub(content.list_lines + note_height + OTHER_ROWS);
        let has_logo = content.wants_logo && spare >= LOGO_ROWS;
        let heading_height = if has_logo { spare.min(LOGO_ROWS + 1) } else { TITLE_ROWS };

        let least_wanted = if columns.has_picture { PICTURE.height } else { 1 };
        let wanted = content.list_lines.max(least_wanted);
        let available = screen.height.saturating_sub(heading_height + note_height + OTHER_ROWS);
        let list_height = available.clamp(1, wanted);

        let total = heading_height + list_height + note_height.max(NOTE_ROWS) + OTHER_ROWS;
        let top = screen.height.saturating_sub(total) / 2;
        let list_top = top + heading_height;
        let note_top = list_top + list_height + 1;
        Self { has_logo, top, list_top, list_height, note_top, note_height }
    }

    pub fn hints_row(&self) -> u16 {
        self.note_top + self.note_height
    }
}

/// Returns the room for the picture, if the page has one and it fits.
pub fn picture_area(screen: Rect, columns: &Columns, rows: &Rows) -> Option<Rect> {
    let left = columns.left + columns.list_width;
    let width = columns.total_width - columns.list_width;
    let height = PICTURE.height.min(rows.list_height);
    let area = Rect::new(left, rows.list_top, width, height).intersection(screen);
    if columns.has_picture && area.height >= LEAST_PICTURE_HEIGHT { Some(area) } else { None }
}
