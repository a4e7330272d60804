#pragma once

#include "detect/classic/frames.h"

namespace rondo::classic {

enum class Classifier : std::uint8_t { Svm, Neighbours, Forest };
inline constexpr std::array allClassifiers{Classifier::Svm, Classifier::Neighbours, Classifier::Forest};

QString classifierKey(Classifier classifier);
QString classifierTitle(Classifier classifier);

/// What each classifier says of one frame.
using Predictions = std::array<FrameClass, allClassifiers.size()>;

/// Touch, the union of the other four, is last.
inline constexpr std::array votedTypes{EventType::Pass, EventType::Reception, EventType::Shot, EventType::Clearance,
                                       EventType::Touch};

/// Whether a frame of this class is an event of `type`, one of votedTypes.
bool isOfType(FrameClass frameClass, EventType type);

/// An event stands where the weights of the classifiers that predict it reach the minimum. The defaults are the
/// paper's.
struct VoteRule {
    std::array<double, allClassifiers.size()> weights{0.4, 0.4, 0.4};
    double minimum = 0.8;

    /// Returns the share of all the weight that predicts `type`, or 0 where that does not reach the minimum.
    double support(const Predictions& predictions, EventType type) const;
    bool operator==(const VoteRule&) const = default;
};

struct Vote {
    std::array<VoteRule, votedTypes.size()> rules; ///< in the order of votedTypes

    /// Returns the vote in which one classifier decides alone.
    static Vote only(Classifier classifier);
    bool operator==(const Vote&) const = default;
};

} // namespace rondo::classic
