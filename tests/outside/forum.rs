//! A game in progress, played by two accounts over the API.

use serde_json::{Value, json};

use crate::harness::{Campaign, Client, Club, Reply};

struct Table {
    path: String,
    ada: Client,
    dana: Client,
}

fn kit(orders: &[&str]) -> Value {
    json!({"loadout": {"commander": "heavy-bolter", "marines": ["bolter", "bolter", "bolter", "plasma-gun"], "orders": orders}})
}

impl Table {
    fn laid(campaign: &Campaign) -> Self {
        let club = campaign.club;
        let (ada, dana) = (club.member("Ada"), club.member("Dana"));
        let players = [("Ada", "ultramarines"), ("Dana", "alien")]
            .map(|(name, side)| json!({"player": club.player(name), "side": side}));
        let path = format!("/games/{}", ada.post(&campaign.at("games"), json!({"players": players})).id());
        Self { path, ada, dana }
    }

    fn begun(campaign: &Campaign) -> Self {
        let table = Self::laid(campaign);
        table.pick(&table.ada, kit(&["fire"])).expect(200);
        table
    }

    /// UM1 stands at the door north of g3, and has opened it on an ork.
    fn in_battle(campaign: &Campaign) -> Self {
        let table = Self::begun(campaign);
        table.post(&table.ada, "UM1 move g1 g2\nUM1 scan").expect(201);
        table.post(&table.dana, "UM1 scan g4").expect(201);
        table.post(&table.ada, "turn alien").expect(201);
        table.post(&table.dana, "event frenzy\nturn UM").expect(201);
        assert_eq!(table.post(&table.ada, "UM1 open south").expect(201)["to_move"], "alien");
        assert_eq!(table.post(&table.dana, "reveal g4 ork").expect(201)["to_move"], "ultramarines");
        table
    }

    fn pick(&self, player: &Client, kit: Value) -> Reply {
        player.put(&format!("{}/kits/ultramarines", self.path), kit)
    }

    fn post(&self, player: &Client, text: &str) -> Reply {
        self.send(player, json!({"text": text}))
    }

    fn send(&self, player: &Client, post: Value) -> Reply {
        player.post(&format!("{}/posts", self.path), post)
    }

    fn take_back(&self, player: &Client) -> Reply {
        player.delete(&format!("{}/posts/last", self.path))
    }

    fn read(&self) -> Value {
        self.ada.get(&self.path).expect(200)
    }
}

#[test]
fn two_players_take_turns_and_the_end_is_an_ordinary_result() {
    let club = Club::new();
    let campaign = club.campaign();
    let table = Table::in_battle(&campaign);
    let waits_for = |player: &Client| player.all(&club.at("games"))[0]["your_move"] == true;
    assert!(waits_for(&table.ada) && !waits_for(&table.dana));

    let game = table.post(&table.ada, "[b]UM1[/b] shoots ork dice 2+1 # at last\nend early").expect(201);
    assert_eq!(game["posts"][6]["lines"], json!(["UM1 fire g4 dice 2 1", "end early"]));
    let result = format!("/matches/{}", game["match"].as_str().unwrap());
    assert_eq!(table.dana.get(&result).expect(200)["status"], "pending");
    table.dana.post(&format!("{result}/confirmations"), json!({}));
    assert_eq!(campaign.row("Ada")["points"], 3);
    assert!(table.ada.all(&club.at("games")).is_empty());
    table.post(&table.ada, "turn alien").refused(409, "game-over");
}

#[test]
fn each_player_writes_only_his_own_lines() {
    let club = Club::new();
    let table = Table::begun(&club.campaign());
    table.post(&table.dana, "UM1 move g1").refused(403, "not-your-move");
    table.post(&club.member("Bruno"), "UM1 move g1").refused(403, "not-your-move");
    table.post(&table.ada, "UM1 move g1\nUM1 scan g4").refused(422, "not-your-line");
    table.post(&table.ada, "turn alien\nevent frenzy").refused(422, "not-your-line");
    assert_eq!(table.read()["posts"], json!([]));

    assert_eq!(table.post(&table.ada, "turn Ada\nUM1 move g1\nUM1 scan").expect(201)["scanner"], "UM1");
    table.post(&table.dana, "UM2 move f1").refused(422, "scan-unanswered");
    table.post(&table.dana, "UM1 scan g4\nUM2 move f1").refused(422, "not-your-line");
    table.post(&club.owner, "UM1 scan").expect(201);
}

