//! A room as its file describes it.

use std::sync::{Arc, OnceLock};

use glam::Vec2;

use super::chart::Chart;
use super::shape::{Segment, Tube};
use super::solution::{Condition, Step};
use super::survey::Survey;
use crate::level::Header;

/// What Molly can do to a mote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verb {
    /// Raises a charge by one.
    Give,
    /// Lowers a charge by one.
    Take,
    /// Holds a loose mote.
    Grab,
    /// Scatters motes, breaks bonds, and turns a dial left.
    Heat,
    /// Flips a charge, and turns a dial right.
    Light,
}

impl Verb {
    pub(crate) const NAMES: [(&str, Self); 5] = [
        ("give", Self::Give),
        ("take", Self::Take),
        ("grab", Self::Grab),
        ("heat", Self::Heat),
        ("light", Self::Light),
    ];

    pub(crate) fn keyword(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tag {
    Key,
    Debris,
    /// Half of a raft.
    Raft,
    /// Rooted in the way, until it clings to an opposite.
    Plug,
    /// Stuck in the way, for as long as it has a bond.
    Clot,
    /// The lock's dial.
    Dial,
}

/// A mote as the room begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placing {
    pub(crate) at: Vec2,
    pub(crate) charge: i8,
    pub(crate) tag: Option<Tag>,
    /// Where its tether is rooted.
    pub(crate) tether: Option<Vec2>,
    pub(crate) is_fixed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Current {
    pub(crate) tube: Tube,
    /// It is strong enough to carry Molly too.
    pub(crate) is_torrent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Air {
    Sour,
    Soapy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extent {
    Circle(f32),
    /// Its width and height.
    Rectangle(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Zone {
    pub(crate) air: Air,
    /// Its middle.
    pub(crate) at: Vec2,
    pub(crate) extent: Extent,
}

impl Zone {
    pub(crate) fn contains(&self, point: Vec2) -> bool {
        match self.extent {
            Extent::Circle(radius) => point.distance_squared(self.at) < radius * radius,
            Extent::Rectangle(size) => ((point - self.at).abs() * 2.0).cmplt(size).all(),
        }
    }
}

/// A place that waits for something to come to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cup {
    pub(crate) at: Vec2,
    pub(crate) radius: f32,
    /// With none, it wants Molly.
    pub(crate) wants: Option<Tag>,
    pub(crate) charge: Option<i8>,
    pub(crate) count: u8,
    /// Otherwise a visit is enough, and the mote goes on.
    pub(crate) keeps: bool,
}

/// What opens a door. It is also all the plan that the scripted player needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    /// The mote at this place in the file is charged.
    Charge(usize),
    /// This many plugs are torn loose.
    Clump(u8),
    Raft,
    /// This many snaps are made. The place is where the door's nerve listens for them.
    Snaps(u8, Vec2),
    Cup(Cup),
    Lock,
}

impl Cause {
    /// How many things it takes.
    pub(crate) fn count(self) -> u8 {
        match self {
            Self::Clump(count) | Self::Snaps(count, _) | Self::Cup(Cup { count, .. }) => count,
            Self::Lock => 2,
            Self::Charge(_) | Self::Raft => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Door {
    pub(crate) span: Segment,
    pub(crate) cause: Cause,
    /// It is only there to be seen, and the way out is elsewhere.
    pub(crate) is_shown_only: bool,
}

/// A scripted moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hook {
    /// It fades in from black on its first mote.
    Wake,
    /// The view lingers on the door that is only shown.
    Vault,
    /// Leaving it pulls the view back, to the end card.
    Reveal,
    /// Its last door's cause finishes it, and the view pulls back to the last card.
    Heart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Water {
    Indigo,
    Teal,
    Azure,
    Plum,
    Moss,
    Ember,
    Ice,
    Amber,
    Wine,
}

/// What grows on the walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Growth {
    Fronds,
    Crystals,
    Coral,
    Villi,
}

/// The [`Room::pulse`] of a room that is right beside the huge thing.
pub(crate) const NEAREST_PULSE: u8 = 12;

/// One room of Molly Cool.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub(crate) header: Header,
    pub(crate) water: Water,
    pub(crate) growth: Growth,
    /// How near the huge thing is. At 0 it can't be seen or heard.
    pub(crate) pulse: u8,
    pub(crate) hook: Option<Hook>,
    /// The verbs that she has here.
    pub(crate) verbs: Vec<Verb>,
    pub(crate) teaches: Vec<Verb>,
    /// It can't be done once all the verbs of any one of these lists are taken away.
    pub(crate) needs: Vec<Vec<Verb>>,
    pub(crate) start: Vec2,
    pub(crate) exit: Vec2,
    pub(crate) hollows: Vec<Tube>,
    pub(crate) rocks: Vec<Tube>,
    pub(crate) currents: Vec<Current>,
    pub(crate) zones: Vec<Zone>,
    pub(crate) membranes: Vec<Segment>,
    pub(crate) grilles: Vec<Segment>,
    pub(crate) doors: Vec<Door>,
    /// The two docks between which a raft plies.
    pub(crate) ferry: Option<Segment>,
    pub(crate) motes: Vec<Placing>,
    pub(crate) bonds: Vec<[usize; 2]>,
    pub(crate) solution: Vec<Step>,
    /// What she tows through a wall holds her back, so that it keeps up.
    pub(crate) tows: bool,
    /// Once any of these is so, it can't be finished.
    pub(crate) spoiled: Vec<Condition>,
    pub(crate) charted: Charted,
}

/// A room's chart, made when it is first played and shared by its copies.
#[derive(Clone, Default)]
pub(crate) struct Charted(pub(super) Arc<OnceLock<Arc<Chart>>>);

impl Room {
    /// However long it takes.
    pub(crate) fn chart(&self) -> Arc<Chart> {
        Survey::new(self).job.finish()
    }

    pub(crate) fn air_at(&self, point: Vec2) -> Option<Air> {
        self.zones.iter().find(|zone| zone.contains(point)).map(|zone| zone.air)
    }
}

// It follows from the rest of the room, so it neither tells two rooms apart nor is worth printing.
impl PartialEq for Charted {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Charted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}
