#include "app/cli/detector_options.h"
#include "app/cli/score_table.h"
#include "app/command/option_values.h"
#include "base/tr.h"
#include "detect/assessment.h"
#include "match/names.h"

#include <QJsonDocument>

namespace rondo::cli {
namespace {

/// Each row also says what flatters it, as a script may never see the warnings.
void printScoreJson(QJsonObject rows, const Trials& trials, const QJsonObject& unseenRows = {}) {
    const auto isAligned = [](const Trial& trial) { return trial.gold.clock == GoldClock::Aligned; };
    for (const QString& key : rows.keys()) {
        QJsonObject fields = rows.value(key).toObject();
        fields["trained_on_share"] = seenShareOf(trials);
        fields["aligned"] = std::ranges::any_of(trials, isAligned);
        if (unseenRows.contains(key))
            fields["unseen"] = unseenRows[key];
        rows[key] = fields;
    }
    print(QJsonDocument(rows).toJson().trimmed());
}

void printFrameScores(const std::vector<classic::FrameScores>& table, const Trials& trials, bool asJson) {
    QJsonObject json;
    if (!asJson)
        printScoreRow(Tr::tr("frames"), {Tr::tr("precision"), Tr::tr("recall"), Tr::tr("F1")});
    for (const classic::FrameScores& row : table) {
        QJsonObject voters;
        const auto add = [&](const QString& voter, const classic::FrameScore& score) {
            voters[voter] = QJsonObject{{"precision", score.precision}, {"recall", score.recall}, {"f1", score.f1}};
            if (!asJson)
                printScoreRow(keyOf(row.type) + ' ' + voter,
                              {scoreCell(score.precision), scoreCell(score.recall), scoreCell(score.f1)});
        };
        for (const classic::Classifier classifier : classic::allClassifiers)
            add(classifierKey(classifier), row.classifiers[std::size_t(classifier)]);
        add("vote", row.vote);
        json[keyOf(row.type)] = voters;
    }
    if (asJson)
        printScoreJson(json, trials);
}

void evaluateWithinSet(const Arguments& arguments, const Detector& detector, const Progress& progress) {
    std::vector<GoldMatch> matches;
    forEachGoldMatch(arguments, progress.part(0, 0.05),
                     [&](const GoldMatch& match, const QString&, const Progress&) { matches.push_back(match); });
    const classic::Settings settings =
        detector.classicModel() ? detector.classicModel()->settings : classic::Settings();
    printFrameScores(
        classic::scoreWithinSet(matches, settings, seedOf(arguments), classic::paperSplits, progress.part(0.05, 1)), {},
        arguments.has("--json"));
    warn(Tr::tr("Random splits flatter: the neighbours of each test frame are trained on."));
}

void runEvaluate(const Arguments& arguments, const Progress& progress) {
    const ScoreOptions options{fromSeconds(arguments.number("--tolerance", 0, 60).value_or(1)),
                               arguments.has("--any-player")};
    const QString protocol = arguments.text("--protocol", "events");
    const bool countsEvents = protocol == "events";
    const bool asJson = arguments.has("--json");
    Assessment assessment{Detector::load(arguments.text("--model"))};
    if (!countsEvents && !assessment.detector.classicModel() && (arguments.has("--model") || protocol == "across-sets"))
        throw UsageError(Tr::tr("--protocol %1 is for a --model of the classic method").arg(protocol));
    if (protocol == "within-set") {
        evaluateWithinSet(arguments, assessment.detector, progress);
        return;
    }

    Trials& trials = assessment.trials;
    forEachGoldMatch(arguments, progress, [&](const GoldMatch& match, const QString& name, const Progress& step) {
        countsEvents ? trials.push_back(trialOf(assessment.detector, match, name, step))
                     : assessment.add(match, name, step);
    });
    const CountTable table = countsOf(trials, options);
    if (table.empty())
        throw Error(Tr::tr("There are no gold events in the chosen play."));
    const QString seenWarning = seenPlayWarning(trials);
    const CountTable unseen = seenWarning.isEmpty() ? CountTable() : countsOf(unseenPartOf(trials), options);
    if (!countsEvents) {
        printFrameScores(scoreAcrossSets(assessment.frames, assessment.detector.classicModel()->settings.vote), trials,
                         asJson);
    } else if (asJson) {
        printScoreJson(countsToJson(table), trials, countsToJson(unseen));
    } else {
        printEventScores(table);
        if (!unseen.empty()) {
            print('\n' + Tr::tr("Only the play that the model was not trained on:"));
            printEventScores(unseen);
        }
    }
    if (!seenWarning.isEmpty())
        warn(seenWarning);
}

Command evaluateCommand() {
    return {"evaluate", Tr::tr("Score a detector against gold events"),
            withGoldOptions({
                detectorModelOption(),
                jsonOption(),
                {"--tolerance", Tr::tr("Seconds by which a hit may be off; 1 by default")},
                {"--any-player", Tr::tr("Count a hit whoever is credited"), Option::Kind::Flag},
                {"--no-align", Tr::tr("Take a provider's events as given, even where their clock is off"),
                 Option::Kind::Flag},
                {.name = "--protocol",
                 .help = Tr::tr("Count events (the default), or frames as the classic method's paper does"),
                 .choices = {"events", "across-sets", "within-set"}},
                {"--seed", Tr::tr("For the random splits of within-set; 1 by default")},
            }),
            runEvaluate};
}

const Registration evaluateRegistration(evaluateCommand);

} // namespace
} // namespace rondo::cli
