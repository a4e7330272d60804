// The panel's controls and what they show; its edits are in playlist_edits.cpp.
#include "ui/media/playlists/playlist_panel.h"
#include "match/frame_step.h"

#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"
#include "ui/media/playlists/clip_editor.h"
#include "ui/media/playlists/clip_list.h"
#include "ui/media/playlists/export_clips_dialog.h"
#include "ui/media/playlists/presenter.h"
#include "ui/media/video/video_controller.h"

#include <QAction>
#include <QComboBox>
#include <QMenu>

namespace rondo {

PlaylistPanel::PlaylistPanel(Workspace& workspace, Presenter* screen)
    : workspace_(workspace), playlists_(Playlists::of(workspace)), screen_(screen),
      names_(described(new QComboBox, tr("Playlist"))),
      keep_(makePrimaryButton(tr("Keep as a playlist"), tr("Store these clips among the playlists across matches"))),
      list_(new ClipList),
      empty_(new EmptyState("playlist", tr("No clips yet"),
                            screen ? tr("Play a number in the analysis of many matches, or add clips to this playlist "
                                        "from the Playlists tab of any match.")
                                   : tr("Add the selected or filtered events, or the moment at the playhead."))),
      editor_(new ClipEditor) {
    setAccessibleName(tr("Playlists"));
    QVBoxLayout* column = makeColumn({makePlaylistRow(), keep_, makeClipRow(), list_, empty_, editor_, makeShowRow()});
    column->setStretchFactor(list_, 1);
    column->setStretchFactor(empty_, 1);
    setLayout(column);
    connectList();
    connectEditor();
    connectScreen();

    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    connect(&playlists_, &Playlists::changed, lazy, &LazyRefresh::request);
    connect(&ClipMatchLoader::of(workspace), &ClipMatchLoader::changed, lazy, &LazyRefresh::request);
    connect(&workspace, &Workspace::matchReplaced, this, [this] {
        if (key_.isAcrossMatches())
            return;
        key_ = {};
        row_ = 0;
    });
    // On the window, so that the keys work while another tab hides this panel.
    QTimer::singleShot(0, this, [this] { window()->addActions(actions()); });
}

QLayout* PlaylistPanel::makePlaylistRow() {
    names_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    names_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(names_, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(keys_))
            return choose(keys_[std::size_t(index)], 0);
        if (names_->itemData(index).toBool())
            newPlaylist(true);
        refresh();
    });
    QToolButton* create = makeToolButton("add", tr("New playlist"));
    QToolButton* rename = makeToolButton("edit", tr("Rename the playlist"));
    QToolButton* remove = makeToolButton("delete", tr("Delete the playlist"));
    connect(create, &QToolButton::clicked, this, [this] { newPlaylist(screen_ != nullptr); });
    connect(rename, &QToolButton::clicked, this, &PlaylistPanel::renamePlaylist);
    connect(remove, &QToolButton::clicked, this, [this] { playlists_.remove(key_); });
    connect(keep_, &QPushButton::clicked, this, [this] { playlists_.keep(key_); });
    needPlaylist_ = {rename, remove};
    return makeRow({names_, create, rename, remove});
}

QPushButton* PlaylistPanel::makeAddButton() {
    if (screen_) {
        QPushButton* slide = makeButton(tr("Title slide"), tr("Put a title slide before the chosen clip"), "add");
        connect(slide, &QPushButton::clicked, this, &PlaylistPanel::addSlide);
        return slide;
    }
    const auto addEvents = [this](const EventList& events) { addClips(clipsAsWatched(workspace_, events)); };
    addAction(tr("Add the selection or this moment to the playlist"), Qt::CTRL | Qt::Key_B, this, [this, addEvents] {
        workspace_.selection().empty() ? addClips({clipAtPlayhead()}) : addEvents(selectedEventsInOrder(workspace_));
    });
    addAction(tr("Freeze this frame and draw"), Qt::CTRL | Qt::Key_J, this, [this] { draw(); });

    QPushButton* add = makeButton(tr("Add"), tr("Add clips to the playlist (Ctrl+B)"), "add");
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    QAction* selected = menu->addAction({}, this, [this, addEvents] { addEvents(selectedEventsInOrder(workspace_)); });
    QAction* filtered = menu->addAction({}, this, [this, addEvents] { addEvents(workspace_.visibleEvents()); });
    menu->addAction(tr("The moment at the playhead"), this, [this] { addClips({clipAtPlayhead()}); });
    menu->addAction(tr("A title slide"), this, &PlaylistPanel::addSlide);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        selected->setText(tr("Selected events (%1)").arg(workspace_.selection().size()));
        selected->setEnabled(!workspace_.selection().empty());
        filtered->setText(tr("Filtered events (%1)").arg(workspace_.visibleEvents().size()));
        filtered->setEnabled(!workspace_.visibleEvents().empty());
    });
    return add;
}

