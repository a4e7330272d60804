#pragma once

#include "detect/detector.h"

namespace rondo {

/// Replaces the detections that nobody has reviewed or annotated by `found`. A person's work stays, and what a person
/// has accepted, corrected or rejected is not proposed again. A detection that is found again keeps its id; new ones
/// have none, so use it in Document::edit() or follow it with Match::orderEvents().
/// Only `periods` are touched, or all where it is empty.
void mergeDetections(Match& match, std::vector<Event> found, const std::set<int>& periods = {});

} // namespace rondo
