#include "analysis/xg/xg_explanation.h"

#include "analysis/xg/xg_training.h"
#include "base/format.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "learn/shapley.h"
#include "match/provider_labels.h"

#include <numbers>
#include <numeric>

namespace rondo {
namespace {

struct FeatureGroup {
    QString title;
    std::vector<ShotFeature> features; ///< the main one first
    QString highMeans;
    QString highWord; ///< of a category: the value that counts as high
};

std::vector<FeatureGroup> featureGroups() {
    using enum ShotFeature;
    return {{Tr::tr("Distance"), {Distance, LogDistance}, Tr::tr("far")},
            {Tr::tr("Angle"), {Angle, LogAngle, Bearing, NearFootBearing, FarFootBearing}, Tr::tr("large", "angle")},
            {Tr::tr("Goalkeeper"),
             {KeeperToGoal, KeeperGap, KeeperOffLine, KeeperOffNear, KeeperOffFar, KeeperCover},
             Tr::tr("off the line")},
            {Tr::tr("Players in the way"),
             {OpponentsInTriangle, DefendersInTriangle, DefenderCover, LogClearChance, DefendersInLane,
              DefendersGoalSide, TeammatesInTriangle},
             Tr::tr("many")},
            {Tr::tr("Open goal"), {OpenAngle, WidestGap}, Tr::tr("much")},
            {Tr::tr("Pressure"),
             {Crowding, CrowdingAtFoot, NearestDefender, SecondDefender, NearestAhead, NearestBehind, OpponentsNear,
              UnderPressure},
             Tr::tr("close", "near")},
            {Tr::tr("Body part"), {BodyPartUnsided, BodyPart, AerialWon}, Tr::tr("head"), "head"},
            {Tr::tr("Technique"), {Technique, FirstTime}, Tr::tr("normal"), "normal"},
            {Tr::tr("Build-up"), {PlayPattern, ShotType, OneOnOne}, Tr::tr("from a corner"), "from corner"},
            {Tr::tr("Last pass"),
             {Supply, LastAction, SincePass, SinceLastAction, PassArrived, PassDepth, PassWidth, PassForward,
              PassAcross, CarryLength, GroundGained},
             Tr::tr("through ball"),
             "through ball"},
            {Tr::tr("Shooter's role"), {Role}, Tr::tr("forward", "player"), "forward"}};
}

/// Rondo's own words in the user's language; a provider's stay as they are.
QString shownWord(const QString& word) {
    return QHash<QString, QString>{{"left foot", Tr::tr("left foot")},
                                   {"right foot", Tr::tr("right foot")},
                                   {"foot", Tr::tr("foot")},
                                   {"head", Tr::tr("head")},
                                   {"goalkeeper", Tr::tr("goalkeeper")},
                                   {"defender", Tr::tr("defender")},
                                   {"midfielder", Tr::tr("midfielder")},
                                   {"forward", Tr::tr("forward", "player")},
                                   {"pass", Tr::tr("plain pass")},
                                   {"high pass", Tr::tr("high pass")},
                                   {"through ball", Tr::tr("through ball")},
                                   {"cross", Tr::tr("cross", "pass")},
                                   {"corner", Tr::tr("corner")},
                                   {"free kick", Tr::tr("free kick")},
                                   {"no pass", Tr::tr("none")}}
        .value(word, word);
}

QString groupDetail(ShotFeature main, const ShotSituation& situation, const ShotRow& row) {
    const auto degrees = [](double radians) {
        return Tr::tr("%1°").arg(formatNumber(radians * 180 / std::numbers::pi));
    };
    if (main == ShotFeature::PlayPattern && situation.setPiece == SetPiece::FreeKick)
        return Tr::tr("direct free kick");
    if (std::isnan(row[main]))
        return Tr::tr("unknown");
    switch (main) {
    case ShotFeature::Distance: return formatMetres(row[main], 1);
    case ShotFeature::Angle: return degrees(row[main]);
    case ShotFeature::KeeperToGoal: return Tr::tr("%1 m out").arg(formatNumber(row[main], 1));
    case ShotFeature::OpponentsInTriangle:
        return QLocale().toString(int(row[ShotFeature::DefendersInTriangle] + row[ShotFeature::TeammatesInTriangle]));
    case ShotFeature::OpenAngle: return degrees(row[main] * row[main]);
    case ShotFeature::Crowding:
        return row[main] == 0
                   ? Tr::tr("none")
                   : Tr::tr("%1 m away").arg(formatNumber(std::exp(row[ShotFeature::NearestDefender]) - 0.5, 1));
    case ShotFeature::BodyPartUnsided: return shownWord(situation.bodyPart);
    case ShotFeature::Technique: return providerLabelTitle(situation.technique);
    case ShotFeature::PlayPattern: return providerLabelTitle(situation.playPattern);
    case ShotFeature::Supply: return shownWord(situation.leadUp->supply);
    default: return shownWord(situation.role);
    }
}

/// A clause for a group that raised or lowered the xG. It is empty where a player could make nothing of it.
QString plainReason(ShotFeature main, bool helps, const ShotSituation& situation) {
    switch (main) {
    case ShotFeature::Distance: return helps ? Tr::tr("it was close to goal") : Tr::tr("it was far from goal");
    case ShotFeature::Angle: return helps ? Tr::tr("the angle was good") : Tr::tr("the angle was narrow");
    case ShotFeature::KeeperToGoal:
        return helps ? Tr::tr("the goalkeeper was exposed") : Tr::tr("the goalkeeper was well placed");
    case ShotFeature::OpponentsInTriangle:
        return helps ? Tr::tr("few players were in the way") : Tr::tr("players were in the way");
    case ShotFeature::OpenAngle:
        return helps ? Tr::tr("much of the goal was open") : Tr::tr("little of the goal was open");
    case ShotFeature::Crowding: return helps ? Tr::tr("there was space") : Tr::tr("a defender was close");
    case ShotFeature::BodyPartUnsided:
        return !helps && situation.bodyPart == u"head" ? Tr::tr("it was a header") : QString();
    case ShotFeature::Supply: return helps ? Tr::tr("it was well set up") : Tr::tr("the defence had time to get set");
    default: return {};
    }
}

/// `values` has the log-odds of each of `groups`.
QString plainSentence(double xg, const std::vector<FeatureGroup>& groups, const std::vector<double>& values,
                      const ShotSituation& situation, const ShotRow& row) {
    constexpr double leastMentioned = 0.15; // log-odds
    const auto weightiest = [&](int sign) {
        QString reason;
        double most = leastMentioned;
        for (std::size_t group = 0; group < groups.size(); ++group) {
            const ShotFeature main = groups[group].features.front();
            const QString clause = std::isnan(row[main]) ? QString() : plainReason(main, sign > 0, situation);
            if (!clause.isEmpty() && sign * values[group] > most) {
                most = sign * values[group];
                reason = clause;
            }
        }
        return reason;
    };
    const QString help = weightiest(1);
    const QString harm = weightiest(-1);
    if (help.isEmpty() && harm.isEmpty())
        return chanceInWords(xg) + '.';
    if (help.isEmpty() || harm.isEmpty())
        return Tr::tr("%1: %2.").arg(chanceInWords(xg), help + harm);
    // What comes after "but" is what won.
    const bool isGood = std::accumulate(values.begin(), values.end(), 0.0) > 0;
    return Tr::tr("%1: %2, but %3.").arg(chanceInWords(xg), isGood ? harm : help, isGood ? help : harm);
}

ShapleyExplainer explainerOf(const XgModel& model, const std::vector<FeatureGroup>& groups) {
    ShapleyExplainer explainer{[&model](std::span<const float> rows) { return model.logOdds(rows); },
                               std::vector<std::size_t>(shotFeatureCount), groups.size(), model.references};
    for (std::size_t group = 0; group < groups.size(); ++group)
        for (const ShotFeature feature : groups[group].features)
            explainer.groupOfColumn[std::size_t(feature)] = group;
    return explainer;
}

std::vector<double> levelsOf(const FeatureGroup& group, const std::vector<ShotRow>& rows,
                             const ShotVocabulary& vocabulary) {
    const ShotFeature main = group.features.front();
    std::vector<float> sorted;
    for (const ShotRow& row : rows)
        if (!std::isnan(row[main]))
            sorted.push_back(row[main]);
    std::ranges::sort(sorted);
    std::vector<double> levels;
    for (const ShotRow& row : rows) {
        if (std::isnan(row[main]))
            levels.push_back(unknownValue);
        else if (!group.highWord.isEmpty())
            levels.push_back(int(row[main]) == vocabulary.indexOf(main, group.highWord));
        else
            levels.push_back(double(std::ranges::lower_bound(sorted, row[main]) - sorted.begin()) /
                             double(sorted.size()));
    }
    return levels;
}

} // namespace

QString chanceInWords(double xg) {
    if (xg < 0.01)
        return Tr::tr("Fewer than 1 in 100 shots like this go in");
    return xg < 0.36 ? Tr::tr("About 1 in %L1 shots like this goes in").arg(qRound(1 / xg))
                     : Tr::tr("About %L1 in 10 shots like this go in").arg(std::min(9, qRound(10 * xg)));
}

XgExplanation explainShot(const XgModel& model, const ShotSituation& situation) {
    if (situation.isPenalty())
        return {model.penaltyXg, model.penaltyXg, {}, chanceInWords(model.penaltyXg) + '.'};
    const std::vector<FeatureGroup> groups = featureGroups();
    const ShapleyExplainer explainer = explainerOf(model, groups);
    const ShotRow row = model.vocabulary.rowOf(situation);
    const std::vector<double> values = explainer.explain(row.values, 2);
    double logOdds = explainer.base();
    XgExplanation explanation{sigmoid(logOdds), model.predict(situation)};
    for (std::size_t group = 0; group < groups.size(); ++group)
        if (std::abs(values[group]) > 1e-6)
            explanation.reasons.push_back(
                {groups[group].title, groupDetail(groups[group].features.front(), situation, row), values[group]});
    std::ranges::stable_sort(explanation.reasons, {}, [](const auto& reason) { return -std::abs(reason.logOdds); });
    for (XgExplanation::Reason& reason : explanation.reasons) {
        reason.before = sigmoid(logOdds);
        logOdds += reason.logOdds;
        reason.after = sigmoid(logOdds);
    }
    explanation.sentence = plainSentence(explanation.xg, groups, values, situation, row);
    return explanation;
}

XgSurface xgSurface(const XgModel& model, ShotSituation situation) {
    std::vector<ShotSituation> cells;
    for (int row = 0; row < XgSurface::depth; ++row) {
        for (int column = 0; column < XgSurface::width; ++column) {
            situation.place = {ShotSituation::goal.x - row - 0.5, XgSurface::width / 2.0 - column - 0.5};
            cells.push_back(situation);
        }
    }
    return {model.predict(cells)};
}

std::vector<FeatureImportance> explainModel(const XgModel& model, const std::vector<MatchShots>& matches,
                                            std::size_t most, const Progress& progress) {
    std::vector<const Shot*> shots;
    for (const MatchShots& match : matches)
        for (const Shot& shot : match.shots)
            if (isScorable(shot))
                shots.push_back(&shot);
    const std::vector<FeatureGroup> groups = featureGroups();
    const ShapleyExplainer explainer = explainerOf(model, groups);
    std::vector<ShotRow> rows(std::min(most, shots.size()));
    std::vector<std::vector<double>> values(rows.size());
    const auto explainOne = [&](std::size_t index) {
        rows[index] = model.vocabulary.rowOf(shots[index * shots.size() / rows.size()]->situation);
        values[index] = explainer.explain(rows[index].values);
    };
    parallelFor(rows.size(), explainOne, progress);

    std::vector<FeatureImportance> importances;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        FeatureImportance importance{
            groups[group].title, 0, {}, levelsOf(groups[group], rows, model.vocabulary), groups[group].highMeans};
        for (const std::vector<double>& shot : values) {
            importance.logOdds.push_back(shot[group]);
            importance.meanSize += std::abs(shot[group]) / double(values.size());
        }
        if (importance.meanSize > 1e-6)
            importances.push_back(std::move(importance));
    }
    std::ranges::stable_sort(importances, std::greater(), &FeatureImportance::meanSize);
    return importances;
}

} // namespace rondo
