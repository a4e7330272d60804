#include "simulate/simulate.h"

#include "base/error.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "simulate/game.h"

namespace rondo {
namespace {

void checkSettings(const SimulationSettings& settings) {
    const auto require = [](double value, double low, double high, const QString& message) {
        if (!(value >= low && value <= high))
            throw Error(message.arg(low).arg(high));
    };
    require(settings.periods, 1, 4, Tr::tr("A simulated match has %1 to %2 periods."));
    require(toSeconds(settings.periodLength), 1, 36000, Tr::tr("A simulated period lasts %1 to %2 seconds."));
    require(settings.lateStart, 0, toSeconds(settings.periodLength) - 1,
            Tr::tr("The recording must start after %1 to %2 seconds."));
    require(settings.rate, 1, 100, Tr::tr("The rate must be %1 to %2 frames a second."));
    require(settings.noise, 0, 10, Tr::tr("The noise must be %1 to %2."));
    require(settings.dropouts, 0, 0.5, Tr::tr("The share of dropouts must be %1 to %2."));
}

} // namespace

Match simulateMatch(const SimulationSettings& settings, const Progress& progress) {
    checkSettings(settings);
    Match match;
    match.simulated = true;
    match.title = Tr::tr("Simulated match");
    match.competition = match.title;
    match.teams[0].name = Tr::tr("Home");
    match.teams[1].name = Tr::tr("Away");
    for (int number = 1; number <= settings.periods; ++number) {
        match.periods.push_back({{number, 0, settings.periodLength}, number % 2 == 1});
        match.labelled.add(match.periods.back().span);
    }

    auto tracking = std::make_shared<Tracking>();
    tracking->periods.resize(match.periods.size());
    std::vector<std::vector<Event>> events(match.periods.size());
    parallelFor(match.periods.size(), [&](std::size_t index) {
        Random random(settings.seed * 8 + index);
        simulation::Game game(settings, match.periods[index], random);
        const PeriodTracks truth = game.play(index == 0 ? progress.part(0, 0.9) : progress.silent());
        tracking->periods[index] = observeTracks(truth, settings, random);
        events[index] = game.events();
    });
    match.tracking = std::move(tracking);
    for (const std::vector<Event>& ofPeriod : events)
        match.events.insert(match.events.end(), ofPeriod.begin(), ofPeriod.end());
    match.orderEvents();
    match.coverContent();
    for (Player& player : match.roster)
        player.goalkeeper = player.key.number == u"1";
    progress.report(1);
    return match;
}

SimulationSettings demoSettings(Micros length) {
    constexpr double liveliestMinutes = 12;
    constexpr double fullMinutes = 90;
    const double realism =
        std::clamp((toSeconds(length) / 60 - liveliestMinutes) / (fullMinutes - liveliestMinutes), 0.0, 1.0);
    SimulationSettings settings;
    settings.seed = 47;
    settings.periodLength = length / settings.periods;
    settings.stoppages = std::lerp(0.25, 1.0, realism);
    settings.attack = std::lerp(1.6, 1.0, realism);
    settings.noise = 0.6;
    return settings;
}

} // namespace rondo
