#include "media/clips/export_clips.h"

#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"
#include "media/clips/reel_renderer.h"
#include "media/video/output_folder.h"

#include <QDir>

namespace rondo {
namespace {

struct Reel {
    QString path;
    std::vector<Clip> clips;
};

std::vector<Reel> reelsPerClip(const std::vector<Clip>& clips, const QDir& folder) {
    const int digits = std::max(2, int(QString::number(clips.size()).size()));
    std::vector<Reel> reels;
    for (const Clip& clip : clips) {
        const QString number = QString::number(reels.size() + 1).rightJustified(digits, '0');
        const QString name = (number + ' ' + QString(clip.title).replace(QStringLiteral(" · "), " ")).trimmed();
        reels.push_back({folder.filePath(safeFileName(name) + ".mp4"), {clip}});
    }
    return reels;
}

std::vector<Reel> reelsPerPlayer(const MatchSetup& match, const std::vector<Clip>& clips, const QDir& folder) {
    std::map<PlayerKey, std::vector<Clip>> byPlayer;
    for (const Clip& clip : clips)
        byPlayer[clip.player.number.isEmpty() ? PlayerKey() : clip.player].push_back(clip);
    std::set<QString> taken;
    std::vector<Reel> reels;
    for (const auto& [player, own] : byPlayer) {
        const QString base =
            safeFileName(player.number.isEmpty() ? Tr::tr("No player")
                                                 : match.teamName(player.team) + ' ' + match.playerName(player));
        QString name = base;
        for (int copy = 2; !taken.insert(name.toCaseFolded()).second; ++copy)
            name = base + QString(" (%1)").arg(copy);
        reels.push_back({folder.filePath(name + ".mp4"), own});
    }
    return reels;
}

} // namespace

QStringList exportClips(const Match& match, const std::vector<Clip>& clips, const ClipExport& options,
                        const QString& out, const Progress& progress) {
    if (clips.empty())
        throw Error(Tr::tr("There are no clips to export."));
    const std::vector<Reel> reels = options.grouping == ClipGrouping::Reel      ? std::vector<Reel>{{out, clips}}
                                    : options.grouping == ClipGrouping::PerClip ? reelsPerClip(clips, out)
                                                                                : reelsPerPlayer(match, clips, out);
    for (const Reel& reel : reels)
        for (const VideoSource& video : match.videos)
            if (QFileInfo::exists(reel.path) && QFileInfo(reel.path) == QFileInfo(video.path))
                throw Error::inFile(reel.path, Tr::tr("this is the match's own video; choose another name"));

    std::optional<OutputFolder> folder;
    if (options.grouping != ClipGrouping::Reel)
        folder.emplace(out);

    constexpr double openingShare = 0.03;
    ReelRenderer renderer(match, clips, options, progress.part(0, openingShare));
    const Progress rendering = progress.part(openingShare, 1);
    const double total = toSeconds(lengthOf(clips));
    double done = 0;
    DraftSet files;
    QStringList paths;
    for (const Reel& reel : reels) {
        const double before = std::exchange(done, done + toSeconds(lengthOf(reel.clips)));
        Mp4Writer writer(files.add(reel.path), renderer.settings(), progress);
        renderer.render(reel.clips, writer, rendering.part(before / total, done / total));
        paths << reel.path;
    }
    files.publish();
    return paths;
}

} // namespace rondo
