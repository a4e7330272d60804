#include "simulate/simulate.h"
#include "tests/core/analysis/tactics/scripted_play.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

/// What must not change the measures of a simulated half, and what must make them unknown.
class SteadinessTest : public QObject {
    Q_OBJECT

    using Counts = std::map<QString, int>;

    Match truth_;
    CountedPtr measured_;

    CountedPtr measuredWith(const std::function<void(Match&, PeriodTracks&)>& change) const {
        Match match = truth_;
        PeriodTracks tracks = match.tracking->periods.front();
        change(match, tracks);
        match.tracking = std::make_shared<const Tracking>(Tracking{{std::move(tracks)}});
        return measured(countMatch(std::move(match)));
    }

    CountedPtr observed(const TrackerSettings& settings) const {
        Random random(3);
        return measuredWith([&](Match&, PeriodTracks& tracks) { tracks = observeTracks(tracks, settings, random); });
    }

    static Counts countsOf(const CountedPtr& match) {
        Counts counts;
        for (const Event& moment : match->moments)
            ++counts[moment.code];
        return counts;
    }

    /// A count below forty may be off by four.
    void verifyCountsNear(const CountedPtr& match, const std::function<bool(const QString&)>& skips = {}) const {
        Counts counts = countsOf(match);
        QStringList faults;
        for (const auto& [code, expected] : countsOf(measured_)) {
            if (!(skips && skips(code)) && std::abs(counts[code] - expected) > std::max(4.0, expected * 0.0999))
                faults << QString("%1: %2 for %3").arg(code).arg(counts[code]).arg(expected);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void verifySameFigures(const CountedPtr& match, bool swapped) const {
        const MatchFigures expected{MatchFacts(measured_)};
        const MatchFigures actual{MatchFacts(match)};
        for (const Team team : bothTeams) {
            for (const Figure figure : allFigures()) {
                const double value = actual.of(swapped ? opponentOf(team) : team).value(figure);
                const double wanted = expected.of(team).value(figure);
                QVERIFY2(std::isnan(wanted) ? std::isnan(value) : std::abs(value - wanted) < 1e-6, figure->key);
            }
            for (const bool withBall : {true, false})
                QCOMPARE(tacticsOf(*match).mainFormation(swapped ? opponentOf(team) : team, withBall)->name,
                         tacticsOf(*measured_).mainFormation(team, withBall)->name);
        }
    }

    static PlayerTrack& outfielder(PeriodTracks& tracks) {
        return *std::ranges::find(tracks.players, home(7), &PlayerTrack::key);
    }

private slots:
    void initTestCase() {
        SimulationSettings settings{.seed = 5, .periods = 1};
        settings.noise = 0;
        truth_ = simulateMatch(settings);
        measured_ = measured(countMatch(truth_));
    }

    void phasesAreInOrderAndEveryFigureHasItsMoments() {
        const std::vector<PhaseSpan>& phases = measured_->measured->phases;
        for (std::size_t index = 0; index < phases.size(); ++index)
            QVERIFY(phases[index].span.duration() > 0 &&
                    (index == 0 || phases[index - 1].span.end <= phases[index].span.begin));
        std::set<EventId> ids;
        for (const Event& moment : measured_->moments)
            QVERIFY(moment.id < 0 && ids.insert(moment.id).second &&
                    moment.endTime.value_or(moment.at.time) >= moment.at.time);
        QCOMPARE(measured(measured_), measured_);

        const MatchFacts facts(measured_);
        const Filter all;
        const Tally home = MatchFigures(facts).of(Team::Home);
        const EventsBehind behind(facts, all, Team::Home);
        for (const Figure figure : matchFigures()) {
            if (figure->group < FigureGroup::Running)
                continue;
            QVERIFY2(home.value(figure) >= 0, figure->key);
            QVERIFY2(home.value(figure) == 0 || !behind(figure).empty(), figure->key);
        }
        VERIFY_NEAR(figureOf(measured_, Team::Home, "time_in_control") +
                        figureOf(measured_, Team::Away, "time_in_control") +
                        figureOf(measured_, Team::Home, "time_in_contest"),
                    1, 1e-9);
    }

    void turningThePitchChangesNothing() {
        verifySameFigures(measuredWith([](Match& match, PeriodTracks& tracks) {
                              const auto turn = [](Track& track) {
                                  for (std::vector<float>* column : {&track.x, &track.y})
                                      std::ranges::transform(*column, column->begin(), std::negate());
                              };
                              turn(tracks.ball);
                              std::ranges::for_each(tracks.players, turn);
                              for (Event& event : match.events) {
                                  event.place = event.place * -1;
                                  event.endPlace = event.endPlace * -1;
                              }
                              match.periods[0].homeAttacksRight = !match.periods[0].homeAttacksRight;
                          }),
                          false);
    }

    void swappingTheTeamsChangesNothing() {
        verifySameFigures(measuredWith([](Match& match, PeriodTracks& tracks) {
                              for (PlayerTrack& track : tracks.players)
                                  track.key.team = opponentOf(track.key.team);
                              for (Player& player : match.roster)
                                  player.key.team = opponentOf(player.key.team);
                              for (Event& event : match.events)
                                  event.team = opponentOf(event.team);
                              match.periods[0].homeAttacksRight = !match.periods[0].homeAttacksRight;
                          }),
                          true);
    }

    void fiveFramesASecondGiveTheSameCounts() { verifyCountsNear(observed({.rate = 5, .noise = 0})); }

    void opticalNoiseGivesTheSameCounts() { verifyCountsNear(observed({.noise = 1})); }

    void broadcastGapsGiveUnknownFiguresAndNotWrongOnes() {
        const CountedPtr match = observed({.broadcast = true});
        for (const char* key : {"team_length", "line_height_without_ball", "line_breaks", "runs_in_behind",
                                "phase_low_block", "distance", "accelerations"})
            QVERIFY2(std::isnan(figureOf(match, Team::Home, key)), key);
        QVERIFY(tacticsOf(*match).formations.empty());
        for (const char* key : {"pressures", "final_third_entries", "phase_build_up"})
            VERIFY_NEAR(figureOf(match, Team::Home, key) / figureOf(measured_, Team::Home, key), 1, 0.1);
    }

    void aRedCardLeavesNineOutfieldPlayers() {
        const CountedPtr match = measuredWith([](Match&, PeriodTracks& tracks) {
            outfielder(tracks).x.resize(tracks.frameCount() / 3);
            outfielder(tracks).y.resize(tracks.frameCount() / 3);
        });
        std::vector<std::size_t> sizes;
        for (const Formation& formation : tacticsOf(*match).formations)
            if (formation.team == Team::Home && !formation.withBall)
                sizes.push_back(formation.places.size());
        QCOMPARE(sizes.front(), 10U);
        QCOMPARE(sizes.back(), 9U);
        VERIFY_NEAR(figureOf(match, Team::Home, "line_height"), figureOf(measured_, Team::Home, "line_height"), 1);
        QVERIFY(figureOf(match, Team::Away, "line_breaks") > 0);
        QVERIFY(figureOf(match, Team::Home, "distance") > 0);
    }

    void aSubstituteTakesOverAPlace() {
        const CountedPtr match = measuredWith([](Match& changed, PeriodTracks& tracks) {
            const std::size_t frame = tracks.frameCount() / 5;
            PlayerTrack& off = outfielder(tracks);
            const auto from = std::ptrdiff_t(frame - off.first);
            const PlayerTrack on{{frame, {off.x.begin() + from, off.x.end()}, {off.y.begin() + from, off.y.end()}},
                                 home(40)};
            off.x.resize(std::size_t(from));
            off.y.resize(std::size_t(from));
            tracks.players.push_back(on);
            for (Event& event : changed.events)
                for (QString* number : {&event.player, &event.receiver})
                    if (event.team == Team::Home && *number == "7" && event.at.time >= tracks.times[frame])
                        *number = "40";
            changed.coverContent();
        });
        verifyCountsNear(match);
        const std::vector<FormationPlace>& places = tacticsOf(*match).mainFormation(Team::Home, false)->places;
        QCOMPARE(std::ranges::count(places, home(40), &FormationPlace::player), 1);
    }

    void unidentifiedPlayersStillCountForTheirTeam() {
        const CountedPtr match = measuredWith([](Match& changed, PeriodTracks& tracks) {
            for (PlayerTrack& track : tracks.players)
                track.key.number.clear();
            for (Event& event : changed.events)
                event.player = event.receiver = QString();
            changed.roster.clear();
        });
        // Load, carries and the options at a pass are a named player's.
        verifyCountsNear(match, [](const QString& code) {
            const std::optional<MomentKind> kind = kindOf({.source = Source::Measured, .code = code});
            return code == "Carry" || (kind && (isOfLoad(*kind) || *kind == MomentKind::BetterOption));
        });
        QCOMPARE(tacticsOf(*match).mainFormation(Team::Home, false)->name,
                 tacticsOf(*measured_).mainFormation(Team::Home, false)->name);
    }
};

RONDO_TEST(SteadinessTest)
#include "steadiness_test.moc"
