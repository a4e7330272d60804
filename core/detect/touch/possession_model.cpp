#include "detect/touch/possession_model.h"

#include "base/error.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "detect/touch/built_in.h"
#include "detect/touch/dead_ball.h"
#include "detect/touch/naming.h"
#include "detect/touch/scorers.h"
#include "detect/touch/shot_features.h"
#include "detect/touch/spell_features.h"
#include "detect/touch/touch_features.h"
#include "learn/stored_numbers.h"

namespace rondo {
namespace {

using possession::Classifiers;

struct StoredClassifier {
    const char* key;
    BoostedTrees Classifiers::*trees;
    std::size_t columns;
    std::size_t outputs;
};

constexpr std::array<StoredClassifier, 8> storedClassifiers{{
    {"touch", &Classifiers::touch, possession::touchColumns, 1},
    {"context", &Classifiers::context, possession::contextColumns, 1},
    {"gain", &Classifiers::gain, possession::spellColumns, possession::gainClasses},
    {"kick", &Classifiers::kick, possession::spellColumns, possession::kickClasses},
    {"restart", &Classifiers::restart, possession::spellColumns, 1},
    {"dead", &Classifiers::dead, possession::deadBallColumns, 1},
    {"shot", &Classifiers::shot, possession::shotColumns, 1},
    {"scorer", &Classifiers::scorer, possession::scorerColumns, 1},
}};

constexpr int featureVersion = 2;

/// Version 1 had fewer columns for spells, which its trees still find in their places. It had no classifiers of dead
/// time, shots and scorers, so it is given the built-in ones.
QCborMap fromVersion1(QCborMap stored) {
    for (const QLatin1String key : {QLatin1String("gain"), QLatin1String("kick"), QLatin1String("restart")}) {
        QCborMap trees = stored.value(key).toMap();
        requireSoundModel(trees.value("columns").toInteger() == qint64(possession::version1SpellColumns));
        trees[QLatin1String("columns")] = qint64(possession::spellColumns);
        stored[key] = trees;
    }
    const Classifiers& builtIn = PossessionModel::builtIn().classifiers();
    stored[QLatin1String("dead")] = builtIn.dead.toCbor();
    stored[QLatin1String("shot")] = builtIn.shot.toCbor();
    stored[QLatin1String("scorer")] = builtIn.scorer.toCbor();
    stored[QLatin1String("features")] = 2;
    return stored;
}

} // namespace

const PossessionModel& PossessionModel::builtIn() {
    return ShippedModel::builtIn().model;
}

PossessionResult PossessionModel::detect(const Match& match, double threshold, const Progress& progress) const {
    if (!match.tracking)
        return {};
    const std::vector<PeriodTracks>& periods = match.tracking->periods;
    std::vector<PossessionResult> parts(periods.size());
    const auto detectPeriod = [&](std::size_t index) {
        const possession::TrackedPlay play(match, periods[index], periods[index].span());
        const std::vector<possession::Candidate> candidates = scoreTouches(*classifiers_, play);
        progress.checkpoint();
        std::vector<possession::Stoppage> stoppages = decodeStoppages(*classifiers_, play, candidates);
        nameScorers(classifiers_->scorer, play, candidates, stoppages);
        parts[index] =
            nameEvents(play, classifySpells(*classifiers_, play, candidates, stoppages), stoppages, threshold);
    };
    parallelFor(periods.size(), detectPeriod, progress);

    PossessionResult result;
    for (PossessionResult& part : parts) {
        std::ranges::stable_sort(part.events, {}, &Event::at);
        std::ranges::move(part.events, std::back_inserter(result.events));
        std::ranges::move(part.spells, std::back_inserter(result.spells));
        for (const Stretch& stretch : part.deadTime)
            result.deadTime.add(stretch);
    }
    return result;
}

QCborMap PossessionModel::toCbor() const {
    QCborMap stored{{QStringLiteral("features"), featureVersion}};
    for (const StoredClassifier& classifier : storedClassifiers)
        stored[QLatin1String(classifier.key)] = (*classifiers_.*classifier.trees).toCbor();
    return stored;
}

PossessionModel PossessionModel::fromCbor(const QCborMap& stored) {
    const qint64 version = stored[QLatin1String("features")].toInteger();
    if (version > featureVersion)
        throw Error(Tr::tr("The model was made by a newer version of Rondo."));
    if (version == 1)
        return fromCbor(fromVersion1(stored));
    requireSoundModel(version == featureVersion);
    auto classifiers = std::make_shared<Classifiers>();
    for (const StoredClassifier& classifier : storedClassifiers) {
        BoostedTrees& trees = *classifiers.*classifier.trees;
        trees = BoostedTrees::fromCbor(stored[QLatin1String(classifier.key)].toMap());
        requireSoundModel(trees.columns() == classifier.columns && trees.outputs() == classifier.outputs);
    }
    return PossessionModel(classifiers);
}

} // namespace rondo
