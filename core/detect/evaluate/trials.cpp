#include "detect/evaluate/trials.h"

#include "base/format.h"
#include "base/tr.h"

#include <QJsonArray>

namespace rondo {
namespace {

void addConfusions(Confusion& confusion, const Scores& scores, const ScoreOptions& options) {
    std::multimap<Moment, std::pair<const Event*, EventType>> falseAlarms;
    for (const auto& [kind, score] : scores)
        for (const Event& event : score.falseAlarms)
            if (!kind.isSetPiece)
                falseAlarms.insert({event.at, {&event, kind.type}});
    for (const auto& [kind, score] : scores) {
        if (kind.isSetPiece)
            continue;
        confusion[{kind.type, kind.type}] += int(score.hits.size());
        for (const Event& miss : score.misses) {
            std::optional<EventType> takenFor;
            for (auto alarm = falseAlarms.lower_bound(miss.at - options.tolerance);
                 alarm != falseAlarms.end() && alarm->first <= miss.at + options.tolerance; ++alarm) {
                const auto [event, type] = alarm->second;
                if (type != kind.type && (options.anyPlayer || event->playerKey() == miss.playerKey())) {
                    takenFor = type;
                    falseAlarms.erase(alarm);
                    break;
                }
            }
            ++confusion[{kind.type, takenFor}];
        }
    }
    for (const auto& [at, alarm] : falseAlarms)
        ++confusion[{std::nullopt, alarm.second}];
}

} // namespace

CountTable countsOf(const Trials& trials, const ScoreOptions& options) {
    CountTable table;
    for (const Trial& trial : trials)
        addCounts(table, scoreEvents(trial.gold, trial.found, options));
    std::erase_if(table, [](const auto& row) { return row.second.gold == 0; });
    return table;
}

std::map<ScoredKind, std::vector<ThresholdPoint>> precisionRecallCurves(const Trials& trials,
                                                                        const ScoreOptions& options) {
    constexpr int steps = 40;
    std::vector<CountTable> tables(steps + 1);
    for (const Trial& trial : trials) {
        std::vector<Event> found = trial.candidates.empty() ? trial.found : trial.candidates;
        for (int step = 0; step <= steps; ++step) {
            std::erase_if(found, [&](const Event& event) { return event.confidence.value_or(1) * steps < step; });
            addCounts(tables[std::size_t(step)], scoreEvents(trial.gold, found, options));
        }
    }
    std::map<ScoredKind, std::vector<ThresholdPoint>> curves;
    for (int step = steps; step >= 0; --step)
        for (const auto& [kind, counts] : tables[std::size_t(step)])
            if (counts.hits > 0 && (curves[kind].empty() || curves[kind].back().counts != counts))
                curves[kind].push_back({double(step) / steps, counts});
    return curves;
}

Confusion confusionOf(const Trials& trials, const ScoreOptions& options) {
    Confusion confusion;
    for (const Trial& trial : trials)
        addConfusions(confusion, scoreEvents(trial.gold, trial.found, options), options);
    std::erase_if(confusion, [](const auto& cell) { return cell.second == 0; });
    return confusion;
}

std::map<ScoredKind, std::vector<double>> timingErrorsOf(const Trials& trials, const ScoreOptions& options) {
    std::map<ScoredKind, std::vector<double>> errors;
    for (const Trial& trial : trials)
        for (const auto& [kind, score] : scoreEvents(trial.gold, trial.found, options))
            for (const Hit& hit : score.hits)
                errors[kind].push_back(toSeconds(hit.timingError()));
    return errors;
}

double seenShareOf(const Trials& trials) {
    Micros seen = 0;
    Micros scored = 0;
    for (const Trial& trial : trials) {
        seen += trial.seen.duration();
        scored += trial.gold.stretches.duration();
    }
    return seen < oneSecond ? 0 : double(seen) / double(scored);
}

QString seenPlayWarning(const Trials& trials) {
    const double share = seenShareOf(trials);
    return share > 0
               ? Tr::tr("The model was trained on %1 of the play that it is scored on, so these scores flatter it.")
                     .arg(formatPercent(std::max(0.01, share)))
               : QString();
}

Trials unseenPartOf(Trials trials) {
    for (Trial& trial : trials)
        trial.gold = trial.gold.without(std::exchange(trial.seen, {}));
    return trials;
}

QStringList goldWarnings(const Trials& trials) {
    QStringList warnings;
    for (const Trial& trial : trials)
        warnings << goldWarnings(trial.gold);
    warnings.removeDuplicates();
    return warnings;
}

QJsonObject countsToJson(const CountTable& table) {
    const auto pairOf = [](Interval interval) { return QJsonArray{interval.low, interval.high}; };
    QJsonObject json;
    for (const auto& [kind, counts] : table) {
        json[kind.key()] = QJsonObject{{"gold", counts.gold},
                                       {"hits", counts.hits},
                                       {"false", counts.falseAlarms},
                                       {"precision", counts.precision()},
                                       {"recall", counts.recall()},
                                       {"f1", counts.f1()},
                                       {"precision_interval", pairOf(counts.precisionInterval())},
                                       {"recall_interval", pairOf(counts.recallInterval())},
                                       {"f1_interval", pairOf(counts.f1Interval())}};
    }
    return json;
}

} // namespace rondo
