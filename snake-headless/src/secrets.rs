//! Removes secrets from the URLs and commands of bots, before they are shown or stored.

use snake_core::formats::frontend::shell_line;
use ureq::http::Uri;

use crate::system::is_this_machine;

/// This text stands in place of a secret.
pub const MASK: &str = "***";

/// A variable or an option is secret if its name contains one of these words, in any letter case.
const SECRET_WORDS: [&str; 4] = ["key", "token", "secret", "password"];

/// Keeps only the scheme, host and port of a URL, and its path if the host is this machine. Text
/// that is not a URL is masked whole, because we cannot tell which part of it is secret.
pub fn mask_url(url: &str) -> String {
    let Ok(uri) = url.trim().parse::<Uri>() else { return MASK.into() };
    let (Some(scheme), Some(authority)) = (uri.scheme_str(), uri.authority()) else {
        return MASK.into();
    };
    let host = authority.host();
    let port = match authority.port() {
        Some(port) => format!(":{port}"),
        None if authority.as_str().ends_with(host) => String::new(),
        // A password with a `/` in it makes the user's name look like the host.
        None => return MASK.into(),
    };
    let is_path_kept = is_this_machine(host) && uri.path() != "/";
    let path = if is_path_kept { uri.path() } else { "" };
    format!("{scheme}://{host}{port}{path}")
}

/// Masks the value of every secret variable and option in a command, and the secret parts of every
/// URL. Everything else keeps its spelling, so this also suits a bot's name from a file.
pub fn mask_command(command: &str) -> String {
    let mut masked = String::new();
    let mut previous = String::new();
    for piece in split_after_words(command) {
        let spelling = piece.trim_end();
        if spelling.is_empty() {
            masked.push_str(piece);
            continue;
        }
        let word = unquote(spelling);
        let masked_word = mask_word(&word, &previous);
        if masked_word == word {
            masked.push_str(spelling);
        } else if spelling == word {
            masked.push_str(&masked_word);
        } else {
            masked.push_str(&shell_line([masked_word]));
        }
        masked.push_str(&piece[spelling.len()..]);
        previous = word;
    }
    masked
}

/// Cuts a command after each white space character that is not quoted or escaped.
fn split_after_words(command: &str) -> impl Iterator<Item = &str> {
    let mut open_quote = None;
    let mut is_escaped = false;
    command.split_inclusive(move |letter: char| {
        if is_escaped {
            is_escaped = false;
        } else if letter == '\\' && open_quote != Some('\'') {
            is_escaped = true;
        } else if open_quote == Some(letter) {
            open_quote = None;
        } else if open_quote.is_none() && matches!(letter, '"' | '\'') {
            open_quote = Some(letter);
        } else {
            return open_quote.is_none() && letter.is_ascii_whitespace();
        }
        false
    })
}

/// Gives the word that a program would receive. A quote that is never closed is dropped.
fn unquote(spelling: &str) -> String {
    match shlex::split(spelling).as_deref() {
        Some([word]) => word.clone(),
        _ => spelling.replace(['"', '\''], ""),
    }
}

fn mask_word(word: &str, previous: &str) -> String {
    let is_option_value = previous.starts_with('-') && !previous.contains('=');
    if is_option_value && is_secret_name(previous) && !word.starts_with("--") {
        return MASK.into();
    }
    // Every call from here is on shorter text, or on text with fewer quotes, so the recursion ends.
    let has_several_words = split_after_words(word).nth(1).is_some();
    let is_script = is_option_value && previous.ends_with('c');
    if has_several_words && is_script {
        return mask_command(word);
    }
    if let Some(value_start) = start_of_secret_value(word) {
        let (before, name) = split_before_last_word(&word[..value_start]);
        return format!("{}{name}{MASK}", mask_command(before));
    }
    if has_several_words { mask_command(word) } else { mask_url_in(word) }
}

fn split_before_last_word(text: &str) -> (&str, &str) {
    let before = text.trim_end().trim_end_matches(|letter: char| !letter.is_whitespace());
    text.split_at(before.len())
}

