#include "ui/models/detector/model_results.h"

#include "base/format.h"

#include <QLocale>

namespace rondo {

ModelResults::ModelResults(Assessment source) : assessment(std::move(source)) {
    const Trials& trials = assessment.trials;
    for (const Micros tolerance : shownTolerances)
        countsByTolerance[tolerance] = countsOf(trials, {tolerance});
    curves = precisionRecallCurves(trials);
    confusion = confusionOf(trials);
    timingErrors = timingErrorsOf(trials);
    seenWarning = seenPlayWarning(trials);
    for (std::size_t trial = 0; trial < trials.size(); ++trial) {
        for (const auto& [kind, score] : scoreEvents(trials[trial].gold, trials[trial].found)) {
            for (const Event& event : score.misses)
                mistakes.push_back({trial, kind, true, event});
            for (const Event& event : score.falseAlarms)
                mistakes.push_back({trial, kind, false, event});
        }
    }
    std::ranges::stable_sort(mistakes, {},
                             [](const Mistake& mistake) { return std::pair(mistake.trial, mistake.event.at); });
    if (assessment.detector.classicModel())
        for (const classic::Classifier classifier : classic::allClassifiers)
            soloCounts[classifier] = countsOf(assessment.withVote(classic::Vote::only(classifier)).trials);
}

QString scoreText(double value, int decimals) {
    return formatNumber(value, decimals);
}

} // namespace rondo
