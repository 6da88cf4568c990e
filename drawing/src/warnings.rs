use engine::{Map, Side};
use messages::Language;
use serde_json::json;

/// What a map's author may have overlooked. None of it makes the map unusable.
pub fn warnings(map: &Map, language: Language) -> Vec<String> {
    let squares = map.unreachable();
    let sides: Vec<Side> = Side::CHAPTERS.into_iter().filter(|&side| map.dock(side).is_none()).collect();
    let facts = json!({"first": squares.first(), "squares": squares, "sides": sides});
    let findings = [
        (!squares.is_empty(), "drawing-unreachable"),
        (!sides.is_empty(), "drawing-no-dock"),
        (map.entries().is_empty(), "drawing-no-entry"),
    ];
    findings.into_iter().filter(|(found, _)| *found).map(|(_, id)| language.text_with(id, &facts)).collect()
}
