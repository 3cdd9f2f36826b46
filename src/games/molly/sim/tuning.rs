//! Every number that decides how the game feels, in pixels and seconds. A push is in px/s².

pub(crate) const STEPS_A_SECOND: u32 = 120;
pub(crate) const STEP: f32 = 1.0 / STEPS_A_SECOND as f32;
/// A frame longer than this is a stall, and the rest of it is dropped.
pub(crate) const LONGEST_FRAME: f32 = 0.1;

// Bodies.
pub(crate) const MOTE_RADIUS: f32 = 10.0;
pub(crate) const MOLLY_RADIUS: f32 = 14.0;
pub(crate) const DIAL_RADIUS: f32 = 38.0;
/// The share of a speed that a step keeps, which halves it in a tenth of a second.
pub(crate) const DRAG_KEEPS: f32 = 0.943_874;
pub(crate) const TOP_SPEED: f32 = 1900.0;
pub(crate) const THRUST: f32 = 1800.0;

// Jitter and currents.
pub(crate) const JITTER: f32 = 400.0;
pub(crate) const MOLLY_JITTER: f32 = 110.0;
pub(crate) const JITTER_STEPS: u32 = 12;
pub(crate) const CURRENT: f32 = 460.0;
/// The share of a current's push that gathers motes toward its middle.
pub(crate) const CURRENT_GATHERS: f32 = 0.45;
/// A current fades out over this much of its edge.
pub(crate) const CURRENT_EDGE: f32 = 24.0;
pub(crate) const TORRENT: f32 = 2600.0;
/// Toward a torrent's right bank. It beats her thrust, so no line of attack gets her over.
pub(crate) const TORRENT_WASH: f32 = 2500.0;

// Charge.
pub(crate) const CHARGE_RANGE: f32 = 180.0;
pub(crate) const CHARGE_STRENGTH: f32 = 2e7;
pub(crate) const CHARGE_NEAREST: f32 = 60.0;
pub(crate) const CHARGE_MOST: f32 = 3000.0;
/// How much of a charge's push she feels. She gives way by as little in a collision, or a mote
/// that clung to her would drive her along.
pub(crate) const MOLLY_YIELDS: f32 = 0.15;
pub(crate) const ZONE_SECONDS: f32 = 1.2;

// Towing.
/// The line to what she tows is slack at the first length, and taut at the second.
pub(crate) const TOW_LINE: (f32, f32) = (100.0, 145.0);
/// The share of her outward thrust that a taut line passes on. With the rest she can break away.
pub(crate) const TOW_TAKES: f32 = 0.75;

// Barriers.
/// Where she tows, a key keeps this much further from a door, so that its bow stays clear of it.
pub(crate) const KEY_BOW: f32 = 20.0;
pub(crate) const BARRIER_HALF_WIDTH: f32 = 8.0;
pub(crate) const BOUNCE_KEEPS: f32 = 0.7;
pub(crate) const BOUNCE_LEAST: f32 = 380.0;
/// The least time between two of one mote's thuds.
pub(crate) const BOUNCE_REST: f32 = 0.22;
/// How fast something that is charged inside a membrane is squeezed out.
pub(crate) const SQUEEZE_SPEED: f32 = 600.0;

// Bonds and tethers.
pub(crate) const BOND_LENGTH: f32 = 24.0;
/// Where she tows, a bond to a key or a fixed mote is this long, so that both ends can be seen.
pub(crate) const LONG_BOND: f32 = 50.0;
pub(crate) const BOND_STIFFNESS: f32 = 1100.0;
pub(crate) const BOND_DAMPING: f32 = 7.0;
pub(crate) const BOND_BREAKS: f32 = 74.0;
/// Motes of a clot begin bonded to every other that is this near.
pub(crate) const CLOT_KNITS: f32 = 31.0;
/// How stiffly a mote is drawn to its place, and how far from there it can be taken.
pub(crate) const TETHER: (f32, f32) = (3.5, 420.0);
pub(crate) const PLUG_STALK: (f32, f32) = (48.0, 60.0);
pub(crate) const CLOT_HOLD: (f32, f32) = (60.0, 14.0);
/// How far a tethered mote's place wanders.
pub(crate) const TETHER_SWAY: f32 = 16.0;
/// A plug tears loose when an opposite is this near.
pub(crate) const PLUG_TEARS: f32 = 23.0;

// Hands.
pub(crate) const REACH: f32 = 220.0;
pub(crate) const AIM_RADIUS: f32 = 30.0;
pub(crate) const HAND_STIFFNESS: f32 = 900.0;
pub(crate) const HAND_DAMPING: f32 = 40.0;
/// How little a held mote gives way in a collision.
pub(crate) const HELD_YIELDS: f32 = 0.1;
/// What she holds slips from her once it has been out of sight, or this far off, for this long.
pub(crate) const SLIP_DISTANCE: f32 = 330.0;
pub(crate) const SLIP_SECONDS: f32 = 0.15;
pub(crate) const THROW_BOOST: f32 = 1.4;

