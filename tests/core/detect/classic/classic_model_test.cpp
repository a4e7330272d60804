#include "detect/classic/protocols.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"

#include <QCborArray>

using namespace rondo;
using namespace rondo::classic;

namespace {

ClassifiedFrame frameAt(double seconds, FrameClass said, const PlayerKey& player, double impulse = 1) {
    return {
        {1, fromSeconds(seconds)}, {seconds, 0}, {said, said, FrameClass::NoEvent}, player, impulse, 0, oneSecond / 10};
}

GoldMatch simulatedGold(std::uint64_t seed) {
    return requireGold(std::make_shared<Match>(test::simulatedMinutes(6, seed)), {});
}

} // namespace

class ClassicModelTest : public QObject {
    Q_OBJECT
    GoldMatch training_;
    GoldMatch unseen_;
    Model model_;

private slots:
    void initTestCase() {
        training_ = simulatedGold(1);
        unseen_ = simulatedGold(2);
        model_ = Model::train({training_}, {}, 1);
    }

    void thePapersVoteNeedsTwoOfThree() {
        const Predictions split{FrameClass::Pass, FrameClass::Shot, FrameClass::NoEvent};
        QCOMPARE(VoteRule().support(split, EventType::Pass), 0);
        QCOMPARE(VoteRule().support(split, EventType::Touch), 2.0 / 3);
        QCOMPARE((VoteRule{{0.7, 0.1, 0.2}, 0.7}.support(split, EventType::Pass)), 0.7);
    }

    void neighbouringFramesBecomeOneCreditedEvent() {
        const PlayerKey seven{Team::Home, "7"};
        const std::vector<Event> events = eventsOf(
            {frameAt(1, FrameClass::Pass, seven), frameAt(1.1, FrameClass::Pass, seven, 9),
             frameAt(2, FrameClass::Pass, {Team::Home, "8"}), frameAt(3, FrameClass::Reception, {Team::Away, "4"})},
            {});
        std::vector<EventType> types;
        for (const Event& event : events)
            types.push_back(event.type);
        QCOMPARE(types, (std::vector{EventType::Pass, EventType::Reception, EventType::Pass, EventType::Recovery}));
        QCOMPARE(events[0].at.time, fromSeconds(1.1));
        QCOMPARE(events[0].receiver, "8");
        QCOMPARE(events[2].outcome, Outcome::Lost);
    }

    void findsPassesInAnUnseenMatch() {
        const double f1 = scoreEvents(unseen_.gold, model_.detect(*unseen_.match)).at(EventType::Pass).counts().f1();
        QVERIFY2(f1 > 0.6, qPrintable(QString::number(f1)));
    }

    void theSeedDecidesTheModel() {
        QCOMPARE(Model::train({training_}, {}, 1).toCbor(), model_.toCbor());
        QVERIFY(Model::train({training_}, {.searchesVote = false}, 2).ensemble.toCbor() != model_.ensemble.toCbor());
    }

    void survivesStorage() {
        const std::optional<Model> loaded = Model::fromCbor(model_.toCbor());
        QVERIFY(loaded && loaded->settings == model_.settings);
        QCOMPARE(loaded->detect(*unseen_.match), model_.detect(*unseen_.match));
    }

    void refusesStoredNonsense() {
        for (const char* part : {"svm", "neighbours", "forest", "scales"}) {
            QCborMap stored = model_.ensemble.toCbor();
            stored[QString(part)] = QCborArray{QCborArray{QCborArray{0, 0.5, 7, 0}}};
            QVERIFY2(!Ensemble::fromCbor(stored), part);
        }
    }

    void needsEventsToLearnFrom() {
        GoldMatch bare = training_;
        bare.gold.events.clear();
        VERIFY_CONTAINS(test::errorOf([&] { Model::train({bare}, {}, 1); }), "too little to learn from");
    }

    void framesAreCountedForEachClassifierAndTheVote() {
        const FrameTally tally{
            {{FrameClass::Pass, {FrameClass::Pass, FrameClass::Pass, FrameClass::NoEvent}}, 3},
            {{FrameClass::Pass, {FrameClass::Pass, FrameClass::Shot, FrameClass::NoEvent}}, 1},
            {{FrameClass::NoEvent, {FrameClass::Pass, FrameClass::NoEvent, FrameClass::NoEvent}}, 4}};
        const std::vector<FrameScores> scores = scoreAcrossSets(tally, {});
        QCOMPARE(scores.size(), 2U);
        QCOMPARE(scores[0].classifiers[0].precision, 0.5);
        QCOMPARE(scores[0].vote.recall, 0.75);
        QCOMPARE(scores[1].type, EventType::Touch);
        QCOMPARE(scores[1].vote.f1, 1);
    }

    void randomSplitsRepeatWithTheirSeed() {
        const double f1 = scoreWithinSet({training_}, {}, 1, 3).front().vote.f1;
        QVERIFY(f1 > 0.2 && f1 < 1);
        QCOMPARE(scoreWithinSet({training_}, {}, 1, 3).front().vote.f1, f1);
    }
};

RONDO_TEST(ClassicModelTest)
#include "classic_model_test.moc"
