#include "ui/window/demo.h"

#include "analysis/measure.h"
#include "analysis/tactics/moments.h"
#include "base/tr.h"
#include "match/identity.h"
#include "simulate/simulate.h"

#include <QDate>

namespace rondo {
namespace {

struct DemoFixture {
    std::size_t home = 0;
    std::size_t away = 0;
    int weeksAgo = 0;
};

/// Each team meets each other once. The first is the match that opens.
constexpr std::array<DemoFixture, 6> demoFixtures{{{0, 1, 0}, {2, 3, 0}, {2, 0, 1}, {1, 3, 1}, {3, 0, 2}, {1, 2, 2}}};

Match playFixture(std::size_t index, const Progress& progress) {
    SimulationSettings settings = demoSettings();
    settings.seed += 1000 * index; // far from the seeds that people try with `rondo-cli demo`
    Match match = simulateMatch(settings, progress);
    const std::array teams{Tr::tr("North"), Tr::tr("South"), Tr::tr("East"), Tr::tr("West")};
    const DemoFixture& fixture = demoFixtures[index];
    match.teams[0].name = teams[fixture.home];
    match.teams[1].name = teams[fixture.away];
    match.date = QDate::currentDate().addDays(qint64(-7) * fixture.weeksAgo).toString(Qt::ISODate);
    assignIds(match);
    return match;
}

/// The one that happened furthest up the pitch, where the camera shows the most. Null where there is none.
const Event* mostAdvanced(const Match& match, const EventList& events) {
    const auto advance = [&](const Event* event) {
        return event->place.known() ? event->place.x * match.attackSign(event->team, event->at.period) : -1e9;
    };
    const auto found = std::ranges::max_element(events, {}, advance);
    return found == events.end() ? nullptr : *found;
}

Playlist tourOf(const CountedMatch& match, bool withLeague) {
    Playlist tour{.name = Tr::tr("Tour")};
    const auto add = [&](const EventList& events, const Layers& layers, const QString& note) {
        if (const Event* event = mostAdvanced(match, events)) {
            Clip& clip = tour.clips.emplace_back(clipsOf(match, {event}, 3 * oneSecond, 2 * oneSecond).front());
            clip.layers = layers;
            clip.note = note;
        }
    };
    add(momentsOf(match, MomentKind::LineBreak), {Layer::UnitLines},
        Tr::tr("Rondo finds such moments in the tracking. The lines join each team's defence, midfield and attack."));
    add(momentsOf(match, MomentKind::ForcedTurnover), {Layer::PitchControl},
        Tr::tr("The colours show which team would reach the ball first at each place."));
    add(momentsOf(match, MomentKind::RunInBehind), {Layer::OffsideLine, Layer::Runs},
        Tr::tr("A run against the offside line."));
    add(momentsOf(match, MomentKind::BetterOption), {Layer::PassingLanes},
        Tr::tr("The passes that were open to the player on the ball."));
    add(Filter{.types = {EventType::Shot}, .outcomes = {Outcome::Goal}}.apply(match), {Layer::Trails, Layer::Numbers},
        Tr::tr("Any event, and any number on Analysis, plays like this."));
    const QString next = Tr::tr("Analysis says what stood out, and Report makes a PDF of it.");
    tour.clips.push_back({.title = Tr::tr("Now look around"),
                          .note = withLeague ? next + ' ' + Tr::tr("The library holds a small league.") : next,
                          .slide = 5 * oneSecond});
    return tour;
}

} // namespace

Demo makeDemo(bool withLeague, const Progress& progress) {
    Demo demo;
    const std::size_t count = withLeague ? demoFixtures.size() : 1;
    const auto part = [&](std::size_t index) {
        return progress.part(double(index) / double(count), double(index + 1) / double(count));
    };
    for (std::size_t index = 1; index < count; ++index) {
        const Match match = playFixture(index, part(index - 1));
        const QStringList earlier = unnamedProjectsOf(match.id);
        // Where nothing can be stored, the match that opens says why.
        if (const QString path = earlier.isEmpty() ? storeUnnamed(match, progress.silent()).path : earlier.front();
            !path.isEmpty())
            demo.league.push_back({match.displayTitle(), {path}});
    }
    Match match = playFixture(0, part(count - 1));
    demo.tour = tourOf(*measured(countMatch(match), progress.silent()), !demo.league.empty());
    demo.match = storeUnnamed(std::move(match), progress.silent());
    return demo;
}

} // namespace rondo
