#include "media/sync/footage_clock.h"

#include "base/error.h"
#include "base/tr.h"
#include "match/counted_match.h"
#include "match/retime.h"

#include <span>

namespace rondo {
namespace {

constexpr Micros beforeKickOff = 10 * oneSecond;

/// The part [begin, end) of the footage that is one period.
struct PeriodFootage {
    int period = 1;
    Micros kickOff = 0;
    Micros begin = 0;
    Micros end = 0;
};

using FootageLayout = std::vector<PeriodFootage>;

FootageLayout layOutFootage(const MatchSetup& match, const KickOffs& kickOffs) {
    FootageLayout layout;
    for (const auto& [period, kickOff] : kickOffs) {
        Micros begin = 0;
        if (!layout.empty()) {
            if (kickOff <= layout.back().kickOff)
                throw Error(
                    Tr::tr("“%1” must kick off after “%2”.").arg(periodName(period), periodName(layout.back().period)));
            begin = std::max(kickOff - beforeKickOff, (layout.back().kickOff + kickOff + 1) / 2);
            for (std::size_t source = 0; source < match.videos.size(); ++source)
                if (const Micros fileStart = footageStart(match, source); fileStart <= kickOff)
                    begin = std::max(begin, fileStart);
            layout.back().end = begin;
        }
        layout.push_back({period, kickOff, begin, std::max(footageStart(match, match.videos.size()), kickOff + 1)});
    }
    return layout;
}

/// Carries moments from one layout of the same footage to another.
struct Retiming {
    KickOffs before;
    FootageLayout after;

    Micros inFootage(Moment moment) const {
        return moment.time + (before.contains(moment.period) ? before.at(moment.period) : 0);
    }

    Moment operator()(Moment moment) const {
        const Micros time = inFootage(moment);
        const auto found = std::ranges::upper_bound(after.begin(), after.end() - 1, time, {}, &PeriodFootage::end);
        return {found->period, time - found->kickOff};
    }

    Stretches operator()(const Stretches& stretches) const {
        Stretches moved;
        for (const Stretch& stretch : stretches) {
            const Micros begin = inFootage(stretch.start());
            for (const PeriodFootage& part : after)
                if (const Micros from = std::max(begin, part.begin),
                    to = std::min(begin + stretch.duration(), part.end);
                    from < to)
                    moved.add({part.period, from - part.kickOff, to - part.kickOff});
        }
        return moved;
    }
};

/// A clip goes with the period of its middle.
void retimeClip(Clip& clip, const Retiming& retime) {
    const Micros half = clip.span.duration() / 2;
    moveClip(clip, retime(clip.span.start() + half) - half);
}

void retimeContent(Match& match, const Retiming& retime) {
    for (Event& event : match.events)
        moveEvent(event, retime(event.at));
    match.orderEvents();
    match.labelled = retime(match.labelled);
    match.excluded = retime(match.excluded);

    for (Playlist& playlist : match.playlists)
        for (Clip& clip : playlist.clips)
            retimeClip(clip, retime);
}

VideoSync syncOfFootage(const FootageLayout& layout, Micros begin, Micros end) {
    VideoSync sync;
    for (const PeriodFootage& part : layout) {
        const Micros anchor = part.kickOff >= begin && part.kickOff < end ? part.kickOff : begin;
        if (part.begin < end && begin < part.end)
            sync.add({{part.period, anchor - part.kickOff}, anchor - begin});
    }
    return sync;
}

} // namespace

bool clockFollowsVideo(const Match& match) {
    return match.clockIsFootage && !match.tracking &&
           std::ranges::all_of(match.events, [](const Event& event) { return event.source == Source::Labelled; });
}

bool setsClock(const Match& match, std::size_t source) {
    return match.videos[source].angle == 0 && clockFollowsVideo(match);
}

Micros footageStart(const MatchSetup& match, std::size_t source) {
    Micros start = 0;
    for (const VideoSource& earlier : std::span(match.videos).first(source))
        start += earlier.angle == 0 ? earlier.duration : 0;
    return start;
}

KickOffs kickOffsOf(const MatchSetup& match) {
    KickOffs kickOffs;
    for (std::size_t source = 0; source < match.videos.size(); ++source)
        if (match.videos[source].angle == 0)
            for (const SyncPoint& point : match.videos[source].sync.points)
                kickOffs[point.match.period] = footageStart(match, source) + point.video - point.match.time;
    return kickOffs;
}

void keepOnItsFrames(Clip& clip, const KickOffs& before, const MatchSetup& match) {
    if (const KickOffs kickOffs = kickOffsOf(match); !kickOffs.empty())
        retimeClip(clip, {before, layOutFootage(match, kickOffs)});
}

void setKickOffs(Match& match, const KickOffs& kickOffs) {
    const Retiming retime{kickOffsOf(match), layOutFootage(match, kickOffs)};
    retimeContent(match, retime);
    std::vector<Period> periods;
    for (const PeriodFootage& part : retime.after) {
        const Period* known = match.findPeriod(part.period);
        periods.push_back({{part.period, part.begin - part.kickOff, part.end - part.kickOff},
                           known ? known->homeAttacksRight : periods.empty() || !periods.back().homeAttacksRight});
    }
    match.periods = periods;
    for (std::size_t source = 0; source < match.videos.size(); ++source) {
        VideoSource& video = match.videos[source];
        const VideoSync earlier = std::exchange(video.sync, {});
        if (const Micros start = footageStart(match, source); video.angle == 0)
            video.sync = syncOfFootage(retime.after, start, start + video.duration);
        else
            for (const SyncPoint& point : earlier.points)
                video.sync.add({retime(point.match), point.video});
    }
    match.coverContent();
}

} // namespace rondo
