#pragma once

#include "media/sync/recordings.h"

namespace rondo {

enum class VideoRole : std::uint8_t {
    Guess,     ///< a further part until the camera has most of the match, and then a new camera
    NextPart,  ///< of the last camera, such as its second half
    NewCamera, ///< all the files together
};

/// Those of `paths` that may show a match: not the clips that Rondo exported, and no file that cannot be played.
QStringList withoutExportedClips(QStringList paths);

/// Whether the file at `path` is one of the match's videos, or a copy of it, and that video is not lost.
bool hasVideo(const MatchSetup& match, const QString& path);

/// Adds the videos that the match does not have yet. They wait to be synced, unless the match has no clock of its own
/// (it is empty, or was coded on video in Sportscode): then it takes theirs. One of its own that was lost or has grown
/// is relinked.
void attachVideos(Match& match, const std::vector<VideoInfo>& videos, VideoRole role = VideoRole::Guess);

/// A match of nothing but these videos: one period on their clock, or a period each for two recordings.
Match matchFromVideos(const QStringList& paths, const Progress& progress = {});

/// Labels keep their match times.
void detachVideo(Match& match, std::size_t source);

/// Points `source` to `found` and takes its fingerprint, and points other lost videos to files of their names and
/// content in that folder. `found` may be a copy that was encoded again, or the recording after it has grown: longer,
/// and with the same start or path. Throws Error for any other length, which means another recording.
void relinkVideo(Match& match, std::size_t source, const VideoInfo& found);

/// Takes in a recording that is being watched as it grows, as `found` describes it now. While it `isGrowing`, a period
/// that it is the clock of is kept some seconds longer, so that only the video changes at most calls.
void growVideo(Match& match, std::size_t source, const VideoInfo& found, bool isGrowing);

/// Whether more has been recorded into the video's file since it was attached. relinkVideo() takes that in.
bool hasGrown(const VideoSource& video);

/// Gives the videos of a project of format 1 the fingerprints of their files, where those have the right length.
MatchPtr withVideoFingerprints(const MatchPtr& match);

} // namespace rondo
