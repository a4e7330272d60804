#pragma once

#include "match/camera.h"

#include <QImage>

#include <functional>

namespace rondo::test {

/// A camera on a stand behind the near touchline that looks at `target`, with a focal length in picture units.
CameraPose cameraAt(Point target, double focalLength, Point stand = {0, -60}, double height = 18);

/// The landmarks that `pose` shows in a picture of 16:9.
std::vector<PitchMark> marksSeenBy(const CameraPose& pose);

/// The median distance, in metres, between where `truth` and `found` put points all over the pitch in that picture.
double errorOnGrass(const CameraPose& found, const CameraPose& truth);

/// An empty pitch with worn grass, through a lens that bends nothing. Another `seed` gives other wear.
QImage filmPitch(const CameraPose& pose, QSize size = {640, 360}, std::uint64_t seed = 1);

/// Writes an MP4 of 25 frames a second, and returns `path`.
QString writeVideo(const QString& path, int frames, const std::function<QImage(int frame)>& film);

} // namespace rondo::test
