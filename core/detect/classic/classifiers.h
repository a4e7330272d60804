#pragma once

#include "base/progress.h"
#include "detect/classic/frames.h"
#include "detect/classic/settings.h"

#include <QCborValue>

namespace rondo::classic {

/// Names the class of a frame from its standardised features. Usable from several threads.
class FrameClassifier {
public:
    virtual ~FrameClassifier() = default;
    virtual FrameClass classify(const FeatureRow& row) const = 0;
    /// Stores plain numbers, so that a model outlives the library that trained it.
    virtual QCborValue toCbor() const = 0;
};

using ClassifierPtr = std::shared_ptr<const FrameClassifier>;

// The loaders return null for content that makes no sense.

/// Trains each class against the rest, with balanced class weights.
ClassifierPtr trainLinearSvm(const Frames& frames, const Settings& settings, const Progress& progress);
ClassifierPtr loadLinearSvm(const QCborValue& stored);

ClassifierPtr trainNeighbours(const Frames& frames, const Settings& settings);
ClassifierPtr loadNeighbours(const QCborValue& stored);

/// Trains with balanced class weights.
ClassifierPtr trainForest(const Frames& frames, const Settings& settings, std::uint64_t seed, const Progress& progress);
ClassifierPtr loadForest(const QCborValue& stored);

using ClassScores = std::array<double, frameClassCount>;

/// Returns the first of equal scores, so that a tie with NoEvent is no event.
inline FrameClass bestClass(const ClassScores& scores) {
    return FrameClass(std::ranges::max_element(scores) - scores.begin());
}

} // namespace rondo::classic
