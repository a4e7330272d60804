#include "media/camera/kits.h"

namespace rondo {
namespace {

/// In the units of shirtDistance().
constexpr double sameKitReach = 0.25;

/// About 1 between black and white, or red and blue. Brightness counts less, as shade and distance change it.
double shirtDistance(const QColor& a, const QColor& b) {
    const auto features = [](const QColor& colour) {
        const double sum = colour.redF() + colour.greenF() + colour.blueF() + 0.3;
        return std::array{2 * (colour.redF() - colour.greenF()) / sum, 1.5 * (colour.blueF() - colour.greenF()) / sum,
                          0.3 * sum};
    };
    const auto [x, y, z] = features(a);
    const auto [u, v, w] = features(b);
    return std::hypot(x - u, y - v, z - w);
}

/// The kit of `team` by the colours that the teams have been given; nothing where those do not tell.
std::optional<int> kitByColour(const std::vector<SeenPerson>& people, Team team, const MatchSetup& match) {
    if (team == Team::None || !match.teams[0].colour || !match.teams[1].colour)
        return std::nullopt;
    const QColor own(*match.teams[std::size_t(team)].colour);
    const QColor other(*match.teams[std::size_t(opponentOf(team))].colour);
    double likerKit0 = 0;
    for (const SeenPerson& person : people)
        if (person.kit >= 0)
            likerKit0 +=
                (person.kit == 0 ? 1 : -1) * (shirtDistance(person.shirt, other) - shirtDistance(person.shirt, own));
    if (std::abs(likerKit0) <= sameKitReach / 2 * double(people.size()))
        return std::nullopt;
    return likerKit0 > 0 ? 0 : 1;
}

const SeenPerson* nearestTo(Point place, const std::vector<SeenPerson>& people, const auto& isWanted) {
    const SeenPerson* nearest = nullptr;
    for (const SeenPerson& person : people)
        if (isWanted(person) && (!nearest || distance(person.place, place) < distance(nearest->place, place)))
            nearest = &person;
    return nearest;
}

} // namespace

void sortIntoKits(std::vector<SeenPerson>& people) {
    // With more than this many, the picture is of a crowd. The first were the clearest.
    constexpr std::size_t mostTried = 40;
    const std::size_t tried = std::min(people.size(), mostTried);
    std::array<QColor, 2> kits;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t first = 0; first < tried; ++first) {
        for (std::size_t second = first; second < tried; ++second) {
            double misfit = 0;
            for (const SeenPerson& person : people)
                misfit += std::min({shirtDistance(person.shirt, people[first].shirt),
                                    shirtDistance(person.shirt, people[second].shirt), sameKitReach});
            if (misfit < least) {
                least = misfit;
                kits = {people[first].shirt, people[second].shirt};
            }
        }
    }
    for (SeenPerson& person : people) {
        const std::array distances{shirtDistance(person.shirt, kits[0]), shirtDistance(person.shirt, kits[1])};
        person.kit = std::ranges::min(distances) > sameKitReach ? -1 : int(distances[1] < distances[0]);
    }
}

ShotPeople peopleAtShot(const std::vector<SeenPerson>& people, const Event& shot, const MatchSetup& match) {
    constexpr double keepersReach = 20; // metres from the goal
    const Point goal = match.pitch.goal(match.attackSign(shot.team, shot.at.period));
    const std::optional<int> byColour = kitByColour(people, shot.team, match);
    const SeenPerson* shooter =
        nearestTo(shot.place.known() ? shot.place : goal, people, [&](const SeenPerson& person) {
            return person.kit >= 0 && person.kit == byColour.value_or(person.kit);
        });
    const SeenPerson* keeper = nearestTo(goal, people, [&](const SeenPerson& person) {
        return person.kit < 0 && distance(person.place, goal) <= keepersReach;
    });
    ShotPeople result;
    if (shooter)
        result.shooter = shooter->place;
    for (const SeenPerson& person : people)
        if (&person != shooter && (person.kit >= 0 || &person == keeper))
            result.others.push_back({person.place, shooter && person.kit == shooter->kit, &person == keeper});
    return result;
}

} // namespace rondo