#[test]
fn a_fault_refuses_the_whole_post() {
    let club = Club::new();
    let table = Table::begun(&club.campaign());
    let problem = table.post(&table.ada, "\nUM1 move g1 g2 g3").refused(422, "move-blocked");
    assert!(problem["detail"].as_str().unwrap().starts_with("Line 2: A closed door"), "{problem}");
    table.post(&table.ada, "UM1 mvoe g1").refused(422, "syntax");
    table.post(&table.ada, "# nothing").refused(422, "required");
    table.send(&table.ada, json!({"text": "UM1 move g1", "seen": 3})).refused(409, "game-moved-on");
    assert_eq!(table.read()["posts"], json!([]));
}

#[test]
fn the_servers_dice_are_recorded_and_stand() {
    let club = Club::new();
    let table = Table::in_battle(&club.campaign());
    table.take_back(&table.ada).refused(403, "not-yours");
    assert_eq!(table.take_back(&table.dana).expect(200)["to_move"], "alien");
    table.post(&table.dana, "reveal g4 android").expect(201);

    for own_dice in ["UM1 fire g4 dice 2 2", "UM1 fire g4 total 4", "UM1 move h2"] {
        table.send(&table.ada, json!({"text": own_dice, "roll": true})).refused(422, "nothing-to-roll");
    }
    let game = table.send(&table.ada, json!({"text": "UM1 fire g4", "roll": true})).expect(201);
    let post = &game["posts"][6];
    assert!(
        post["rolled"] == true && post["lines"][0].as_str().unwrap().starts_with("UM1 fire g4 dice "),
        "{post}"
    );
    table.take_back(&table.ada).refused(409, "nothing-to-take-back");
}

#[test]
fn rules_and_allowances_are_those_of_the_start() {
    let club = Club::new();
    let campaign = club.campaign();
    let grant =
        json!({"player": club.player("Ada"), "side": "ultramarines", "ranks": 1, "reason": "From paper"});
    let grant = club.owner.post(&campaign.at("grants"), grant).id();
    let table = Table::laid(&campaign);
    club.owner.delete(&format!("/grants/{grant}")).expect(204);
    club.owner.patch(&campaign.path, json!({"house_rules": {"marine_kills": "killer"}})).expect(200);

    table.post(&table.ada, "UM1 move g1").refused(409, "game-not-begun");
    table.pick(&table.dana, kit(&[])).refused(403, "not-yours");
    table.pick(&table.ada, kit(&["fire", "move-it", "by-sections"])).refused(422, "card-allowance");
    table.pick(&table.ada, kit(&["fire", "move-it"])).expect(200);
    table.pick(&table.ada, kit(&[])).refused(409, "game-has-begun");
    assert!(table.post(&table.ada, "end early").expect(201)["match"].is_string());
}

#[test]
fn a_game_keeps_no_name_of_a_forgotten_player_and_can_be_abandoned() {
    let club = Club::new();
    let campaign = club.campaign();
    let table = Table::begun(&campaign);
    table.post(&table.ada, "UM1 move g1 # Dana is late").expect(201);
    club.owner.delete(&format!("/players/{}", club.player("Dana"))).expect(200);
    assert!(!table.read().to_string().contains("Dana"));

    club.owner.delete(&campaign.path).refused(409, "campaign-has-games");
    table.ada.delete(&table.path).refused(403, "role-needed");
    club.owner.delete(&table.path).expect(204);
    table.ada.get(&table.path).refused(404, "not-found");
}

#[test]
fn lots_that_the_table_has_drawn_stand() {
    let club = Club::new();
    let campaign = club.campaign();
    let drawn =
        [("Carla", "blood-angels"), ("Ada", "ultramarines"), ("Bruno", "imperial-fists"), ("Dana", "alien")];
    let players = drawn.map(|(name, side)| json!({"player": club.player(name), "side": side}));
    for _ in 0..5 {
        let new = json!({"mission": 8, "players": players, "lots_drawn": true});
        let game = club.owner.post(&campaign.at("games"), new).expect(201);
        let order = [0, 1, 2, 3].map(|place| game["players"][place]["side"].clone());
        assert_eq!(order, drawn.map(|(_, side)| side));
    }
}
