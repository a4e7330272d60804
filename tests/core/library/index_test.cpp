#include "base/files.h"
#include "library/index/index_content.h"
#include "library/index/packing.h"
#include "library/library.h"
#include "library/open/open_detected.h"
#include "library/sets/pooled_match.h"
#include "library/sets/standings.h"
#include "simulate/simulate.h"
#include "tests/core/library/small_league.h"

#include <QDir>
#include <QSettings>

#include <numeric>

using namespace rondo;
using namespace rondo::test;

class IndexTest : public QObject {
    Q_OBJECT

    const SeasonSource league_{smallLeague()};

    static QString keyOfTeam(const MatchIndex& index, const QString& name) {
        return std::ranges::find(index.teams(), name, &IndexedTeam::name)->key;
    }

    static QString daysOf(const MatchSet& set) {
        QString days;
        for (const SetMember& member : set.members)
            days += member.id().back();
        return days;
    }

    /// The first is detected when it is read. The second has a provider's events beside rejected detections.
    static SeasonSource trackedLeague() {
        SeasonSource source;
        for (const unsigned seed : {1U, 2U}) {
            Match match = simulateMatch({.seed = seed, .periodLength = 6 * 60 * oneSecond});
            match.teams = {TeamInfo{seed == 1 ? "Reds" : "Blues"}, TeamInfo{seed == 1 ? "Blues" : "Reds"}};
            for (std::size_t index = 0; index < match.events.size(); ++index) {
                match.events[index].source = index % 9 == 0 ? Source::Detected : Source::Provider;
                match.events[index].review = index % 27 == 0 ? Review::Rejected : Review::Pending;
            }
            if (seed == 1)
                match.events.clear();
            match.labelled = {};
            source.matches.push_back(storedMatch(match));
        }
        return source;
    }

    using Analyses = std::map<const IndexedMatch*, AnalysisPtr>;
    using Tallies = std::map<std::pair<QString, QString>, Tally>; ///< by team, and by player or match

    static Tallies measureEach(const MatchSet& set, SeasonRows kind, const Analyses& analyses) {
        Tallies tallies;
        for (const SetMember& member : set.members) {
            const IndexedMatch& match = *member.match;
            const MatchFigures figures(analyses.at(&match)->facts, member.filter);
            for (const Team team : bothTeams)
                if (kind != SeasonRows::Players && coversTeam(member.filter, team))
                    tallies[{match.teamKey(team), kind == SeasonRows::Teams ? QString() : member.id()}].add(
                        figures.of(team));
            for (const auto& [player, tally] : figures.players)
                if (kind == SeasonRows::Players)
                    tallies[{match.teamKey(player.team), match.playerKey(player)}].add(tally);
        }
        return tallies;
    }

    static Filter randomFilter(std::mt19937& random) {
        Filter filter;
        const std::vector<std::function<void()>> criteria{
            [&] { filter.types = {random() % 2 ? EventType::Pass : EventType::Shot}; },
            [&] {
                filter.codes = {"Press", "Counter-attack", "Build-up"};
            },
            [&] {
                filter.outcomes = {Outcome::Lost, Outcome::Goal};
            },
            [&] { filter.periods = {2}; },
            [&] { filter.setPieces = {SetPiece::Corner}; },
            [&] { filter.restartItself = true; },
            [&] { filter.directions = {Direction(random() % 3)}; },
            [&] { filter.labels = {"High"}; },
            [&] { filter.minLength = double(random() % 60); },
            [&] {
                filter.zone = Zone{{-21, -20.4}, {21, 20.4}};
            },
            [&] { filter.source = Source(random() % 4); },
            [&] { filter.firstMinute = int(random() % 50); },
            [&] { filter.states = {GameState(1 + random() % 3)}; },
            [&] { filter.moveEnds = {MoveEnd::Shot}; },
            [&] { filter.phases = {Phase(1 + random() % 5)}; },
            [&] { filter.lastMinute = int(random() % 50); },
            [&] { filter.minConfidence = 0.8; },
            [&] { filter.minThreat = 0.01; }};
        for (auto count = random() % 4; count > 0; --count)
            criteria[random() % criteria.size()]();
        return filter;
    }

private slots:
    void aChoiceFindsATeamOnEitherSide() {
        const IndexPtr index = indexMatches({league_});
        const QString reds = keyOfTeam(*index, "Reds");
        QCOMPARE(daysOf(chooseMatches(index, {})), "123456");
        QCOMPARE(daysOf(chooseMatches(index, {.team = reds})), "1346");
        QCOMPARE(daysOf(chooseMatches(index, {.team = reds, .last = 3})), "346");
        QCOMPARE(daysOf(chooseMatches(index, {.team = reds, .venue = Team::Away, .last = 1})), "4");
        QCOMPARE(daysOf(chooseMatches(index, {.from = "2024-08-03", .to = "2024-08-05"})), "234");
        QCOMPARE(daysOf(chooseMatches(index, {.competition = "Cup"})), "");
        const std::vector<SeasonRow> opponents =
            tableOf(chooseMatches(index, {.team = reds, .whose = Whose::Opponents}), SeasonRows::Teams);
        QCOMPARE(opponents.size(), 2U);
        QCOMPARE(opponents[0].tally.value(Figure::Matches), 2);
    }

