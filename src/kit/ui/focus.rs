//! Where an arrow takes the focus.

use glam::Vec2;

use super::Area;
use crate::Direction;
use crate::kit::Rect;

/// The closest area that lies that way. One in line is preferred to a nearer one off to the side.
pub(super) fn nearest<'a>(
    from: Rect,
    way: Direction,
    areas: impl Iterator<Item = &'a Area>,
) -> Option<&'a Area> {
    let ahead = way.vector();
    let (along, across) = (ahead.abs(), ahead.perp().abs());
    let cost = |rect: Rect| {
        let apart = rect.center() - from.center();
        let gap = apart.abs() - (rect.size() + from.size()) / 2.0;
        let is_ahead = apart.dot(ahead) > 0.0 && gap.dot(along) > -4.0;
        let gap = gap.max(Vec2::ZERO);
        is_ahead.then(|| gap.dot(along) + 4.0 * gap.dot(across) + 0.1 * apart.abs().dot(across))
    };
    let costed = areas.filter_map(|area| Some((cost(area.rect)?, area)));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, area)| area)
}
