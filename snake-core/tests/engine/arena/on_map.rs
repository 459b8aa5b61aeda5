//! Plays the arena's presets on the maps of the levels.

use snake_core::Preset;
use snake_core::arena::{Arena, ArenaPreset};

#[test]
fn on_every_map_with_room_the_snakes_start_whole_and_have_time_to_react() {
    for preset in ArenaPreset::all() {
        let mut maps = Vec::new();
        for level in Preset::levels() {
            let Some(rules) = preset.on_map_of(&level.rules()) else { continue };
            let mut arena = Arena::new(&rules, 0);
            assert_eq!(rules.board().open_cells(), level.rules().board().open_cells());
            for _ in 0..5 {
                arena.step(&vec![None; rules.snakes()]);
            }
            assert_eq!(arena.living().len(), rules.snakes(), "{}", rules.name());
            maps.push(level.name());
        }
        assert!(maps.len() >= 10, "{}: {maps:?}", preset.name());
    }
}
