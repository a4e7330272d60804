#include "io/read/gps/bench.h"

#include <algorithm>
#include <span>
#include <utility>

namespace rondo {
namespace {

/// A fitted pitch can be this far off, so only a place so far inside the touchlines is surely on it.
constexpr double surelyInside = 4;           // metres
constexpr std::size_t shortestAbsence = 120; // seconds
constexpr std::size_t longestWalkOff = 20;   // seconds, from surely inside to the line

/// Seconds from the start of the period; half-open.
struct Absence {
    std::size_t begin = 0;
    std::size_t end = 0;
};

std::vector<Absence> absencesOf(const Vest& vest, Stretch span, const PitchFit& fit, const Pitch& pitch) {
    std::vector<Point> places;
    std::size_t cursor = 0;
    for (Micros time = span.begin; time <= span.end; time += oneSecond)
        places.push_back(fit.onPitch(vest.placeAt(time, cursor)));
    const auto isInside = [&](std::size_t second, double margin) {
        return std::abs(places[second].x) < pitch.length / 2 && std::abs(places[second].y) < pitch.width / 2 - margin;
    };
    std::vector<Absence> absences;
    for (std::size_t first = 0, last = 0; first < places.size(); first = last + 1) {
        for (last = first; last < places.size() && !isInside(last, surelyInside);)
            ++last;
        if (last - first < shortestAbsence)
            continue;
        Absence absence{first, last};
        while (first > 0 && absence.begin < first + longestWalkOff && isInside(absence.begin, 0))
            ++absence.begin;
        while (last < places.size() && absence.end + longestWalkOff > last && isInside(absence.end - 1, 0))
            --absence.end;
        absences.push_back(absence);
    }
    return absences;
}

/// Whether a match goes on for most of `absence`, which tells a bench from a training session or a break.
bool teamPlaysDuring(Absence absence, const std::vector<int>& playing) {
    const auto seconds = std::span(playing).subspan(absence.begin, absence.end - absence.begin);
    return 2 * std::ranges::count_if(seconds, [](int count) { return count >= 7 && count <= 11; }) >
           std::ssize(seconds);
}

/// Returns whether any of those places was known.
bool forgetPlaces(Vest& vest, Micros begin, Micros end) {
    bool wasKnown = false;
    for (auto fix = std::ranges::lower_bound(vest.fixes, begin, {}, &Fix::time);
         fix != vest.fixes.end() && fix->time < end; ++fix)
        wasKnown |= std::exchange(fix->place, {}).known();
    return wasKnown;
}

} // namespace

std::vector<const Vest*> leaveOutBench(Vests& vests, Stretch span, const PitchFit& fit, const Pitch& pitch) {
    const auto timeOf = [&](std::size_t second) { return span.begin + Micros(second) * oneSecond; };
    std::vector<const Vest*> benched;
    for (const auto side : {ColumnMapping::Side::Home, ColumnMapping::Side::Away}) {
        std::vector<std::pair<Vest*, std::vector<Absence>>> team;
        for (Vest& vest : vests)
            if (vest.side == side && vest.period == span.period)
                team.emplace_back(&vest, absencesOf(vest, span, fit, pitch));
        std::vector<int> playing(std::size_t(span.duration() / oneSecond) + 1, int(team.size()));
        for (const auto& [vest, absences] : team)
            for (const Absence absence : absences)
                for (std::size_t second = absence.begin; second < absence.end; ++second)
                    --playing[second];
        for (const auto& [vest, absences] : team) {
            bool wasOnBench = false;
            for (const Absence absence : absences)
                if (teamPlaysDuring(absence, playing))
                    wasOnBench |= forgetPlaces(*vest, timeOf(absence.begin), timeOf(absence.end));
            if (wasOnBench)
                benched.push_back(vest);
        }
    }
    return benched;
}

} // namespace rondo