    void theIndexAgreesWithEachMatchUnderAnyFilter_data() {
        QTest::addColumn<bool>("withTracking");
        QTest::newRow("events") << false;
        QTest::newRow("tracking") << true;
    }

    void theIndexAgreesWithEachMatchUnderAnyFilter() {
        QFETCH(bool, withTracking);
        const SeasonSource source = withTracking ? trackedLeague() : league_;
        indexMatches({source});
        const IndexPtr index = indexMatches({source}); // from its file
        Analyses analyses;
        for (const IndexedMatch* match : index->matches())
            analyses[match] = analyse(countMatch(openDetected(match->paths, {})));
        std::mt19937 random(1);
        std::set<Figure> aboveZero; // under some filter
        for (int round = 0; round < 150; ++round) {
            SetChoice choice{.whose = Whose(random() % 3), .last = 2};
            if (round % 3 > 0)
                choice.team = index->teams()[random() % index->teams().size()].key;
            for (int count = round % 4 == 0 ? 3 : 0; count > 0; --count)
                (round % 8 == 0 ? choice.players : choice.receivers)
                    .insert(index->players()[random() % index->players().size()].key);
            const MatchSet set = chooseMatches(index, choice, randomFilter(random));
            const std::vector<int> counts = countEvents(set);
            for (std::size_t place = 0; place < set.members.size(); ++place) {
                const SetMember& member = set.members[place];
                QCOMPARE(counts[place], std::ssize(member.filter.apply(analyses[member.match]->match())));
            }
            QCOMPARE(std::ssize(clipsOf(set)), std::reduce(counts.begin(), counts.end()));
            for (const SeasonRows kind : {SeasonRows::Teams, SeasonRows::Players, SeasonRows::TeamsInMatches}) {
                const Tallies measured = measureEach(set, kind, analyses);
                const std::vector<SeasonRow> rows = tableOf(set, kind);
                QCOMPARE(rows.size(), measured.size());
                for (const SeasonRow& row : rows) {
                    const Tally& wanted = measured.at({row.teamKey, row.playerKey + row.matchId});
                    for (const Figure figure : allFigures()) {
                        QCOMPARE(row.tally.value(figure), wanted.value(figure));
                        QCOMPARE(row.tally.per90(figure), wanted.per90(figure));
                        if (wanted.value(figure) > 0 && !leavesPlayWhole(set.members[0].filter))
                            aboveZero.insert(figure);
                    }
                }
            }
        }
        QVERIFY(aboveZero.size() > (withTracking ? 80U : 25U));
        for (const auto& [match, analysis] : analyses) {
            const std::vector<Shot> shots = shotsOf(chooseMatches(index, {.matches = {match->setup.id}})).at(0).shots;
            QVERIFY(std::ranges::equal(shots, analysis->shots.shots, {}, &Shot::situation, &Shot::situation));
            QVERIFY(std::ranges::equal(shots, analysis->shots.shots, {}, &Shot::xg, &Shot::xg));
            for (const Source from : {Source::Detected, Source::Provider}) {
                const Filter filter{.source = from};
                const CountedMatch& counted = analysis->match();
                QVERIFY(std::ranges::equal(shotsOf(chooseMatches(index, {.matches = {counted.id}}, filter)).at(0).shots,
                                           ratedShots(counted, filter.apply(counted), *analysis->xgModel).shots, {},
                                           &Shot::xg, &Shot::xg));
            }
        }
    }