// The wrestle.
pub(crate) const SWING: f32 = 90.0;
pub(crate) const MILD_PULL: f32 = 900.0;
pub(crate) const PULL_BEYOND: f32 = 60.0;
pub(crate) const PUSH_BACK: f32 = 3600.0;
pub(crate) const WIDEST_GAP: f32 = 45.0;
pub(crate) const SNAP_GAP: f32 = 22.0;
/// Full effort snaps from this much further out, so that a last buck can't rob the player.
pub(crate) const SNAP_SLACK: f32 = 5.0;
/// The reticle is on the first mote within this of it, or of a line this far past it.
pub(crate) const PUSH_RADIUS: f32 = 30.0;
pub(crate) const PUSH_PAST: f32 = 55.0;
/// Her push aims this far short of the anchor, which keeps the two in line.
pub(crate) const PUSH_SHORT: f32 = 12.0;
pub(crate) const EFFORT_DRAINS: f32 = 0.4;
pub(crate) const BUCK_STEPS: u32 = 7;
pub(crate) const SPRING_APART: f32 = 520.0;
pub(crate) const KNOCK_BACK: f32 = 430.0;
/// The pair slam together this fast, which sets the new bond ringing.
pub(crate) const SNAP_RING: f32 = 150.0;
/// The snap shoves bystanders within this distance, this fast.
pub(crate) const SNAP_WAVE: (f32, f32) = (190.0, 420.0);

/// One of the three values that matter most to the snap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Knob {
    /// The seconds that a steady push takes to fill the effort.
    Effort,
    /// How hard the two motes buck, in px/s².
    Buck,
    /// The seconds for which the snap freezes the world.
    Freeze,
}

/// Each [`Knob`]'s usual value.
pub(crate) const KNOBS: [f32; 3] = [0.8, 9000.0, 0.05];

// Heat, Light and the lock.
pub(crate) const HEAT_RADIUS: f32 = 150.0;
pub(crate) const HEAT_THROW: f32 = 1100.0;
pub(crate) const HEAT_SECONDS: f32 = 1.0;
/// A hot mote's jitter is this many times the usual.
pub(crate) const HEAT_JITTER: f32 = 6.0;
/// The turns from the dial's middle to either notch.
pub(crate) const NOTCH: i8 = 2;

// Goals.
/// The time that a signal takes along the nerve from a cause to its door.
pub(crate) const DOOR_DELAY: f32 = 0.55;
pub(crate) const EXIT_RADIUS: f32 = 84.0;
pub(crate) const RAFT_RADIUS: f32 = 46.0;
pub(crate) const RAFT_SPEED: f32 = 190.0;
/// The share of the way to its wanted speed that a raft, or to its seat that a mote, goes in a step.
pub(crate) const GLIDE: f32 = 0.035;
/// How stiffly the raft holds her, and how far she can lean.
pub(crate) const SEAT: (f32, f32) = (90.0, 16.0);

// Effects. Nothing in the simulation reads these.
pub(crate) const TRAUMA_FADES: f32 = 1.5;
pub(crate) const SHAKE_PIXELS: f32 = 20.0;
pub(crate) const SHAKE_DEGREES: f32 = 2.0;
pub(crate) const SHAKE_RATE: f32 = 26.0;
pub(crate) const SNAP_TRAUMA: f32 = 0.6;
pub(crate) const HEAT_TRAUMA: f32 = 0.55;
pub(crate) const BOUNCE_TRAUMA: f32 = 0.15;
pub(crate) const CHARGE_TRAUMA: f32 = 0.05;
/// Without a pad, full effort keeps trauma at least this high.
pub(crate) const EFFORT_TRAUMA: f32 = 0.34;
/// How far the view leans in at full effort.
pub(crate) const EFFORT_ZOOM: f32 = 0.16;
pub(crate) const MORPH_SECONDS: f32 = 0.15;
pub(crate) const SEAM_SECONDS: f32 = 0.5;
pub(crate) const CAMERA_HALF_LIFE: f32 = 0.16;

// Devices.
/// A mote stays aimed at until it has drifted this far from the mouse.
pub(crate) const MOUSE_STICKS: f32 = 58.0;
pub(crate) const PAD_AIM_SPEED: f32 = 640.0;
/// The reticle slows to this share over a mote, so that a thumb can stop it there.
pub(crate) const PAD_AIM_DRAG: f32 = 0.42;
/// How near a finger must land to a mote, and how far it must go to drag it, in units of the screen.
pub(crate) const FINGER_RADIUS: f32 = 28.0;
pub(crate) const FINGER_SLOP: f32 = 8.0;
pub(crate) const THUMB_THROW: f32 = 40.0;
/// A thumb that lands this near the resting stick swims, unless it is on a mote that it tapped within
/// this many seconds.
pub(crate) const STICK_CLAIMS: f32 = 100.0;
pub(crate) const TAP_THEN_DRAG: f32 = 1.5;
/// The seconds for which Restart's key or button must be held.
pub(crate) const RESTART_HOLD: f32 = 0.6;

// The scripted player.
pub(crate) const REACTION_STEPS: usize = 24;
pub(crate) const AIM_ERROR: f32 = 8.0;
