#include "detect/classic/frames.h"

#include <numbers>

namespace rondo::classic {
namespace {

constexpr double paperRate = 10;
/// Seconds by which a label may miss its touch.
constexpr double labelSlack = 0.25;

FrameClass frameClassOf(EventType type) {
    switch (type) {
    case EventType::Pass: return FrameClass::Pass;
    case EventType::Reception:
    case EventType::Recovery:
    case EventType::Save: return FrameClass::Reception;
    case EventType::Shot: return FrameClass::Shot;
    case EventType::Clearance: return FrameClass::Clearance;
    default: return FrameClass::NoEvent;
    }
}

/// The sample near `time` where the ball's movement changes most.
std::optional<std::size_t> sampleOfTouch(const BallSamples& samples, const std::vector<FeatureRow>& rows, Micros time) {
    const double centre = toSeconds(time - samples.start) * samples.rate;
    const double reach = std::max(0.5, labelSlack * samples.rate);
    std::optional<std::size_t> best;
    for (auto i = std::size_t(std::max(0.0, std::ceil(centre - reach))); i < rows.size() && double(i) <= centre + reach;
         ++i) {
        if (!std::isnan(rows[i][Velocity]) &&
            (!best || impulseOf(rows[i], samples.rate) > impulseOf(rows[*best], samples.rate)))
            best = i;
    }
    return best;
}

void addPeriod(Frames& frames, const PeriodTracks& tracks, const GoldMatch& match, double rate) {
    const BallSamples samples = sampleBall(tracks, match.match->pitch, rate);
    const std::vector<FeatureRow> rows = ballFeatures(samples, match.match->pitch);
    std::vector<FrameClass> classes(rows.size(), FrameClass::NoEvent);
    std::vector<bool> isUnclear(rows.size());
    for (const Event& event : match.gold.events) {
        const auto sample =
            event.at.period == tracks.period ? sampleOfTouch(samples, rows, event.at.time) : std::nullopt;
        if (!sample)
            continue;
        const FrameClass frameClass = frameClassOf(event.type);
        FrameClass& held = classes[*sample];
        if (event.type == EventType::Unclear || event.type == EventType::Touch)
            isUnclear[*sample] = true;
        else if (held == FrameClass::NoEvent || (held == FrameClass::Reception && frameClass != FrameClass::NoEvent))
            held = frameClass;
    }
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (!std::isnan(rows[i][Velocity]) && !isUnclear[i] &&
            match.gold.stretches.contains({tracks.period, samples.timeOf(i)}))
            frames.add(rows[i], classes[i]);
}

} // namespace

void Frames::add(const FeatureRow& row, FrameClass frameClass) {
    rows.push_back(row);
    classes.push_back(frameClass);
}

std::array<std::size_t, frameClassCount> Frames::classSizes() const {
    std::array<std::size_t, frameClassCount> sizes{};
    for (const FrameClass frameClass : classes)
        ++sizes[std::size_t(frameClass)];
    return sizes;
}

double samplingRate(const std::vector<GoldMatch>& matches) {
    double fastest = 0;
    for (const GoldMatch& match : matches)
        for (const PeriodTracks& tracks : match.match->tracking->periods)
            fastest = std::max(fastest, tracks.rate);
    return std::min(fastest, paperRate);
}

Frames labelledFrames(const std::vector<GoldMatch>& matches, double rate) {
    Frames frames;
    for (const GoldMatch& match : matches)
        for (const PeriodTracks& tracks : match.match->tracking->periods)
            addPeriod(frames, tracks, match, rate);
    return frames;
}

double impulseOf(const FeatureRow& row, double rate) {
    const double after = row[Velocity];
    const double before = after - row[Acceleration] / rate;
    const double cosine = std::cos(row[DirectionChange] * std::numbers::pi / 180);
    return std::sqrt(std::max(0.0, after * after + before * before - 2 * after * before * cosine));
}

} // namespace rondo::classic
