//! What a win sets out to do next, for the first step of a hint.

use super::level::{Goal, GoalKind, Level, TRAY};
use super::rules::{Garden, Position};
use crate::puzzle::Cell;

pub(super) struct Aim {
    /// The flower that sets off its next cascade. None if it only tops up goals.
    pub(super) flower: Option<Cell>,
    /// Other flowers are tapped before that one blooms.
    pub(super) is_prepared: bool,
    /// The goals that this brings nearer.
    pub(super) served: Vec<Cell>,
}

impl Aim {
    pub(super) fn of(level: &Level, from: &Position, win: &[Cell]) -> Self {
        let mut aim = Self { flower: None, is_prepared: false, served: Vec::new() };
        let mut before = from.clone();
        let mut after = from.clone();
        for (nth, &cell) in win.iter().enumerate() {
            let turn = level.cascade(&after, cell);
            let tapped_in = std::mem::replace(&mut after, turn.position);
            if !turn.events.is_empty() {
                aim.flower = Some(cell);
                aim.is_prepared = win[..nth].iter().any(|&other| other != cell);
                before = tapped_in;
                break;
            }
        }
        let is_served =
            |&&goal: &&Goal| level.lack(goal, &after.garden) < level.lack(goal, &before.garden);
        aim.served = level.goals.iter().filter(is_served).map(|goal| goal.cell).collect();
        aim
    }
}

impl Level {
    /// The energy that a goal is still short of.
    pub(super) fn lack(&self, goal: Goal, garden: &Garden) -> u8 {
        let wanted = match self.kind {
            _ if self.is_met(goal, garden) => return 0,
            GoalKind::Charge => goal.target,
            GoalKind::Bloom => self.capacity(goal.cell),
        };
        wanted - garden.energy[TRAY.index(goal.cell)]
    }
}
