//! Carries out the app's effects, which are its requests for files, the bell and the bots' thread.

use snake_core::Replay;

use super::bot_thread::BotThread;
use super::{Runtime, SUCCESS};
use crate::app::Effect;
use crate::profile::{RecordedGame, daily};
use crate::storage::open_level;

impl Runtime {
    pub(super) fn carry_out_effects(&mut self) {
        // The outcome of an effect may make the app ask for another.
        while !self.app.context.effects.is_empty() {
            for effect in self.app.take_effects() {
                self.carry_out(effect);
            }
        }
        self.pass_on_new_warnings();
    }

    fn carry_out(&mut self, effect: Effect) {
        let profile = &mut self.app.context.profile;
        match effect {
            Effect::Bell => self.rings_bell = true,
            Effect::Quit => self.exit_status = Some(SUCCESS),
            Effect::Record(replay) => self.store.record(&replay.into()),
            Effect::RecordRound(replay) => self.store.record(&RecordedGame::Round(replay)),
            Effect::Ask(question) => {
                let bot_thread = self.bot_thread.get_or_insert_with(BotThread::start);
                bot_thread.ask(*question);
            }
            Effect::Save(saved) => self.store.save_game(&saved),
            Effect::Finish { replay, is_ranked } => self.finish_game(&replay, is_ranked),
            Effect::EnterScore(replay) => {
                self.store.enter_score(&replay, self.app.context.today, &mut profile.scores);
            }
            Effect::PrintOnExit(command) => self.command_to_share = Some(command),
            Effect::SaveSettings => self.store.save_settings(&profile.settings),
            Effect::LoadLevels => profile.own_levels = self.store.own_levels(),
            Effect::EditLevel(path) => match open_level(&path) {
                Ok(file) => self.app.open_editor(file),
                Err(error) => self.app.context.warnings.push(format!("{error:#}")),
            },
            Effect::SaveLevel(file) => {
                let outcome = self.store.save_level(*file).map_err(|error| format!("{error:#}"));
                profile.own_levels = self.store.own_levels();
                self.app.finish_saving_level(outcome);
            }
            Effect::AddLevel(level) => self.store.add_level(&level),
            Effect::KeepUnsavedLevel(file) => self.store.keep_unsaved_level(&file),
            Effect::DropUnsavedLevel => self.store.drop_unsaved_level(),
            Effect::LoadRecent => profile.recent = self.store.recent_games(),
            Effect::LoadScores => self.store.refresh_scores(&mut profile.scores),
            Effect::OpenScore { file, races } => {
                if let Some(replay) = self.store.score_replay(&file) {
                    self.app.open_replay(replay, races, self.now());
                }
            }
        }
    }

    fn finish_game(&mut self, replay: &Replay, is_ranked: bool) {
        let today = self.app.context.today;
        let scores = &mut self.app.context.profile.scores;
        self.store.finish_game(replay, is_ranked, today, scores);
        if let Some(day) = daily::day_of(&replay.rules, replay.seed, today) {
            self.line_to_share = scores.line_to_share(day);
        }
    }

    fn pass_on_new_warnings(&mut self) {
        let warnings = self.store.warnings();
        self.app.context.warnings.extend_from_slice(&warnings[self.warnings_shown..]);
        self.warnings_shown = warnings.len();
    }
}
