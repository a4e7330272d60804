#pragma once

#include "match/match.h"

namespace rondo {

/// The one clock of a Sportscode timeline. It is that of the first camera's synced videos, laid end to end.
/// Without a synced video it is the clock that imported tags were placed by, or else the periods laid end to end.
/// A period that no video shows follows the last video.
class VideoClock {
public:
    explicit VideoClock(const Match& match);

    Micros toVideo(Moment moment) const;
    Moment toMatch(Micros video) const { return *sync_.toMatch(video, VideoSync::InCut::Nearest); }
    bool followsVideo() const { return videoFiles_ > 0; }
    /// What someone who lays the tags over a video needs to know.
    QStringList caveats() const;

    const VideoSync& sync() const { return sync_; }

private:
    Micros addVideos(const MatchSetup& match);

    VideoSync sync_;
    int videoFiles_ = 0;
    bool periodsJoined_ = false;
};

/// Tells the user that imported tags were placed with the periods laid end to end.
QString guessedTagClockNote();
/// Moves the tags that were placed so to where the video shows them, once it is synced in every period.
void placeTagsByVideo(Match& match);

} // namespace rondo
