#include "media/clips/export_clips.h"

#include "base/error.h"
#include "base/files.h"
#include "base/free_name.h"
#include "base/tr.h"
#include "match/player_names.h"
#include "media/clips/clips_page.h"
#include "media/clips/reel_renderer.h"
#include "media/video/output_folder.h"
#include "render/image_file.h"

#include <QDir>

namespace rondo {
namespace {

struct Reel {
    QString path;
    std::vector<Clip> clips;
};

/// Whose reel a clip belongs in. Both are empty for a clip of no player.
struct ClipOwner {
    QString key;
    QString name;
};

ClipOwner ownerOf(const Clip& clip, const ReelSources& sources, const ClipMatches& matches) {
    if (clip.isSlide() || clip.player.number.isEmpty())
        return {};
    const MatchSetup& match = sources.setupOf(clip);
    const QString name = match.teamName(clip.player.team) + ' ' + match.playerName(clip.player);
    const QString key = matches.playerOf ? matches.playerOf(clip) : QString();
    return {key.isEmpty() ? keyOf(clip.player.team) + ' ' + name : key, name};
}

/// A web page's files go by their numbers alone, so that no title has to survive as an address.
std::vector<Reel> reelsPerClip(const std::vector<Clip>& clips, const QDir& folder, bool titled) {
    const int digits = std::max(2, int(QString::number(clips.size()).size()));
    std::vector<Reel> reels;
    for (const Clip& clip : clips) {
        const QString number = QString::number(reels.size() + 1).rightJustified(digits, '0');
        const QString name = (number + ' ' + QString(clip.title).replace(clipTitleSeparator, " ")).trimmed();
        if (!clip.isSlide())
            reels.push_back({folder.filePath((titled ? safeFileName(name) : number) + ".mp4"), {clip}});
    }
    return reels;
}

std::vector<Reel> reelsPerPlayer(const ReelSources& sources, const ClipMatches& matches, const QDir& folder) {
    std::map<QString, std::size_t> reelOfPlayer;
    std::set<QString> taken;
    std::vector<Reel> reels;
    for (const Clip& clip : sources.clips()) {
        if (clip.isSlide())
            continue;
        const ClipOwner owner = ownerOf(clip, sources, matches);
        if (reelOfPlayer.try_emplace(owner.key, reels.size()).second) {
            const QString base = safeFileName(owner.key.isEmpty() ? Tr::tr("No player") : owner.name);
            const auto isTaken = [&](const QString& name) { return !taken.insert(name.toCaseFolded()).second; };
            reels.push_back({folder.filePath(freeName(base, ".mp4", isTaken))});
        }
        reels[reelOfPlayer.at(owner.key)].clips.push_back(clip);
    }
    return reels;
}

std::vector<Reel> reelsOf(const ReelSources& sources, const ClipMatches& matches, ClipGrouping grouping,
                          const QString& out) {
    if (grouping == ClipGrouping::Reel)
        return {{out, sources.clips()}};
    return grouping == ClipGrouping::PerPlayer ? reelsPerPlayer(sources, matches, out)
                                               : reelsPerClip(sources.clips(), out, grouping == ClipGrouping::PerClip);
}

QString stillPathOf(const Reel& reel) {
    return reel.path.chopped(3) + "jpg";
}

std::vector<PageEntry> pageEntriesOf(const ReelSources& sources, const ClipMatches& matches,
                                     const std::vector<Reel>& reels) {
    std::vector<PageEntry> entries;
    auto reel = reels.begin();
    for (const Clip& clip : sources.clips()) {
        PageEntry& entry = entries.emplace_back(PageEntry{clip.title, clip.note});
        if (clip.isSlide())
            continue;
        const MatchSetup& match = sources.setupOf(clip);
        const ClipOwner owner = ownerOf(clip, sources, matches);
        entry.details = {match.formatMoment(clip.span.start(), 0),
                         clip.matchTitle.isEmpty() ? match.displayTitle() : clip.matchTitle};
        entry.credits = match.credits;
        entry.playerKey = owner.key;
        entry.player = owner.key.isEmpty() ? QString() : calledName(match, clip.player);
        entry.team = match.teamName(clip.player.team);
        entry.video = QFileInfo(reel->path).fileName();
        entry.still = QFileInfo(stillPathOf(*reel++)).fileName();
    }
    return entries;
}

} // namespace

ExportedClips exportClips(const Playlist& playlist, const ClipMatches& matches, const ClipExport& options,
                          const QString& out, const Progress& progress) {
    constexpr double openingShare = 0.05;
    constexpr int stillQuality = 80;
    const ReelSources sources(playlist.clips, matches, options.view, progress.part(0, openingShare));
    if (std::ranges::all_of(sources.clips(), &Clip::isSlide))
        throw Error((QStringList{Tr::tr("There are no clips to export.")} + sources.warnings()).join('\n'));
    const std::vector<Reel> reels = reelsOf(sources, matches, options.grouping, out);
    double total = 0;
    for (const Reel& reel : reels) {
        if (sources.isVideoOfAMatch(reel.path))
            throw Error::inFile(reel.path, Tr::tr("this is the match's own video; choose another name"));
        total += toSeconds(lengthOf(reel.clips));
    }

    std::optional<OutputFolder> folder;
    if (options.grouping != ClipGrouping::Reel)
        folder.emplace(out);

    ReelRenderer renderer(sources, matches, options);
    const Progress rendering = progress.part(openingShare, 1);
    const bool isPage = options.grouping == ClipGrouping::WebPage;
    double done = 0;
    DraftSet files;
    ExportedClips exported{.warnings = sources.warnings()};
    for (const Reel& reel : reels) {
        const double before = std::exchange(done, done + toSeconds(lengthOf(reel.clips)));
        Mp4Writer writer(files.add(reel.path), renderer.settings(), progress);
        QImage still;
        renderer.render(reel.clips, writer, rendering.part(before / total, done / total), isPage ? &still : nullptr);
        exported.paths << reel.path;
        if (isPage)
            writeImage(files.add(stillPathOf(reel)), still, "jpg", stillQuality);
    }
    if (isPage) {
        exported.paths = QStringList{QDir(out).filePath("index.html")};
        files.add(exported.paths.front())
            .write(clipsPage(playlist.name, pageEntriesOf(sources, matches, reels), renderer.settings().size).toUtf8());
    }
    files.publish();
    return exported;
}

} // namespace rondo
