//! Every model, as blocks. Each is meshed once, when it is first drawn.

use std::sync::OnceLock;

use super::voxel::Stuff::*;
use super::voxel::{Block, Face, mesh};

#[derive(Clone, Copy)]
pub(super) enum Model {
    Emitter,
    Receiver,
    Mirror,
    TwoSidedMirror,
    Wall,
    Bridge,
    CrossBridge,
    Portal,
    Filter,
    Splitter,
    Capacitor,
    DogBody,
    DogHead,
    DogTail,
}

const COUNT: usize = Model::DogTail as usize + 1;

impl Model {
    pub(super) fn faces(self) -> &'static [Face] {
        static MESHES: [OnceLock<Vec<Face>>; COUNT] = [const { OnceLock::new() }; COUNT];
        MESHES[self as usize].get_or_init(|| mesh(BLOCKS[self as usize]))
    }
}

#[rustfmt::skip]
const BLOCKS: [&[Block]; COUNT] = [
    // A cannon.
    &[
        ([0, 5, -2, 7, 0, 2], Iron), ([0, 4, -1, 7, 1, 7], Front), ([4, 6, 1, 5, 0, 4], Iron),
        ([0, 2, -7, -1, 2, 6], Shell), ([0, 3, -3, -1, 1, 7], Iron), ([0, 2, -8, -6, 2, 6], Lamp),
    ],
    // A cup, with its arms held out for the beam.
    &[
        ([0, 5, -1, 8, 0, 5], Shell), ([4, 6, -4, 2, 0, 6], Shell), ([5, 7, -6, -2, 0, 6], Shell),
        ([6, 8, -8, -5, 0, 6], Front), ([0, 4, -1, 7, 0, 7], Front), ([0, 3, -2, -1, 1, 6], Lamp),
    ],
    // A pane with a wedge behind it, and a pane alone. Both stand along a tile's diagonal.
    &[
        ([0, 8, 0, 2, 0, 7], Backing), ([0, 6, 2, 4, 0, 6], Backing), ([0, 4, 4, 6, 0, 5], Backing),
        ([0, 2, 6, 8, 0, 4], Backing), ([0, 8, -2, 0, 0, 8], Frame), ([0, 7, -2, 0, 1, 8], Glass),
        ([0, 7, -2, -1, 7, 8], Gleam),
    ],
    &[
        ([0, 8, -2, 2, 0, 8], Frame), ([0, 7, -2, 2, 1, 8], Glass), ([0, 7, -2, 2, 7, 8], Gleam),
        ([0, 8, -1, 1, 7, 8], Glass), ([6, 8, -1, 1, 7, 9], Backing),
    ],
    // Three courses of brick.
    &[
        ([0, 7, -7, 7, 0, 7], Brick), ([0, 7, -7, 7, 3, 4], Mortar), ([0, 7, -3, -2, 4, 7], Mortar),
        ([0, 7, 2, 3, 4, 7], Mortar), ([2, 3, -7, -3, 4, 7], Mortar), ([2, 3, 3, 7, 4, 7], Mortar),
        ([4, 5, -2, 2, 6, 7], Mortar), ([4, 5, -7, 7, 0, 3], Mortar),
    ],
    // Two rails under a pair of arches.
    &[
        ([0, 6, -8, 8, 0, 1], Plank), ([3, 6, -8, 8, 0, 5], Wood), ([0, 6, -6, -3, 5, 8], Plank),
        ([0, 6, 3, 6, 5, 8], Plank), ([0, 3, -8, 8, 1, 6], Air),
    ],
    // Two lanes between four posts, which meet under a little roof.
    &[
        ([0, 3, -8, 8, 0, 1], Plank), ([0, 8, -3, 3, 0, 1], Plank), ([3, 7, -7, -3, 0, 4], Wood),
        ([3, 7, 3, 7, 0, 4], Wood), ([3, 4, -4, -3, 4, 5], Wood), ([3, 4, 3, 4, 4, 5], Wood),
        ([0, 4, -4, 4, 5, 7], Plank), ([0, 1, -3, 3, 6, 7], Wood), ([0, 3, -1, 1, 6, 7], Wood),
    ],
    // A gateway with a doormat, and a hood behind.
    &[
        ([0, 5, -1, 6, 0, 7], Iron), ([0, 3, 6, 7, 0, 5], Iron), ([0, 7, -4, -1, 0, 7], Front),
        ([0, 5, -4, -1, 7, 9], Front), ([0, 4, -4, -2, 0, 7], Air), ([0, 4, -2, -1, 0, 7], Lamp),
        ([0, 4, -8, -2, 0, 1], Lamp), ([0, 4, -6, -5, 0, 1], Front),
    ],
    // Two coloured blocks in a clamp.
    &[
        ([0, 4, -8, 0, 0, 7], Front), ([0, 4, 0, 8, 0, 7], Back), ([4, 6, -5, 5, 0, 5], Iron),
        ([4, 7, -1, 1, 0, 7], Shell),
    ],
    // A tee, with a funnel on its stem and a nozzle on each arm.
    &[
        ([0, 3, -6, 3, 0, 7], Shell), ([0, 6, -3, 3, 0, 7], Shell), ([6, 8, -2, 2, 2, 6], Crystal),
        ([0, 4, -7, -5, 0, 6], Iron), ([3, 5, -8, -6, 0, 6], Iron), ([0, 2, -7, -6, 2, 6], Air),
        ([0, 2, -2, 2, 6, 8], Crystal),
    ],
    // A battery, with a funnel at its foot and a nozzle at its head.
    &[
        ([0, 5, -5, 5, 0, 6], Shell), ([0, 4, -5, 5, 6, 7], Shell), ([0, 4, -4, 4, 2, 7], Front),
        ([4, 5, -3, 3, 2, 5], Front), ([0, 2, -8, -5, 2, 6], Crystal), ([0, 4, 5, 7, 0, 6], Iron),
        ([3, 5, 6, 8, 0, 6], Iron), ([0, 2, 6, 7, 2, 6], Air),
    ],
    // The dog. Its head and its tail turn about their own origins.
    &[
        ([0, 3, -5, 6, 2, 7], Fur), ([0, 3, -6, -3, 2, 6], Cream), ([0, 3, -3, 3, 2, 3], Cream),
        ([1, 3, -5, -3, 0, 2], Cream), ([1, 3, 4, 6, 0, 2], Cream), ([0, 4, -6, -1, 6, 7], Crystal),
    ],
    &[
        ([0, 5, -3, 3, 0, 7], Fur), ([0, 5, -3, 0, 0, 3], Cream), ([0, 1, -3, -2, 3, 7], Cream),
        ([0, 2, -5, -3, 1, 3], Cream), ([0, 1, -5, -4, 2, 4], Coal), ([2, 3, -3, -2, 3, 4], Coal),
        ([2, 3, -3, -2, 4, 6], Eye), ([3, 4, -3, -2, 3, 4], Coal), ([3, 4, -3, -2, 4, 5], Eye),
        ([3, 4, -3, -2, 5, 6], Glint), ([3, 5, -3, -2, 1, 2], Pink), ([2, 5, -1, 1, 7, 9], Fur),
        ([3, 5, -1, 1, 9, 10], Fur), ([3, 4, -1, 0, 7, 9], Pink), ([0, 1, -5, -3, -1, 1], Pink),
    ],
    &[([0, 1, 0, 2, 0, 3], Fur), ([0, 1, 1, 3, 2, 4], Fur), ([0, 1, 1, 3, 4, 6], Cream)],
];
