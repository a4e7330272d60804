#include "media/clips/reel_sources.h"

#include "base/error.h"
#include "base/tr.h"

#include <QFileInfo>

namespace rondo {

ReelSources::ReelSources(const std::vector<Clip>& clips, const ClipMatches& matches, ClipView view,
                         const Progress& progress) {
    std::set<QString> unopened;
    for (std::size_t index = 0; index < clips.size(); ++index) {
        progress.report(double(index) / double(clips.size()));
        const Clip& clip = clips[index];
        if (clip.isSlide()) {
            clips_.push_back(clip);
            continue;
        }
        if (unopened.contains(clip.match))
            continue;
        CountedPtr match;
        try {
            match = matches.open(clip, progress.silent());
        } catch (const Error& error) {
            unopened.insert(clip.match);
            warnings_ << Tr::tr("%1, so its clips are left out.").arg(error.message());
            continue;
        }
        if (!matches_.contains(clip.match))
            matches_[clip.match].setup = static_cast<const MatchSetup&>(*match);
        if (view == ClipView::Pitch || openVideos(clip, *match, progress.silent()))
            clips_.push_back(clip);
    }
    warnings_.removeDuplicates();
}

bool ReelSources::openVideos(const Clip& clip, const Match& match, const Progress& progress) {
    // The clip is searched at the highest rate that is ever written, so that every video it shows is found.
    constexpr Micros step = oneSecond / 60;
    std::set<std::size_t> shown;
    for (Micros elapsed = 0; elapsed <= clip.lastShown(); elapsed += step)
        if (const std::optional<VideoPlace> place = videoShown(match.videos, clip, clip.at(elapsed)))
            shown.insert(place->source);

    KnownMatch& known = matches_.at(clip.match);
    bool hasPicture = shown.empty() || hasPlayOnPitch(match, clip);
    QString cause;
    for (const std::size_t source : shown) {
        try {
            if (!known.videos.contains(source) && !known.away.contains(source))
                known.videos.emplace(source, indexVideo(match.videos[source], progress));
        } catch (const Error& error) {
            if (clip.match.isEmpty())
                throw Error(Tr::tr("%1, or export the pitch alone").arg(error.message()));
            known.away.emplace(source, error.message());
        }
        if (known.away.contains(source)) {
            cause = known.away.at(source);
        } else {
            hasPicture = true;
            first_ = first_ ? first_ : known.videos.at(source);
        }
    }
    if (!cause.isEmpty())
        warnings_ << (hasPicture ? Tr::tr("%1, so the pitch is shown (%2).")
                                 : Tr::tr("%1, so clips are left out (%2)."))
                         .arg(videoAwayNotice(match), cause);
    return hasPicture;
}

FrameIndexPtr ReelSources::indexOf(const Clip& clip, std::size_t source) const {
    const KnownMatch& known = matches_.at(clip.match);
    return known.videos.contains(source) ? known.videos.at(source) : nullptr;
}

bool ReelSources::isVideoOfAMatch(const QString& path) const {
    if (!QFileInfo::exists(path))
        return false;
    for (const auto& [id, known] : matches_)
        for (const VideoSource& video : known.setup.videos)
            if (QFileInfo(path) == QFileInfo(video.path))
                return true;
    return false;
}

} // namespace rondo
