#pragma once

#include "detect/classic/classifiers.h"

#include <QCborMap>

namespace rondo::classic {

/// The three classifiers, behind one standardisation of the features.
class Ensemble {
public:
    /// Whether `frames` hold both events and play without.
    static bool canLearn(const Frames& frames);
    /// Throws Error unless canLearn().
    static Ensemble train(Frames frames, const Settings& settings, std::uint64_t seed, const Progress& progress);
    static std::optional<Ensemble> fromCbor(const QCborMap& stored);

    QCborMap toCbor() const;
    std::vector<Predictions> classify(const std::vector<FeatureRow>& rows, const Progress& progress) const;

private:
    FeatureRow standardised(FeatureRow row) const;

    std::array<double, FeatureCount> means_{};
    std::array<double, FeatureCount> deviations_{};
    std::array<ClassifierPtr, allClassifiers.size()> classifiers_;
};

} // namespace rondo::classic
