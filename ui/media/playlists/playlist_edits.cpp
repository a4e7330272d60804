// The undoable edits of the playlist panel.
#include "base/tr.h"
#include "ui/media/playlists/clip_editor.h"
#include "ui/media/playlists/drawing_dialog.h"
#include "ui/media/playlists/playlist_panel.h"
#include "ui/media/video/video_controller.h"

#include <QInputDialog>
#include <QLineEdit>

namespace rondo {
namespace {

void editPlaylists(Workspace& workspace, const QString& text, const std::function<void(std::vector<Playlist>&)>& change,
                   MergeId merge = {}) {
    workspace.edit(
        text, [&](Match& match) { change(match.playlists); }, merge);
}

QString askPlaylistName(QWidget* parent, const QString& title, const QString& name) {
    return QInputDialog::getText(parent, title, Tr::tr("Name"), QLineEdit::Normal, name).trimmed();
}

} // namespace

Playlist PlaylistPanel::playlist() const {
    const std::vector<Playlist>& playlists = workspace_.match().playlists;
    return playlist_ < std::ssize(playlists) ? playlists[std::size_t(playlist_)]
                                             : Playlist{tr("Playlist %1").arg(playlists.size() + 1)};
}

void PlaylistPanel::editClips(const QString& text, const std::function<void(std::vector<Clip>&)>& change, int row,
                              MergeId merge) {
    const auto changeChosen = [&](std::vector<Playlist>& playlists) {
        if (playlist_ >= std::ssize(playlists)) {
            playlist_ = int(playlists.size());
            playlists.push_back(playlist());
        }
        change(playlists[std::size_t(playlist_)].clips);
    };
    editPlaylists(workspace_, text, changeChosen, merge);
    row_ = row;
    refresh();
}

void PlaylistPanel::newPlaylist() {
    const int count = int(workspace_.match().playlists.size());
    const QString name = askPlaylistName(this, tr("New playlist"), tr("Playlist %1").arg(count + 1));
    if (name.isEmpty())
        return;
    playlist_ = count;
    editPlaylists(workspace_, tr("New playlist"),
                  [&](std::vector<Playlist>& playlists) { playlists.push_back({name}); });
}

void PlaylistPanel::renamePlaylist() {
    if (const QString name = askPlaylistName(this, tr("Rename playlist"), playlist().name); !name.isEmpty())
        editPlaylists(workspace_, tr("Rename playlist"),
                      [&](std::vector<Playlist>& playlists) { playlists.at(std::size_t(playlist_)).name = name; });
}

void PlaylistPanel::deletePlaylist() {
    editPlaylists(workspace_, tr("Delete playlist"), [&](std::vector<Playlist>& playlists) {
        if (playlist_ < std::ssize(playlists))
            playlists.erase(playlists.begin() + playlist_);
    });
}

void PlaylistPanel::addClips(const std::vector<Clip>& added) {
    if (!workspace_.hasMatch())
        return;
    editClips(
        tr("Add to playlist"), [&](std::vector<Clip>& clips) { clips.insert(clips.end(), added.begin(), added.end()); },
        int(playlist().clips.size()));
    emit workspace_.noticed(tr("Added %n clip(s) to “%1”.", nullptr, int(added.size())).arg(playlist().name));
}

Clip PlaylistPanel::clipAtPlayhead() const {
    const Moment now = workspace_.playhead().moment();
    const Code usual;
    return {.span = withinPeriod(workspace_.match(), {now.period, now.time - usual.lead, now.time + usual.lag}),
            .angle = VideoController::of(workspace_).angle()};
}

void PlaylistPanel::moveClip(int from, int to) {
    if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(playlist().clips))
        return;
    const auto move = [=](std::vector<Clip>& clips) {
        const Clip clip = clips[std::size_t(from)];
        clips.erase(clips.begin() + from);
        clips.insert(clips.begin() + to, clip);
    };
    editClips(tr("Move clip"), move, to);
}

void PlaylistPanel::removeClip() {
    if (row_ >= 0 && row_ < std::ssize(playlist().clips))
        editClips(
            tr("Remove clip"), [this](std::vector<Clip>& clips) { clips.erase(clips.begin() + row_); }, row_);
}

/// On the chosen clip's freeze at `time`; or else at the playhead, in a new clip unless the chosen one holds it.
void PlaylistPanel::draw(std::optional<Micros> time) {
    if (!workspace_.hasMatch())
        return;
    workspace_.playhead().pause();
    const std::vector<Clip> clips = playlist().clips;
    const Moment now = workspace_.playhead().moment();
    const bool inChosen =
        row_ >= 0 && row_ < std::ssize(clips) && (time || clips[std::size_t(row_)].span.contains(now));
    const int row = inChosen ? row_ : int(clips.size());
    Clip clip = inChosen ? clips[std::size_t(row)] : clipAtPlayhead();
    DrawingDialog dialog(workspace_, clip, time.value_or(std::max(frameOnScreen(workspace_).time, clip.span.begin)),
                         this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    clip.setFreeze(dialog.freeze());
    const auto store = [&](std::vector<Clip>& stored) {
        stored.resize(std::max(stored.size(), std::size_t(row) + 1));
        stored[std::size_t(row)] = clip;
    };
    editClips(tr("Draw on clip"), store, row);
}

} // namespace rondo
