/// How each position of a beam was reached, in a byte a position.
///
/// Children keep the order of their parents, so it is enough to know which exits each parent took.
#[derive(Default)]
pub struct History(Vec<Vec<u8>>);

impl History {
    pub fn depth(&self) -> u32 {
        self.0.len() as u32
    }

    /// For each parent, a bit to set for each exit that it takes.
    pub fn add_level(&mut self, parents: usize) -> &mut [u8] {
        self.0.push(vec![0; parents]);
        self.0.last_mut().expect("a level was just added")
    }

    /// The exit to take at each move, to reach this node of the latest generation.
    pub fn exits_to(&self, mut node: usize) -> impl Iterator<Item = usize> {
        let step_back = |level: &Vec<u8>| {
            let (parent, exit) = origin(level, node);
            node = parent;
            exit
        };
        self.0.iter().rev().map(step_back).collect::<Vec<_>>().into_iter().rev()
    }
}

/// The parent and the exit that made the child with this index.
fn origin(level: &[u8], mut child: usize) -> (usize, usize) {
    const BLOCK: usize = 64;
    let mut first = 0;
    for block in level.chunks(BLOCK) {
        let children =
            usize::from(block.iter().map(|taken| taken.count_ones() as u16).sum::<u16>());
        if child < children {
            break;
        }
        child -= children;
        first += BLOCK;
    }
    let exits = (first..level.len()).flat_map(|parent| (0..4).map(move |exit| (parent, exit)));
    let mut taken = exits.filter(|&(parent, exit)| level[parent] >> exit & 1 == 1);
    taken.nth(child).expect("every child has a parent")
}
