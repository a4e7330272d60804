#include "io/read/gps/vest_format.h"

#include "base/statistics.h"
#include "base/tr.h"
#include "io/read/gps/bench.h"
#include "io/read/gps/pitch_fit.h"
#include "io/read/gps/vest_movement.h"
#include "io/read/gps/vest_table.h"
#include "io/read/tracking/tracking_builder.h"
#include "io/text/values.h"

namespace rondo {
namespace {

/// A place farther than this from the middle of the movement is a receiver's error, or the way to the ground.
constexpr double farthestFix = 500; // metres

GeoPoint middleOfFixes(const Vests& vests) {
    std::vector<GeoPoint> places;
    for (const Vest& vest : vests)
        for (const Fix& fix : vest.fixes)
            if (fix.place.known())
                places.push_back({fix.place.y, fix.place.x});
    if (places.empty())
        throw BadRecord(Tr::tr("no row has a latitude and a longitude in degrees"));
    return {median(places, [](GeoPoint a, GeoPoint b) { return a.latitude < b.latitude; }).latitude,
            median(places, [](GeoPoint a, GeoPoint b) { return a.longitude < b.longitude; }).longitude};
}

/// Turns degrees into metres, leaves one fix for each time, in order, and measures the step.
void layOnGround(Vest& vest, const GroundPlane& ground, Reading& reading) {
    constexpr double farthestInOneTick = 15; // metres: a sprint of a second, for clocks without fractions
    std::ranges::stable_sort(vest.fixes, {}, &Fix::time);
    std::vector<Fix> kept;
    std::vector<Micros> steps;
    std::size_t conflicts = 0;
    std::size_t lost = 0;
    for (const Fix& fix : vest.fixes) {
        Point place = ground.metresOf({fix.place.y, fix.place.x});
        place = place.length() <= farthestFix ? place : Point{};
        lost += !place.known();
        if (!kept.empty() && fix.time == kept.back().time) {
            conflicts += distance(place, kept.back().place) > farthestInOneTick;
            kept.back().place = kept.back().place.known() ? kept.back().place : place;
            continue;
        }
        if (!kept.empty())
            steps.push_back(fix.time - kept.back().time);
        kept.push_back({fix.time, place});
    }
    const QString who = vest.name.isEmpty() ? vest.number : vest.name;
    if (conflicts > vest.fixes.size() / 10)
        throw BadRecord(Tr::tr("%1 is in two places at once in many rows: this is more than one player, match or "
                               "period, or the times were rounded")
                            .arg(who));
    if (lost > 0)
        reading.warn(Tr::tr("%1 has no GPS fix at the ground in %n row(s), which count as missing.", nullptr, int(lost))
                         .arg(who));
    vest.fixes = std::move(kept);
    vest.step = steps.empty() ? oneSecond : std::min(median(steps, std::greater()), 5 * oneSecond);
}

/// From the first fix to the last, by period.
std::map<int, Stretch> spansOfVests(const Vests& vests) {
    std::map<int, Stretch> spans;
    for (const Vest& vest : vests) {
        const Stretch own{vest.period, vest.fixes.front().time, vest.fixes.back().time};
        Stretch& span = spans.try_emplace(vest.period, own).first->second;
        span = {vest.period, std::min(span.begin, own.begin), std::max(span.end, own.end)};
    }
    return spans;
}

/// Gives each vest a period. Returns whether the halves were cut from one recording.
bool settlePeriods(Vests& vests, Reading& reading) {
    const std::map<int, Stretch> spans = spansOfVests(vests);
    const bool statesNone = spans.size() == 1 && spans.contains(0);
    if (!statesNone && spans.contains(0))
        throw BadRecord(Tr::tr("some of these files say which half they are of, and others do not"));
    if (!statesNone)
        return false;
    const Stretch whole = spans.at(0);
    const std::vector<Stretch> halves = findHalves(vests, whole);
    if (halves.empty()) {
        for (Vest& vest : vests)
            vest.period = 1;
        if (whole.duration() > oneSecond * 60 * 60)
            reading.warn(Tr::tr("The files name no periods, and the movement shows no two halves. All counts as one "
                                "period, with no change of ends."));
        return false;
    }
    for (Vest& vest : std::exchange(vests, {})) {
        const std::vector<Fix> fixes = std::exchange(vest.fixes, {});
        for (const Stretch& half : halves) {
            const auto from = [&](Micros time) { return std::ranges::lower_bound(fixes, time, {}, &Fix::time); };
            vest.period = half.period;
            vest.fixes.assign(from(half.begin), from(half.end));
            if (!vest.fixes.empty())
                vests.push_back(vest);
        }
    }
    const auto clock = [&](Micros time) { return formatDuration(time - whole.begin); };
    reading.warn(Tr::tr("The files name no periods. By the movement, the halves run from %1 to %2 and from %3 to %4 of "
                        "the recording; the rest is left out.")
                     .arg(clock(halves[0].begin), clock(halves[0].end), clock(halves[1].begin),
                          clock(std::min(halves[1].end, whole.end))));
    return true;
}

PitchFit fitPitchOfVests(const Vests& vests, const GroundPlane& ground, const std::optional<PitchCorners>& corners,
                         Reading& reading) {
    if (corners) {
        if (const double away = ground.metresOf(corners->front()).length(); away > farthestFix)
            throw BadRecord(
                Tr::tr("the corners lie %1 km from the players; give each one's latitude before its longitude")
                    .arg(away / 1000, 0, 'f', 1));
        return fitToCorners(*corners, ground);
    }
    const std::vector<Point> places = placesOfPlay(vests);
    if (places.empty())
        throw BadRecord(Tr::tr("no row has a latitude and a longitude in degrees"));
    // It comes first, as the preview of a mapping shows only one warning.
    std::vector<Warning>& warnings = reading.match.warnings;
    warnings.insert(
        warnings.begin(),
        Warning{Tr::tr("The pitch was fitted to the players' movement, so places on it are an estimate; distances and "
                       "speeds are not. To place it exactly, give its corners in a mapping or with --corners.")});
    return fitToPlaces(places);
}

/// Adds the frames of one period, whose clock reads 0 at `zero`.
void addVestFrames(const Vests& vests, Stretch span, Micros zero, Micros step, const PitchFit& fit, Reading& reading) {
    struct Source {
        const Vest* vest;
        FrameBatch::Person person;
        std::size_t cursor = 0;
    };
    FrameBatch batch;
    std::vector<Source> sources;
    for (const Vest& vest : vests) {
        if (vest.period != span.period)
            continue;
        const PlayerKey key{vest.side <= ColumnMapping::Side::Away ? Team(vest.side) : Team::None, vest.number};
        sources.push_back({&vest, batch.person({}, std::to_string(sources.size()), [&] { return key; })});
        reading.addPlayer({key, vest.name});
    }
    constexpr std::size_t framesInBatch = 4096;
    for (Micros time = span.begin; time <= span.end; time += step) {
        batch.addFrame({span.period, time - zero});
        for (Source& source : sources) {
            const Point place = fit.onPitch(source.vest->placeAt(time, source.cursor));
            if (source.vest->side == ColumnMapping::Side::Ball)
                batch.setBall(place.x, place.y);
            else
                batch.add(source.person, place.x, place.y);
        }
        if (batch.frames.back().firstSample == batch.samples.size() && std::isnan(batch.frames.back().x))
            batch.frames.pop_back();
        if (batch.frames.size() == framesInBatch || time + step > span.end) {
            reading.progress.checkpoint();
            reading.tracks().add(batch);
            batch.frames.clear();
            batch.samples.clear();
        }
    }
}

} // namespace

void readVests(const InputFiles& files, const ColumnMapping* mapping, Reading& reading) {
    auto [vests, hasWallClock] = readVestTables(files, mapping, reading);
    std::erase_if(vests, [](const Vest& vest) { return vest.side == ColumnMapping::Side::Ignored; });
    const GroundPlane ground(middleOfFixes(vests));
    for (Vest& vest : vests)
        layOnGround(vest, ground, reading);
    const bool wasCut = settlePeriods(vests, reading);
    const PitchFit fit = fitPitchOfVests(
        vests, ground, reading.options.corners || !mapping ? reading.options.corners : mapping->corners, reading);
    reading.match.pitch = fit.size.value_or(reading.match.pitch);
    reading.unitIsCertain = true;
    const Micros step = std::max(oneSecond / 25, std::ranges::min_element(vests, {}, &Vest::step)->step);
    reading.frameRate = 1 / toSeconds(step);
    QStringList benched;
    for (const auto& [period, span] : spansOfVests(vests)) {
        // No period's own clock starts this late, so such seconds count from midnight.
        const bool startsLate = span.begin > oneSecond * 3 * 3600;
        const bool restarts = hasWallClock || wasCut || startsLate || (mapping && mapping->startAtZero);
        for (const Vest* vest : leaveOutBench(vests, span, fit, reading.match.pitch))
            benched << (vest->name.isEmpty() ? vest->number : vest->name);
        addVestFrames(vests, span, restarts ? span.begin : 0, step, fit, reading);
    }
    benched.removeDuplicates();
    if (!benched.isEmpty())
        reading.warn(Tr::tr("Time on the bench or beside the pitch is left out for: %1.").arg(benched.join(", ")));
}

Format vestFormat() {
    return {.name = "GPS vests",
            .recognises = [](const InputFile& file) { return vestMappingOf(file).has_value(); },
            .read = [](const InputFiles& files, Reading& reading) { readVests(files, nullptr, reading); },
            .mostFiles = limits::vests,
            .hasFilePerPlayer = true};
}

} // namespace rondo
