use super::Walker;
use crate::Square;
use crate::geometry::Step;

/// The shortest ways from one place, nearest squares first. Of equal ways, the one with fewest bends is kept.
pub(crate) struct Routes<'s> {
    walker: Walker<'s>,
    nodes: Vec<Node>,
    /// For each square, one more than its place in `nodes`, or 0.
    index: Vec<u16>,
}

#[derive(Clone, Copy)]
struct Node {
    square: Square,
    steps: usize,
    bends: u8,
    /// The node before it and the step from there.
    came: Option<(usize, Step)>,
    /// Whether a way may go on from it.
    open: bool,
}

impl<'s> Routes<'s> {
    /// Searches from a square or from the dock, up to `most` steps or until `goal` is reached.
    /// With `heed_watchers`, a blip goes no further than the first square where it is seen.
    pub(crate) fn search(
        walker: Walker<'s>,
        start: Option<Square>,
        most: usize,
        goal: Option<Square>,
        heed_watchers: bool,
    ) -> Self {
        let mut routes = Self { walker, nodes: Vec::new(), index: vec![0; Square::COUNT] };
        let first = |square, steps| Node { square, steps, bends: 0, came: None, open: false };
        match start {
            Some(square) => routes.reach(first(square, 0)),
            None => walker
                .landing_squares()
                .filter(|_| most > 0)
                .for_each(|square| routes.reach(first(square, 1))),
        }
        let mut next = 0;
        while let Some(&node) =
            routes.nodes.get(next).filter(|node| node.steps < most && Some(node.square) != goal)
        {
            let halted = || {
                walker.pass(node.square).is_err() || (heed_watchers && walker.spotter(node.square).is_some())
            };
            if node.steps == 0 || !halted() {
                routes.nodes[next].open = true;
                for step in Step::ALL {
                    let Ok(square) = walker.step(node.square, step) else { continue };
                    let bends =
                        node.bends.saturating_add(node.came.is_some_and(|(_, last)| last != step).into());
                    routes.reach(Node {
                        square,
                        steps: node.steps + 1,
                        bends,
                        came: Some((next, step)),
                        open: false,
                    });
                }
            }
            next += 1;
        }
        routes
    }

    fn reach(&mut self, node: Node) {
        match self.place(node.square).map(|place| &mut self.nodes[place]) {
            Some(known) if (node.steps, node.bends) < (known.steps, known.bends) => *known = node,
            Some(_) => {}
            None => {
                self.nodes.push(node);
                self.index[node.square.index()] = self.nodes.len() as u16;
            }
        }
    }

    fn place(&self, square: Square) -> Option<usize> {
        self.index[square.index()].checked_sub(1).map(usize::from)
    }

    /// Every square reached, with its steps, whether or not the walker could stop there.
    pub(crate) fn squares(&self) -> impl Iterator<Item = (Square, usize)> {
        self.nodes.iter().map(|node| (node.square, node.steps))
    }

    pub(crate) fn steps_to(&self, square: Square) -> Option<usize> {
        self.place(square).map(|place| self.nodes[place].steps)
    }

    /// The squares stepped on, the last being `goal`.
    pub(crate) fn path_to(&self, goal: Square) -> Option<Vec<Square>> {
        let earlier = |node: &Node| node.came.map(|(place, _)| self.nodes[place]);
        let nodes = std::iter::successors(Some(self.nodes[self.place(goal)?]), earlier);
        let mut path: Vec<_> = nodes.filter(|node| node.steps > 0).map(|node| node.square).collect();
        path.reverse();
        Some(path)
    }

    /// The squares from which some shortest way steps onto this one.
    fn before(&self, square: Square) -> impl Iterator<Item = Square> {
        let steps = self.steps_to(square);
        Step::ALL.into_iter().filter_map(move |step| {
            let node = self.nodes[self.place(square.shifted(-step.east, -step.south)?)?];
            let leads_here =
                node.open && Some(node.steps + 1) == steps && self.walker.step(node.square, step).is_ok();
            leads_here.then_some(node.square)
        })
    }

    /// Every square of every shortest way to `goal`, but for the start.
    pub(crate) fn squares_towards(&self, goal: Square) -> Vec<Square> {
        let mut squares = vec![goal];
        let mut next = 0;
        while let Some(&square) = squares.get(next) {
            for earlier in self.before(square).filter(|&earlier| self.steps_to(earlier) != Some(0)) {
                if !squares.contains(&earlier) {
                    squares.push(earlier);
                }
            }
            next += 1;
        }
        squares
    }

    /// A shortest way to `goal` that steps on no `shunned` square. It adds to them those that lead nowhere.
    pub(crate) fn path_avoiding(&self, goal: Square, shunned: &mut Vec<Square>) -> Option<Vec<Square>> {
        if shunned.contains(&goal) {
            return None;
        }
        shunned.push(goal);
        let mut path = match self.steps_to(goal)? {
            0 | 1 => Vec::new(),
            _ => self.before(goal).find_map(|earlier| self.path_avoiding(earlier, shunned))?,
        };
        path.push(goal);
        Some(path)
    }

    /// A shortest way to `goal` by one of its [`squares_towards`](Self::squares_towards).
    pub(crate) fn path_through(&self, by: Square, goal: Square) -> Option<Vec<Square>> {
        let abreast = |&square: &Square| square != by && self.steps_to(square) == self.steps_to(by);
        self.path_avoiding(goal, &mut self.squares_towards(goal).into_iter().filter(abreast).collect())
    }
}
