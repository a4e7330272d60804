#pragma once
// Private to this folder: it includes libav.

#include "media/video/container.h"

#include <QList>

namespace rondo {

/// Timestamps on the container's clock, in the order of decoding, from the first keyframe on.
struct PacketTimes {
    QList<qint64> frames;
    QList<qint64> keyframes;
    QList<qint64> keyframesDecoded;
    QList<qint64> keyframePositions; ///< see FrameIndex::Keyframe
    QList<quint64> keyframeDigests;
};

/// Reads on to the end from `first`, the packet that the container gave last. Jumps of the clock are added to the
/// container's.
PacketTimes scanPackets(Container& container, const AVPacket* first, const Progress& progress);
/// The same for a container that was just opened. The result for a large file is kept in the user's cache folder.
PacketTimes cachedPacketTimes(Container& container, const Progress& progress);

} // namespace rondo
