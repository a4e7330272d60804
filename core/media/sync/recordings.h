#pragma once

#include "match/match.h"
#include "media/video/video_file.h"

// Cameras cut a long recording into parts of a few gigabytes. Each part names the next in `continuedIn`.
namespace rondo {

/// Reads the files, and returns them in the order of filming with the parts of each recording linked. That order is
/// the files' own where all say when they were filmed and none overlap, as those of two cameras do; otherwise it is
/// that of their names, with GoPro's chapters in their place. Throws Error for a file that is no video.
std::vector<VideoInfo> probeVideos(QStringList paths, const Progress& progress = {});

/// The index of the next part of `videos[source]`'s recording.
std::optional<std::size_t> nextPartOf(const std::vector<VideoSource>& videos, std::size_t source);
/// Whether `videos[source]` is the first part of its recording, or the only one.
bool startsRecording(const std::vector<VideoSource>& videos, std::size_t source);

/// Gives the other parts of `videos[source]`'s recording its sync, each shifted by where that part starts.
void shareSync(std::vector<VideoSource>& videos, std::size_t source);

} // namespace rondo
