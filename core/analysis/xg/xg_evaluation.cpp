#include "analysis/xg/xg_evaluation.h"

#include "analysis/xg/xg_training.h"
#include "base/error.h"
#include "base/format.h"
#include "base/tr.h"
#include "learn/trial.h"

namespace rondo {
namespace {

QJsonValue measureValue(double value) {
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

} // namespace

const XgEvaluation::Row* XgEvaluation::find(QStringView key) const {
    const auto found = std::ranges::find_if(rows, [&](const Row& row) { return row.key == key; });
    return found == rows.end() ? nullptr : &*found;
}

QStringList XgEvaluation::summary() const {
    QStringList lines{
        Tr::tr("Shots: %L1, without penalties. Goals: %L2. Matches: %L3.").arg(shots).arg(goals).arg(matches)};
    if (onTrainingData)
        lines << Tr::tr("The model was trained on all of these matches, so the scores flatter it. Test it on others.");
    else if (trainedMatches > 0)
        lines << Tr::tr("Matches left out because the model was trained on them: %L1.").arg(trainedMatches);
    if (const Row* provider = find(u"provider"); provider && !std::isnan(againstProvider.low))
        lines << Tr::tr("Log loss less the provider's: %1 (%2), with a 95% interval from %3 to %4.")
                     .arg(formatNumber(againstProvider.mean, 4),
                          formatPercent(againstProvider.mean / provider->scores.logLoss, 1),
                          formatNumber(againstProvider.low, 4), formatNumber(againstProvider.high, 4));
    return lines;
}

QString XgEvaluation::verdict() const {
    return find(u"in_use") ? verdictOnNewModel(againstInUse, seenByInUse) : QString();
}

std::vector<QStringList> XgEvaluation::table(const QLocale& locale) const {
    std::vector<QStringList> lines{{QString(), Tr::tr("Log loss"), Tr::tr("Brier"), Tr::tr("AUC"), Tr::tr("Accuracy"),
                                    Tr::tr("Calibration error"), Tr::tr("xG / goals")}};
    const auto cell = [&](double value, int decimals) { return formatNumber(value, decimals, locale); };
    for (const Row& row : rows)
        lines.push_back({row.title, cell(row.scores.logLoss, 4), cell(row.scores.brier, 4), cell(row.scores.auc, 3),
                         cell(row.scores.accuracy, 3), cell(row.scores.calibrationError, 4),
                         cell(row.scores.expected / double(goals), 3)});
    return lines;
}

QJsonObject XgEvaluation::toJson() const {
    QJsonObject json{{"matches", qint64(matches)},
                     {"shots", qint64(shots)},
                     {"goals", qint64(goals)},
                     {"trained_matches_left_out", qint64(onTrainingData ? 0 : trainedMatches)},
                     {"on_training_data", onTrainingData},
                     {"credit", credit}};
    for (const Row& row : rows)
        json[row.key] = QJsonObject{{"log_loss", row.scores.logLoss},
                                    {"brier", row.scores.brier},
                                    {"auc", measureValue(row.scores.auc)},
                                    {"accuracy", row.scores.accuracy},
                                    {"calibration_error", row.scores.calibrationError},
                                    {"xg_per_goal", measureValue(row.scores.expected / double(goals))}};
    if (find(u"provider"))
        json["log_loss_less_provider"] = QJsonObject{{"mean", againstProvider.mean},
                                                     {"low", measureValue(againstProvider.low)},
                                                     {"high", measureValue(againstProvider.high)}};
    return json;
}

XgEvaluation evaluateXg(const XgModel& model, const std::vector<MatchShots>& matches, const XgModel* inUse) {
    XgEvaluation result{.credit = model.credit()};
    std::vector<const MatchShots*> unseen, seen;
    for (const MatchShots& match : matches)
        if (std::ranges::any_of(match.shots, isScorable))
            (model.trainedOn(match) ? seen : unseen).push_back(&match);
    result.trainedMatches = seen.size();
    result.onTrainingData = unseen.empty();

    std::vector<const Shot*> shots;
    std::vector<std::size_t> matchOfShot;
    std::vector<bool> isNewToInUse; // of each match
    for (const MatchShots* match : result.onTrainingData ? seen : unseen) {
        isNewToInUse.push_back(inUse && !inUse->trainedOn(*match));
        for (const Shot& shot : match->shots) {
            if (!isScorable(shot))
                continue;
            shots.push_back(&shot);
            matchOfShot.push_back(result.matches);
            result.goals += shot.event.isGoal();
        }
        ++result.matches;
    }
    result.shots = shots.size();
    if (shots.empty())
        throw Error(Tr::tr("There is no shot to score: each needs a place and an outcome, and neither penalties nor "
                           "unreviewed detections count."));

    const auto addRow = [&](const char* key, const QString& title, const std::function<double(std::size_t)>& chanceOf) {
        XgEvaluation::Row row{key, title};
        for (std::size_t index = 0; index < shots.size(); ++index)
            row.forecasts.push_back({chanceOf(index), shots[index]->event.isGoal()});
        row.scores = scoreForecasts(row.forecasts);
        result.rows.push_back(std::move(row));
    };
    const auto addModelRow = [&](const char* key, const QString& title, const XgModel& rater,
                                 const HiddenFields& hidden) {
        std::vector<ShotSituation> situations;
        for (const Shot* shot : shots)
            situations.push_back(hidden.apply(shot->situation));
        addRow(key, title, [chances = rater.predict(situations)](std::size_t index) { return chances[index]; });
    };
    addModelRow("model", Tr::tr("This model"), model, {});
    if (model.calibration) {
        XgModel raw = model;
        raw.calibration.reset();
        addModelRow("uncalibrated", Tr::tr("Before calibration"), raw, {});
    }
    // Sets the last row against the first, on the matches for which `counts` holds.
    const auto lossLessLastRow = [&](const std::vector<bool>& counts) {
        std::vector<double> gaps;
        std::vector<std::size_t> groups;
        for (std::size_t index = 0; index < shots.size(); ++index) {
            if (!counts[matchOfShot[index]])
                continue;
            gaps.push_back(logLossOf(result.rows.front().forecasts[index]) -
                           logLossOf(result.rows.back().forecasts[index]));
            groups.push_back(matchOfShot[index]);
        }
        return gaps.empty() ? MeanInterval() : meanWithInterval(gaps, groups);
    };
    if (inUse) {
        addModelRow("in_use", Tr::tr("The model in use"), *inUse, {});
        result.againstInUse = lossLessLastRow(isNewToInUse);
        result.seenByInUse = std::size_t(std::ranges::count(isNewToInUse, false));
    }
    if (std::ranges::all_of(shots, [](const Shot* shot) { return shot->providerXg().has_value(); })) {
        addRow("provider", Tr::tr("Provider's xG"), [&](std::size_t index) { return *shots[index]->providerXg(); });
        result.againstProvider = lossLessLastRow(std::vector(result.matches, true));
    }
    const double baseRate = double(model.origin.goals) / double(std::max<std::size_t>(1, model.origin.shots));
    addRow("base_rate", Tr::tr("Base rate"), [&](std::size_t) { return baseRate; });
    addModelRow("as_on_tracking", Tr::tr("From positions alone"), model, HiddenFields::onTracking());
    addModelRow("place_only", Tr::tr("From the ball's place alone"), model, HiddenFields::allButPlace());
    return result;
}

} // namespace rondo
