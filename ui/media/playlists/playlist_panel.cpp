// The panel's controls and what they show; its edits are in playlist_edits.cpp.
#include "ui/media/playlists/playlist_panel.h"

#include "base/format.h"
#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"
#include "ui/media/playlists/clip_editor.h"
#include "ui/media/playlists/export_clips_dialog.h"
#include "ui/media/playlists/presenter.h"
#include "ui/media/video/arrow_keys.h"

#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>

namespace rondo {

PlaylistPanel::PlaylistPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), names_(described(new QComboBox, tr("Playlist"))),
      list_(described(new QListWidget, tr("Clips"), tr("Double-click or Enter plays from a clip; drag to reorder"))),
      empty_(new EmptyState("playlist", tr("No clips yet"),
                            tr("Add the selected or filtered events, or the moment at the playhead."))),
      editor_(new ClipEditor(workspace)) {
    setAccessibleName(tr("Playlists"));
    QVBoxLayout* column = makeColumn({makePlaylistRow(), makeClipRow(), list_, empty_, editor_, makeShowRow()});
    column->setStretchFactor(list_, 1);
    column->setStretchFactor(empty_, 1);
    setLayout(column);
    connectList();

    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    workspace.onChange(MatchPart::Playlists | MatchPart::Videos | MatchPart::Teams | MatchPart::Facts, lazy,
                       &LazyRefresh::request);
    connect(&workspace, &Workspace::matchReplaced, this, [this] { playlist_ = row_ = 0; });
    connect(editor_, &ClipEditor::drawRequested, this, &PlaylistPanel::draw);
    connect(editor_, &ClipEditor::edited, this, [this](const QString& text, const Clip& clip, MergeId merge) {
        editClips(
            text, [&](std::vector<Clip>& clips) { clips.at(std::size_t(row_)) = clip; }, row_, merge);
    });
    // On the window, so that the keys work while another tab hides this panel.
    QTimer::singleShot(0, this, [this] { window()->addActions(actions()); });
}

QLayout* PlaylistPanel::makePlaylistRow() {
    names_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    names_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(names_, &QComboBox::activated, this, [this](int index) {
        playlist_ = index;
        row_ = 0;
        refresh();
    });
    QToolButton* create = makeToolButton("add", tr("New playlist"));
    QToolButton* rename = makeToolButton("edit", tr("Rename the playlist"));
    QToolButton* remove = makeToolButton("delete", tr("Delete the playlist"));
    connect(create, &QToolButton::clicked, this, &PlaylistPanel::newPlaylist);
    connect(rename, &QToolButton::clicked, this, &PlaylistPanel::renamePlaylist);
    connect(remove, &QToolButton::clicked, this, &PlaylistPanel::deletePlaylist);
    needPlaylist_ = {names_, rename, remove};
    return makeRow({names_, create, rename, remove});
}

QLayout* PlaylistPanel::makeClipRow() {
    const auto addEvents = [this](const EventList& events) { addClips(clipsAsWatched(workspace_, events)); };
    addAction(tr("Add the selection or this moment to the playlist"), Qt::CTRL | Qt::Key_B, this, [this, addEvents] {
        workspace_.selection().empty() ? addClips({clipAtPlayhead()}) : addEvents(selectedEventsInOrder(workspace_));
    });
    QAction* drawHere = addAction(tr("Freeze this frame and draw"), Qt::CTRL | Qt::Key_J, this, [this] { draw({}); });

    QPushButton* add = makeButton(tr("Add"), tr("Add clips to the playlist (Ctrl+B)"), "add");
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    QAction* selected = menu->addAction({}, this, [this, addEvents] { addEvents(selectedEventsInOrder(workspace_)); });
    QAction* filtered = menu->addAction({}, this, [this, addEvents] { addEvents(workspace_.visibleEvents()); });
    menu->addAction(tr("The moment at the playhead"), this, [this] { addClips({clipAtPlayhead()}); });
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        selected->setText(tr("Selected events (%1)").arg(workspace_.selection().size()));
        selected->setEnabled(!workspace_.selection().empty());
        filtered->setText(tr("Filtered events (%1)").arg(workspace_.visibleEvents().size()));
        filtered->setEnabled(!workspace_.visibleEvents().empty());
    });
    QPushButton* drawButton = makeButton(tr("Draw"), tr("Freeze the frame on screen and draw on it (Ctrl+J)"), "arrow");
    QToolButton* up = makeToolButton("up", tr("Move the clip up"));
    QToolButton* down = makeToolButton("down", tr("Move the clip down"));
    QToolButton* remove = makeToolButton("close", tr("Remove the clip"));
    connect(drawButton, &QPushButton::clicked, drawHere, &QAction::trigger);
    connect(up, &QToolButton::clicked, this, [this] { moveClip(row_, row_ - 1); });
    connect(down, &QToolButton::clicked, this, [this] { moveClip(row_, row_ + 1); });
    connect(remove, &QToolButton::clicked, this, &PlaylistPanel::removeClip);
    needClip_ = {up, down, remove};
    return makeRow({add, drawButton, Spring(), up, down, remove});
}

