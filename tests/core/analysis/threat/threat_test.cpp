#include "analysis/match_analysis.h"
#include "analysis/threat/match_threat.h"
#include "analysis/threat/threat_training.h"
#include "tests/core/analysis/figures/small_match.h"
#include "tests/support/made_up_events.h"
#include "tests/support/table_text.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class ThreatTest : public QObject {
    Q_OBJECT

    static std::vector<Event> carriesIn(const CountedMatch& match) {
        return impliedCarries(match, possessionsOf(match));
    }

    const Pitch pitch_{};

private slots:
    void aCellIsWorthItsGoalsAndWhereItsMovesLead() {
        using enum ThreatStep::Kind;
        ThreatMatch match;
        const auto add = [&](int count, ThreatStep step) {
            match.steps.insert(match.steps.end(), std::size_t(count), step);
        };
        add(2000, {15, 15, Goal});
        add(6000, {15, 15, Miss});
        add(2000, {15, 8, Move});
        add(5000, {8, 15, Move});
        add(5000, {8, 8, Loss});
        const ThreatModel model = trainThreat({match});
        // near = 0.2 + 0.2 far, and far = 0.5 near.
        VERIFY_NEAR(model.values[15], 0.2 / 0.9, 1e-3);
        VERIFY_NEAR(model.values[8], 0.1 / 0.9, 1e-3);
        QCOMPARE(model.values[ThreatModel::cellCount - 1], model.values[15]);
        QCOMPARE(model.values[40], 0.0f);

        const QString path = scratchPath("threat.rondo-model");
        model.save(path);
        QCOMPARE(ThreatModel::load(path)->values, model.values);
        VERIFY_CONTAINS(errorOf([&] { ThreatModel::load(sourcePath("resources/xg/open.rondo-model")); }),
                        "open.rondo-model");
        match.steps.resize(100);
        VERIFY_CONTAINS(errorOf([&] { trainThreat({match}); }), "Found: 100 shots");
    }

    void theBuiltInModelRisesTowardsTheGoal() {
        const ThreatModelPtr model = ThreatModel::load();
        for (int x = -20; x < 49; ++x)
            QVERIFY(model->valueAt({x + 1.0, 0}, pitch_) > model->valueAt({double(x), 0}, pitch_));
        VERIFY_NEAR(model->valueAt({49, 0}, pitch_), 0.35, 0.15);
        VERIFY_NEAR(model->valueAt({30, 20}, pitch_), model->valueAt({30, -20}, pitch_), 1e-6);
        QCOMPARE(model->valueAt({60, 40}, pitch_), model->valueAt({52.5, 34}, pitch_));
        VERIFY_CONTAINS(model->credit(), "CC BY 4.0");
    }

    void passesAndCarriesAddUpToTheWayTheBallWent() {
        const AnalysisPtr analysis = analyse(countMatch(smallMatch()));
        const ThreatModelPtr model = ThreatModel::load();
        const CountedMatch& match = analysis->match();
        const EventList forward = Filter{.team = Team::Home, .minThreat = 0.05}.apply(match);
        QCOMPARE(forward.size(), 1U);
        VERIFY_NEAR(*forward[0]->context.threat, model->valueAt({40, 0}, pitch_) - model->valueAt({0, 10}, pitch_),
                    1e-6);
        const MatchFigures figures(analysis->facts);
        VERIFY_NEAR(figures.of(Team::Home).value(figureWithKey("xt")),
                    model->valueAt({40, 0}, pitch_) - model->valueAt({-30, 0}, pitch_), 1e-6);
        VERIFY_NEAR(figures.players.at({Team::Home, "6"}).value(figureWithKey("xt_from_carries")),
                    model->valueAt({0, 10}, pitch_) - model->valueAt({-10, 10}, pitch_), 1e-6);
    }

    void aListedCarryIsNotCountedTwice() {
        Match match = smallMatch();
        QCOMPARE(carriesIn(CountedMatch(match)).size(), 1U);
        match.events.push_back({.at = {1, oneSecond},
                                .team = Team::Home,
                                .player = "6",
                                .place = {-10, 10},
                                .endPlace = {0, 10},
                                .code = "Carry"});
        match.orderEvents();
        QVERIFY(carriesIn(CountedMatch(match)).empty());
    }

    void unreviewedDetectionsTeachNothing() {
        Match match = simulatedMinutes(3);
        QVERIFY(threatSteps(CountedMatch(match)).size() > 20);
        match.labelled = {};
        std::ranges::find(match.events, EventType::Pass, &Event::type)->source = Source::Detected;
        QVERIFY(threatSteps(CountedMatch(match)).empty());
    }

    void aClubRetrainsItAndUsesIt() {
        REQUIRE_SHARED_DATA();
        const QString model = scratchPath("cup.rondo-model");
        const RunResult run =
            runCli({"threat", "train", sharedPath("data/wyscout/World_Cup.tar.xz"), "--hold-out", "--out", model});
        VERIFY_CONTAINS(run.out, "from 64 matches");
        VERIFY_CONTAINS(run.out, "No verdict"); // the built-in model has seen them
        const auto lossOf = [&](const QString& title) {
            return run.out.section(title + ": log loss ", 1).section(',', 0, 0).toDouble();
        };
        QVERIFY2(lossOf("This model") < 0.97 * lossOf("Base rate"), qPrintable(run.out));

        const QString out = scratchPath("stats.csv");
        const auto threatBy = [&](const QStringList& options) {
            runCli(QStringList{"stats", sharedPath("data/statsbomb/final-2005"), "--out", out} + options);
            return rowsOfCsv(out).at(0).at("xt").toDouble();
        };
        const double builtIn = threatBy({});
        const double own = threatBy({"--threat-model", model});
        QVERIFY(builtIn > 0.5 && own != builtIn);
        VERIFY_NEAR(own / builtIn, 1, 0.5);
    }
};

RONDO_TEST(ThreatTest)
#include "threat_test.moc"