QLayout* PlaylistPanel::makeClipRow() {
    QPushButton* drawButton = makeButton(tr("Draw"), tr("Freeze the frame on screen and draw on it (Ctrl+J)"), "arrow");
    QToolButton* up = makeToolButton("up", tr("Move the selected clips up"));
    QToolButton* down = makeToolButton("down", tr("Move the selected clips down"));
    QToolButton* remove = makeToolButton("close", tr("Remove the selected clips"));
    connect(drawButton, &QPushButton::clicked, this, [this] { draw(); });
    connect(up, &QToolButton::clicked, this, [this] { moveSelection(-1); });
    connect(down, &QToolButton::clicked, this, [this] { moveSelection(1); });
    connect(remove, &QToolButton::clicked, this, &PlaylistPanel::removeSelection);
    needClip_ = {up, down, remove};
    if (screen_)
        needClip_.push_back(drawButton);
    return makeRow({makeAddButton(), drawButton, Spring(), up, down, remove});
}

QLayout* PlaylistPanel::makeShowRow() {
    QPushButton* playButton = makeButton(tr("Play"), tr("Play from the chosen clip, in this window"), "play");
    QPushButton* presentButton =
        makeButton(tr("Present"), tr("Play the playlist full screen, with titles and drawings"), "fullscreen");
    QPushButton* exportButton = makePrimaryButton(tr("Export…"), tr("Save the clips as MP4 or as a web page"));
    connect(playButton, &QPushButton::clicked, this, &PlaylistPanel::play);
    connect(presentButton, &QPushButton::clicked, this, &PlaylistPanel::present);
    connect(exportButton, &QPushButton::clicked, this, [this] {
        const Playlist* playlist = playlists_.find(key_);
        ExportClipsDialog(workspace_, playlist ? *playlist : Playlist(), this, !screen_).exec();
    });
    needClip_.insert(needClip_.end(), {playButton, presentButton});
    if (screen_)
        needClip_.push_back(exportButton);
    return makeRow({playButton, presentButton, exportButton});
}

void PlaylistPanel::connectList() {
    const auto goTo = [this](int row) {
        row_ = row;
        refreshChoice();
        if (const Clip* clip = chosenClip(); clip && !clip->isSlide())
            showTime(clip->span.begin);
    };
    connect(list_, &QListWidget::clicked, this, [goTo](const QModelIndex& index) { goTo(index.row()); });
    connect(list_, &QListWidget::currentRowChanged, this, goTo);
    connect(list_, &QListWidget::activated, this, &PlaylistPanel::play);
    connect(list_, &ClipList::removeRequested, this, &PlaylistPanel::removeSelection);
    connect(list_, &ClipList::reordered, this,
            [this](const std::vector<int>& order) { reorder(order, list_->selectedRows()); });
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(list_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        if (list_->selectedRows().empty())
            return;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillClipMenu(*menu);
        menu->popup(list_->viewport()->mapToGlobal(point));
    });
}

void PlaylistPanel::connectEditor() {
    connect(editor_, &ClipEditor::edited, this, &PlaylistPanel::apply);
    connect(editor_, &ClipEditor::timeChosen, this, &PlaylistPanel::showTime);
    connect(editor_, &ClipEditor::drawRequested, this, [this](Micros time) { draw(time); });
    connect(editor_, &ClipEditor::zoomRequested, this, &PlaylistPanel::zoom);
    connect(editor_, &ClipEditor::trimHereRequested, this, [this](bool isStart) {
        if (!editor_->trimTo(frameOnScreen(isStart ? 0 : 1).time, isStart))
            emit workspace_.noticed(tr("A clip must end after its start."));
    });
}

void PlaylistPanel::connectScreen() {
    const auto follow = [this](int row) {
        row_ = row;
        list_->select({row}, row);
        refreshChoice();
    };
    const auto showMoment = [this] {
        if (isVisible())
            editor_->setShownTime(shownTime());
    };
    if (screen_) {
        connect(screen_, &Presenter::clipEntered, this, follow);
        connect(screen_, &Presenter::moved, this, showMoment);
        connect(screen_, &Presenter::freezeKept, this, [this](const Freeze& freeze) {
            apply({tr("Draw on clip"), [&](Clip& clip) { clip.setFreeze(freeze); }});
        });
        return;
    }
    const Playhead* playhead = &workspace_.playhead();
    connect(playhead, &Playhead::moved, this, showMoment);
    connect(playhead, &Playhead::clipChanged, this, [this, playhead, follow] {
        if (!played_.empty() && playhead->clips() == played_)
            follow(playedRows_[playhead->clipIndex()]);
    });
}

const std::vector<Clip>& PlaylistPanel::clips() const {
    static const std::vector<Clip> none;
    const Playlist* playlist = playlists_.find(key_);
    return playlist ? playlist->clips : none;
}

const Clip* PlaylistPanel::chosenClip() const {
    return row_ >= 0 && row_ < std::ssize(clips()) ? &clips()[std::size_t(row_)] : nullptr;
}

CountedPtr PlaylistPanel::chosenMatch() const {
    const Clip* clip = chosenClip();
    return clip && !clip->isSlide() ? ClipMatchLoader::of(workspace_).find(*clip).match : nullptr;
}

