// The undoable edits of the playlist panel.
#include "base/tr.h"
#include "ui/common/widgets.h"
#include "ui/media/playlists/clip_editor.h"
#include "ui/media/playlists/clip_list.h"
#include "ui/media/playlists/drawing_dialog.h"
#include "ui/media/playlists/export_clips_dialog.h"
#include "ui/media/playlists/playlist_panel.h"
#include "ui/media/playlists/presenter.h"
#include "ui/media/playlists/zoom_dialog.h"
#include "ui/media/video/video_controller.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>

#include <numeric>

namespace rondo {
namespace {

QString askPlaylistName(QWidget* parent, const QString& title, const QString& name) {
    return QInputDialog::getText(parent, title, Tr::tr("Name"), QLineEdit::Normal, name).trimmed();
}

QString nextPlaylistName(Playlists& playlists, bool acrossMatches) {
    return Tr::tr("Playlist %1")
        .arg(std::ranges::count(playlists.keys(), acrossMatches, &PlaylistKey::isAcrossMatches) + 1);
}

} // namespace

void PlaylistPanel::editClips(const QString& text, const std::function<void(std::vector<Clip>&)>& change,
                              const std::set<int>& rows) {
    if (!playlists_.find(key_))
        refresh();
    if (playlists_.find(key_)) {
        playlists_.edit(key_, text, [&](Playlist& playlist) { change(playlist.clips); });
    } else {
        Playlist playlist{nextPlaylistName(playlists_, screen_ != nullptr)};
        change(playlist.clips);
        key_ = playlists_.add(text, playlist, screen_ != nullptr);
    }
    row_ = rows.contains(row_) || rows.empty() ? row_ : *rows.begin();
    refresh();
    if (chosenClip())
        list_->select(rows.size() > 1 && *rows.rbegin() < list_->count() ? rows : std::set{row_}, row_);
}

void PlaylistPanel::apply(const ClipEdit& edit) {
    if (!chosenClip())
        return;
    std::set<int> rows = edit.isForSelection ? list_->selectedRows() : std::set<int>();
    std::erase_if(rows, [this](int row) { return row >= std::ssize(clips()) || clips()[std::size_t(row)].isSlide(); });
    rows.insert(row_);
    const auto change = [&](Playlist& playlist) {
        for (const int row : rows)
            edit.change(playlist.clips[std::size_t(row)]);
    };
    playlists_.edit(key_, edit.text, change, {edit.merge.kind, qHashMulti(0, key_.own, key_.id, row_)});
    refreshChoice();
}

void PlaylistPanel::newPlaylist(bool acrossMatches, const std::vector<Clip>& first) {
    const QString title = acrossMatches ? tr("New playlist across matches") : tr("New playlist");
    if (const QString name = askPlaylistName(this, title, nextPlaylistName(playlists_, acrossMatches)); !name.isEmpty())
        choose(playlists_.add(title, {name, first}, acrossMatches), 0);
}

void PlaylistPanel::renamePlaylist() {
    const Playlist* playlist = playlists_.find(key_);
    if (const QString name = playlist ? askPlaylistName(this, tr("Rename playlist"), playlist->name) : QString();
        !name.isEmpty())
        playlists_.edit(key_, tr("Rename playlist"), [&](Playlist& renamed) { renamed.name = name; });
}

void PlaylistPanel::addClips(const std::vector<Clip>& added) {
    if (!workspace_.hasMatch())
        return;
    refresh();
    editClips(tr("Add to playlist"), [&](std::vector<Clip>& all) { all.insert(all.end(), added.begin(), added.end()); },
              {int(clips().size())});
    if (const Playlist* playlist = playlists_.find(key_))
        emit workspace_.noticed(tr("Added %n clip(s) to “%1”.", nullptr, int(added.size())).arg(playlist->name));
}

void PlaylistPanel::addSlide() {
    const int row = chosenClip() ? row_ : 0;
    const Clip slide{.title = tr("Title"), .slide = 3 * oneSecond};
    editClips(tr("Add title slide"), [&](std::vector<Clip>& all) { all.insert(all.begin() + row, slide); }, {row});
    editor_->editTitle();
}

Clip PlaylistPanel::clipAtPlayhead() const {
    const Moment now = workspace_.playhead().moment();
    const Code usual;
    return {.span = withinPeriod(workspace_.match(), {now.period, now.time - usual.lead, now.time + usual.lag}),
            .angle = VideoController::of(workspace_).angle(),
            .layers = layersAsWatched(workspace_)};
}

void PlaylistPanel::reorder(const std::vector<int>& order, const std::set<int>& rows) {
    if (order.size() != clips().size())
        return refresh();
    row_ = int(std::ranges::find(order, row_) - order.begin());
    const auto change = [&](std::vector<Clip>& all) {
        const std::vector<Clip> before = all;
        for (std::size_t row = 0; row < order.size(); ++row)
            all[row] = before[std::size_t(order[row])];
    };
    editClips(tr("Move %n clip(s)", nullptr, int(rows.size())), change, rows);
}

/// Each selected clip changes places with its neighbour, unless that is a selected one which cannot move.
void PlaylistPanel::moveSelection(int by) {
    const int count = int(clips().size());
    std::vector<int> order(clips().size());
    std::iota(order.begin(), order.end(), 0);
    std::set<int> rows = list_->selectedRows();
    for (int step = 0; step + 1 < count; ++step) {
        const int row = by < 0 ? step + 1 : count - 2 - step;
        if (rows.contains(row) && rows.insert(row + by).second) {
            rows.erase(row);
            std::iter_swap(order.begin() + row, order.begin() + row + by);
        }
    }
    reorder(order, rows);
}

void PlaylistPanel::removeSelection() {
    const std::set<int> rows = list_->selectedRows();
    if (rows.empty() || *rows.rbegin() >= std::ssize(clips()))
        return;
    const auto change = [&](std::vector<Clip>& all) {
        for (auto row = rows.rbegin(); row != rows.rend(); ++row)
            all.erase(all.begin() + *row);
    };
    editClips(tr("Remove %n clip(s)", nullptr, int(rows.size())), change, {*rows.begin()});
}

/// A project's own playlists take only clips of that match.
void PlaylistPanel::fillClipMenu(QMenu& menu) {
    std::vector<Clip> copies;
    for (const int row : list_->selectedRows())
        copies.push_back(clips().at(std::size_t(row)));
    const bool areOwn =
        std::ranges::all_of(copies, [this](const Clip& clip) { return ClipMatchLoader::of(workspace_).isOpen(clip); });
    for (const PlaylistKey& key : keys_) {
        if (key == key_ || (!key.isAcrossMatches() && !areOwn))
            continue;
        const QString name = playlists_.find(key)->name;
        menu.addAction(tr("Copy to “%1”").arg(withoutMnemonic(name)), this, [this, key, copies, name] {
            playlists_.edit(key, tr("Add to playlist"), [&](Playlist& playlist) {
                playlist.clips.insert(playlist.clips.end(), copies.begin(), copies.end());
            });
            emit workspace_.noticed(tr("Added %n clip(s) to “%1”.", nullptr, int(copies.size())).arg(name));
        });
    }
    menu.addAction(tr("Copy to a new playlist across matches…"), this, [this, copies] { newPlaylist(true, copies); });
    menu.addSeparator();
    menu.addAction(tr("Remove the selected clips"), this, &PlaylistPanel::removeSelection);
}

void PlaylistPanel::draw(std::optional<Micros> time) {
    workspace_.playhead().pause();
    refresh();
    const std::optional<Micros> now = shownTime();
    const bool inChosen =
        chosenMatch() && (time || screen_ || (now && chosenClip()->span.contains({chosenClip()->span.period, *now})));
    if (!inChosen && (screen_ || !workspace_.hasMatch()))
        return emit workspace_.noticed(tr("Choose a clip to draw on."));
    const int row = inChosen ? row_ : int(clips().size());
    Clip clip = inChosen ? *chosenClip() : clipAtPlayhead();
    const MatchPtr match = inChosen ? chosenMatch() : workspace_.snapshot();
    if (screen_) {
        time = !time && screen_->instant().freeze ? now : time;
        screen_->setPlaying(false);
    }
    DrawingDialog dialog(workspace_, match, clip,
                         time.value_or(std::max(std::min(frameOnScreen().time, clip.span.end - 1), clip.span.begin)),
                         this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    clip.setFreeze(dialog.freeze());
    const auto store = [&](std::vector<Clip>& all) {
        if (row < std::ssize(all))
            all[std::size_t(row)] = clip;
        else
            all.push_back(clip);
    };
    editClips(tr("Draw on clip"), store, {row});
}

void PlaylistPanel::zoom() {
    workspace_.playhead().pause();
    if (screen_)
        screen_->setPlaying(false);
    if (!chosenClip())
        return;
    const Stretch span = chosenClip()->span;
    ZoomDialog dialog(workspace_, *chosenClip(), shownTime().value_or(span.begin + span.duration() / 2), this);
    if (dialog.exec() == QDialog::Accepted)
        apply({tr("Zoom clip"), [&](Clip& clip) { clip.zoom = dialog.zoom(); }});
}

} // namespace rondo
