//! Reads the rules that `--rules`, `--size` and `--set` ask for, and names the option in an error.

use alloc::{format, string::String, vec::Vec};

use crate::formats::code::looks_like_a_code;
use crate::formats::{FormatError, MAX_RULES_BYTES, RuleLayers};
use crate::rules::Key;

/// Returns the layers that `--rules`, `--size` and each `--set` ask for. [`preset_or_file`]
/// explains `source` and `read_file`.
///
/// ```
/// use snake_core::formats::FormatError;
/// use snake_core::formats::frontend::layers_from_options;
///
/// let read_file = |_limit| Ok::<_, FormatError>(Some(b"wrap = 'both'".to_vec()));
/// let layers = layers_from_options("mine.toml", Some("12x8"), &["food.min=2".into()], read_file)?;
/// assert_eq!(layers.build()?.config().width, 12);
/// # Ok::<(), FormatError>(())
/// ```
///
/// # Errors
///
/// `read_file` failed, or an option is wrong. The message names the file or the option.
pub fn layers_from_options<E: From<FormatError>>(
    source: &str,
    size: Option<&str>,
    assignments: &[String],
    read_file: impl FnOnce(usize) -> Result<Option<Vec<u8>>, E>,
) -> Result<RuleLayers, E> {
    let mut layers = preset_or_file("--rules", source, read_file)?;
    if let Some(size) = size {
        layers.size(size).map_err(|error| error.with_source("--size"))?;
    }
    for assignment in assignments {
        layers.set(assignment).map_err(error_of_set)?;
    }
    Ok(layers)
}

fn error_of_set(error: FormatError) -> FormatError {
    if error.key() == Some(Key::Preset.name()) {
        return FormatError::new("--set", "preset cannot be set here; use --rules NAME");
    }
    error.with_source("--set")
}

/// Starts from the preset that `source` names, or from the code that it is, or else from the file of that name.
///
/// `argument` is the frontend's own name for `source`, for use in a message. `read_file` gets the
/// limit on the file's size, and needs to read only one byte past it. It returns `None` if there
/// is no such file.
///
/// # Errors
///
/// There is neither such a preset nor such a file, or the file cannot be read as rules.
pub fn preset_or_file<E: From<FormatError>>(
    argument: &str,
    source: &str,
    read_file: impl FnOnce(usize) -> Result<Option<Vec<u8>>, E>,
) -> Result<RuleLayers, E> {
    let unknown_preset = match RuleLayers::from_preset(source) {
        Ok(layers) => return Ok(layers),
        Err(error) => error,
    };
    if looks_like_a_code(source) {
        return RuleLayers::from_code(source).or_else(|error| match read_file(MAX_RULES_BYTES) {
            // The name of a file may begin as a code does.
            Ok(Some(bytes)) => Ok(RuleLayers::from_file(source, &bytes)?),
            _ => Err(error.with_source(argument).into()),
        });
    }
    let Some(bytes) = read_file(MAX_RULES_BYTES)? else {
        let message = format!("there is no file {source}, and {unknown_preset}");
        return Err(FormatError::new(argument, message).into());
    };
    Ok(RuleLayers::from_file(source, &bytes)?)
}
