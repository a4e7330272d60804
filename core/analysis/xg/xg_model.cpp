#include "analysis/xg/xg_model.h"

#include "base/error.h"
#include "base/language.h"
#include "base/model_file.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "learn/stored_numbers.h"

#include <QCborArray>

namespace rondo {
namespace {

constexpr int xgFileVersion = 2;
constexpr std::size_t shotsPerBlock = 256;

XgModel xgModelFromCbor(const QCborMap& stored) {
    const auto method = std::ranges::find(allXgMethods, stored["method"].toString(), xgMethodKey);
    requireSoundModel(method != allXgMethods.end());
    const QCborValue origin = stored["origin"];
    XgModel model{.method = *method,
                  .vocabulary = ShotVocabulary::fromCbor(stored["categories"].toMap()),
                  .penaltyXg = stored["penalty"].toDouble(),
                  .references = loadNumbers<float>(stored["references"]),
                  .origin = {std::size_t(origin["shots"].toInteger()), std::size_t(origin["goals"].toInteger()),
                             loadNumbers<std::uint32_t>(origin["matches"]),
                             origin["competitions"].toVariant().toStringList(),
                             origin["credits"].toVariant().toStringList(), origin["settings"].toString(),
                             std::size_t(origin["test_shots"].toInteger())}};
    for (const QCborValue point : origin["reliability"].toArray())
        model.origin.reliability.push_back({point[0].toDouble(), point[1].toDouble()});
    for (const QCborValue ensemble : stored["ensembles"].toArray()) {
        model.ensembles.push_back(Ensemble::fromCbor(ensemble.toMap()));
        requireSoundModel(model.ensembles.back().encoding.sourceColumns() == shotFeatureCount);
    }
    if (stored["calibration"].isMap())
        model.calibration = ScoreCalibration::fromCbor(stored["calibration"].toMap());
    requireSoundModel(!model.ensembles.empty() && model.penaltyXg > 0 && model.penaltyXg < 1 &&
                      !model.references.empty() && model.references.size() % shotFeatureCount == 0);
    return model;
}

/// The rows of version 1 ended before the lead-up.
QCborMap withLeadUpColumns(QCborMap stored) {
    constexpr auto oldCount = std::size_t(ShotFeature::Supply);
    const std::vector<float> old = loadNumbers<float>(stored.value("references"));
    requireSoundModel(old.size() % oldCount == 0);
    std::vector<float> references(old.size() / oldCount * shotFeatureCount, NAN);
    for (std::size_t index = 0; index < old.size(); ++index)
        references[index / oldCount * shotFeatureCount + index % oldCount] = old[index];
    stored[QLatin1String("references")] = storeNumbers(references);
    QCborArray ensembles = stored.value("ensembles").toArray();
    for (QCborValueRef ensemble : ensembles)
        ensemble[QLatin1String("encoding")][QLatin1String("sources")] = qint64(shotFeatureCount);
    stored[QLatin1String("ensembles")] = ensembles;
    return stored;
}

bool isInReferences(const XgModel& model, ShotFeature feature) {
    for (auto index = std::size_t(feature); index < model.references.size(); index += shotFeatureCount)
        if (!std::isnan(model.references[index]))
            return true;
    return false;
}

XgModelPtr readXgModel(const QString& path) {
    const ModelFile file = readModelFile(path, "xg", xgFileVersion);
    try {
        return std::make_shared<const XgModel>(
            xgModelFromCbor(file.version < 2 ? withLeadUpColumns(file.content) : file.content));
    } catch (const Error& error) {
        throw Error::inFile(path, error.message());
    }
}

/// The rows with the feet exchanged.
std::vector<float> withOtherFoot(std::span<const float> rows, const ShotVocabulary& vocabulary) {
    const auto left = float(vocabulary.indexOf(ShotFeature::BodyPart, "left foot"));
    const auto right = float(vocabulary.indexOf(ShotFeature::BodyPart, "right foot"));
    std::vector<float> result(rows.begin(), rows.end());
    for (auto index = std::size_t(ShotFeature::BodyPart); index < result.size(); index += shotFeatureCount) {
        float& part = result[index];
        if (part == left || part == right)
            part = left + right - part;
        if (part < 0)
            part = NAN;
    }
    return result;
}

} // namespace

XgModelPtr XgModel::load(const QString& path) {
    if (path == openName) {
        static const XgModelPtr open = readXgModel(":/xg/open.rondo-model");
        return open;
    }
    if (!path.isEmpty())
        return readXgModel(path);
    static const XgModelPtr builtIn = readXgModel(":/xg/built-in.rondo-model");
    return builtIn;
}

void XgModel::save(const QString& path) const {
    QCborArray storedEnsembles;
    for (const Ensemble& ensemble : ensembles)
        storedEnsembles.append(ensemble.toCbor());
    QCborArray reliability;
    for (const CurvePoint& point : origin.reliability)
        reliability.append(QCborArray{point.x, point.y});
    const QCborMap storedOrigin{{"shots", qint64(origin.shots)},
                                {"goals", qint64(origin.goals)},
                                {"matches", storeNumbers(origin.matches)},
                                {"competitions", QCborArray::fromStringList(origin.competitions)},
                                {"credits", QCborArray::fromStringList(origin.credits)},
                                {"settings", origin.settings},
                                {"test_shots", qint64(origin.testShots)},
                                {"reliability", reliability}};
    writeModelFile(path, {"xg",
                          xgFileVersion,
                          {{"method", xgMethodKey(method)},
                           {"categories", vocabulary.toCbor()},
                           {"ensembles", storedEnsembles},
                           {"calibration", calibration ? QCborValue(calibration->toCbor()) : QCborValue(nullptr)},
                           {"penalty", penaltyXg},
                           {"references", storeNumbers(references)},
                           {"origin", storedOrigin}}});
}

std::vector<float> XgModel::logOdds(std::span<const float> rows) const {
    std::vector<float> blend(rows.size() / shotFeatureCount);
    const auto addScores = [&](std::span<const float> view, double share) {
        for (const Ensemble& ensemble : ensembles) {
            const std::vector<float> scores = ensemble.logOdds(view);
            for (std::size_t row = 0; row < blend.size(); ++row)
                blend[row] += float(share * ensemble.weight) * scores[row];
        }
    };
    // The published network tells left from right by the foot alone, so the mean of both makes it mirror-symmetric.
    const bool sided = method == XgMethod::Network;
    addScores(rows, sided ? 0.5 : 1);
    if (sided)
        addScores(withOtherFoot(rows, vocabulary), 0.5);
    if (calibration)
        for (float& score : blend)
            score = float(calibration->logOdds(score));
    return blend;
}

std::vector<double> XgModel::predict(std::span<const ShotSituation> situations) const {
    std::vector<double> chances(situations.size(), unknownValue);
    parallelFor((situations.size() + shotsPerBlock - 1) / shotsPerBlock, [&](std::size_t block) {
        std::vector<float> rows;
        std::vector<std::size_t> rated;
        for (std::size_t index = block * shotsPerBlock;
             index < std::min(situations.size(), (block + 1) * shotsPerBlock); ++index) {
            // Whether a penalty has a freeze frame depends on its outcome, so nothing of it may be looked at.
            if (situations[index].isPenalty()) {
                chances[index] = penaltyXg;
            } else if (situations[index].place.known()) {
                const ShotRow row = vocabulary.rowOf(situations[index]);
                rows.insert(rows.end(), row.values.begin(), row.values.end());
                rated.push_back(index);
            }
        }
        const std::vector<float> scores = logOdds(rows);
        for (std::size_t row = 0; row < rated.size(); ++row)
            chances[rated[row]] = std::clamp(sigmoid(scores[row]), 0.0002, 0.995);
    });
    return chances;
}

bool XgModel::looksAtPlayers() const {
    return isInReferences(*this, ShotFeature::OpponentsInTriangle);
}

bool XgModel::looksAtLeadUp() const {
    return isInReferences(*this, ShotFeature::GroundGained);
}

bool XgModel::trainedOn(const MatchShots& match) const {
    return !match.shots.empty() && std::ranges::binary_search(origin.matches, match.fingerprint());
}

QString XgModel::describe() const {
    constexpr qsizetype mostNamed = 6;
    const QString text = Tr::tr("%1 (%2). Trained on %L3 shots from %L4 matches.")
                             .arg(xgMethodTitle(method), origin.settings)
                             .arg(origin.shots)
                             .arg(origin.matches.size());
    if (origin.competitions.isEmpty())
        return text;
    return text + ' ' +
           (origin.competitions.size() > mostNamed ? Tr::tr("Competitions: %1.").arg(origin.competitions.size())
                                                   : Tr::tr("Competitions: %1.").arg(origin.competitions.join(", ")));
}

QString XgModel::credit() const {
    return origin.credits.isEmpty() ? QString()
                                    : Tr::tr("xG model: %1").arg(translatedCredits(origin.credits).join(' '));
}

} // namespace rondo
