#include "ui/media/video/sync_panel.h"

#include "base/format.h"
#include "media/sync/footage_clock.h"
#include "media/sync/sync_points.h"
#include "ui/common/empty_state.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"
#include "ui/media/video/video_actions.h"
#include "ui/media/video/video_controller.h"

#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QHeaderView>
#include <QMenu>
#include <QStandardItemModel>
#include <QTableView>

namespace rondo {
namespace {

enum KickOffColumn { NameColumn, TimeColumn, FindColumn, MarkColumn };

/// Where the kick-off lies in any file of `source`'s camera.
QString kickOffText(const Match& match, std::size_t source, int period) {
    const Moment kickOff = proposeKickOff(match, period);
    QString text = SyncPanel::tr("Not marked");
    int part = 0;
    for (const VideoSource& video : match.videos) {
        if (video.angle != match.videos[source].angle)
            continue;
        ++part;
        const std::optional<Micros> time = video.sync.toVideo(kickOff);
        if (time && (*time < 0 || *time >= video.duration))
            text = SyncPanel::tr("Not filmed");
        else if (time)
            return QStringLiteral("✓ ") + (&video == &match.videos[source]
                                               ? formatDuration(*time, 2)
                                               : SyncPanel::tr("%1 in file %2").arg(formatDuration(*time)).arg(part));
    }
    return text;
}

} // namespace

SyncPanel::SyncPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), controller_(VideoController::of(workspace)),
      empty_(
          new EmptyState("link", tr("No video to sync"), tr("Add the match's video, then mark each kick-off in it."))),
      content_(new QWidget), files_(described(new QComboBox, tr("Video file"), tr("The file to sync"))),
      advice_(makeParagraph()), kickOffs_(new QGridLayout), points_(new QStandardItemModel(this)),
      table_(makeTable(tr("Sync points"))) {
    connect(empty_->addButton(tr("Add video…"), tr("Choose the match's video files")), &QPushButton::clicked, this,
            [this] { askToAttachVideos(workspace_, this); });
    points_->setHorizontalHeaderLabels({tr("Match"), tr("Video"), tr("Shift")});
    points_->horizontalHeaderItem(2)->setToolTip(tr("Seconds that the video has gained since the point before"));
    table_->setModel(points_);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers({});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    kickOffs_->setColumnStretch(NameColumn, 1);
    content_->setLayout(
        makeColumn({makeFileControls(), makeLabel(tr("Kick-offs"), TextRole::Heading), advice_, kickOffs_,
                    makeLabel(tr("Sync points"), TextRole::Heading), table_, makePointControls()}));
    setLayout(makeColumn({empty_, content_}));

    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    workspace.onChange(playParts | MatchPart::Videos, lazy, &LazyRefresh::request);
    connect(&controller_, &VideoController::moved, this, [this, lazy] {
        if (const std::optional<VideoPlace> place = controller_.place(); place && place->source != source_) {
            source_ = place->source;
            lazy->request();
        } else if (isVisible()) {
            enableControls();
        }
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SyncPanel::enableControls);
    connect(table_, &QTableView::activated, this, [this] { nudge(0); });
    connect(table_, &QTableView::clicked, this, [this] { nudge(0); });
}

QLayout* SyncPanel::makeFileControls() {
    files_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    files_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(files_, &QComboBox::activated, this, [this](int index) { chooseSource(std::size_t(index)); });
    QToolButton* add = makeToolButton("add", tr("Add a video"));
    add->setMenu(new QMenu(add));
    add->setPopupMode(QToolButton::InstantPopup);
    add->menu()->addAction(tr("Next part, such as the second half…"), this,
                           [this] { askToAttachVideos(workspace_, this, VideoRole::NextPart); });
    add->menu()->addAction(tr("Another camera…"), this,
                           [this] { askToAttachVideos(workspace_, this, VideoRole::NewCamera); });
    QToolButton* relink = makeToolButton("link", tr("Relink: show Rondo where this video is now"));
    connect(relink, &QToolButton::clicked, this, [this] { askToRelinkVideo(workspace_, this, source_); });
    QToolButton* remove = makeToolButton("delete", tr("Take this video out of the match; the file stays"));
    connect(remove, &QToolButton::clicked, this, [this] {
        workspace_.edit(tr("Remove video"), [source = source_](Match& match) { detachVideo(match, source); });
    });
    return makeRow({files_, add, relink, remove});
}

QLayout* SyncPanel::makePointControls() {
    addPoint_ = makeButton(tr("Add point…"), tr("For drift or a cut: put the playhead on a clear moment, such as a "
                                                "corner, then find its frame in the video"));
    connect(addPoint_, &QPushButton::clicked, this, [this] {
        const VideoSync& sync = workspace_.match().videos[source_].sync;
        controller_.moveAlone(
            {source_, sync.toVideo(workspace_.playhead().moment(), VideoSync::InCut::Nearest).value_or(0)});
    });
    QToolButton* earlier = makeToolButton("step-back", tr("Nudge the point to the video's previous frame"));
    QToolButton* later = makeToolButton("step-forward", tr("Nudge the point to the video's next frame"));
    QToolButton* remove = makeToolButton("delete", tr("Remove the point"));
    pointButtons_ = {earlier, later, remove};
    connect(earlier, &QToolButton::clicked, this, [this] { nudge(-1); });
    connect(later, &QToolButton::clicked, this, [this] { nudge(1); });
    connect(remove, &QToolButton::clicked, this, [this] {
        if (const std::optional<SyncPoint> point = chosenPoint())
            controller_.editSync(tr("Remove sync point"),
                                 [source = source_, point](Match& match) { removeSyncPoint(match, source, *point); },
                                 {});
    });
    return makeRow({addPoint_, Spring(), makeLabel(tr("Nudge"), TextRole::Muted), earlier, later, remove});
}

void SyncPanel::chooseSource(std::size_t source) {
    const std::vector<SyncPoint>& points = workspace_.match().videos[source].sync.points;
    if (points.empty())
        controller_.lookForKickOff(source, firstUnsyncedPeriod(workspace_.match(), source));
    else
        controller_.goTo({source, points.front().video});
}

std::optional<SyncPoint> SyncPanel::chosenPoint() const {
    const QModelIndexList rows = table_->selectionModel()->selectedRows();
    return rows.empty() ? std::nullopt : std::optional(listed_[std::size_t(rows.front().row())]);
}

void SyncPanel::nudge(int frames) {
    const std::optional<SyncPoint> point = chosenPoint();
    if (point && frames == 0)
        controller_.goTo({source_, point->video});
    else if (const std::optional<VideoPlace> frame =
                 point ? controller_.frameFrom(VideoPlace{source_, point->video}, frames) : std::nullopt)
        controller_.editSync(
            tr("Nudge sync"),
            [=](Match& match) {
                setSyncPoint(match, frame->source, {point->match, frame->time});
            },
            frame);
}

void SyncPanel::refresh() {
    const Match& match = workspace_.match();
    empty_->setVisible(match.videos.empty());
    content_->setVisible(!match.videos.empty());
    if (match.videos.empty())
        return;
    source_ = std::min(source_, match.videos.size() - 1);
    files_->clear();
    for (const VideoSource& video : match.videos) {
        QString name = QFileInfo(video.path).fileName();
        if (controller_.angles().size() > 1)
            name = tr("Camera %1: %2").arg(video.angle + 1).arg(name);
        files_->addItem(video.sync.points.empty() ? tr("%1 (not synced)").arg(name) : name);
        files_->setItemData(files_->count() - 1, plainToolTip(video.path), Qt::ToolTipRole);
    }
    files_->setCurrentIndex(int(source_));
    advice_->setText(
        setsClock(match, source_)
            ? tr("Go to each kick-off and mark it, so that the clock shows match time. Labels stay on their frames.")
            : tr("Find each kick-off in the video and mark it. Labels keep their match time."));
    refreshKickOffs();
    refreshPoints();
    enableControls();
}

void SyncPanel::refreshKickOffs() {
    const Match& match = workspace_.match();
    if (const std::vector<int> periods = markablePeriods(match, source_); periods != periods_) {
        periods_ = periods;
        while (const std::unique_ptr<QLayoutItem> item{kickOffs_->takeAt(0)})
            delete item->widget();
        for (int row = 0; row < std::ssize(periods); ++row) {
            const int period = periods[std::size_t(row)];
            QPushButton* find = makeButton(tr("Find"), tr("Show this kick-off, and let the video move alone"));
            QPushButton* mark = makeButton(tr("Mark"), tr("The frame on screen is this kick-off"));
            find->setAccessibleName(tr("Find kick-off: %1").arg(periodName(period)));
            mark->setAccessibleName(tr("Mark kick-off: %1").arg(periodName(period)));
            connect(find, &QPushButton::clicked, this, [this, period] { controller_.lookForKickOff(source_, period); });
            connect(mark, &QPushButton::clicked, this, [this, period] { controller_.markKickOff(period); });
            kickOffs_->addWidget(makeLabel(periodName(period)), row, NameColumn);
            kickOffs_->addWidget(makeLabel({}, TextRole::Muted), row, TimeColumn);
            kickOffs_->addWidget(find, row, FindColumn);
            kickOffs_->addWidget(mark, row, MarkColumn);
        }
    }
    for (int row = 0; row < std::ssize(periods_); ++row)
        static_cast<QLabel*>(kickOffs_->itemAtPosition(row, TimeColumn)->widget())
            ->setText(kickOffText(match, source_, periods_[std::size_t(row)]));
}

void SyncPanel::refreshPoints() {
    const Match& match = workspace_.match();
    const Moment chosen = chosenPoint().value_or(SyncPoint{workspace_.playhead().moment()}).match;
    points_->setRowCount(0);
    const std::vector<SyncPoint> before = std::exchange(listed_, editablePoints(match, source_));
    for (std::size_t index = 0; index < listed_.size(); ++index) {
        const SyncPoint& point = listed_[index];
        const SyncPoint* previous =
            index > 0 && listed_[index - 1].match.period == point.match.period ? &point - 1 : nullptr;
        const Micros shift = previous ? point.video - previous->video - (point.match.time - previous->match.time) : 0;
        points_->appendRow({new QStandardItem(match.formatMoment(point.match, 2)),
                            new QStandardItem(formatDuration(point.video, 2)),
                            new QStandardItem(previous ? formatNumber(toSeconds(shift), 2) : QString())});
    }
    // The one to nudge: a point that was just added, or the one chosen before, or the last before the playhead.
    const auto isNew = [&](const SyncPoint& point) { return std::ranges::count(before, point) == 0; };
    const bool hasGained = listed_.size() == before.size() + 1 && std::ranges::count_if(listed_, isNew) == 1;
    const auto row = hasGained ? std::ranges::find_if(listed_, isNew) - listed_.begin()
                               : std::ranges::upper_bound(listed_, chosen, {}, &SyncPoint::match) - listed_.begin() - 1;
    table_->selectRow(std::max(0, int(row)));
}

void SyncPanel::enableControls() {
    const Match& match = workspace_.match();
    if (source_ >= match.videos.size())
        return;
    const std::optional<VideoPlace> frame = controller_.frameFrom(controller_.place());
    for (int row = 0; row < std::ssize(periods_); ++row) {
        kickOffs_->itemAtPosition(row, MarkColumn)->widget()->setEnabled(frame && frame->source == source_);
        kickOffs_->itemAtPosition(row, FindColumn)->widget()->setVisible(!setsClock(match, source_));
    }
    addPoint_->setEnabled(!setsClock(match, source_));
    for (QWidget* button : pointButtons_)
        button->setEnabled(table_->selectionModel()->hasSelection());
}

} // namespace rondo
