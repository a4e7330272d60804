#include "base/random.h"
#include "document/open_request.h"
#include "document/workspace.h"
#include "library/projects/stored_matches.h"
#include "match/swap_tracks.h"
#include "tests/support/sample_match.h"
#include "tests/support/test.h"

#include <QSignalSpy>

using namespace rondo;
using namespace rondo::test;

class DocumentTest : public QObject {
    Q_OBJECT

    static void editClipsAtRandom(Match& match, Moment at, Random& random) {
        if (match.playlists.empty() || random.chance(0.1))
            match.playlists.emplace_back();
        Playlist& playlist = match.playlists[random.index(match.playlists.size())];
        const auto some = playlist.clips.begin() + std::ptrdiff_t(random.index(playlist.clips.size() + 1));
        if (some == playlist.clips.end() || random.chance(0.5))
            playlist.clips.insert(some, Clip{.span = {at.period, at.time, at.time + oneSecond}});
        else
            playlist.clips.erase(some);
        if (random.chance(0.3))
            playlist.name += 'x';
    }

    static void editAtRandom(Document& document, Random& random) {
        const Moment at{1 + int(random.index(2)), Micros(random.index(12 * oneSecond))};
        const std::size_t kind = random.index(8);
        if (kind == 5)
            return document.editSelfInverse("swap", [at](Match& match) {
                swapTracks(match, {Team::Home, "7"}, {Team::Away, "9"}, at);
            });
        const auto change = [&](Match& match) {
            const auto some = match.events.begin() + std::ptrdiff_t(random.index(match.events.size()));
            if (kind == 0 || match.events.empty())
                match.events.push_back(
                    {.at = at, .type = EventType::Pass, .team = Team::Home, .player = "7", .source = Source::Detected});
            else if (kind == 1)
                match.events.push_back(Event(*some));
            else if (kind == 2)
                match.events.erase(some);
            else if (kind == 3)
                some->at = at;
            else if (kind > 5)
                editClipsAtRandom(match, at, random);
            else
                match.labelled.add({at.period, at.time, at.time + 1000});
        };
        document.edit("edit", change, {MergeKind(random.index(2)), random.index(2)});
    }

private slots:
    void theFileFollowsEveryEditAndUndoRestoresTheStart() {
        const StoredMatch stored = storeUnnamed(sampleMatch(), {});
        Document document;
        document.reset(stored.match, stored.makeWriter());
        Random random(7);
        for (int step = 0; step < 150; ++step) {
            if (random.chance(0.25))
                random.chance(0.6) ? document.undoStack().undo() : document.undoStack().redo();
            else
                editAtRandom(document, random);
            QVERIFY(sameMatch(readProject(stored.path), *document.stated()));
        }
        QVERIFY(!sameMatch(*document.stated(), sampleMatch()));
        document.undoStack().setIndex(0);
        QVERIFY(sameMatch(*document.stated(), sampleMatch()));
        QVERIFY(sameMatch(readProject(stored.path), sampleMatch()));
    }

    void anEditThatChangesNothingIsNoStep() {
        Workspace workspace;
        workspace.setMatch(sampleMatch());
        workspace.edit("nothing", [](Match&) {});
        QCOMPARE(workspace.document().undoStack().count(), 0);
    }

    void anEditAndItsUndoNameWhatTheyChange() {
        const std::vector<std::pair<MatchPart, Document::Change>> edits{
            {MatchPart::Events, [](Match& match) { match.events[0].note = "a"; }},
            {MatchPart::Tracks, [](Match& match) { match.tracking = std::make_shared<Tracking>(*match.tracking); }},
            {MatchPart::Teams, [](Match& match) { match.roster[0].name = "a"; }},
            {MatchPart::Codes, [](Match& match) { match.codes.groups.clear(); }},
            {MatchPart::Coverage,
             [](Match& match) {
                 match.excluded.add({1, 0, 10});
             }},
            {MatchPart::Videos, [](Match& match) { match.videos.clear(); }},
            {MatchPart::Playlists, [](Match& match) { match.playlists.push_back({"a"}); }},
            {MatchPart::Filters, [](Match& match) { match.savedFilters["a"] = {}; }},
            {MatchPart::ReportText, [](Match& match) { match.reportCredit = "a"; }},
            {MatchPart::Facts, [](Match& match) { match.competition = "a"; }}};
        Workspace workspace;
        workspace.setMatch(sampleMatch());
        std::vector<MatchParts> heard;
        connect(&workspace, &Workspace::matchChanged, this, [&](MatchParts parts) { heard.push_back(parts); });
        for (const auto& [part, change] : edits) {
            workspace.edit("edit", change);
            workspace.document().undoStack().undo();
            QVERIFY2(std::exchange(heard, {}) == std::vector<MatchParts>(2, part),
                     qPrintable(QString::number(int(part))));
        }
    }

    void runsOfEditsMergeOnlyForOneSubject() {
        Workspace workspace;
        workspace.setMatch(sampleMatch());
        for (const EventId id : {1, 1, 2, 2}) {
            workspace.select({id});
            workspace.editSelected(
                "note", [](Event& event) { event.note += 'a'; }, MergeKind::EventNote);
        }
        QCOMPARE(workspace.document().undoStack().count(), 2);
    }

    void deletedEventsLeaveTheSelection() {
        Workspace workspace;
        workspace.setMatch(sampleMatch());
        workspace.select({1, 2});
        const QSignalSpy changes(&workspace, &Workspace::selectionChanged);
        workspace.edit("delete", [](Match& match) { match.events.erase(match.events.begin()); });
        QVERIFY(workspace.selection() == std::vector<EventId>{2});
        QCOMPARE(changes.size(), 1);
    }

    void theSameFilesOpenWithTheEarlierWork() {
        const QString events = scratchFile("events.csv", "period,time,type,team,player\n1,2.0,pass,home,7\n");
        {
            const StoredMatch first = openRequest({{events}}, {}).stored;
            QVERIFY(first.isNew && isUnnamedProject(first.path));
            Document document;
            document.reset(first.match, first.makeWriter());
            document.edit("note", [](Match& match) { match.events[0].note = "kept"; });
        }
        const Opened second = openRequest({{events}}, {});
        QVERIFY(second.isEarlierWork);
        QCOMPARE(second.stored.match->events[0].note, "kept");
    }

    void aSecondWindowGetsACopy() {
        const StoredMatch first = storeAs(scratchPath("match.rondo"), std::make_shared<Match>(sampleMatch()), {});
        const StoredMatch second = openStored(first.path, {});
        VERIFY_CONTAINS(second.problem, "open in another Rondo window on this computer, since");
        VERIFY_CONTAINS(second.problem, "You are working on a copy");
        QVERIFY(second.path != first.path);
        QVERIFY(sameMatch(readProject(second.path), sampleMatch()));
    }
};

RONDO_TEST(DocumentTest)
#include "document_test.moc"
