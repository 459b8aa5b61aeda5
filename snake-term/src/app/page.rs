//! Names the pages of the menu, so that any screen can lead to one.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Main,
    Twists,
    Versus,
    Levels,
    /// This page follows a win of the last level.
    Ending,
    Scores,
    Recent,
    Settings,
    Help,
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Self::Main => "S N A K E",
            Self::Twists => "Twists",
            Self::Versus => "Versus",
            Self::Levels => "Levels",
            Self::Ending => "The journey ends",
            Self::Scores => "High scores",
            Self::Recent => "Recent games",
            Self::Settings => "Settings",
            Self::Help => "Help",
        }
    }
}
