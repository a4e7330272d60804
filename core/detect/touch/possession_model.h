#pragma once

#include "base/progress.h"
#include "detect/evaluate/gold.h"

#include <QCborMap>

namespace rondo {

namespace possession {
struct Classifiers;
}

/// One player's time on the ball, from their first touch to their last.
struct PossessionSpell {
    Stretch span;
    PlayerKey player;
};

struct PossessionResult {
    std::vector<Event> events; ///< in order of time, with a confidence and no id
    std::vector<PossessionSpell> spells;
    Stretches deadTime;
};

struct PossessionTraining {
    std::uint64_t seed = 1;
    int rounds = 200;           ///< of boosting, for the touch classifier; the others follow in proportion
    int simulatedMinutes = 180; ///< of simulated play added to the labels, to cover what few labels cannot
};

/// Rondo's own detector: finds who touches the ball, decodes the sequence of possession and names the events in it.
/// Immutable, cheap to copy and usable from any thread.
class PossessionModel {
public:
    /// Events below this confidence are more often wrong than useful.
    static constexpr double defaultThreshold = 0.4;

    /// Returns the model that ships with Rondo. It was trained on the first half of Metrica's sample game 1.
    static const PossessionModel& builtIn();

    /// Trains a new model. The same input gives the same model. Throws Error where the gold holds no passes, and
    /// Cancelled.
    static PossessionModel train(const std::vector<GoldMatch>& matches, const PossessionTraining& options = {},
                                 const Progress& progress = {});
    /// Returns this model, corrected by as little as a few minutes of labels. It throws as train() does.
    PossessionModel adapted(const std::vector<GoldMatch>& matches, std::uint64_t seed = 1,
                            const Progress& progress = {}) const;

    /// A lower `threshold` adds doubtful events, as for a precision-recall curve. Without tracking it finds nothing.
    PossessionResult detect(const Match& match, double threshold = defaultThreshold,
                            const Progress& progress = {}) const;

    /// The stored form holds the version of its features.
    QCborMap toCbor() const;
    /// Throws Error where it is damaged or from a newer Rondo.
    static PossessionModel fromCbor(const QCborMap& stored);

    explicit PossessionModel(std::shared_ptr<const possession::Classifiers> classifiers)
        : classifiers_(std::move(classifiers)) {}
    const possession::Classifiers& classifiers() const { return *classifiers_; }

private:
    std::shared_ptr<const possession::Classifiers> classifiers_;
};

} // namespace rondo
