//! Doing in the world what the app asks for.

use super::{Runtime, Thinker};
use crate::app::Effect;
use crate::profile::{RecordedGame, daily};

impl Runtime {
    pub(super) fn carry_out_effects(&mut self) {
        let now = self.now();
        for effect in self.app.take_effects() {
            let (store, context) = (&mut self.store, &mut self.app.context);
            match effect {
                Effect::Bell => self.rings_bell = true,
                Effect::Quit => self.status = Some(0),
                Effect::Record(replay) => store.record(&replay.into()),
                Effect::RecordRound(replay) => store.record(&RecordedGame::Round(replay)),
                Effect::Ask(question) => {
                    self.thinker.get_or_insert_with(Thinker::start).ask(*question)
                }
                Effect::Save(saved) => store.save_game(&saved),
                Effect::Finish { replay, is_ranked } => {
                    store.finish_game(&replay, is_ranked, context.today, &mut context.profile);
                    if let Some(day) = daily::day_of(&replay.rules, replay.seed, context.today) {
                        self.line_to_share = context.profile.scores.line_to_share(day);
                    }
                }
                Effect::SaveSettings => store.save_settings(&context.profile.settings),
                Effect::LoadLevels => context.profile.own_levels = store.own_levels(),
                Effect::LoadRecent => context.profile.recent = store.recent_games(),
                Effect::LoadScores => store.refresh_scores(&mut context.profile.scores),
                Effect::OpenScore { file, races } => {
                    if let Some(replay) = store.score_replay(&file) {
                        self.app.open_replay(replay, races, now);
                    }
                }
            }
        }
        let warnings = self.store.warnings();
        self.app.context.warnings.extend_from_slice(&warnings[self.warnings_shown..]);
        self.warnings_shown = warnings.len();
    }
}
