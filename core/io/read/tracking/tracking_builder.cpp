#include "io/read/tracking/tracking_builder.h"

#include "base/memory.h"
#include "base/statistics.h"
#include "base/tr.h"
#include "io/text/limits.h"
#include "io/text/values.h"

namespace rondo {
namespace {

constexpr auto absentCell = float(unknownValue);
constexpr std::size_t noTrack = SIZE_MAX;

/// Adds `count` cells at the end, and returns them to be filled.
std::span<float> lengthen(std::vector<float>& column, std::size_t count) {
    constexpr std::size_t halfAt25Hz = 80'000; // frames; reserved memory costs nothing until it is used
    constexpr std::size_t ahead = 8192;        // cells
    const std::size_t size = column.size() + count;
    if (size > 1024)
        column.reserve(halfAt25Hz);
    // Each column has its turn at another frame, or the other threads would wait for all of them at once.
    const std::size_t turn = qHash(column.data()) % ahead;
    if ((column.size() + turn) / ahead != (size + turn) / ahead && size <= column.capacity())
        prepareToFill(std::as_writable_bytes(
            std::span(column.data() + column.size(), std::min(count + ahead, column.capacity() - column.size()))));
    column.resize(size);
    return std::span(column).last(count);
}

void trimAbsence(Track& track) {
    const auto present = [](float value) { return !std::isnan(value); };
    const auto end = std::find_if(track.x.rbegin(), track.x.rend(), present).base() - track.x.begin();
    const auto begin = std::find_if(track.x.begin(), track.x.begin() + end, present) - track.x.begin();
    for (std::vector<float>* column : {&track.x, &track.y}) {
        column->resize(std::size_t(end));
        column->erase(column->begin(), column->begin() + begin);
    }
    track.first += std::size_t(begin);
}

template <class Value>
void reorder(std::vector<Value>& column, const std::vector<std::size_t>& order) {
    const std::vector<Value> before = column;
    for (std::size_t index = 0; index < column.size(); ++index)
        column[index] = before[order[index]];
}

void fillBallColumns(PeriodTracks& period) {
    BallTrack& ball = period.ball;
    for (std::vector<float>* column : {&ball.x, &ball.y, &ball.z})
        if (column != &ball.z || !column->empty())
            column->resize(period.frameCount(), absentCell);
    if (!ball.status.empty())
        ball.status.resize(period.frameCount());
}

/// The mean of the steps near the median one, so that neither gaps nor rounded times bend it.
double rateOf(const Tracking& tracking, std::optional<double> stated) {
    std::vector<Micros> steps;
    steps.reserve(std::transform_reduce(tracking.periods.begin(), tracking.periods.end(), std::size_t(0), std::plus(),
                                        std::mem_fn(&PeriodTracks::frameCount)));
    for (const PeriodTracks& period : tracking.periods)
        for (std::size_t frame = 1; frame < period.frameCount(); ++frame)
            steps.push_back(period.times[frame] - period.times[frame - 1]);
    if (steps.empty())
        return stated.value_or(25);
    // Of two steps in the middle the shorter is taken, since the longer may be a gap.
    const Micros usual = median(steps, std::greater());
    std::erase_if(steps, [&](Micros step) { return std::abs(step - usual) * 2 > usual; });
    const double measured = double(steps.size()) * 1e6 / double(std::accumulate(steps.begin(), steps.end(), Micros(0)));
    const bool thinnedOut = stated && steps.size() >= 50 && measured >= 1 && std::abs(measured / *stated - 1) > 0.1;
    return stated && !thinnedOut ? *stated : measured;
}

} // namespace

std::size_t TrackingBuilder::Draft::frameOf(Micros time) {
    std::vector<Micros>& times = tracks.times;
    if (cursor + 1 < times.size() && times[cursor + 1] == time)
        return ++cursor;
    const auto sortedEnd = times.begin() + std::ptrdiff_t(sorted);
    if (late.empty() && (times.empty() || time > times.back()))
        cursor = sorted++;
    else if (const auto found = std::lower_bound(times.begin(), sortedEnd, time); found != sortedEnd && *found == time)
        cursor = std::size_t(found - times.begin());
    else
        cursor = late.try_emplace(time, times.size()).first->second;
    if (cursor == limits::framesInPeriod)
        throw BadRecord(Tr::tr("a period has more than the limit of %1 frames").arg(limits::framesInPeriod));
    if (cursor == times.size())
        times.push_back(time);
    return cursor;
}

void TrackingBuilder::cover(Track& track, std::size_t frame) {
    if (track.x.empty())
        track.first = frame;
    // Doubling at the front too keeps rows in falling order from taking quadratic time.
    const std::size_t before = frame < track.first ? std::min(track.first, track.first - frame + track.x.size()) : 0;
    const std::size_t after = frame >= track.endFrame() ? frame + 1 - track.endFrame() : 0;
    constexpr std::size_t freeGapCells = 16'000'000;
    gapCells_ += before + after - 1;
    if (gapCells_ > freeGapCells + 20 * samples_)
        throw BadRecord(Tr::tr("nearly every position has a time of its own; give all players the same frame times"));
    for (std::vector<float>* column : {&track.x, &track.y}) {
        column->insert(column->begin(), before, absentCell);
        std::ranges::fill(lengthen(*column, after), absentCell);
    }
    track.first -= before;
}

inline void TrackingBuilder::put(Track& track, std::size_t frame, float x, float y, Moment at) {
    if (frame == track.endFrame() && track.x.size() < track.x.capacity()) {
        track.x.push_back(x);
        track.y.push_back(y);
        return;
    }
    if (frame - track.first >= track.x.size())
        cover(track, frame);
    const std::size_t index = frame - track.first;
    if (std::isnan(track.x[index])) {
        track.x[index] = x;
        track.y[index] = y;
    } else if (std::abs(track.x[index] - x) + std::abs(track.y[index] - y) > 0.02F) {
        firstConflict_ = conflicts_++ == 0 ? at : std::min(firstConflict_, at);
    }
}

std::size_t TrackingBuilder::trackOf(Draft& draft, const PlayerKey& key) {
    const auto [entry, added] = draft.named.try_emplace(key, draft.tracks.players.size());
    if (added)
        draft.tracks.players.emplace_back().key = key;
    if (draft.named.size() > limits::people)
        throw BadRecord(Tr::tr("the files name more than the limit of %1 players").arg(limits::people));
    return entry->second;
}

/// The track that was nearest a frame ago, or else one that was empty then, so that no trail joins two people.
std::size_t TrackingBuilder::unidentifiedTrack(Draft& draft, Team team, std::size_t frame, Point place) {
    std::vector<std::size_t>& candidates = draft.unidentified[std::size_t(team)];
    const double step = frame == 0 ? 0 : std::abs(toSeconds(draft.tracks.times[frame] - draft.tracks.times[frame - 1]));
    double nearest = 1 + 10 * std::min(step, 1.0); // metres: noise and a sprint
    std::size_t continued = noTrack;
    std::size_t vacant = noTrack;
    for (const std::size_t index : candidates) {
        const Track& track = draft.tracks.players[index];
        if (track.at(frame).known())
            continue;
        const Point before = track.at(frame - 1);
        if (!before.known()) {
            vacant = std::min(vacant, index);
        } else if (distance(before, place) < nearest) {
            nearest = distance(before, place);
            continued = index;
        }
    }
    if (continued != noTrack || vacant != noTrack)
        return continued != noTrack ? continued : vacant;
    if (candidates.size() == 2 * limits::unidentified)
        throw BadRecord(Tr::tr("a frame has more than the limit of %1 unidentified players").arg(limits::unidentified));
    draft.tracks.players.emplace_back().key.team = team;
    return candidates.emplace_back(draft.tracks.players.size() - 1);
}

void TrackingBuilder::addBall(Draft& draft, std::size_t frame, const FrameBatch::Frame& ball) {
    BallTrack& track = draft.tracks.ball;
    const auto cell = [frame]<class Value>(std::vector<Value>& column, Value absent) -> Value& {
        if (column.size() == frame)
            column.push_back(absent);
        else if (column.size() < frame)
            column.resize(frame + 1, absent);
        return column[frame];
    };
    if (!std::isnan(ball.x)) {
        cell(track.x, absentCell);
        cell(track.y, absentCell);
        put(track, frame, ball.x, ball.y, ball.at);
        ++samples_;
    }
    if (!std::isnan(ball.z))
        cell(track.z, absentCell) = ball.z;
    if (ball.status != BallStatus::Unknown)
        cell(track.status, BallStatus::Unknown) = ball.status;
}

/// One person after the other, since filling fifty columns in turns is several times slower.
void TrackingBuilder::addRun(Draft& draft, const FrameBatch& batch, const Run& run,
                             std::vector<std::size_t>& trackByPerson) {
    const std::size_t count = run.frames.size();
    for (std::size_t column = 0; column < run.width; ++column) {
        const FrameBatch::Sample* samples = &batch.samples[run.frames.front().firstSample + column];
        std::size_t index = trackByPerson[samples->person];
        if (index == noTrack) {
            const PlayerKey& key = batch.people()[samples->person];
            if (key.number.isEmpty())
                index = unidentifiedTrack(draft, key.team, run.firstFrame, {samples->x, samples->y});
            else
                index = trackByPerson[samples->person] = trackOf(draft, key);
        }
        Track& track = draft.tracks.players[index];
        if (count < 8 || track.endFrame() != run.firstFrame) {
            for (std::size_t row = 0; row < count; ++row)
                put(track, run.firstFrame + row, samples[row * run.width].x, samples[row * run.width].y,
                    run.frames[row].at);
            continue;
        }
        const std::span x = lengthen(track.x, count);
        const std::span y = lengthen(track.y, count);
        for (std::size_t row = 0; row < count; ++row) {
            x[row] = samples[row * run.width].x;
            y[row] = samples[row * run.width].y;
        }
    }
}

void TrackingBuilder::add(const FrameBatch& batch) {
    using Sample = FrameBatch::Sample;
    samples_ += batch.samples.size();
    // An unidentified player's track depends on the frame before, so no run is longer than a frame beside one.
    const bool allAreNamed = std::ranges::none_of(batch.people(), &QString::isEmpty, &PlayerKey::number);
    Draft* draft = nullptr;
    std::vector<std::size_t> trackByPerson;
    Run run;
    for (const FrameBatch::Frame& source : batch.frames) {
        if (!draft || draft->tracks.period != source.at.period) {
            if (draft)
                addRun(*draft, batch, std::exchange(run, {}), trackByPerson);
            draft = &drafts_[source.at.period];
            draft->tracks.period = source.at.period;
            trackByPerson.assign(batch.people().size(), noTrack);
        }
        const std::size_t frame = draft->frameOf(source.at.time);
        if (!std::isnan(source.x) || source.status != BallStatus::Unknown)
            addBall(*draft, frame, source);
        const Sample* const begin = batch.samples.data() + source.firstSample;
        const Sample* const end =
            batch.samples.data() + (&source == &batch.frames.back() ? batch.samples.size() : (&source)[1].firstSample);
        if (allAreNamed && !run.frames.empty() && frame == run.firstFrame + run.frames.size() &&
            std::ranges::equal(begin - run.width, begin, begin, end, {}, &Sample::person, &Sample::person))
            run.frames = {run.frames.data(), run.frames.size() + 1};
        else
            addRun(*draft, batch, std::exchange(run, {{&source, 1}, frame, std::size_t(end - begin)}), trackByPerson);
    }
    if (draft)
        addRun(*draft, batch, run, trackByPerson);
}

std::vector<Stretch> TrackingBuilder::spans() const {
    std::vector<Stretch> found;
    for (const auto& [period, draft] : drafts_)
        found.push_back({period, std::ranges::min(draft.tracks.times), std::ranges::max(draft.tracks.times)});
    return found;
}

void TrackingBuilder::restartClock(Moment zero) {
    if (const auto found = drafts_.find(zero.period); found != drafts_.end())
        for (Micros& time : found->second.tracks.times)
            time -= zero.time;
    if (firstConflict_.period == zero.period)
        firstConflict_.time -= zero.time;
}

void TrackingBuilder::holdStatuses() {
    for (auto& [period, draft] : drafts_) {
        fillBallColumns(draft.tracks);
        std::vector<BallStatus>& status = draft.tracks.ball.status;
        for (std::size_t frame = 1; frame < status.size(); ++frame)
            if (status[frame] == BallStatus::Unknown)
                status[frame] = status[frame - 1];
    }
}

void TrackingBuilder::checkConflicts() const {
    if (conflicts_ > 50 && conflicts_ > samples_ / 5)
        throw BadRecord(Tr::tr("players are in two places at once in many frames: this is more than one match or "
                               "period, or the times were rounded"));
}

void TrackingBuilder::sortFrames(PeriodTracks& period) {
    std::vector<std::size_t> order(period.frameCount());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t frame) { return period.times[frame]; });
    reorder(period.times, order);
    for (std::vector<float>* column : {&period.ball.x, &period.ball.y, &period.ball.z})
        reorder(*column, order);
    reorder(period.ball.status, order);
    std::vector<std::size_t> rank(order.size());
    for (std::size_t frame = 0; frame < order.size(); ++frame)
        rank[order[frame]] = frame;
    gapCells_ = 0;
    for (Track& track : period.players) {
        const Track unsorted = std::exchange(track, {});
        for (std::size_t index = 0; index < unsorted.x.size(); ++index)
            if (!std::isnan(unsorted.x[index]))
                put(track, rank[unsorted.first + index], unsorted.x[index], unsorted.y[index], {});
    }
}

Tracking TrackingBuilder::finish(std::optional<double> statedRate, std::vector<Warning>& warnings) {
    Tracking tracking;
    for (auto& [number, draft] : drafts_) {
        PeriodTracks& period = tracking.periods.emplace_back(std::move(draft.tracks));
        fillBallColumns(period);
        if (!draft.late.empty())
            sortFrames(period);
        std::ranges::for_each(period.players, trimAbsence);
        std::stable_sort(period.players.begin(), period.players.end(),
                         [](const PlayerTrack& a, const PlayerTrack& b) { return a.key < b.key; });
    }
    drafts_.clear();
    const double rate = rateOf(tracking, statedRate);
    for (PeriodTracks& period : tracking.periods)
        period.rate = rate;
    if (conflicts_ > 0)
        warnings.push_back({Tr::tr("A player or the ball has two places in one frame, %n time(s); the first was kept.",
                                   nullptr, int(conflicts_)),
                            firstConflict_});
    return tracking;
}

} // namespace rondo
