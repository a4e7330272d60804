#include "io/text/export_marks.h"

#include "match/names.h"
#include "match/video_clock.h"

namespace rondo {

QString sportscodeRowOf(const Event& event) {
    if (event.goesByCode())
        return event.code;
    return QString::fromUtf8(event.isGoal() ? allNamed<Outcome>()[std::size_t(Outcome::Goal)].title
                                            : allNamed<EventType>()[std::size_t(event.type)].title);
}

Event asExportedTag(const Event& event, const CodeLayout& codes, const VideoClock& clock) {
    const Stretch clip = codes.clipOf(event);
    const Micros start = clock.toVideo(event.at) - (event.at.time - clip.begin);
    const Micros shownStart = clip.begin == event.at.time ? start : std::max<Micros>(0, start);
    const Moment at = clock.toMatch(shownStart);
    return {.at = at,
            .team = event.team,
            .player = event.player,
            .endTime = at.time + start + clip.duration() - shownStart,
            .code = sportscodeRowOf(event)};
}

} // namespace rondo
