//! Wraps the body of a page in a whole document, with its styles, its script and a content security
//! policy that forbids every request.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use maud::{Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

/// Every page begins with these, by which a later run knows that it may move the file aside.
pub(super) const FIRST_BYTES: &str = "<!DOCTYPE html><!-- snake-headless page -->";

const STYLES: &str = concat!(
    include_str!("page/base.css"),
    include_str!("page/report.css"),
    include_str!("page/viewer.css"),
);

/// The files share one scope, and only the last one does anything as it is loaded.
const SCRIPT: &str = concat!(
    include_str!("page/dom.js"),
    include_str!("page/game.js"),
    include_str!("page/export.js"),
    include_str!("page/items.js"),
    include_str!("page/snake.js"),
    include_str!("page/board.js"),
    include_str!("page/timeline.js"),
    include_str!("page/cards.js"),
    include_str!("page/actions.js"),
    include_str!("page/viewer.js"),
    include_str!("page/list.js"),
    include_str!("page/main.js"),
);

pub(super) fn document(title: &str, body: &Markup) -> String {
    // A browser takes the hash after it has normalised line ends, which a checkout may have changed.
    let script = SCRIPT.replace("\r\n", "\n");
    let policy = format!(
        "default-src 'none'; script-src 'sha256-{}'; style-src 'unsafe-inline'; img-src data:; \
         base-uri 'none'; form-action 'none'",
        BASE64.encode(Sha256::digest(&script))
    );
    let page = html! {
        (PreEscaped(FIRST_BYTES))
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(policy);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                // Without an icon of its own, a browser would ask a server for one.
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(STYLES)) }
            }
            body {
                (body)
                noscript { p.note { "To step through games, open this page in a browser that runs scripts." } }
                script { (PreEscaped(script)) }
            }
        }
    };
    page.into_string()
}
