use crate::{Figure, FigureName, Kind, Marine, Side, Square, Weapon};

/// A piece's place in the ship's list, which it keeps for the whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Id(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Waiting,
    Aboard,
    Returned,
    Removed,
    /// Not there by the log so far, yet later lines play it. It blocks nothing and is blamed for nothing.
    Stray,
}

/// A figure or a blip, wherever it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub kind: Kind,
    pub name: Option<Marine>,
    pub state: State,
    /// Where it stands, or last stood. For the dreadnought, the top left square.
    pub square: Square,
    pub life: u8,
    pub weapon: Option<Weapon>,
    /// The heavy weapons that the dreadnought came with.
    pub mounts: Option<[Weapon; 2]>,
    /// The one that the alien gave up for its first wound.
    pub lost: Option<Weapon>,
    pub out_of_ammo: bool,
    /// It took a marine's place, and brought no token.
    pub lured: bool,
    /// A blip whose reveal was missed, or a piece that the judge took for another: it may be any figure by now.
    pub overlooked: bool,
    /// It was played as if it were not there, and no line has said since where it is.
    pub disputed: bool,
    /// A fault since this marine last moved may mean that he stands elsewhere.
    pub queried: bool,
    /// The number of the last turn in which it acted.
    pub acted_in: u32,
}

impl Piece {
    pub(crate) fn alien(kind: Kind, square: Square) -> Self {
        Self {
            kind,
            name: None,
            state: State::Aboard,
            square,
            life: kind.life(),
            weapon: kind.weapon(),
            mounts: None,
            lost: None,
            out_of_ammo: false,
            lured: false,
            overlooked: false,
            disputed: false,
            queried: false,
            acted_in: 0,
        }
    }

    pub(crate) fn marine(name: Marine, weapon: Weapon) -> Self {
        let body = Self::alien(name.kind(), Square::FIRST);
        Self { name: Some(name), weapon: Some(weapon), state: State::Waiting, ..body }
    }

    pub(crate) fn armed(self, weapons: Option<[Weapon; 2]>) -> Self {
        Self { mounts: weapons, ..self }
    }

    pub(crate) fn side(&self) -> Side {
        self.name.map_or(Side::Alien, Marine::side)
    }

    pub(crate) fn figure_name(&self) -> FigureName {
        self.name.map_or(FigureName::Square(self.square), FigureName::Marine)
    }

    pub(crate) fn is_aboard(&self) -> bool {
        self.state == State::Aboard
    }

    /// Aboard, or yet to leave its dock.
    pub(crate) fn is_in_play(&self) -> bool {
        matches!(self.state, State::Waiting | State::Aboard)
    }

    pub(crate) fn is_docked(&self) -> bool {
        matches!(self.state, State::Waiting | State::Returned)
    }

    pub(crate) fn is_blip(&self) -> bool {
        self.kind == Kind::Blip
    }

    pub(crate) fn is_dreadnought(&self) -> bool {
        self.kind == Kind::Dreadnought
    }

    pub(crate) fn is_bolter_marine(&self) -> bool {
        self.kind == Kind::Marine && self.weapon == Some(Weapon::Bolter)
    }

    pub(crate) fn is_heavy_marine(&self) -> bool {
        self.kind == Kind::Marine && self.weapon.is_some_and(Weapon::is_heavy)
    }

    /// Whether an earlier fault has left the judge unsure of it.
    pub(crate) fn is_doubtful(&self) -> bool {
        self.state == State::Stray || self.overlooked
    }

    /// Whether it is surely where the log has it, and so in the way.
    pub(crate) fn obstructs(&self) -> bool {
        !self.overlooked && !self.disputed
    }

    pub(crate) fn points(&self) -> i32 {
        self.weapon.filter(|_| self.kind == Kind::Marine).map_or(self.kind.points(), Weapon::bearer_points)
    }

    /// The dreadnought's heavy weapons that still work. Its second wound takes both, picked or not.
    pub(crate) fn heavy_weapons(&self) -> impl Iterator<Item = Weapon> + use<> {
        let Self { life, lost, .. } = *self;
        self.mounts.into_iter().flatten().filter(move |&weapon| life > 1 && Some(weapon) != lost)
    }

    pub(crate) fn came_with(&self, weapon: Weapon) -> bool {
        self.mounts.is_some_and(|mounts| mounts.contains(&weapon))
    }

    /// Whether the dreadnought is wounded and the alien has not said which weapon it lost.
    pub(crate) fn owes_loss(&self) -> bool {
        self.life < self.kind.life() && self.mounts.is_some() && self.lost.is_none()
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.squares_at(self.square)
    }

    /// The squares that it would cover from there.
    pub(crate) fn squares_at(&self, corner: Square) -> impl Iterator<Item = Square> + Clone + use<> {
        let block = if self.is_dreadnought() { corner.block() } else { None };
        block.unwrap_or([corner; 4]).into_iter().take(if block.is_some() { 4 } else { 1 })
    }

    pub(crate) fn covers(&self, square: Square) -> bool {
        self.squares().any(|own| own == square)
    }

    pub(crate) fn to_figure(self, id: Id) -> Figure {
        let weapons =
            self.weapon.filter(|_| self.name.is_some()).into_iter().chain(self.heavy_weapons()).collect();
        let Self { kind, name, square, life, .. } = self;
        Figure { kind, name, square, life, side: self.side(), id: id.0, weapons }
    }
}
