#include "analysis/xg/match_xg.h"
#include "analysis/xg/xg_study.h"
#include "app/command/batch.h"
#include "app/command/option_values.h"
#include "base/format.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "io/write/shots_csv.h"
#include "library/season/shot_collection.h"

#include <QJsonDocument>

namespace rondo::cli {
namespace {

std::vector<Option> withShotChoice(std::vector<Option> options) {
    options.push_back(
        {"--competition", Tr::tr("Only matches of these competitions, by the match lists"), Option::Kind::Values});
    options.push_back({"--gender",
                       Tr::tr("Only men's or women's matches, by the match lists"),
                       Option::Kind::Value,
                       false,
                       {"male", "female"}});
    return options;
}

Option shotsArgument() {
    return {"SHOTS", Tr::tr("StatsBomb files, folders or archives, or matches whose shots have outcomes"),
            Option::Kind::Values, true};
}

Option modelOption() {
    return {"--model", Tr::tr("An xG model file, or \"open\" for the built-in model that is free for any use")};
}

ShotQuery shotQueryOf(const Arguments& arguments, const XgModel* model = nullptr) {
    return {.competitions = arguments.texts("--competition"),
            .gender = arguments.text("--gender"),
            .needsLeadUp = model && model->looksAtLeadUp()};
}

void tellCollectionFaults(const ShotCollection& collection) {
    std::ranges::for_each(collection.notes, warn);
    tellUnread(collection.failures);
}

void printEvaluation(const XgEvaluation& evaluation) {
    const std::vector<QStringList> table = evaluation.table(QLocale::c());
    for (const QStringList& cells : table) {
        QString line = cells.front().leftJustified(28);
        for (qsizetype column = 1; column < cells.size(); ++column)
            line += cells[column].rightJustified(std::max<qsizetype>(6, table.front()[column].size()) + 2);
        print(line);
    }
    for (const QString& line : evaluation.summary())
        print(line);
    if (!evaluation.verdict().isEmpty())
        print(evaluation.verdict());
}

void trainXgModel(const Arguments& arguments, const Progress& progress) {
    const XgMethod method = *std::ranges::find(allXgMethods, arguments.text("--method", "default"), xgMethodKey);
    const XgTrainingOptions options{.method = method,
                                    .calibrate = arguments.has("--calibrate")
                                                     ? arguments.text("--calibrate") == "yes"
                                                     : XgTrainingOptions::calibratesByDefault(method),
                                    .search = arguments.has("--search"),
                                    .seed = seedOf(arguments),
                                    .terms = arguments.text("--terms")};
    if (!arguments.has("--hold-out") && (arguments.has("--refit") || arguments.has("--against")))
        throw UsageError(Tr::tr("--refit and --against need --hold-out"));
    const XgTest test{arguments.has("--hold-out"), arguments.has("--refit"),
                      XgModel::load(arguments.text("--against"))};
    ShotCollection collection = readShots(arguments.texts("SHOTS"), shotQueryOf(arguments), progress.part(0, 0.15));
    tellCollectionFaults(collection);
    const XgStudy study = trainAndStudy(std::move(collection.matches), options, test, progress.part(0.15, 1));
    study.model->save(arguments.text("--out"));

    print(study.model->describe());
    if (test.refits)
        print(Tr::tr("The scores are those of the same method, trained without the held-out matches."));
    if (study.evaluation)
        printEvaluation(*study.evaluation);
    print(Tr::tr("Mean size of the SHAP values, in log-odds:"));
    for (const FeatureImportance& importance : study.importances)
        print("  " + importance.title.leftJustified(26) + formatNumber(importance.meanSize, 3, QLocale::c()));
    if (!study.model->credit().isEmpty())
        print(study.model->credit());
}

void predictXg(const Arguments& arguments, const Progress& progress) {
    const XgModelPtr model = XgModel::load(arguments.text("--model"));
    ShotQuery query = shotQueryOf(arguments, model.get());
    query.reading = seasonReadingOf(arguments);
    const QString out = arguments.text("--out");
    QString credit = model->credit();
    if (outIsFolder(arguments)) {
        if (arguments.has("--competition") || arguments.has("--gender"))
            throw UsageError(Tr::tr("--competition and --gender need a single file as --out"));
        forEachMatch(arguments, ".csv", progress, [&](MatchTurn& turn) {
            const MatchShots shots =
                ratedShots(*countInput(std::move(turn.match), arguments, turn.progress, true), *model);
            writeShotsCsv(turn.outPath, {&shots, 1}, model->credit());
        });
    } else {
        ShotCollection collection = readShots(arguments.texts("INPUT"), query, progress.part(0, 0.8));
        parallelFor(
            collection.matches.size(), [&](std::size_t index) { rateShots(collection.matches[index], *model); },
            progress.part(0.8, 1));
        writeShotsCsv(out, collection.matches, model->credit());
        RatingGaps gaps;
        for (const MatchShots& match : collection.matches)
            gaps.add(match, *model);
        tell(Tr::tr("Shots: %1. Matches: %2.").arg(collection.shotCount()).arg(collection.matches.size()));
        std::ranges::for_each(gaps.notes(), warn);
        tellCollectionFaults(collection);
        credit = xgCredit(collection.matches, credit);
    }
    if (!credit.isEmpty())
        tell(credit);
}

void evaluateXgModel(const Arguments& arguments, const Progress& progress) {
    const XgModelPtr model = XgModel::load(arguments.text("--model"));
    const ShotCollection collection =
        readShots(arguments.texts("SHOTS"), shotQueryOf(arguments, model.get()), progress);
    tellCollectionFaults(collection);
    const XgEvaluation evaluation = evaluateXg(*model, collection.matches);
    if (arguments.has("--json")) {
        if (evaluation.trainedMatches > 0)
            warn(evaluation.summary()[1]);
        print(QString::fromUtf8(QJsonDocument(evaluation.toJson()).toJson()).trimmed());
        return;
    }
    print(model->describe());
    printEvaluation(evaluation);
    if (!evaluation.credit.isEmpty())
        print(evaluation.credit);
}

const Registration xgGroup([] { return Command{"xg", Tr::tr("Train, apply and score expected-goals models")}; });

const Registration xgTrain([] {
    QStringList methods;
    std::ranges::transform(allXgMethods, std::back_inserter(methods), xgMethodKey);
    return Command{
        "xg train", Tr::tr("Train an xG model"),
        withShotChoice(
            {shotsArgument(),
             outOption(Tr::tr("The model file to write")),
             {"--method", Tr::tr("Trees blended with smooth networks, the published network, or the baseline"),
              Option::Kind::Value, false, methods},
             {"--hold-out", Tr::tr("Leave out the matches whose id leaves 1 when divided by 5, and score on them"),
              Option::Kind::Flag},
             {"--refit", Tr::tr("After scoring, train again with the held-out matches too"), Option::Kind::Flag},
             {"--against", Tr::tr("The model to score beside it: a file or \"open\"; the built-in one unless given")},
             {"--calibrate",
              Tr::tr("Platt scaling on separate matches; by default only for the network"),
              Option::Kind::Value,
              false,
              {"yes", "no"}},
             {"--search", Tr::tr("Try several settings first, and keep the best"), Option::Kind::Flag},
             {"--terms", Tr::tr("Your own credit or terms, to be shown with the model's numbers")},
             {"--seed", Tr::tr("Another seed gives another model of the same quality")}}),
        trainXgModel};
});

const Registration xgPredict([] {
    return Command{"xg predict", Tr::tr("Write the xG of every shot of one match or many"),
                   withShotChoice(withInputOptions(
                       {modelOption(), detectorOption(false),
                        outOption(Tr::tr("The shots CSV to write, or a folder/ that gets one for each match"))})),
                   predictXg};
});

const Registration xgEvaluate([] {
    return Command{"xg evaluate", Tr::tr("Score an xG model beside the base rate and the provider's xG"),
                   withShotChoice({shotsArgument(), modelOption(), jsonOption()}), evaluateXgModel};
});

} // namespace
} // namespace rondo::cli
