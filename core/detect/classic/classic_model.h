#pragma once

#include "detect/classic/classified_frames.h"
#include "detect/classic/ensemble.h"

namespace rondo::classic {

/// The detector of Richly, Bothe, Rohloff and Schwarz (2016): three classifiers vote on each frame of the ball.
struct Model {
    Ensemble ensemble;
    Settings settings; ///< with the vote in use
    double rate = 10;  ///< of the samples that it learned from; faster data is resampled to it

    /// The same seed gives the same model. Throws Error where the gold holds no event to learn from.
    static Model train(const std::vector<GoldMatch>& matches, const Settings& settings, std::uint64_t seed,
                       const Progress& progress = {});
    /// Returns nothing where the content is damaged.
    static std::optional<Model> fromCbor(const QCborMap& stored);

    QCborMap toCbor() const;
    /// Returns the best vote for classifiers like these, by cross-validation in thirds of `matches`.
    Vote searchedVote(const std::vector<GoldMatch>& matches, std::uint64_t seed, const Progress& progress = {}) const;
    /// Returns the frames of `part` in which some classifier sees an event. `match` must have tracking.
    ClassifiedFrames classifiedFrames(const Match& match, const Stretches& part, const Progress& progress = {}) const;
    std::vector<Event> detect(const Match& match, const Progress& progress = {}) const;
};

} // namespace rondo::classic