/// Finds where a secret begins in `NAME=VALUE`, in a header `NAME: VALUE`, or in JSON. A URL's
/// query is not searched, because it is dropped whole.
fn start_of_secret_value(word: &str) -> Option<usize> {
    let before_url = word.split("://").next().unwrap_or(word);
    let lowered = before_url.to_ascii_lowercase();
    let mut piece_start = 0;
    for piece in lowered.split_inclusive(char::is_whitespace) {
        if let Some(name) = SECRET_WORDS.iter().filter_map(|secret| piece.find(secret)).min() {
            let after = |separator: &str| Some(piece[name..].find(separator)? + separator.len());
            if let Some(offset) = ["=", ": ", "\":"].into_iter().filter_map(after).min() {
                return Some(piece_start + name + offset);
            }
        }
        piece_start += piece.len();
    }
    None
}

fn is_secret_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    SECRET_WORDS.iter().any(|secret| name.contains(secret))
}

/// Masks the URL with which a word ends, as in `--server=https://...`.
fn mask_url_in(word: &str) -> String {
    let Some(scheme_end) = word.find("://") else { return word.into() };
    let is_in_scheme = |letter: char| letter.is_ascii_alphanumeric() || letter == '+';
    let before = word[..scheme_end].trim_end_matches(is_in_scheme);
    format!("{before}{}", mask_url(&word[before.len()..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_keeps_its_scheme_host_and_port_and_its_path_only_on_this_machine() {
        for (url, shown) in [
            ("https://me:p@ss@example.com:8/a/b?key=c#d", "https://example.com:8"),
            (" http://key@example.com ", "http://example.com"),
            ("http://127.0.0.1:8000/snake/?key=c", "http://127.0.0.1:8000/snake/"),
            ("http://[::1]:8000/?key=c", "http://[::1]:8000"),
            ("http://me:pass/word@example.com", "***"),
            ("http://me:pass word@example.com", "***"),
            ("me:pass@example.com:1", "***"),
            ("example.com/?key=c", "***"),
        ] {
            assert_eq!(mask_url(url), shown);
        }
    }

    #[test]
    fn a_command_loses_the_values_of_secret_variables_and_options() {
        for (command, shown) in [
            ("env API_KEY=abc python3 bot.py", "env API_KEY=*** python3 bot.py"),
            ("env Password='a b' bot", "env 'Password=***' bot"),
            ("bot --token abc  --depth 3", "bot --token ***  --depth 3"),
            ("bot --client-secret=a=b -apikey -abc", "bot --client-secret=*** -apikey ***"),
            ("bot --no-token --fast", "bot --no-token --fast"),
            ("docker run --env=TOKEN=abc bot", "docker run --env=TOKEN=*** bot"),
            ("sh -c 'KEY=abc bot --token abc'", "sh -c 'KEY=*** bot --token ***'"),
            ("ssh host 'bot --token abc'", "ssh host 'bot --token ***'"),
            ("ssh host 'bot --token abc KEY=d'", "ssh host 'bot --token *** KEY=***'"),
            ("bot -H 'X-Api-Key: abc'", "bot -H 'X-Api-Key: ***'"),
            (r#"bot '{"token":"abc"}'"#, r#"bot '{"token":***'"#),
            ("bot --db=redis://:abc@example.com/0", "bot --db=redis://example.com"),
            ("https://example.com/abc?key=abc #2", "https://example.com #2"),
            ("bot 'KEY=abc", "bot 'KEY=***'"),
        ] {
            assert_eq!(mask_command(command), shown);
        }
    }

    #[test]
    fn a_command_without_secrets_keeps_its_spelling() {
        for command in [
            "python3  'my bots/monkey.py' --depth=3",
            r"C:\keys\bot.exe \",
            "docker run monkey:2",
            "sh -c \"echo 'a b'\" # c",
        ] {
            assert_eq!(mask_command(command), command);
        }
    }
}
