#include "tests/support/sample_match.h"
#include "match/identity.h"

namespace rondo::test {
namespace {

/// Ten seconds at 10 Hz. Home 7 runs right and away 9 up; an official appears late; the ball is lost for a frame.
PeriodTracks samplePeriod(int number) {
    PeriodTracks period{.period = number, .rate = 10};
    period.players.resize(3);
    period.players[0].key = {Team::Home, "7"};
    period.players[1].key = {Team::Away, "9"};
    for (std::size_t frame = 0; frame < 100; ++frame) {
        const double along = double(frame) / 4;
        period.times.push_back(Micros(frame) * oneSecond / 10);
        period.ball.set(frame, frame == 50 ? Point() : Point{along, 1});
        period.ball.z.push_back(float(frame % 3));
        period.ball.status.push_back(frame < 90 ? BallStatus::Alive : BallStatus::Dead);
        period.players[0].set(frame, {along, 0});
        period.players[1].set(frame, {-10, along});
        if (frame >= 60)
            period.players[2].set(frame, {5, 5});
    }
    return period;
}

std::vector<Event> sampleEvents() {
    const Event pass{.at = {1, oneSecond},
                     .type = EventType::Pass,
                     .team = Team::Home,
                     .player = "7",
                     .source = Source::Detected,
                     .place = {2.5, 1},
                     .endTime = 2 * oneSecond,
                     .endPlace = {5, 1},
                     .receiver = "8",
                     .outcome = Outcome::Complete,
                     .setPiece = SetPiece::FreeKick,
                     .cross = true,
                     .confidence = 0.75,
                     .review = Review::Accepted};
    const Event shot{
        .at = {2, 3 * oneSecond},
        .type = EventType::Shot,
        .team = Team::Away,
        .player = "9",
        .source = Source::Provider,
        .outcome = Outcome::Goal,
        .providerId = "e-2",
        .originalTime = -oneSecond,
        .shot = ShotDetails{
            "Head", "Volley", "From Corner", "Striker", true, false, true, false, {{{50, 1}, true, true}}, 0.25}};
    const Event press{.at = {2, 4 * oneSecond},
                      .endTime = 6 * oneSecond,
                      .code = "=1+1",
                      .labels = {{"Zone", "07"}, {"Zone", "Left"}},
                      .note = "'); DROP TABLE events; --\n二"};
    return {pass, shot, press};
}

bool sameColumn(const std::vector<float>& a, const std::vector<float>& b) {
    return std::ranges::equal(a, b, [](float x, float y) { return x == y || (std::isnan(x) && std::isnan(y)); });
}

bool samePeriod(const PeriodTracks& a, const PeriodTracks& b) {
    const auto samePlaces = [&](const Track& first, const Track& second) {
        for (std::size_t frame = 0; frame < a.frameCount(); ++frame)
            if (first.at(frame) != second.at(frame))
                return false;
        return true;
    };
    const auto samePlayer = [&](const PlayerTrack& first, const PlayerTrack& second) {
        return first.key == second.key && samePlaces(first, second);
    };
    return a.period == b.period && a.rate == b.rate && a.times == b.times && samePlaces(a.ball, b.ball) &&
           sameColumn(a.ball.z, b.ball.z) && a.ball.status == b.ball.status &&
           std::ranges::equal(a.players, b.players, samePlayer);
}

} // namespace

Match sampleMatch() {
    Match match;
    match.title = "Sample";
    match.competition = "Cup";
    match.date = "2026-05-01";
    match.providerId = "m-1";
    match.formats = QStringList{"Test"};
    match.credits = QStringList{"Made for tests"};
    match.simulated = true;
    match.pitch = {100.5, 64};
    match.teams = {TeamInfo{"Reds & Co", 0xcc0000, "t-1"}, TeamInfo{"Blacks", 0x000000, "t-2"}};
    match.roster = {{{Team::Home, "7"}, "<b>Ø'Neil</b>", "Goalkeeper", "p-7", true}};
    match.warnings = {{"Somewhere", Moment{2, 5}}, {"Everywhere", std::nullopt}};
    match.codes = {{{.type = EventType::Shot, .outcome = Outcome::Goal, .key = "G"},
                    {.name = "=1+1", .key = "Shift+Q", .colour = 0x00ff00, .lead = 0, .lag = oneSecond, .span = true}},
                   {{"Zone", {{"Left", "L"}}}}};
    match.labelled.add({1, 0, 5 * oneSecond});
    match.labelledTypes = {EventType::Pass};
    match.excluded.add({2, oneSecond, 2 * oneSecond});
    match.videos = {{"/videos/match.mp4", 1, 60 * oneSecond, {{{{1, 0}, 7 * oneSecond}}}}};

    match.tracking = std::make_shared<Tracking>(Tracking{{samplePeriod(1), samplePeriod(2)}});
    match.events = sampleEvents();
    match.orderEvents();
    match.coverContent();
    assignIds(match);
    return match;
}

bool sameMatch(const Match& a, const Match& b) {
    const bool sameTracks = a.tracking && b.tracking
                                ? std::ranges::equal(a.tracking->periods, b.tracking->periods, samePeriod)
                                : a.tracking == b.tracking;
    return sameTracks && a.events == b.events && static_cast<const MatchSetup&>(a) == static_cast<const MatchSetup&>(b);
}

} // namespace rondo::test
