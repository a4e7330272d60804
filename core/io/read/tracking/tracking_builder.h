#pragma once

#include "io/read/tracking/frame_batch.h"
#include "match/match.h"

#include <span>

namespace rondo {

/// Gathers frames, in any order and from any number of files, into columns. Memory follows the number of frames, never
/// their numbers or times. For one thread at a time.
class TrackingBuilder {
public:
    /// Throws BadRecord past a limit.
    void add(const FrameBatch& batch);

    /// From the first frame to the last, of each period so far.
    std::vector<Stretch> spans() const;
    /// Makes `zero` the start of its period's clock. No frames may be added afterwards.
    void restartClock(Moment zero);
    /// For a source that gives the ball's status only where it changes.
    void holdStatuses();

    /// Throws BadRecord where so many positions contradict each other that the frames cannot be of one match.
    void checkConflicts() const;
    /// `statedRate` serves where the times are too few or too sparse to measure the rate.
    Tracking finish(std::optional<double> statedRate, std::vector<Warning>& warnings);

private:
    /// Its frames are in order of first appearance until finish().
    struct Draft {
        PeriodTracks tracks;
        std::size_t sorted = 0;                       ///< this many frames at the start are in order
        std::unordered_map<Micros, std::size_t> late; ///< the others
        std::size_t cursor = 0;
        std::map<PlayerKey, std::size_t> named;
        std::array<std::vector<std::size_t>, 3> unidentified; ///< by team

        std::size_t frameOf(Micros time);
    };

    /// Frames of a batch that follow each other in their period, and list the same people in the same order.
    struct Run {
        std::span<const FrameBatch::Frame> frames;
        std::size_t firstFrame = 0; ///< in the period
        std::size_t width = 0;      ///< samples in each frame
    };

    void addRun(Draft& draft, const FrameBatch& batch, const Run& run, std::vector<std::size_t>& trackByPerson);
    std::size_t trackOf(Draft& draft, const PlayerKey& key);
    std::size_t unidentifiedTrack(Draft& draft, Team team, std::size_t frame, Point place);
    void addBall(Draft& draft, std::size_t frame, const FrameBatch::Frame& ball);
    void put(Track& track, std::size_t frame, float x, float y, Moment at);
    void cover(Track& track, std::size_t frame);
    void sortFrames(PeriodTracks& period);

    std::map<int, Draft> drafts_;
    std::size_t samples_ = 0;
    std::size_t gapCells_ = 0; ///< held for frames from which their object is absent
    std::size_t conflicts_ = 0;
    Moment firstConflict_;
};

} // namespace rondo