    void aTableOpensNoMatch() {
        const SeasonSource source = trackedLeague();
        const MatchSet set = chooseMatches(indexMatches({source}), {}, {.firstMinute = 2});
        for (const ListedMatch& match : source.matches)
            QVERIFY(QFile::remove(match.paths[0]));
        QVERIFY(tableOf(set, SeasonRows::Teams).at(0).tally.value(Figure::Passes) > 0);
    }

    void aNumberLeadsToItsClips() {
        const IndexPtr index = indexMatches({league_});
        const MatchSet set = chooseMatches(index, {.team = keyOfTeam(*index, "Reds")});
        for (const SeasonRows kind : {SeasonRows::Teams, SeasonRows::Players, SeasonRows::TeamsInMatches}) {
            const SeasonRow row = tableOf(set, kind).back();
            const std::vector<Clip> clips = clipsBehind(set, row, Figure::Passes);
            QCOMPARE(double(clips.size()), row.tally.value(Figure::Passes));
            QVERIFY(index->open(clips.back().match)->findEvent(clips.back().event));
        }
    }

    void rowsHoldMorePlacesThanSixteenBitsName() {
        Match match;
        for (int index = 0; index < 34'000; ++index)
            match.events.push_back({.id = index + 1,
                                    .at = {1, index * oneSecond},
                                    .team = Team::Home,
                                    .place = {index * 0.001, -index * 0.001}});
        const CountedMatch counted(match);
        QCOMPARE(EventRows(counted).count({.zone = Zone{{33.4995, -40}, {40, 0}}}, counted), 500);
    }

    void aPackedMatchIsWhole() {
        Match match = leagueMatch("Ø <b>", "Blues", 9);
        match.events[3].shot = ShotDetails{.bodyPart = "Head", .firstTime = false, .freezeFrame = {{{1, 2}, true}}};
        match.events[3].note = "Note";
        match.events[4].moveStart = SetPiece::None;
        const Match back = unpackMatch(packMatch(match));
        QVERIFY(back.events == match.events);
        QVERIFY(static_cast<const MatchSetup&>(back) == match);
    }

    void itFollowsAProjectAndSurvivesItsOwnDamage() {
        const SeasonSource source{{storedMatch(leagueMatch("Reds", "Blues", 1))}};
        const IndexPtr first = indexMatches({source});
        QCOMPARE(indexMatches({.season = source, .earlier = first}), first);
        QVERIFY(indexMatches({.season = source, .earlier = first, .fromScratch = true}) != first);
        writeProject(source.matches[0].paths[0], leagueMatch("Reds", "Whites", 1));
        QCOMPARE(indexMatches({.season = source, .earlier = first})->teams().back().name, "Whites");

        std::mt19937 random(2);
        for (int round = 0; round < 8; ++round) {
            QByteArray bytes = readFile(SeasonStore(indexKind).path(), 64 << 20);
            for (int hit = 0; hit < 200; ++hit)
                bytes[qsizetype(random() % (round == 0 ? 100 : std::size_t(bytes.size())))] = char(random());
            writeFile(SeasonStore(indexKind).path(), bytes);
            const MatchSet set =
                chooseMatches(indexMatches({source}), {}, {.setPieces = {SetPiece::Corner}, .restartItself = true});
            QCOMPARE(countEvents(set), std::vector{4});
        }
    }

    void aMissingFileStaysOneFailure() {
        const SeasonSource source{{league_.matches[0], {"Gone", {scratchPath("gone.rondo")}}}};
        const IndexPtr first = indexMatches({source});
        QCOMPARE(first->failures().size(), 1);
        QCOMPARE(indexMatches({.season = source, .earlier = first}), first);
    }

    void aTeamsLastMatchesAreRankedAmongWholeSeasons() {
        SeasonSource source = league_;
        source.matches.push_back(storedMatch(leagueMatch("Reds", "Blues", 7, 7)));
        const IndexPtr index = indexMatches({source});
        const auto corners = [&](const QString& team, Whose whose) {
            const MatchSet set = chooseMatches(index, {.team = keyOfTeam(*index, team), .whose = whose, .last = 1});
            const std::vector<TeamStanding> standings = teamStandings(set, leagueOf(set));
            const TeamStanding own = *std::ranges::find(standings, figureWithKey("corners"), &TeamStanding::figure);
            return QString("%1 %2 %3/%4").arg(own.value).arg(own.leagueMean).arg(own.rank).arg(own.teams);
        };
        QCOMPARE(corners("Reds", Whose::Own), "7 4 1/3"); // beside 3 of Blues and 2 of Greens
        QCOMPARE(corners("Greens", Whose::Opponents), "2 2.66667 3/3");
    }

    void pooledEventsAllAttackOneWayAndLeadBackToTheirMatches() {
        const IndexPtr index = indexMatches({league_});
        const Filter ahead{.types = {EventType::Pass}, .zone = Zone{{30, 0}, {60, 40}}};
        const MatchSet set = chooseMatches(index, {.team = keyOfTeam(*index, "Reds")}, ahead);
        const PooledPtr pool = poolEvents(set);
        const CountedMatch& match = pool->analysis->match();
        QCOMPARE(match.roster.size(), 4U);
        for (const Event& event : match.events)
            QVERIFY(event.team == Team::Home && ahead.accepts(event, match));
        QVERIFY(pool->clips(match.counted) == clipsOf(set));
    }

    void theDemoCountsOnlyByItself() {
        Match demo = leagueMatch("Sim", "Ulated", 7);
        demo.simulated = true;
        SeasonSource source = league_;
        source.open = countMatch(demo);
        const IndexPtr index = indexMatches({source});
        QCOMPARE(daysOf(chooseMatches(index, {})), "123456");
        QCOMPARE(daysOf(chooseMatches(index, {.team = keyOfTeam(*index, "Sim")})), "7");
    }

    void aLeagueIsTheSeasonOfTheChosenMatches() {
        SeasonSource source = league_;
        source.matches.push_back(storedMatch(leagueMatch("Reds", "Blues", 367)));
        Match cup = leagueMatch("Greens", "Blues", 8);
        cup.competition = "Cup";
        source.matches.push_back(storedMatch(cup));
        QCOMPARE(daysOf(leagueOf(chooseMatches(indexMatches({source}), {.matches = {"league:2"}}))), "123456");
    }

    void teamsAndPlayersAreJoinedAndSplitByHand() {
        IndexSource source{
            {{storedMatch(leagueMatch("Reds", "Blues", 1)), storedMatch(leagueMatch("Reds FC", "Blues", 2))}}};
        ClubStore store(scratchPath("club"));
        const auto after = [&](const std::function<void(ClubIdentities&)>& change) {
            ClubIdentities::update(store, change);
            source.club = ClubIdentities::read(store);
            return indexMatches(source);
        };
        IndexPtr index = after([](ClubIdentities& club) {
            ClubIdentities::join(club.teams, {"name:reds", "name:reds fc"});
            club.ownTeam = "name:reds fc";
        });
        QCOMPARE(index->teams().size(), 2U);
        QCOMPARE(index->findTeam(index->ownTeam())->matches, 2);
        QCOMPARE(index->players().size(), 12U);
        std::set<QString> ids;
        for (const IndexedPlayer& player : index->players())
            if (player.name == u"Reds A" || player.name == u"Reds FC A")
                ids.insert(player.ids.begin(), player.ids.end());
        QCOMPARE(after([&](ClubIdentities& club) { ClubIdentities::join(club.players, ids); })->players().size(), 11U);
        QCOMPARE(after([&](ClubIdentities& club) { ClubIdentities::split(club.players, ids); })->players().size(), 12U);
    }

    void theLibraryOfTheFirstReleaseCarriesOver() {
        QSettings().setValue("library", QVariantList{QStringList{"Final", "/a.json", "/b.json"}});
        Library().add({{"Cup", {"/c.rondo"}}});
        QSettings().clear();
        const std::vector<LibraryEntry> both{{"Cup", {"/c.rondo"}}, {"Final", {"/a.json", "/b.json"}}};
        QVERIFY(Library().entries() == both);
    }
};

RONDO_TEST(IndexTest)
#include "index_test.moc"
