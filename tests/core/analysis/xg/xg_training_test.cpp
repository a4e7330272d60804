#include "analysis/xg/xg_study.h"
#include "library/season/shot_collection.h"
#include "tests/core/analysis/xg/made_up_shots.h"

using namespace rondo;
using namespace rondo::test;

class XgTrainingTest : public QObject {
    Q_OBJECT
    std::vector<MatchShots> season_;

private slots:
    void initTestCase() { season_ = readShots({writeShotSeason(scratchPath("season"), 30)}).matches; }

    void eachMethodLearnsTheLawAndSurvivesItsFile_data() {
        QTest::addColumn<XgMethod>("method");
        for (const XgMethod method : allXgMethods)
            QTest::newRow(qPrintable(xgMethodKey(method))) << method;
    }

    void eachMethodLearnsTheLawAndSurvivesItsFile() {
        QFETCH(XgMethod, method);
        const XgStudy study = trainAndStudy(
            season_, {.method = method, .calibrate = XgTrainingOptions::calibratesByDefault(method), .terms = "Ours."},
            {});
        const XgEvaluation& scores = *study.evaluation;
        QCOMPARE(scores.matches, 6U);
        QCOMPARE(study.model->origin.matches.size(), 24U);
        QVERIFY(scores.find(u"model")->scores.logLoss < 0.9 * scores.find(u"base_rate")->scores.logLoss);
        VERIFY_NEAR(scores.againstProvider.mean, 0, 0.06);
        QCOMPARE(scores.find(u"uncalibrated") != nullptr, method == XgMethod::Network);
        QVERIFY(QStringList({"Distance", "Angle"}).contains(study.importances.front().title));

        const QString path = scratchPath("own.rondo-model");
        study.model->save(path);
        const XgModelPtr loaded = XgModel::load(path);
        const ShotSituation& shot = season_[0].shots[0].situation;
        QCOMPARE(loaded->predict(shot), study.model->predict(shot));
        VERIFY_NEAR(loaded->predict(shot.mirrored()), loaded->predict(shot), 1e-6);
        VERIFY_CONTAINS(loaded->describe(), "Cup, League");
        VERIFY_CONTAINS(loaded->credit(), "non-commercial use only. Ours.");
    }

    void testMatchesAndTheOrderOfFilesLeaveNoTrace() {
        std::vector<MatchShots> altered(season_.rbegin(), season_.rend());
        for (MatchShots& match : altered)
            if (match.match.providerId.toInt() % 5 == 1)
                match.shots[0].event.outcome = match.shots[0].event.isGoal() ? Outcome::Saved : Outcome::Goal;
        const XgTrainingOptions options{.method = XgMethod::Logistic, .calibrate = true, .search = true};
        const ShotSituation& shot = season_[0].shots[0].situation;
        QCOMPARE(trainAndStudy(altered, options, {}).model->predict(shot),
                 trainAndStudy(season_, options, {}).model->predict(shot));
    }

    void scoringLeavesOutWhatWasTrainedOn() {
        const std::vector<MatchShots> taught(season_.begin(), season_.begin() + 20);
        const XgModel model = trainXg(taught, {.method = XgMethod::Logistic});
        QCOMPARE(evaluateXg(model, season_).matches, 10U);
        VERIFY_CONTAINS(evaluateXg(model, taught).summary().join(' '), "flatter");
    }

    void unreviewedDetectionsTeachNothing() {
        std::vector<MatchShots> withDetections = season_;
        for (MatchShots& match : withDetections) {
            Shot wrong = match.shots.front();
            wrong.event.source = Source::Detected;
            wrong.event.outcome = Outcome::Goal;
            match.shots.push_back(wrong);
            wrong.situation.setPiece = SetPiece::Penalty;
            match.shots.push_back(wrong);
        }
        const XgModel model = trainXg(withDetections, {.method = XgMethod::Logistic});
        QCOMPARE(model.origin.shots, 1200U);
        QCOMPARE(model.penaltyXg, XgModel().penaltyXg);
        withDetections[0].shots[40].event.review = Review::Accepted;
        QCOMPARE(trainXg(withDetections, {.method = XgMethod::Logistic}).origin.shots, 1201U);
    }

    void aNewModelIsJudgedAgainstTheOneInUse() {
        const XgTrainingOptions options{.method = XgMethod::Logistic};
        const auto verdictAgainst = [&](const XgModel& inUse) {
            return trainAndStudy(season_, options, {.inUse = std::make_shared<XgModel>(inUse)}).evaluation->verdict();
        };
        XgModel poor = *XgModel::load();
        poor.calibration = {1, -4};
        VERIFY_CONTAINS(verdictAgainst(poor), "Better than");
        VERIFY_CONTAINS(verdictAgainst(*trainAndStudy(season_, options, {}).model), "cannot tell");
        VERIFY_CONTAINS(verdictAgainst(trainXg(season_, options)), "No verdict");
    }

    void aRefittedModelKnowsAllMatchesAndKeepsTheHeldOutScores() {
        const XgTrainingOptions options{.method = XgMethod::Logistic};
        const XgStudy refitted = trainAndStudy(season_, options, {.refits = true});
        QCOMPARE(refitted.model->origin.matches.size(), 30U);
        QCOMPARE(refitted.model->origin.testShots, 240U);
        QCOMPARE(refitted.evaluation->find(u"model")->scores.logLoss,
                 trainAndStudy(season_, options, {}).evaluation->find(u"model")->scores.logLoss);
    }

    void trainingStopsWhenCancelled() {
        std::stop_source stop;
        const XgTrainingOptions options{.onLoss = [&](const XgLoss&) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, trainXg(season_, options, {stop.get_token(), {}}));
    }

    void tooFewShotsAreRefused() {
        VERIFY_CONTAINS(errorOf([&] { trainXg({season_[0]}, {}); }), "Found: 40 shots");
    }
};

RONDO_TEST(XgTrainingTest)
#include "xg_training_test.moc"
