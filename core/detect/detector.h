#pragma once

#include "detect/classic/classic_model.h"
#include "detect/evaluate/seen_play.h"
#include "detect/touch/possession_model.h"

#include <variant>

namespace rondo {

enum class DetectorMethod : std::uint8_t { Possession, Classic };

/// Returns "possession" or "classic", as in files and on the command line.
QString methodKey(DetectorMethod method);

struct DetectorTraining {
    DetectorMethod method = DetectorMethod::Possession;
    std::uint64_t seed = 1;
    PossessionTraining possession; ///< `seed` replaces its own
    classic::Settings classic;
};

/// An event detector of either method. Immutable, cheap to copy and usable from any thread.
class Detector {
public:
    /// Returns the detector that ships with Rondo.
    static Detector builtIn();
    /// Reads a model file, or returns the built-in detector for an empty path. Throws Error naming the file.
    static Detector load(const QString& path);
    /// The same seed gives the same model. A provider's events are aligned first where their clock is off.
    static Detector train(const std::vector<GoldMatch>& matches, const DetectorTraining& training = {},
                          const Progress& progress = {});

    /// Returns this detector, corrected by a few minutes of labels. Throws Error for the classic method.
    Detector adapted(const std::vector<GoldMatch>& matches, std::uint64_t seed = 1,
                     const Progress& progress = {}) const;
    /// Returns this detector with another vote. It must be of the classic method.
    Detector withVote(const classic::Vote& vote) const;
    void save(const QString& path) const;

    /// Returns the events in order of time, without ids. Throws Error without tracking.
    std::vector<Event> detect(const Match& match, const Progress& progress = {}) const;

    DetectorMethod method() const { return DetectorMethod(model_.index()); }
    /// Each of these two returns null for a detector of the other method.
    const classic::Model* classicModel() const { return std::get_if<classic::Model>(&model_); }
    const PossessionModel* possessionModel() const { return std::get_if<PossessionModel>(&model_); }
    /// Returns the parts of `match` that it was trained on.
    Stretches seenPartOf(const Match& match) const { return seen_.partOf(match); }

private:
    using Model = std::variant<PossessionModel, classic::Model>; ///< in the order of DetectorMethod

    Detector(Model model, SeenPlay seen, const std::vector<GoldMatch>& alsoSeen = {});

    Model model_;
    SeenPlay seen_;
};

} // namespace rondo
