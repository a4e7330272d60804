#include "document/match_diff.h"

#include "base/changed_run.h"

#include <unordered_set>

namespace rondo {
namespace {

MatchSetup withoutClips(MatchSetup setup) {
    for (Playlist& playlist : setup.playlists)
        playlist.clips = std::vector<Clip>();
    return setup;
}

} // namespace

MatchDiff::MatchDiff(const Match& before, const Match& after, EventDiff events)
    : events_(std::move(events)), setupsHoldClips_(before.playlists.size() != after.playlists.size()) {
    if (before.tracking != after.tracking)
        trackings_ = {before.tracking, after.tracking};
    if (setupsHoldClips_) {
        setups_ = {before, after};
        return;
    }
    if (std::vector setups{withoutClips(before), withoutClips(after)}; setups[0] != setups[1])
        setups_ = std::move(setups);
    for (std::size_t playlist = 0; playlist < after.playlists.size(); ++playlist) {
        const ChangedRun<Clip> run = changedRun(before.playlists[playlist].clips, after.playlists[playlist].clips);
        if (!run.before.empty() || !run.after.empty())
            clips_.push_back(
                {playlist,
                 run.first,
                 {std::vector(run.before.begin(), run.before.end()), std::vector(run.after.begin(), run.after.end())}});
    }
}

void MatchDiff::apply(bool forwards, Match& match) const {
    std::unordered_set<EventId> leaving;
    for (const Event& event : forwards ? events_.removed : events_.added)
        leaving.insert(event.id);
    const std::vector<Event>& arriving = forwards ? events_.added : events_.removed;
    if (leaving.size() == 1 && arriving.size() == 1 && leaving.contains(arriving.front().id)) {
        *match.findEvent(arriving.front().id) = arriving.front(); // the usual edit, which then moves no other event
    } else {
        std::erase_if(match.events, [&](const Event& event) { return leaving.contains(event.id); });
        match.events.insert(match.events.end(), arriving.begin(), arriving.end());
    }

    if (!setups_.empty()) {
        std::vector<Playlist> playlists = std::move(match.playlists);
        static_cast<MatchSetup&>(match) = setups_[forwards];
        for (std::size_t index = 0; !setupsHoldClips_ && index < playlists.size(); ++index)
            match.playlists[index].clips = std::move(playlists[index].clips);
    }
    for (const ClipRun& run : clips_) {
        std::vector<Clip>& clips = match.playlists[run.playlist].clips;
        const auto place =
            clips.erase(clips.begin() + run.first, clips.begin() + run.first + std::ssize(run.clips[!forwards]));
        clips.insert(place, run.clips[forwards].begin(), run.clips[forwards].end());
    }
    if (!trackings_.empty())
        match.tracking = trackings_[forwards];
}

} // namespace rondo
