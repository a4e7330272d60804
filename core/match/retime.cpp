#include "match/retime.h"

#include <utility>

namespace rondo {

void moveEvent(Event& event, Moment start) {
    if (event.endTime)
        *event.endTime += start.time - event.at.time;
    event.at = start;
}

void moveClip(Clip& clip, Moment start) {
    if (clip.isSlide())
        return;
    for (Freeze& freeze : clip.freezes)
        freeze.time += start.time - clip.span.begin;
    clip.span = {start.period, start.time, start.time + clip.span.duration()};
}

void retimeWork(Match& match, const Retime& retime) {
    for (Event& event : match.events)
        moveEvent(event, retime(event.at));
    for (Playlist& playlist : match.playlists)
        for (Clip& clip : playlist.clips)
            moveClip(clip, retime(clip.span.start()));
    for (Stretches* stretches : {&match.labelled, &match.excluded}) {
        for (const Stretch& stretch : std::exchange(*stretches, {})) {
            const Moment start = retime(stretch.start());
            stretches->add({start.period, start.time, start.time + stretch.duration()});
        }
    }
}

} // namespace rondo
