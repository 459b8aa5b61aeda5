//! Gives the form of an arena's standings in JSON.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::json;
use snake_core::formats::Seed;

use super::Standings;

impl Serialize for Standings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rated_bots = self.bots.iter().zip(self.ratings());
        let bots: Vec<_> = rated_bots.map(|(bot, rating)| bot.to_json(rating)).collect();
        let comparisons: Vec<_> = self.challengers().iter().map(|bot| bot.lead.to_json()).collect();
        let mut worst = Vec::new();
        for row in self.worst() {
            worst.push(json!({"seed": Seed(row.seed), "end": row.end.name(), "steps": row.steps}));
        }

        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("rules", &self.baseline().origin.rules)?;
        fields.serialize_entry("seats", &self.seats)?;
        fields.serialize_entry("games", &self.games)?;
        fields.serialize_entry("draws", &self.draws)?;
        fields.serialize_entry("total_turns", &self.total_turns)?;
        fields.serialize_entry("bots", &bots)?;
        if self.opponents > 0 {
            fields.serialize_entry("opponents", &self.opponents)?;
        }
        if let Some(records) = self.head_to_head() {
            fields.serialize_entry("head_to_head", &records)?;
        }
        if self.is_sequential {
            fields.serialize_entry("until_clear", &true)?;
        }
        fields.serialize_entry("comparisons", &comparisons)?;
        self.seeds.write_fields(&mut fields)?;
        fields.serialize_entry("worst", &worst)?;
        fields.end()
    }
}
