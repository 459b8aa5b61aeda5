//! Checks that rows from files were played under the same rules and limits, so that they may be
//! summed up together.

use crate::results::rows::Origin;

/// These options of a setup are not compared. The fingerprint already covers the rules. A bot's
/// timeout may suit each machine of a cluster, and not all rows state it.
const IGNORED_OPTIONS: [&str; 3] = ["--size", "--set", "--bot-timeout"];

/// The rules and limits of the rows so far.
#[derive(Debug, Default)]
pub(super) struct Conditions {
    fingerprint: Option<String>,
    /// This is the setup of the first row that states one.
    setup: String,
    /// This is the most that any row states. If one run stopped when it liked, then so did the sum
    /// of all.
    pub sequential_comparisons: usize,
}

impl Conditions {
    /// Refuses a row that was played under other conditions than the earlier ones.
    pub fn check(&mut self, origin: &Origin) -> Result<(), String> {
        let fingerprint = self.fingerprint.get_or_insert_with(|| origin.rules.clone());
        if *fingerprint != origin.rules {
            return Err(mixed("rules", &origin.rules, fingerprint));
        }
        let comparisons = origin.sequential_comparisons as usize;
        self.sequential_comparisons = self.sequential_comparisons.max(comparisons);
        if self.setup.is_empty() {
            self.setup.clone_from(&origin.setup);
        } else if !origin.setup.is_empty() && origin.setup != self.setup {
            let here = limits_in(&origin.setup);
            let before = limits_in(&self.setup);
            if here != before {
                return Err(mixed("limits", &here, &before));
            }
        }
        Ok(())
    }
}

/// Picks the limits out of a setup, which is the name of the rules and then options with values.
fn limits_in(setup: &str) -> String {
    let words = shlex::split(setup).unwrap_or_default();
    let options = words.get(1..).unwrap_or_default();
    let mut limits = Vec::new();
    for option in options.chunks(2) {
        if !IGNORED_OPTIONS.contains(&option[0].as_str()) {
            limits.push(option.join(" "));
        }
    }
    if limits.is_empty() { "the default limits".into() } else { limits.join(" ") }
}

fn mixed(what: &str, here: &str, before: &str) -> String {
    format!(
        "mixed {what}: this row has {here:.80}, and earlier ones {before:.80}; sum each up alone"
    )
}

/// Returns the error for a game that is there twice.
pub(super) fn duplicate_seed(seed: u64) -> String {
    format!("duplicate seed {seed}; give each file once, with ranges that do not overlap")
}