std::optional<Micros> PlaylistPanel::shownTime() const {
    const Clip* clip = chosenClip();
    if (!clip || clip->isSlide() || (!screen_ && !ClipMatchLoader::of(workspace_).isOpen(*clip)))
        return std::nullopt;
    const Moment now = screen_ ? screen_->instant().moment : workspace_.playhead().moment();
    return now.period == clip->span.period ? std::optional(now.time) : std::nullopt;
}

Moment PlaylistPanel::frameOnScreen(int later) const {
    if (screen_)
        return screen_->frameOnScreen(later);
    const Moment now = workspace_.playhead().moment();
    return VideoController::of(workspace_).step(now, later).value_or(now + later * usualFrameStep);
}

void PlaylistPanel::showTime(Micros time) {
    const Clip* clip = chosenClip();
    if (clip && screen_) {
        screen_->look(time);
    } else if (clip && ClipMatchLoader::of(workspace_).isOpen(*clip)) {
        workspace_.playhead().pause();
        workspace_.playhead().seek({clip->span.period, time});
    }
}

void PlaylistPanel::choose(const PlaylistKey& key, int row) {
    key_ = key;
    row_ = row;
    list_->clearSelection();
    refresh();
}

void PlaylistPanel::refresh() {
    keys_ = playlists_.keys();
    if (screen_)
        std::erase_if(keys_, [](const PlaylistKey& key) { return !key.isAcrossMatches(); });
    // A match's clips go to a playlist across matches only where the user has chosen one.
    if (!playlists_.find(key_))
        key_ = screen_ ? (keys_.empty() ? PlaylistKey() : keys_.back())
                       : PlaylistKey{std::min(std::max(key_.own, 0), int(workspace_.match().playlists.size()) - 1)};
    names_->clear();
    for (const PlaylistKey& key : keys_) {
        const Playlist* playlist = playlists_.find(key);
        const QString length = formatDuration(lengthOf(playlist->clips));
        names_->addItem(key.isAcrossMatches() && !screen_ ? tr("%1 (%2, across matches)").arg(playlist->name, length)
                                                          : tr("%1 (%2)").arg(playlist->name, length));
    }
    const bool hasPlaylist = playlists_.find(key_) != nullptr;
    if (!hasPlaylist)
        names_->addItem(screen_ ? tr("No playlist yet") : tr("No playlist in this match yet"));
    names_->setCurrentIndex(int(std::ranges::find(keys_, key_) - keys_.begin()));
    if (!screen_)
        names_->addItem(icon("add"), tr("New playlist across matches…"), true);
    for (QWidget* control : needPlaylist_)
        control->setEnabled(hasPlaylist);
    keep_->setVisible(hasPlaylist && !playlists_.isKept(key_));

    list_->showClips(clips(), workspace_.match());
    list_->setVisible(!clips().empty());
    empty_->setVisible(clips().empty());
    row_ = std::min(std::max(row_, 0), int(clips().size()) - 1);
    const std::set<int> selected = list_->selectedRows();
    if (row_ >= 0 && (selected.empty() || list_->currentRow() != row_))
        list_->select(selected.contains(row_) ? selected : std::set{row_}, row_);
    refreshChoice();
}

void PlaylistPanel::refreshChoice() {
    const Clip* clip = chosenClip();
    for (QWidget* control : needClip_)
        control->setEnabled(clip != nullptr);
    editor_->setVisible(clip != nullptr);
    if (clip)
        editor_->setClip(*clip, chosenMatch());
    if (screen_)
        screen_->setClips(clips(), std::size_t(std::max(row_, 0)));
    editor_->setShownTime(shownTime());
}

void PlaylistPanel::play() {
    if (!chosenClip())
        return;
    if (screen_) {
        screen_->enter(std::size_t(row_));
        return screen_->setFocus();
    }
    if (key_.isAcrossMatches())
        return emit playlists_.showRequested(key_, row_);
    played_.clear();
    playedRows_.clear();
    for (int row = 0; row < std::ssize(clips()); ++row) {
        if (const Clip& clip = clips()[std::size_t(row)]; !clip.isSlide()) {
            played_.push_back(clip.span);
            playedRows_.push_back(row);
        }
    }
    if (const auto first = std::ranges::lower_bound(playedRows_, row_); first != playedRows_.end())
        workspace_.playhead().playClips(played_, std::size_t(first - playedRows_.begin()));
}

void PlaylistPanel::present() {
    workspace_.playhead().pause();
    if (screen_)
        screen_->setPlaying(false);
    auto* presenter = new Presenter(workspace_, this);
    connect(presenter, &Presenter::freezeKept, this, [this, presenter](const Freeze& freeze) {
        choose(key_, int(presenter->clipIndex()));
        apply({tr("Draw on clip"), [&](Clip& clip) { clip.setFreeze(freeze); }});
    });
    presenter->setClips(clips(), 0);
    presenter->enter(0);
    presenter->fillScreen();
}

} // namespace rondo
