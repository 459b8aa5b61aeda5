//! Handles the mouse in the editor. It paints on the board, and presses the keys of the panel.

use ratatui::layout::Size;

use super::Editor;
use super::brush::Tool;
use crate::app::context::Context;
use crate::app::input::Mouse;
use crate::app::transition::Transition;

impl Editor {
    pub(in crate::app) fn handle_mouse(
        &mut self,
        mouse: Mouse,
        context: &mut Context,
    ) -> Transition {
        if !self.takes_mouse() {
            return Transition::Stay;
        }
        if mouse.is_drag {
            self.handle_drag(mouse, context.size);
            return Transition::Stay;
        }
        self.handle_press(mouse, context)
    }

    fn handle_press(&mut self, mouse: Mouse, context: &mut Context) -> Transition {
        self.notice = None;
        self.stroke_start = None;
        let viewport = self.viewport(context.size);
        if let Some(cell) = viewport.cell_at(mouse.at) {
            self.move_cursor(cell, context.size);
            self.stroke_start = Some(self.config.clone());
            if mouse.is_right_button {
                self.paint_with(Tool::Floor, None);
            } else {
                self.paint();
            }
        } else if viewport.panel.contains(mouse.at) {
            let line = usize::from(mouse.at.y - viewport.panel.y);
            if let Some(key) = self.panel().get(line).and_then(|line| line.key) {
                return self.handle(key, context);
            }
        }
        Transition::Stay
    }

    /// Continues a stroke. A drag that did not begin on the board does nothing.
    fn handle_drag(&mut self, mouse: Mouse, window: Size) {
        let Some(stroke_start) = &self.stroke_start else { return };
        let has_painted = *stroke_start != self.config;

        // A drag that overshoots the board still paints up to its edge.
        let viewport = self.viewport(window);
        let Some(cell) = viewport.cell_at(viewport.nearest_on_board(mouse.at)) else { return };
        let previous = self.cursor;
        self.move_cursor(cell, window);

        let tool = if mouse.is_right_button { Tool::Floor } else { self.brush.tool };
        if !tool.paints_areas() {
            return;
        }
        let before = self.config.clone();
        // The mouse may have skipped cells, which the line from its last one fills.
        self.paint_with(tool, Some(previous));
        // A whole drag is undone as one change.
        if has_painted && self.config != before {
            self.history.merge_last_two();
        }
    }
}
