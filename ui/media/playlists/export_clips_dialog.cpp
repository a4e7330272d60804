#include "ui/media/playlists/export_clips_dialog.h"

#include "base/files.h"
#include "base/free_name.h"
#include "media/pack/pack.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/widgets.h"
#include "ui/media/playlists/clip_preview.h"
#include "ui/media/video/video_controller.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>

namespace rondo {
namespace {

/// Among the choices of files, it follows those of ClipGrouping.
constexpr int packRow = int(ClipGrouping::WebPage) + 1;

/// A new folder inside `parent`, so that files named by Rondo replace none of the user's.
QString freshFolder(const QString& parent, const QString& name) {
    return freePath(QDir(parent).filePath(safeFileName(name)));
}

} // namespace

EventList selectedEventsInOrder(const Workspace& workspace) {
    const std::set<EventId> selected(workspace.selection().begin(), workspace.selection().end());
    EventList events;
    for (const std::vector<Event>* all : {&workspace.match().events, &workspace.match().moments})
        for (const Event& event : *all)
            if (selected.contains(event.id))
                events.push_back(&event);
    std::ranges::stable_sort(events, {}, &Event::at);
    return events;
}

Layers layersAsWatched(const Workspace& workspace) {
    return workspace.match().tracking ? workspace.layers() : Layers();
}

std::vector<Clip> clipsAsWatched(Workspace& workspace, const EventList& events) {
    std::vector<Clip> clips = clipsOf(workspace.match(), events);
    for (Clip& clip : clips) {
        clip.angle = VideoController::of(workspace).angle();
        clip.layers = layersAsWatched(workspace);
    }
    return clips;
}

ExportClipsDialog::ExportClipsDialog(Workspace& workspace, const Playlist& playlist, QWidget* parent, bool withEvents)
    : QDialog(parent), workspace_(workspace), what_(described(new QComboBox, tr("Clips"), tr("What to export"))),
      view_(described(new QComboBox, tr("Show"), tr("Where there is no video, the pitch takes its place"))),
      grouping_(described(new QComboBox, tr("Files"), tr("How to divide the clips among files"))),
      size_(described(new QComboBox, tr("Size"), tr("Files for phones are about a quarter as large"))),
      captions_(
          described(new QCheckBox(tr("Titles, notes and clock")), tr("Titles"), tr("Write them along the bottom"))),
      sound_(described(new QCheckBox(tr("Sound")), tr("Sound"), tr("Keep the video's sound"))) {
    setWindowTitle(tr("Export clips"));
    offer(playlist);
    if (withEvents) {
        offer({tr("Filtered events"), clipsAsWatched(workspace, workspace.visibleEvents())});
        offer({tr("Selected events"), clipsAsWatched(workspace, selectedEventsInOrder(workspace))});
    }
    what_->setPlaceholderText(tr("Nothing to export"));
    what_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    what_->setMinimumContentsLength(30);
    view_->addItems(clipViewTitles());
    connect(view_, &QComboBox::currentIndexChanged, this,
            [this](int view) { sound_->setEnabled(ClipView(view) != ClipView::Pitch); });
    const bool mayHaveVideo = !workspace.match().videos.empty() || !playlist.id.isEmpty();
    view_->setCurrentIndex(int(mayHaveVideo ? ClipView::Video : ClipView::Pitch));
    view_->setEnabled(mayHaveVideo);
    grouping_->addItems({tr("One reel"), tr("A file per clip"), tr("A reel per player"), tr("A web page"),
                         tr("Rondo projects with their video")});
    size_->addItems({tr("Full size"), tr("For phones")});
    connect(grouping_, &QComboBox::currentIndexChanged, this, [this](int grouping) {
        for (QWidget* look : std::initializer_list<QWidget*>{size_, captions_, sound_})
            look->setEnabled(grouping != packRow);
        if (ClipGrouping(grouping) == ClipGrouping::WebPage)
            size_->setCurrentIndex(1);
    });
    captions_->setChecked(true);
    sound_->setChecked(true);

    QPushButton* cancel = makeButton(tr("Cancel"), tr("Export nothing"));
    QPushButton* start = makePrimaryButton(tr("Export…"), tr("Choose where to save, and start"));
    start->setDefault(true);
    start->setEnabled(!offered_.empty());
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(start, &QPushButton::clicked, this, &QDialog::accept);
    auto* form = new QFormLayout(this);
    for (QComboBox* choice : {what_, view_, grouping_, size_})
        form->addRow(choice->accessibleName(), choice);
    form->addRow({}, captions_);
    form->addRow({}, sound_);
    form->addRow(makeRow({Spring(), cancel, start}));
}

void ExportClipsDialog::offer(const Playlist& playlist) {
    if (playlist.clips.empty())
        return;
    offered_.push_back(playlist);
    what_->addItem(tr("%1 (%n clip(s), %2)", nullptr, int(playlist.clips.size()))
                       .arg(playlist.name, formatDuration(lengthOf(playlist.clips))));
}

void exportMatchWithVideos(Workspace& workspace, QWidget* parent) {
    const QString chosen = askFolder(parent, ExportClipsDialog::tr("Where to make the match's folder"));
    if (chosen.isEmpty())
        return;
    const QString out = freshFolder(chosen, workspace.match().displayTitle());
    workspace.jobs().start(
        {.title = ExportClipsDialog::tr("Exporting %1").arg(QFileInfo(out).fileName()), .outlivesMatch = true},
        &workspace,
        [match = workspace.document().stated(), out](const Progress& progress) { packMatch(*match, out, progress); },
        [&workspace, out] {
            emit workspace.noticed(ExportClipsDialog::tr("Exported to %1").arg(QDir::toNativeSeparators(out)));
        });
}

void ExportClipsDialog::accept() {
    const Playlist& playlist = offered_[std::size_t(what_->currentIndex())];
    const ClipExport options{ClipView(view_->currentIndex()),
                             ClipGrouping(grouping_->currentIndex()),
                             captions_->isChecked(),
                             sound_->isChecked(),
                             std::nullopt,
                             size_->currentIndex() == 1};
    const bool isReel = options.grouping == ClipGrouping::Reel;
    const QString chosen = isReel ? askSavePath(this, windowTitle(), safeFileName(playlist.name).left(70) + ".mp4",
                                                tr("MP4 video (*.mp4)"))
                                  : askFolder(this, tr("Where to make the folder of clips"));
    if (chosen.isEmpty())
        return;
    const QString out = isReel ? chosen : freshFolder(chosen, playlist.name);
    Workspace& workspace = workspace_;
    workspace.jobs().run(
        {.title = tr("Exporting %1").arg(QFileInfo(out).fileName()), .outlivesMatch = true}, &workspace,
        [matches = ClipMatchLoader::of(workspace).matches(), playlist, options, out](const Progress& progress) {
            if (int(options.grouping) != packRow)
                return exportClips(playlist, matches, options, out, progress).warnings;
            packPlaylist(playlist, matches, out, progress);
            return QStringList();
        },
        [&workspace, out](const QStringList& warnings) {
            const QString done = tr("Exported to %1").arg(QDir::toNativeSeparators(out));
            if (warnings.isEmpty())
                emit workspace.noticed(done);
            else
                emit workspace.offered((QStringList{done} + warnings).join('\n'), {});
        });
    QDialog::accept();
}

} // namespace rondo