QLayout* PlaylistPanel::makeShowRow() {
    QPushButton* playButton = makeButton(tr("Play"), tr("Play from the chosen clip, in this window"), "play");
    QPushButton* present =
        makeButton(tr("Present"), tr("Play the playlist full screen, with titles and drawings"), "fullscreen");
    QPushButton* exportButton = makePrimaryButton(tr("Export…"), tr("Save the playlist or the filtered events as MP4"));
    connect(playButton, &QPushButton::clicked, this, &PlaylistPanel::play);
    connect(present, &QPushButton::clicked, this,
            [this] { (new Presenter(workspace_, playlist().clips, 0, this))->showFullScreen(); });
    connect(exportButton, &QPushButton::clicked, this,
            [this] { ExportClipsDialog(workspace_, playlist(), this).exec(); });
    needClip_.insert(needClip_.end(), {playButton, present});
    return makeRow({playButton, present, exportButton});
}

void PlaylistPanel::connectList() {
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setUniformItemSizes(true);
    list_->setStyleSheet("QListWidget::item { padding: 4px 2px; }");
    list_->installEventFilter(this);
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        workspace_.playhead().pause();
        workspace_.playhead().seek(playlist().clips.at(std::size_t(index.row())).span.start());
    });
    connect(list_, &QListWidget::activated, this, &PlaylistPanel::play);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        row_ = row;
        refreshChoice();
        if (const std::vector<Clip> clips = playlist().clips; row >= 0 && row < std::ssize(clips))
            workspace_.playhead().seek(clips[std::size_t(row)].span.start());
    });
    // Queued, since the list is rebuilt and the drop has yet to end.
    connect(
        list_->model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int from, int, const QModelIndex&, int to) {
            moveClip(from, to > from ? to - 1 : to);
        },
        Qt::QueuedConnection);
    connect(&workspace_.playhead(), &Playhead::clipChanged, this, [this] {
        if (played_.empty() || workspace_.playhead().clips() != played_)
            return;
        row_ = int(workspace_.playhead().clipIndex());
        refreshChoice();
    });
}

/// Takes the Delete key from the window, whose shortcut would delete the selected events.
bool PlaylistPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QKeyEvent* key = offeredKey(event);
    if (!key || key->key() != Qt::Key_Delete)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        removeClip();
    return true;
}

void PlaylistPanel::refresh() {
    const std::vector<Playlist>& playlists = workspace_.match().playlists;
    playlist_ = std::clamp(playlist_, 0, std::max(0, int(playlists.size()) - 1));
    names_->clear();
    for (const Playlist& each : playlists)
        names_->addItem(tr("%1 (%2)").arg(each.name, formatDuration(lengthOf(each.clips))));
    if (playlists.empty())
        names_->addItem(tr("No playlist yet"));
    names_->setCurrentIndex(playlist_);
    for (QWidget* control : needPlaylist_)
        control->setEnabled(!playlists.empty());

    const std::vector<Clip> clips = playlist().clips;
    const QSignalBlocker quiet(list_);
    while (list_->count() > std::ssize(clips))
        delete list_->takeItem(list_->count() - 1);
    for (int row = 0; row < std::ssize(clips); ++row) {
        const Clip& clip = clips[std::size_t(row)];
        QStringList details{workspace_.match().formatMoment(clip.span.start(), 0),
                            formatSeconds(toSeconds(clip.length()), 1)};
        if (!clip.freezes.empty())
            details << tr("drawings");
        if (!clip.note.isEmpty())
            details << clip.note.simplified();
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setText((clip.title.isEmpty() ? tr("Untitled") : clip.title.simplified()) + '\n' +
                      details.join(QStringLiteral(" · ")));
    }
    list_->setVisible(!clips.empty());
    empty_->setVisible(clips.empty());
    refreshChoice();
}

void PlaylistPanel::refreshChoice() {
    const std::vector<Clip> clips = playlist().clips;
    row_ = std::min(std::max(row_, 0), int(clips.size()) - 1);
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(row_);
    for (QWidget* control : needClip_)
        control->setEnabled(row_ >= 0);
    editor_->setVisible(row_ >= 0);
    if (row_ >= 0)
        editor_->setClip(clips[std::size_t(row_)]);
}

void PlaylistPanel::play() {
    played_.clear();
    for (const Clip& clip : playlist().clips)
        played_.push_back(clip.span);
    workspace_.playhead().playClips(played_, std::size_t(row_));
}

} // namespace rondo
