#pragma once

#include "detect/detector.h"

namespace rondo {

/// Replaces the detections that nobody has reviewed or annotated by `found`. A person's work stays, and what a person
/// has accepted, corrected or rejected is not proposed again. A detection that is found again keeps its id; new ones
/// have none, so use it in Document::edit() or follow it with Match::orderEvents().
void mergeDetections(Match& match, std::vector<Event> found);

/// Whether `match` has tracking, but no events other than a club's own codes.
bool needsDetection(const Match& match);

/// Gives a match that needsDetection() its detections, in order; `modelPath` is empty for the built-in detector.
/// Returns whether it ran.
bool detectIfNeeded(Match& match, const QString& modelPath = {}, const Progress& progress = {});

} // namespace rondo
