#pragma once

#include "match/match.h"
#include "media/video/video_file.h"

namespace rondo {

enum class VideoRole : std::uint8_t {
    Guess,     ///< a further part until the camera has most of the match, and then a new camera
    NextPart,  ///< of the last camera, such as its second half
    NewCamera, ///< all the files together
};

/// Reads the headers, in the order of the files' names. Throws Error for a file that is no video.
std::vector<VideoInfo> probeVideos(QStringList paths);

/// Those of `paths` that may show a match: not the clips that Rondo exported, and no file that cannot be played.
QStringList withoutExportedClips(QStringList paths);

/// Whether the file at `path` is one of the match's videos, wherever it lies now.
bool hasVideo(const MatchSetup& match, const QString& path);

/// Adds the videos that the match does not have yet. They wait to be synced, unless the match has no clock of its own
/// (it is empty, or was coded on video in Sportscode): then it takes theirs.
void attachVideos(Match& match, const std::vector<VideoInfo>& videos, VideoRole role = VideoRole::Guess);

/// A match of nothing but these videos: one period on their clock, or a period each for two halves.
Match matchFromVideos(const QStringList& paths);

/// Labels keep their match times.
void detachVideo(Match& match, std::size_t source);

/// Points `source` to its new place, and other missing videos to files of their names in that folder.
/// Throws Error where `found` differs in length, and so is another recording.
void relinkVideo(MatchSetup& match, std::size_t source, const VideoInfo& found);

} // namespace rondo
