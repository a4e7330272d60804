#include "base/files.h"
#include "edit/event_edits.h"
#include "edit/merge/agreement.h"
#include "edit/merge/merge_plan.h"
#include "io/project/project_file.h"
#include "library/open/open_match.h"
#include "library/tags/read_their_work.h"
#include "match/counted_match.h"
#include "match/identity.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace rondo;
using namespace rondo::test;
using Kind = Difference::Kind;

namespace {

Match finished(Match match) {
    match.orderEvents();
    match.coverContent();
    assignIds(match);
    return match;
}

/// Two halves with passes, shots, a club's instant and a club's span, some of them at the very start of a half.
Match taggedMatch() {
    Match match;
    match.id = "new:1";
    match.teams = {TeamInfo{"Reds"}, TeamInfo{"Blues"}};
    match.roster = {{{Team::Home, "7"}, "Seven"}, {{Team::Home, "8"}, "Eight"}};
    match.periods = {{{1, 0, 600 * oneSecond}}, {{2, 0, 600 * oneSecond}, false}};
    match.codes.codes.push_back({.name = "Turnover"});
    match.codes.codes.push_back({.name = "Press", .span = true});
    for (const int period : {1, 2}) {
        for (int index = 0; index < 18; ++index) {
            const std::array types{EventType::Pass,  EventType::Reception, EventType::Shot,
                                   EventType::Other, EventType::Other,     EventType::Foul};
            const int round = index / 6;
            Event event =
                eventAt(round * 100 + index % 6 * 2.5, types[std::size_t(index % 6)], index % 2 == 0 ? "7" : "8");
            event.at.period = period;
            event.code = index % 6 == 3 ? "Turnover" : index % 6 == 4 ? "Press" : "";
            if (event.code == "Press")
                event.endTime = event.at.time + 9 * oneSecond;
            if (event.type == EventType::Shot)
                event.place = {40, 3};
            match.events.push_back(event);
        }
    }
    return finished(match);
}

Match withThreeMore(Match match) {
    Event goal = eventAt(400, EventType::Shot, "8");
    goal.outcome = Outcome::Goal;
    goal.setPiece = SetPiece::Penalty;
    Event press = eventAt(420, EventType::Other);
    press.code = "Press";
    press.endTime = 431 * oneSecond;
    Event turnover = eventAt(1, EventType::Other, "8");
    turnover.at.period = 2;
    turnover.code = "Turnover";
    turnover.note = "<b>late</b>";
    match.events.insert(match.events.end(), {goal, press, turnover});
    return finished(match);
}

QString projectOf(const Match& match) {
    const QString path = scratchPath("match.rondo");
    writeProject(path, match);
    return path;
}

/// `form` is a format of the export command, or "project".
QString sent(const Match& match, const QString& form) {
    if (form == "project")
        return projectOf(match);
    const QString path = scratchPath(form == "csv" ? "events.csv" : "tags.xml");
    runCli({"export", projectOf(match), "--format", form == "csv" ? "csv" : "sportscode", "--out", path});
    if (form == "resaved")
        writeFile(path, QString(readFile(path, 1 << 20)).remove(QRegularExpression("<!--.*-->")).toUtf8());
    return path;
}

MergePlan planFor(const Match& mine, const Match& theirs, const QString& form = "project") {
    return planMerge(mine, readTheirWork(sent(theirs, form), mine));
}

Match merged(Match mine, const MergePlan& plan) {
    applyMerge(plan, mine);
    return finished(mine);
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT
private slots:
    void onlyTheNewTagsAreAddedAndOnlyOnce_data() {
        QTest::addColumn<QString>("form");
        for (const char* form : {"project", "csv", "sportscode", "resaved"})
            QTest::newRow(form) << form;
    }

    void onlyTheNewTagsAreAddedAndOnlyOnce() {
        QFETCH(const QString, form);
        const Match theirs = withThreeMore(taggedMatch());
        const QString file = sent(theirs, form);
        const QString both = scratchPath("both.rondo");
        const RunResult first = runCli({"merge", projectOf(taggedMatch()), file, "--out", both});
        VERIFY_CONTAINS(first.out + first.err, "New: 3. Changed: 0. In conflict: 0. The same: 36.");
        const Match result = readProject(both);
        QCOMPARE(result.events.size(), theirs.events.size());
        for (std::size_t index = 0; index < result.events.size(); ++index) {
            Event expected = theirs.events[index];
            expected.id = result.events[index].id;
            QVERIFY2(result.events[index] == expected,
                     qPrintable(describeForMerge(result.events[index], result, expected) + ' ' +
                                result.formatMoment(result.events[index].at)));
        }
        QVERIFY(result.codes == theirs.codes);
        QVERIFY(planMerge(result, readTheirWork(file, result)).changesNothing());
    }

    void whatTheyAddIsAChangeAndWhatTheyContradictAConflict_data() { onlyTheNewTagsAreAddedAndOnlyOnce_data(); }

    void whatTheyAddIsAChangeAndWhatTheyContradictAConflict() {
        QFETCH(const QString, form);
        Match mine = taggedMatch();
        mine.events[8].outcome = Outcome::Saved;
        mine.events[2].note = "Mine";
        Match theirs = taggedMatch();
        theirs.events[2].outcome = Outcome::Blocked;
        theirs.events[8].outcome = Outcome::Goal;
        theirs.events[11].player = "7";
        MergePlan plan = planFor(mine, theirs, form);
        QCOMPARE(plan.summary(), "New: 0. Changed: 1. In conflict: 2. The same: 33.");

        Match result = merged(mine, plan);
        QVERIFY(result.events[2].outcome == Outcome::Blocked && result.events[2].note == "Mine" &&
                result.events[2].place == Point({40, 3}));
        QVERIFY(result.events[8] == mine.events[8] && result.events[11] == mine.events[11]);
        plan.differences[1].choice = Difference::Choice::Theirs;
        plan.differences[2].choice = Difference::Choice::Both;
        result = merged(mine, plan);
        QVERIFY(result.events[8].isGoal());
        QCOMPARE(result.events.size(), mine.events.size() + 1);
        QCOMPARE(planFor(result, theirs, form).differences.size(), 0U);
    }

    void aTagThatTheyMovedIsAConflictAndCountsOnce() {
        const Match mine = taggedMatch();
        Match moved = mine;
        moved.events[2].at.time += 4 * oneSecond;
        const Event shot = moved.events[2];
        moved.orderEvents();
        MergePlan plan = planMerge(mine, {.form = TheirWork::Form::Project, .match = moved});
        QCOMPARE(plan.differences.size(), 1U);
        QCOMPARE(plan.count(Kind::Conflict), 1);
        plan.differences[0].choice = Difference::Choice::Theirs;
        Match merged = mine;
        applyMerge(plan, merged);
        QCOMPARE(merged.events.size(), mine.events.size());
        QVERIFY(merged.findEvent(shot.id)->at == shot.at);
    }

    void twoExportsWithAMovedLabelCountItOnce() {
        const auto shotsIn = [](const QByteArray& first, const QByteArray& second) {
            const QByteArray header = "period,time,type,team,player\n";
            const Match match =
                openMatch({scratchFile("a.csv", header + first), scratchFile("b.csv", header + second)});
            return std::ranges::count(match.events, EventType::Shot, &Event::type);
        };
        const QByteArray passes = "1,5,pass,home,7\n1,8,pass,home,8\n";
        QCOMPARE(shotsIn(passes + "1,10,shot,home,9\n", passes + "1,13,shot,home,9\n"), 1);
        QCOMPARE(shotsIn(passes + "1,10,shot,home,9\n", passes + "1,10,shot,home,9\n1,13,shot,home,9\n"), 2);
        QCOMPARE(shotsIn(passes + "1,10,shot,home,9\n", "1,13,shot,home,9\n1,20,pass,away,4\n"), 2);
    }

    void reviewsCarryOverAndUnreviewedDetectionsDoNot() {
        Match mine = taggedMatch();
        for (const double seconds : {300, 310, 320})
            mine.events.push_back(eventAt(seconds, EventType::Clearance, "7", Source::Detected));
        Match theirs = mine = finished(mine);
        theirs.events[18].review = Review::Accepted;
        theirs.events[19].review = theirs.events[20].review = Review::Rejected;
        theirs.events.push_back(eventAt(330, EventType::Pass, "7", Source::Detected));
        mine.events[20].review = Review::Accepted;
        const MergePlan plan = planFor(mine, finished(theirs));
        QCOMPARE(plan.summary(), "New: 0. Changed: 2. In conflict: 1. The same: 36.");
        const Match result = merged(mine, plan);
        QVERIFY(result.events[18].confirmed() && result.events[19].review == Review::Rejected &&
                result.events[20].confirmed());
    }

    void theirSidesNumbersEndsAndKickOffsBecomeMine() {
        Match mine = taggedMatch();
        mine.clockIsFootage = true;
        mine.videos = {{.path = "/gone.mp4",
                        .duration = 2000 * oneSecond,
                        .sync = {{{{1, 0}, 30 * oneSecond}, {{2, 0}, 700 * oneSecond}}},
                        .fingerprint = "1-a"}};
        Match theirs;
        theirs.clockIsFootage = true;
        theirs.teams = {TeamInfo{"blues"}, TeamInfo{"REDS"}};
        theirs.roster = {{{Team::Away, "1"}, "Eight"}};
        theirs.videos = mine.videos;
        theirs.videos[0].sync = {{{{1, 0}, 0}}};
        theirs.events = {{.at = {1, 1200 * oneSecond},
                          .type = EventType::Shot,
                          .team = Team::Away,
                          .player = "1",
                          .place = {40, 5}}};
        const MergePlan plan = planFor(mine, finished(theirs));
        QCOMPARE(plan.count(Kind::New), 1);
        const Event& shot = plan.differences[0].theirs;
        QVERIFY(shot.at == Moment({2, 500 * oneSecond}) && shot.playerKey() == PlayerKey({Team::Home, "8"}));
        QCOMPARE(shot.place.x * mine.attackSign(Team::Home, 2), 40);
    }

    void aProjectBringsItsClipsAndNotes() {
        Match mine = taggedMatch();
        mine.reportNotes = "Mine";
        Match theirs = withThreeMore(taggedMatch());
        theirs.reportNotes = "Theirs";
        theirs.playlists = {{"Goals", clipsOf(theirs, {&theirs.events[18]})}};
        mine.events.push_back(eventAt(500, EventType::Card));
        mine = finished(mine);
        const Match result = merged(mine, planFor(mine, theirs));
        QCOMPARE(result.reportNotes, "Mine\n\nTheirs");
        QVERIFY(result.findEvent(result.playlists.at(0).clips.at(0).event)->isGoal());
        QVERIFY(planFor(result, theirs).changesNothing());
    }

    void aRowThatIsLeftOutIsNamed() {
        const QString file =
            scratchFile("theirs.csv", "period,time,type,team\n1,300,foul,home\n1,,foul,home\n1,320,foul,home\n");
        const RunResult run = runCli({"merge", projectOf(taggedMatch()), file, "--out", scratchPath("both.rondo")});
        VERIFY_CONTAINS(run.out, "New: 2.");
        VERIFY_CONTAINS(run.err, "theirs.csv");
    }

    void anotherMatchAndAnInputAsOutAreRefused() {
        Match other = taggedMatch();
        other.id = "new:2";
        other.teams = {TeamInfo{"Greens"}, TeamInfo{"Whites"}};
        const QString mine = projectOf(taggedMatch());
        VERIFY_CONTAINS(runCli({"merge", mine, projectOf(other), "--out", scratchPath("both.rondo")}).err,
                        "another match, Greens");
        QCOMPARE(runCli({"merge", mine, projectOf(withThreeMore(taggedMatch())), "--out", mine}).exitCode, 2);
        QCOMPARE(readProject(mine).events.size(), 36U);
    }

    void twoAnalystsAreScoredOnThePlayThatBothLabelled() {
        Match theirs = taggedMatch();
        std::erase_if(theirs.events, [](const Event& event) { return event.at.period == 2; });
        for (Event& event : theirs.events)
            event.at.time += oneSecond / 4;
        theirs.events[2].player = "8";
        const Agreement agreement = agreementOf(taggedMatch(), theirs);
        const auto shots = std::ranges::find(agreement.kinds, "Shot", &KindAgreement::kind);
        QVERIFY(shots->counts == Counts({3, 2, 1}));
        QVERIFY(agreement.kinds.back().counts == Counts({18, 17, 1}));
        QCOMPARE(agreement.kinds.back().medianGap, 0.25);
        VERIFY_CONTAINS(runCli({"agree", projectOf(taggedMatch()), projectOf(theirs)}).out.simplified(),
                        "All 18 18 17 0.94 0.25");
    }

    void anyTwoSharesOfAMatchMergeToTheWhole() {
        Match whole = simulatedMinutes(4);
        whole.labelled = {};
        Random random(3);
        for (int trial = 0; trial < 10; ++trial) {
            Match mine = whole;
            TheirWork theirs{.form = TheirWork::Form::Project, .match = whole};
            std::erase_if(mine.events, [&](const Event&) { return random.chance(0.3); });
            std::erase_if(theirs.match.events,
                          [&](const Event& event) { return mine.findEvent(event.id) && random.chance(0.3); });
            MergePlan plan = planMerge(mine, theirs);
            QCOMPARE(plan.count(Kind::Changed), 0);
            for (Difference& difference : plan.differences)
                difference.choice = difference.mine ? Difference::Choice::Both : difference.choice;
            const Match result = merged(mine, plan);
            QCOMPARE(result.events.size(), whole.events.size());
            QVERIFY(planMerge(result, theirs).differences.empty());
        }
    }
};

RONDO_TEST(MergeTest)
#include "merge_test.moc"
