#include "fixtures.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class TrainingTest : public QObject {
    Q_OBJECT

    MatchPtr match_ = std::make_shared<const Match>(unseenMatch(30));
    Gold gold_ = goldOf(*match_);
    static constexpr PossessionTraining quick{.seed = 1, .rounds = 30, .simulatedMinutes = 0};

    Gold part(double from, double to) const { return gold_.within(shareOf(gold_.stretches, from, to)); }

private slots:
    void learnsFromNothingAndTheSeedDecides() {
        const PossessionModel model = PossessionModel::train({{match_, part(0, 0.6)}}, quick);
        VERIFY_AT_LEAST(countsOf(part(0.6, 1), model.detect(*match_).events, EventType::Pass).f1(), 0.85);
        QCOMPARE(PossessionModel::train({{match_, part(0, 0.6)}}, quick).toCbor(), model.toCbor());
        PossessionTraining other = quick;
        other.seed = 2;
        QVERIFY(PossessionModel::train({{match_, part(0, 0.6)}}, other).toCbor() != model.toCbor());
    }

    void learnsFromPassesAlone() {
        Gold passes = part(0, 0.1);
        std::erase_if(passes.events, [](const Event& event) { return event.type != EventType::Pass; });
        passes.types = {EventType::Pass};
        const std::vector<Event> found = PossessionModel::train({{match_, passes}}, quick).detect(*match_).events;
        VERIFY_AT_LEAST(countsOf(part(0.1, 1), found, EventType::Reception).f1(), 0.85);
    }

    void adaptsToAClubsOwnDefinitions() {
        Gold club = gold_;
        for (Event& event : club.events) // this club calls every kick from its own third a clearance
            if (event.type == EventType::Pass && event.place.x * match_->attackSign(event.team, 1) < -17.5)
                event.type = EventType::Clearance;
        const Stretches labelled = shareOf(club.stretches, 0, 0.3);
        const PossessionModel adapted = PossessionModel::builtIn().adapted({{match_, club.within(labelled)}});
        const Gold heldOut = club.without(labelled);
        QVERIFY(countsOf(heldOut, builtInEvents(*match_), EventType::Clearance).f1() < 0.3);
        VERIFY_AT_LEAST(countsOf(heldOut, adapted.detect(*match_).events, EventType::Clearance).f1(), 0.6);
    }

    void lateLabelsDoLittleHarm() {
        Gold late = part(0, 0.2);
        Random random(3);
        for (Event& event : late.events)
            event.at.time += fromSeconds(random.normal(0.2, 0.25));
        std::ranges::stable_sort(late.events, {}, &Event::at);
        const std::vector<Event> found = PossessionModel::builtIn().adapted({{match_, late}}).detect(*match_).events;
        VERIFY_AT_LEAST(countsOf(part(0.2, 1), found, EventType::Pass).f1(),
                        countsOf(part(0.2, 1), builtInEvents(*match_), EventType::Pass).f1() - 0.02);
    }

    void goldWithoutPassesIsRefused() {
        Gold none = gold_;
        none.events.clear();
        VERIFY_CONTAINS(errorOf([&] { PossessionModel::train({{match_, none}}); }), "no labelled passes");
        VERIFY_CONTAINS(errorOf([&] { PossessionModel::builtIn().adapted({}); }), "no labelled passes");
    }

    void trainingCanBeCancelled() {
        std::stop_source stop;
        const Progress progress(stop.get_token(), [&](double done) {
            if (done > 0.3)
                stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, PossessionModel::train({{match_, gold_}}, quick, progress));
    }

    void aStoredModelDetectsTheSame() {
        const PossessionModel stored = PossessionModel::fromCbor(PossessionModel::builtIn().toCbor());
        QVERIFY(stored.detect(*match_).events == builtInEvents(*match_));
    }

    void damagedAndNewerModelsAreRefused() {
        QCborMap stored = PossessionModel::builtIn().toCbor();
        stored[QLatin1String("kick")] = stored.value("touch");
        VERIFY_CONTAINS(errorOf([&] { PossessionModel::fromCbor(stored); }), "damaged");
        VERIFY_CONTAINS(errorOf([] { PossessionModel::fromCbor({}); }), "damaged");
        stored[QLatin1String("features")] = 99;
        VERIFY_CONTAINS(errorOf([&] { PossessionModel::fromCbor(stored); }), "newer version");
    }
};

RONDO_TEST(TrainingTest)
#include "training_test.moc"
