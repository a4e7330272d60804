#include "detect/detector.h"

#include "base/error.h"
#include "base/model_file.h"
#include "base/tr.h"
#include "detect/align/alignment.h"
#include "detect/touch/built_in.h"

namespace rondo {
namespace {

constexpr QLatin1String detectorKind("detector");
constexpr int detectorVersion = 1;

/// Gold events as a detector should learn them: on the tracking's clock, and by the player who has the ball.
std::vector<GoldMatch> preparedForTraining(std::vector<GoldMatch> matches, const Progress& progress) {
    for (GoldMatch& prepared : matches) {
        prepared = onTrackingClock(std::move(prepared), progress.silent());
        for (Event& event : prepared.gold.events) {
            if (const std::optional<PlayerKey> player = likelierPlayer(event); player) {
                event.team = player->team;
                event.player = player->number;
            }
        }
    }
    return matches;
}

} // namespace

QString methodKey(DetectorMethod method) {
    return method == DetectorMethod::Classic ? "classic" : "possession";
}

Detector::Detector(Model model, SeenPlay seen, const std::vector<GoldMatch>& alsoSeen)
    : model_(std::move(model)), seen_(std::move(seen)) {
    for (const GoldMatch& match : alsoSeen)
        seen_.add(match);
}

Detector Detector::builtIn() {
    return {PossessionModel::builtIn(), ShippedModel::builtIn().seen};
}

Detector Detector::load(const QString& path) {
    if (path.isEmpty())
        return builtIn();
    const QCborMap content = readModelFile(path, detectorKind, detectorVersion).content;
    const QString method = content.value("method").toString();
    const QCborMap stored = content.value("model").toMap();
    const SeenPlay seen = SeenPlay::fromCbor(content.value("seen").toArray());
    try {
        if (method == methodKey(DetectorMethod::Possession))
            return {PossessionModel::fromCbor(stored), seen};
    } catch (const Error& error) {
        throw Error::inFile(path, error.message());
    }
    const std::optional<classic::Model> model = classic::Model::fromCbor(stored);
    if (!model || method != methodKey(DetectorMethod::Classic))
        throw Error::inFile(path, Tr::tr("the model is damaged"));
    return {*model, seen};
}

Detector Detector::train(const std::vector<GoldMatch>& matches, const DetectorTraining& training,
                         const Progress& progress) {
    const std::vector<GoldMatch> prepared = preparedForTraining(matches, progress);
    if (training.method == DetectorMethod::Classic)
        return {classic::Model::train(prepared, training.classic, training.seed, progress), {}, matches};
    PossessionTraining options = training.possession;
    options.seed = training.seed;
    return {PossessionModel::train(prepared, options, progress), {}, matches};
}

Detector Detector::adapted(const std::vector<GoldMatch>& matches, std::uint64_t seed, const Progress& progress) const {
    if (!possessionModel())
        throw Error(Tr::tr("A classic model cannot be adapted; train a new one instead."));
    return {possessionModel()->adapted(preparedForTraining(matches, progress), seed, progress), seen_, matches};
}

Detector Detector::withVote(const classic::Vote& vote) const {
    Detector changed = *this;
    std::get<classic::Model>(changed.model_).settings.vote = vote;
    return changed;
}

void Detector::save(const QString& path) const {
    const QCborMap stored = std::visit([](const auto& model) { return model.toCbor(); }, model_);
    writeModelFile(path, {detectorKind,
                          detectorVersion,
                          {{"method", methodKey(method())}, {"model", stored}, {"seen", seen_.toCbor()}}});
}

std::vector<Event> Detector::detect(const Match& match, const Progress& progress) const {
    if (!match.tracking)
        throw Error(Tr::tr("This match has no tracking data, which a detector needs."));
    return classicModel() ? classicModel()->detect(match, progress)
                          : possessionModel()->detect(match, PossessionModel::defaultThreshold, progress).events;
}

} // namespace rondo
