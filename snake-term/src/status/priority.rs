//! Lists how important each phrase of the status lines is.
//!
//! When a line is too long for the window, the phrase with the lowest priority is dropped first.
//! Among equals, the rightmost goes first. A phrase competes only with the others in its line, so
//! each module below lists the phrases of one kind of line, the most important first.

pub type Priority = u8;

/// A phrase with this priority outlasts all others.
pub const HIGHEST: Priority = Priority::MAX;

/// These phrases are above the board of a lone game or its replay.
pub mod counter {
    use super::Priority;

    pub const SCORE: Priority = 9;
    pub const TIME_LEFT: Priority = 9;
    pub const UNRANKED: Priority = 8;
    pub const GOAL: Priority = 7;
    pub const PAR: Priority = 7;
    pub const BEST_SCORE: Priority = 6;
    pub const RULES_NAME: Priority = 5;
    pub const SPEED: Priority = 4;
    pub const PLAYER_NAME: Priority = 3;
    pub const LENGTH_WITH_LIMIT: Priority = 3;
    /// Where a score wins the game, the best score says little.
    pub const BEST_SCORE_WITH_GOAL: Priority = 2;
    pub const FOOD_COUNT: Priority = 2;
    pub const LENGTH: Priority = 1;
}

/// These phrases are above the board of an arena. Cards that do not fit beside the board join this
/// line.
pub mod arena {
    use super::Priority;

    pub const LIVING_CARD: Priority = 9;
    pub const OUT_CARD: Priority = 8;
    pub const ROUND_NUMBER: Priority = 3;
    pub const RULES_NAME: Priority = 2;
    pub const SPEED: Priority = 2;
    pub const SEED: Priority = 1;
}

/// These phrases are below the board while a lone game or a round is not over.
pub mod playing {
    use super::Priority;

    /// This phrase says that the game is waiting, paused, counting down or on autopilot.
    pub const PHASE: Priority = 9;
    pub const SKIP_KEY: Priority = 9;
    pub const SPEED_FACTOR: Priority = 8;
    pub const TAILS_STOP_NOW: Priority = 8;
    pub const BLOCKED: Priority = 7;
    pub const BONUS: Priority = 7;
    pub const SNAKE_OUT: Priority = 7;
    pub const GHOST: Priority = 6;
    pub const LEVEL_ADVICE: Priority = 6;
    pub const RESUME_KEY: Priority = 6;
    pub const BACK_KEY: Priority = 5;
    pub const QUIT_KEY: Priority = 5;
    pub const SPEED_KEYS: Priority = 5;
    pub const REWIND_KEY: Priority = 4;
    pub const TAILS_RULE: Priority = 4;
    pub const MATCH_LENGTH: Priority = 3;
    pub const PAUSE_KEY: Priority = 3;
    pub const LEVEL_SPEED_KEYS: Priority = 3;
    pub const HURRY_KEY: Priority = 2;
    pub const AUTOPILOT_KEY: Priority = 1;
    pub const RESTART_KEY: Priority = 1;
}

/// These phrases are below the board once a lone game is over.
pub mod game_over {
    use super::Priority;

    pub const CONTINUE_KEY: Priority = 9;
    pub const BACK_KEY: Priority = 8;
    pub const REPEAT_LEVEL_KEY: Priority = 7;
    pub const REWIND_KEY: Priority = 6;
    pub const QUIT_KEY: Priority = 5;
    pub const SHARE_KEY: Priority = 4;
    pub const REPLAY_KEY: Priority = 3;
}

/// These phrases are below the board once a round of a match is over.
pub mod round_over {
    use super::Priority;

    pub const CONTINUE_KEY: Priority = 9;
    pub const BACK_KEY: Priority = 5;
    pub const QUIT_KEY: Priority = 4;
    pub const REPLAY_KEY: Priority = 3;
}

/// These phrases are below the board of a replay. They share the line with the speed factor, the
/// bonus and the news of a round, which are listed in [`playing`].
pub mod viewer {
    use super::Priority;

    pub const POSITION: Priority = 9;
    pub const BACK_KEY: Priority = 8;
    pub const STOP_REASON: Priority = 8;
    pub const PLAY_KEY: Priority = 7;
    pub const STEP_KEYS: Priority = 7;
    pub const SPEED_KEYS: Priority = 4;
    pub const JUMP_KEYS: Priority = 3;
}
