#include "detect/classic/classic_model.h"

#include "base/parallel.h"

#include <QCborArray>

namespace rondo::classic {
namespace {

/// Metres. Further than this from every player, the ball only bounces.
constexpr double playerReach = 4;
constexpr Micros shortestPause = 2 * oneSecond;

/// Credits the nearest player, and says whether there is one in reach. Tracks of the ball alone need none.
bool creditPlayer(Ballot& ballot, const PeriodTracks& tracks) {
    const std::size_t frame = tracks.nearestFrame(ballot.at.time);
    ballot.gap = playerReach;
    for (const PlayerTrack& player : tracks.players) {
        const double apart = distance(player.at(frame), ballot.place);
        if (player.key.team != Team::None && apart < ballot.gap) {
            ballot.gap = apart;
            ballot.player = player.key;
        }
    }
    return ballot.player.team != Team::None || tracks.players.empty();
}

/// Ballots on each third of the play from classifiers that learned the other two.
std::vector<GoldBallots> crossValidatedBallots(const std::vector<GoldMatch>& matches, const Model& plan,
                                               std::uint64_t seed, const Progress& progress) {
    constexpr std::size_t folds = 3;
    std::vector<GoldBallots> heldOut(folds * matches.size());
    const auto runFold = [&](std::size_t fold) {
        std::vector<GoldMatch> taught;
        std::vector<Gold> tested;
        for (const GoldMatch& match : matches) {
            const Stretches part = shareOf(match.gold.stretches, double(fold) / folds, double(fold + 1) / folds);
            taught.push_back({match.match, match.gold.without(part)});
            tested.push_back(match.gold.within(part));
        }
        Frames frames = labelledFrames(taught, plan.rate);
        if (!Ensemble::canLearn(frames))
            return;
        Model model = plan;
        model.ensemble = Ensemble::train(std::move(frames), plan.settings, seed, progress.silent());
        for (std::size_t i = 0; i < matches.size(); ++i) {
            heldOut[fold * matches.size() + i] = {
                tested[i], model.ballots(*matches[i].match, tested[i].stretches, progress.silent())};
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
    return searchVote(crossValidatedBallots(matches, *this, seed, progress.part(0, 0.7)), progress.part(0.7, 1));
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

Ballots Model::ballots(const Match& match, const Stretches& part, const Progress& progress) const {
    Ballots frames;
    std::vector<FeatureRow> rows;
    int spell = 0;
    for (const PeriodTracks& tracks : match.tracking->periods) {
        const BallSamples samples = sampleBall(tracks, match.pitch, rate);
        const std::vector<FeatureRow> features = ballFeatures(samples, match.pitch);
        for (std::size_t i = 0; i < features.size(); ++i) {
            const Moment at{tracks.period, samples.timeOf(i)};
            if (std::isnan(features[i][Velocity]) || !part.contains(at))
                continue;
            if (!frames.empty() && at > frames.back().at + frames.back().interval + shortestPause)
                ++spell;
            frames.push_back({.at = at,
                              .place = samples.places[i],
                              .impulse = impulseOf(features[i], samples.rate),
                              .spell = spell,
                              .interval = samples.timeOf(i + 1) - at.time});
            rows.push_back(features[i]);
        }
    }

    const std::vector<Opinions> opinions = ensemble.classify(rows, progress);
    Ballots cast;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        Ballot& ballot = frames[i];
        ballot.opinions = opinions[i];
        if (ballot.opinions != Opinions{} && creditPlayer(ballot, *match.tracks(ballot.at.period)))
            cast.push_back(ballot);
    }
    return cast;
}

std::vector<Event> Model::detect(const Match& match, const Progress& progress) const {
    return eventsOf(ballots(match, trackedStretches(match), progress), settings.vote);
}

} // namespace rondo::classic
