#pragma once

#include "ui/match/timeline/lanes.h"

class QMenu;

namespace rondo {

class Workspace;

/// What can be done with the selected events; with a measured moment, only playing it.
void fillEventMenu(QMenu& menu, Workspace& workspace);
/// Playing, moving and hiding the lane at `row`, where there is one, and showing the hidden lanes again.
void fillRowMenu(QMenu& menu, Workspace& workspace, const Lanes& lanes, std::optional<std::size_t> row);

void orderRows(Workspace& workspace, const QStringList& order);
/// Moves the start or the end of a span to `time`, but not past the other.
void trimSpan(Workspace& workspace, EventId id, bool atEnd, Micros time);
/// Plays an event with its build-up, or a phase as it is.
void playMarks(Workspace& workspace, const std::vector<Mark>& marks);

} // namespace rondo
