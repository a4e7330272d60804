#pragma once

#include "analysis/xg/shot.h"
#include "learn/encoding.h"

namespace rondo {

/// The columns of a shot's row, and so the only inputs of any model. Stored models count on this order and on each
/// definition, so a change needs a new file version. Lengths are in metres and angles in radians.
enum class ShotFeature {
    Distance,
    LogDistance,
    Angle, ///< between the posts
    LogAngle,
    Bearing,         ///< how far the ball lies off the line through both goals, seen from the goal
    NearFootBearing, ///< the bearing where the right foot shoots from the right or the left from the left, else 0
    FarFootBearing,
    KeeperToGoal,
    KeeperGap,     ///< ahead of the ball along the shot line, compressed by asinh
    KeeperOffLine, ///< from the line that halves the angle
    KeeperOffNear, ///< the same towards the near post, else 0
    KeeperOffFar,
    KeeperCover, ///< share of the angle
    OpponentsInTriangle,
    DefendersInTriangle,
    DefenderCover,   ///< share of the angle that their bodies hide
    LogClearChance,  ///< of passing all defenders, who reach further the longer the ball travels
    DefendersInLane, ///< in or, by degrees, beside the triangle
    DefendersGoalSide,
    TeammatesInTriangle,
    OpponentsNear,
    NearestDefender,
    SecondDefender,
    NearestAhead,
    NearestBehind,
    Crowding,
    CrowdingAtFoot, ///< the part of it on the side of the shooting foot; half where that is unknown
    OpenAngle,      ///< that neither keeper nor defenders hide; its square root
    WidestGap,      ///< likewise
    AerialWon,
    FirstTime,
    OneOnOne,
    UnderPressure,
    // Categories
    BodyPart,
    BodyPartUnsided, ///< both feet as one
    Technique,
    ShotType,
    PlayPattern,
    Role,
    // The lead-up, which file version 2 added. The first two are categories.
    Supply,
    LastAction,
    SincePass, ///< like the next, the logarithm of 1 plus the seconds
    SinceLastAction,
    PassArrived,
    PassDepth,   ///< from the pass's start to the goal line
    PassWidth,   ///< from its start to the line through both goals
    PassForward, ///< from its start to the shot, along the pitch; compressed by asinh, as are the next three
    PassAcross,  ///< the same across the pitch
    CarryLength, ///< from its end to the shot
    GroundGained,
};

constexpr std::size_t shotFeatureCount = std::size_t(ShotFeature::GroundGained) + 1;

struct ShotRow {
    ShotRow() { values.fill(NAN); }
    float& operator[](ShotFeature feature) { return values[std::size_t(feature)]; }
    float operator[](ShotFeature feature) const { return values[std::size_t(feature)]; }

    std::array<float, shotFeatureCount> values;
};

/// The features that need no vocabulary. Those of players that are unknown stay NaN. `situation` needs a place.
ShotRow measureShot(const ShotSituation& situation);

/// The words of each category that a model knows.
class ShotVocabulary {
public:
    ShotVocabulary() = default;
    /// The words that occur often enough to learn from.
    explicit ShotVocabulary(std::span<const Shot* const> shots);

    /// A word that it does not know is missing.
    ShotRow rowOf(const ShotSituation& situation) const;
    /// Only of the categories in which it tells words apart.
    QStringList unknownWords(const ShotSituation& situation) const;
    /// 0 for a feature that is a number.
    int valueCount(ShotFeature feature) const;
    /// -1 for a word that it does not know.
    int indexOf(ShotFeature category, const QString& word) const;

    /// The inputs of the default model and the baseline, but for those that none of `training` has. Their directions
    /// make nearer and more open never worse.
    std::vector<Encoding::Column> richColumns(const Samples& training) const;
    /// The published network's inputs: nine numbers, then five categories.
    std::vector<Encoding::Column> publishedColumns() const;

    QCborMap toCbor() const;
    static ShotVocabulary fromCbor(const QCborMap& stored);

private:
    std::map<ShotFeature, QStringList> words_;
};

} // namespace rondo
