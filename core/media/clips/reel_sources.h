#pragma once

#include "media/clips/export_clips.h"
#include "media/video/frame_index.h"

namespace rondo {

/// What an export needs to know of its clips' matches and videos before it starts. It keeps no tracks or events, so a
/// season's clips cost little memory.
class ReelSources {
public:
    /// Opens each match, and the videos that `view` shows of it. See exportClips() for those that are away.
    ReelSources(const std::vector<Clip>& clips, const ClipMatches& matches, ClipView view, const Progress& progress);

    /// Those that can be shown.
    const std::vector<Clip>& clips() const { return clips_; }
    const QStringList& warnings() const { return warnings_; }
    /// The first video that is shown; null where there is none.
    const FrameIndexPtr& firstVideo() const { return first_; }
    bool isVideoOfAMatch(const QString& path) const;

    /// `clip` is among clips(), and no slide.
    const MatchSetup& setupOf(const Clip& clip) const { return matches_.at(clip.match).setup; }
    /// Null for a video that is away, or that no clip shows.
    FrameIndexPtr indexOf(const Clip& clip, std::size_t source) const;
    bool isAway(const Clip& clip, std::size_t source) const { return matches_.at(clip.match).away.contains(source); }

private:
    struct KnownMatch {
        MatchSetup setup;
        std::map<std::size_t, FrameIndexPtr> videos; ///< by source
        std::map<std::size_t, QString> away;         ///< by source, with the cause
    };

    /// Returns whether the clip has anything to show.
    bool openVideos(const Clip& clip, const Match& match, const Progress& progress);

    std::vector<Clip> clips_;
    std::map<QString, KnownMatch> matches_; ///< by Clip::match
    FrameIndexPtr first_;
    QStringList warnings_;
};

} // namespace rondo
