#include "detect/classic/classic_model.h"

#include "base/parallel.h"

#include <QCborArray>

namespace rondo::classic {
namespace {

/// Metres. Further than this from every player, the ball only bounces.
constexpr double playerReach = 4;
constexpr Micros shortestPause = 2 * oneSecond;

/// Credits the nearest player, and says whether there is one in reach. Tracks of the ball alone need none.
bool creditPlayer(ClassifiedFrame& classified, const PeriodTracks& tracks) {
    const std::size_t frame = tracks.nearestFrame(classified.at.time);
    classified.gap = playerReach;
    for (const PlayerTrack& player : tracks.players) {
        const double apart = distance(player.at(frame), classified.place);
        if (player.key.team != Team::None && apart < classified.gap) {
            classified.gap = apart;
            classified.player = player.key;
        }
    }
    return classified.player.team != Team::None || tracks.players.empty();
}

/// Classifies each third of the play with classifiers that learned the other two.
std::vector<HeldOutFrames> crossValidatedFrames(const std::vector<GoldMatch>& matches, const Model& plan,
                                                std::uint64_t seed, const Progress& progress) {
    constexpr std::size_t folds = 3;
    std::vector<HeldOutFrames> heldOut(folds * matches.size());
    const auto runFold = [&](std::size_t fold) {
        std::vector<GoldMatch> training;
        std::vector<Gold> tested;
        for (const GoldMatch& match : matches) {
            const Stretches part = shareOf(match.gold.stretches, double(fold) / folds, double(fold + 1) / folds);
            training.push_back({match.match, match.gold.without(part)});
            tested.push_back(match.gold.within(part));
        }
        Frames frames = labelledFrames(training, plan.rate);
        if (!Ensemble::canLearn(frames))
            return;
        Model model = plan;
        model.ensemble = Ensemble::train(std::move(frames), plan.settings, seed, progress.silent());
        for (std::size_t i = 0; i < matches.size(); ++i) {
            heldOut[fold * matches.size() + i] = {
                tested[i], model.classifiedFrames(*matches[i].match, tested[i].stretches, progress.silent())};
        }
    };
    parallelFor(folds, runFold, progress);
    return heldOut;
}

} // namespace

Model Model::train(const std::vector<GoldMatch>& matches, const Settings& settings, std::uint64_t seed,
                   const Progress& progress) {
    Model model{.settings = settings, .rate = samplingRate(matches)};
    const double ensembleShare = settings.searchesVote ? 0.3 : 1;
    model.ensemble =
        Ensemble::train(labelledFrames(matches, model.rate), settings, seed, progress.part(0, ensembleShare));
    if (settings.searchesVote)
        model.settings.vote = model.searchedVote(matches, seed, progress.part(ensembleShare, 1));
    return model;
}

Vote Model::searchedVote(const std::vector<GoldMatch>& matches, std::uint64_t seed, const Progress& progress) const {
    return searchVote(crossValidatedFrames(matches, *this, seed, progress.part(0, 0.7)), progress.part(0.7, 1));
}

std::optional<Model> Model::fromCbor(const QCborMap& stored) {
    const std::optional<Ensemble> ensemble = Ensemble::fromCbor(stored.value("ensemble").toMap());
    const double rate = stored.value("rate").toDouble();
    if (!ensemble || !(rate > 0 && rate <= 10))
        return std::nullopt;
    Model model{.ensemble = *ensemble,
                .settings = {.svmCost = stored.value("svm_cost").toDouble(),
                             .neighbours = int(stored.value("neighbours").toInteger()),
                             .trees = int(stored.value("trees").toInteger()),
                             .treeDepth = int(stored.value("tree_depth").toInteger()),
                             .searchesVote = stored.value("searches_vote").toBool()},
                .rate = rate};
    for (std::size_t type = 0; type < votedTypes.size(); ++type) {
        const QCborValue rule = stored.value("vote")[qint64(type)];
        model.settings.vote.rules[type] = {{rule[0].toDouble(), rule[1].toDouble(), rule[2].toDouble()},
                                           rule[3].toDouble()};
    }
    return model;
}

QCborMap Model::toCbor() const {
    QCborArray vote;
    for (const VoteRule& rule : settings.vote.rules)
        vote.append(QCborArray{rule.weights[0], rule.weights[1], rule.weights[2], rule.minimum});
    return {{"ensemble", ensemble.toCbor()},
            {"rate", rate},
            {"svm_cost", settings.svmCost},
            {"neighbours", settings.neighbours},
            {"trees", settings.trees},
            {"tree_depth", settings.treeDepth},
            {"searches_vote", settings.searchesVote},
            {"vote", vote}};
}

ClassifiedFrames Model::classifiedFrames(const Match& match, const Stretches& part, const Progress& progress) const {
    ClassifiedFrames frames;
    std::vector<FeatureRow> rows;
    int passage = 0;
    for (const PeriodTracks& tracks : match.tracking->periods) {
        const BallSamples samples = sampleBall(tracks, match.pitch, rate);
        const std::vector<FeatureRow> features = ballFeatures(samples, match.pitch);
        for (std::size_t i = 0; i < features.size(); ++i) {
            const Moment at{tracks.period, samples.timeOf(i)};
            if (std::isnan(features[i][Velocity]) || !part.contains(at))
                continue;
            if (!frames.empty() && at > frames.back().at + frames.back().interval + shortestPause)
                ++passage;
            frames.push_back({.at = at,
                              .place = samples.places[i],
                              .impulse = impulseOf(features[i], samples.rate),
                              .passage = passage,
                              .interval = samples.timeOf(i + 1) - at.time});
            rows.push_back(features[i]);
        }
    }

    const std::vector<Predictions> predictions = ensemble.classify(rows, progress);
    ClassifiedFrames withEvents;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        ClassifiedFrame& classified = frames[i];
        classified.predictions = predictions[i];
        if (classified.predictions != Predictions{} && creditPlayer(classified, *match.tracks(classified.at.period)))
            withEvents.push_back(classified);
    }
    return withEvents;
}

std::vector<Event> Model::detect(const Match& match, const Progress& progress) const {
    return eventsOf(classifiedFrames(match, trackedStretches(match), progress), settings.vote);
}

} // namespace rondo::classic
