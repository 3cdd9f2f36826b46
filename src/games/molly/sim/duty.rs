//! Following a solution. Its next step is worked out from the world alone, with no memory, so it
//! can be taken up from wherever a player has left things.

use glam::Vec2;

use super::room::Verb;
use super::shape::Segment;
use super::solution::{Condition, Deed, Fact, Test};
use super::task::Task;
use super::{MOLLY, World};

/// She is at a place, or has carried a mote to one, within this distance.
const ARRIVED: f32 = 36.0;
/// How far along a lane she, or her bait, keeps ahead of a mote.
const LEADING: f32 = 95.0;

/// What is to be done now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Duty {
    /// Its place in the solution, unless the doors say all that is needed.
    pub(crate) step: Option<usize>,
    pub(crate) task: Task,
    /// What she swims for meanwhile.
    pub(crate) errand: Task,
}

impl World {
    pub(crate) fn is_so(&self, fact: Fact) -> bool {
        match fact {
            Fact::Door(door, is_met) => self.latches[door].since.is_some() == is_met,
            Fact::Mote(mote, Test::Charge(charge)) => self.motes[mote].charge == charge,
            Fact::Mote(mote, Test::Beyond { axis, is_above, limit }) => {
                (self.motes[mote].at[axis] > limit) == is_above
            }
            Fact::Mote(mote, Test::Bonded(is_bonded)) => {
                self.bonds.as_flattened().contains(&mote) == is_bonded
            }
            Fact::Mote(mote, Test::Caught) => self.motes[mote].seat.is_some(),
        }
    }

    fn meets(&self, condition: &Condition) -> bool {
        condition.facts.iter().all(|&fact| self.is_so(fact))
    }

    /// Why the room can't be finished any more, if it can't.
    pub(crate) fn spoiled(&self) -> Option<&Condition> {
        self.room.spoiled.iter().find(|condition| self.meets(condition))
    }

    /// Whether a mote would spoil the room merely by being at `place`.
    pub(crate) fn is_drain(&self, place: Vec2) -> bool {
        let is_there = |fact: &Fact| {
            matches!(*fact, Fact::Mote(1.., Test::Beyond { axis, is_above, limit })
                if (place[axis] > limit) == is_above)
        };
        self.room.spoiled.iter().any(|condition| condition.facts.iter().all(is_there))
    }

    /// How many of the solution's steps are behind her: all up to the last whose `until` is so.
    pub(crate) fn steps_done(&self) -> usize {
        let mut untils = self.room.solution.iter().map(|step| step.until.as_ref());
        untils.rposition(|until| until.is_some_and(|until| self.meets(until))).map_or(0, |n| n + 1)
    }

    pub(crate) fn duty(&self) -> Duty {
        // Where the steps so far have stationed her, and a change of her own charge that is wanted.
        let mut post = None;
        let mut chore = None;
        for (n, step) in self.room.solution.iter().enumerate().skip(self.steps_done()) {
            post = self.post(&step.deed).or(post);
            let stay = Task::Swim(post.unwrap_or(self.molly().at));
            let Some(task) = self.lack(&step.deed).or(step.until.as_ref().map(|_| stay)) else {
                continue;
            };
            // She changes her charge on the way to the next step, or a membrane would turn her back
            // for ever.
            if matches!(step.deed, Deed::Make(MOLLY, _)) && post.is_none() && step.until.is_none() {
                chore = chore.or(Some((n, task)));
                continue;
            }
            let errand =
                if post.is_some() && matches!(task, Task::Press(..)) { stay } else { task };
            let (step, task) = chore.unwrap_or((n, task));
            return Duty { step: Some(step), task, errand };
        }
        let task = self.task();
        Duty { step: None, task, errand: task }
    }

    /// Where a deed puts her.
    fn post(&self, deed: &Deed) -> Option<Vec2> {
        match deed {
            Deed::Swim(place) => Some(*place),
            Deed::Lead(mote, lane) => Some(ahead_of(lane, self.motes[*mote].at)),
            _ => None,
        }
    }

    /// What is still to be done of a deed.
    fn lack(&self, deed: &Deed) -> Option<Task> {
        let is_short = |mote: usize, place: Vec2| self.motes[mote].at.distance(place) > ARRIVED;
        match *deed {
            Deed::Swim(_) | Deed::Lead(..) => {
                self.post(deed).filter(|&post| is_short(MOLLY, post)).map(Task::Swim)
            }
            Deed::Make(mote, charge) => {
                let is_flip = mote != MOLLY && self.motes[mote].charge * charge < 0;
                if is_flip && self.allows(Verb::Light) {
                    Some(Task::Press(Verb::Light, mote))
                } else {
                    self.recharge(mote, charge)
                }
            }
            Deed::Lure(mote, bait, ref lane) => {
                Some(Task::Carry(bait, ahead_of(lane, self.motes[mote].at)))
            }
            Deed::Heat(mote) => Some(Task::Press(Verb::Heat, mote)),
            Deed::Carry(mote, place) => is_short(mote, place).then_some(Task::Carry(mote, place)),
            Deed::Snap(a, b) if self.are_bonded(a, b) => None,
            Deed::Snap(a, b) => self.join(a, b),
            Deed::Wait => None,
        }
    }
}

/// The place on `lane` that is [`LEADING`] further along it than the nearest to `point`.
fn ahead_of(lane: &[Vec2], point: Vec2) -> Vec2 {
    let stretches = || lane.windows(2).map(|ends| Segment(ends[0], ends[1]));
    let mut nearest = f32::MAX;
    let mut gone = 0.0;
    let mut left = 0.0;
    for stretch in stretches() {
        let length = stretch.0.distance(stretch.1);
        if stretch.distance(point) < nearest {
            nearest = stretch.distance(point);
            left = gone + length * stretch.share(point) + LEADING;
        }
        gone += length;
    }
    for stretch in stretches() {
        let length = stretch.0.distance(stretch.1);
        if left < length {
            return stretch.at(left / length);
        }
        left -= length;
    }
    lane[lane.len() - 1]
}
