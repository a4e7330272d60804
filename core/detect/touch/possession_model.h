#pragma once

#include "base/progress.h"
#include "detect/evaluate/gold.h"

#include <QCborMap>

namespace rondo {

namespace possession {
struct Judges;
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
    int simulatedMinutes = 180; ///< of simulated play added to the labels, which teach what few labels cannot
};

/// Rondo's own detector: finds who touches the ball, decodes the sequence of possession and names the events in it.
/// Immutable, cheap to copy and usable from any thread.
class PossessionModel {
public:
    /// Events below this confidence are more often wrong than useful.
    static constexpr double defaultThreshold = 0.4;

    /// The model that ships with Rondo. It was trained on the first half of Metrica's sample game 1.
    static const PossessionModel& builtIn();

    /// From nothing. The same input gives the same model. Throws Error where the gold holds no passes, Cancelled.
    static PossessionModel train(const std::vector<GoldMatch>& matches, const PossessionTraining& options = {},
                                 const Progress& progress = {});
    /// This model, corrected by as little as a few minutes of labels. Throws Error, Cancelled.
    PossessionModel adapted(const std::vector<GoldMatch>& matches, std::uint64_t seed = 1,
                            const Progress& progress = {}) const;

    /// A lower `threshold` adds doubtful events, as for a precision-recall curve. Empty without tracking.
    PossessionResult detect(const Match& match, double threshold = defaultThreshold,
                            const Progress& progress = {}) const;

    /// Holds its own version.
    QCborMap toCbor() const;
    /// Throws Error where it is damaged or from a newer Rondo.
    static PossessionModel fromCbor(const QCborMap& stored);

    explicit PossessionModel(std::shared_ptr<const possession::Judges> judges) : judges_(std::move(judges)) {}
    const possession::Judges& judges() const { return *judges_; }

private:
    std::shared_ptr<const possession::Judges> judges_;
};

} // namespace rondo
