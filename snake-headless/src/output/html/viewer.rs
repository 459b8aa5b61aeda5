//! Writes the empty frame of the viewer, which the script fills with a game.

use maud::{Markup, html};
use snake_core::Direction;

/// These are the speeds of playback, in steps a second.
const SPEEDS: [u32; 8] = [2, 4, 8, 16, 32, 100, 400, 2000];

/// `has_report` adds the links that lead back to the report, and to its other games.
pub(super) fn viewer(has_report: bool) -> Markup {
    html! {
        main #viewer hidden {
            header {
                div {
                    h1 #game-title tabindex="-1" {}
                    p #game-ending {}
                }
                @if has_report {
                    nav aria-label="Games" {
                        a.button #back href="#" { "Report" }
                        a.button #previous-game { "Previous" }
                        a.button #next-game { "Next" }
                    }
                }
            }
            div.stage {
                div #board-frame { canvas #board role="img" aria-label="The board" {} }
                (controls())
                (timeline())
            }
            aside {
                div #cards role="radiogroup" aria-label="Snakes" {}
                (actions())
                p.note.keys {
                    span { kbd { "Space" } " play" }
                    span { kbd { "←" } " " kbd { "→" } " step" }
                    span { kbd { "+" } " " kbd { "−" } " speed" }
                    span { kbd { "Shift" } " ten steps" }
                    span { kbd { "L" } " last chance" }
                }
            }
        }
        (card_template())
    }
}

fn controls() -> Markup {
    html! {
        div.controls {
            (icon_button("first", "First board", "M5 5h2v14H5zM19 5v14L8 12z"))
            (icon_button("step-back", "Step back", "M15.5 5 17 6.5 11.5 12l5.5 5.5-1.5 1.5-7-7z"))
            button #play type="button" aria-label="Play" title="Play" {
                svg viewBox="0 0 24 24" aria-hidden="true" {
                    path.when-paused d="M8 5v14l11-7z" {}
                    path.when-playing d="M7 5h4v14H7zM13 5h4v14h-4z" {}
                }
            }
            (icon_button("step", "Step", "M8.5 5 7 6.5l5.5 5.5L7 17.5 8.5 19l7-7z"))
            (icon_button("last", "Last board", "M17 5h2v14h-2zM5 5v14l11-7z"))
            select #speed aria-label="Speed" {
                @for speed in SPEEDS { option value=(speed) { (speed) " / s" } }
            }
            span #pointer {}
            span #turn {}
        }
    }
}

fn icon_button(id: &str, label: &str, shape: &str) -> Markup {
    html! {
        button id=(id) type="button" aria-label=(label) title=(label) {
            svg viewBox="0 0 24 24" aria-hidden="true" { path d=(shape) {} }
        }
    }
}

fn timeline() -> Markup {
    html! {
        div.timeline {
            canvas #chart role="img" aria-label="Length and health over the game" {}
            input #scrubber type="range" min="0" value="0" aria-label="Turn";
        }
    }
}

fn actions() -> Markup {
    html! {
        div.actions {
            button #copy-position type="button" { "Copy position" }
            button #copy-request type="button" { "Copy request" }
            button #save-replay type="button" { "Save replay" }
            fieldset #test {
                legend { "A test of this turn accepts" }
                @for direction in Direction::ALL {
                    label { input type="checkbox" name="accept" value=(direction); (direction) }
                }
                button #save-test type="button" { "Save test" }
            }
            p.note #message role="status" {}
        }
    }
}

/// The script makes a copy of this for each snake.
fn card_template() -> Markup {
    html! {
        template #card {
            div.card {
                label.who {
                    input type="radio" name="seat";
                    span.badge {}
                    span.name {}
                    span.size {}
                }
                div.health { div.meter { div {} } span {} }
                p.move {}
                p.shout {}
                p.fault {}
                p.end {}
                p.loss {}
                button.chance type="button" {}
            }
        }
    }
}
