#include "ui/window/stage.h"

#include "ui/common/actions.h"
#include "ui/common/widgets.h"
#include "ui/label/code_pad.h"
#include "ui/label/coverage_panel.h"
#include "ui/label/event_editor.h"
#include "ui/label/label_bar.h"
#include "ui/label/review_panel.h"
#include "ui/match/events/event_list_pane.h"
#include "ui/match/filter/filter_panel.h"
#include "ui/match/pitch/pitch_pane.h"
#include "ui/match/timeline/timeline.h"
#include "ui/match/timeline/transport_bar.h"
#include "ui/media/playlists/playlist_panel.h"
#include "ui/media/video/sync_panel.h"
#include "ui/media/video/video_actions.h"
#include "ui/media/video/video_pane.h"

#include <QEvent>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace rondo {
namespace {

QWidget* holderOf(QLayout* layout, int topMargin = 0) {
    auto* holder = new QWidget;
    layout->setContentsMargins(0, topMargin, 0, 0);
    holder->setLayout(layout);
    return holder;
}

/// Each new text in a label asks for a layout, at which a QTabWidget paints all of its page again. This one does so
/// only where its sizes have changed.
class PanelTabs : public QTabWidget {
protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest) {
            const std::pair sizes(minimumSizeHint(), tabBar()->sizeHint());
            if (std::exchange(sizes_, sizes) == sizes)
                return true;
        }
        return QTabWidget::event(event);
    }

private:
    std::pair<QSize, QSize> sizes_;
};

/// `first` takes the room that the window gains, unless both are to `share` it.
QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                        const QList<int>& sizes, bool share = false) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName("layout/" + name);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    splitter->setStretchFactor(0, 1);
    splitter->setStretchFactor(1, share ? 1 : 0);
    splitter->setSizes(sizes);
    splitter->restoreState(QSettings().value(splitter->objectName()).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter] { QSettings().setValue(splitter->objectName(), splitter->saveState()); });
    return splitter;
}

} // namespace

Stage::Stage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), labeller_(new Labeller(workspace, this)),
      video_(new VideoPane(workspace)), videoCard_(makeCard(makeColumn({video_}), 6)), pitch_(new PitchPane(workspace)),
      timeline_(new Timeline(workspace)), labelBar_(new LabelBar(workspace, *labeller_)),
      editor_(new EventEditor(workspace)), list_(new EventListPane(workspace)), filter_(new FilterPanel(workspace)),
      codes_(holderOf(makeColumn({new CodePad(workspace, *labeller_), editor_}))), panels_(new PanelTabs) {
    setAccessibleName(tr("Events"));
    QSplitter* pictures =
        makeSplitter("pictures", Qt::Horizontal, videoCard_, makeCard(makeColumn({pitch_}), 6), {1100, 900}, true);
    QSplitter* rows = makeSplitter("rows", Qt::Vertical, pictures, makeTimelineCard(), {410, 290}, true);
    setLayout(makeColumn({makeSplitter("columns", Qt::Horizontal, rows, makePanels(), {956, 396}, true)}));
    layout()->setContentsMargins(8, 8, 8, 8);
    setFocusProxy(&pitch_->view());

    makeAction(this, tr("Delete the selected events"), QKeySequence::Delete, [this] { discardSelection(workspace_); });
    connect(list_, &EventListPane::detectRequested, this, &Stage::detectRequested);
    workspace.onChange(MatchPart::Videos | MatchPart::Tracks, this, &Stage::showVideoIfWanted);
    workspace.onChange(MatchPart::Events | MatchPart::Tracks, this, &Stage::showReviewIfWanted);
    connect(&workspace.jobs(), &Jobs::changed, this, &Stage::showVideoIfWanted);
    connect(panels_, &QTabWidget::currentChanged, this, &Stage::showVideoIfWanted);
    connect(&workspace, &Workspace::matchReplaced, this, [this] { panels_->setCurrentIndex(EventsTab); });
    connectLabelling();
    setLabelling(false);
}

QWidget* Stage::makePanels() {
    QVBoxLayout* events = makeColumn({filter_, codes_, list_});
    events->setStretchFactor(list_, 1);
    const auto addTab = [this](QLayout* content, const QString& title, const QString& toolTip) {
        panels_->setTabToolTip(panels_->addTab(holderOf(content, 8), title), toolTip);
    };
    addTab(events, tr("Events"), tr("Find, play and edit events"));
    addTab(makeColumn({new CoveragePanel(workspace_)}), tr("Coverage"),
           tr("What is fully labelled, and how many labels there are"));
    addTab(makeColumn({new ReviewPanel(workspace_)}), tr("Review"), tr("Accept or correct what the detector found"));
    addTab(makeColumn({new PlaylistPanel(workspace_)}), tr("Playlists"),
           tr("Collect, draw on, present and export clips"));
    addTab(makeColumn({new SyncPanel(workspace_)}), tr("Video"), tr("Attach video and sync it with the match"));
    panels_->setAccessibleName(tr("Panels"));
    QFrame* card = makeCard(makeColumn({panels_}));
    card->layout()->setContentsMargins(10, 2, 10, 10);
    card->setMinimumWidth(362);
    return card;
}

QWidget* Stage::makeTimelineCard() {
    auto* transport = new TransportBar(workspace_, *timeline_);
    transport->addTools(labelBar_);
    return makeCard(makeColumn({transport, timeline_}), 6);
}

void Stage::connectLabelling() {
    PitchView* view = &pitch_->view();
    const auto click = [this](Point place, const std::optional<PlayerKey>& player, Qt::KeyboardModifiers modifiers) {
        if (labelling_)
            labeller_->clickPitch(place, player, modifiers & Qt::ShiftModifier);
        else if (player)
            pitch_->toggleFollowing(*player);
    };
    connect(view, &PitchView::clicked, this, click);
    connect(video_, &VideoPane::placeClicked, this, click);
    connect(labelBar_, &LabelBar::placeMoveRequested, this,
            [this, view](Point by) { labeller_->movePlace(view->flipped() ? by * -1 : by); });
    connect(labelBar_, &LabelBar::noteRequested, this, [this] {
        panels_->setCurrentIndex(EventsTab);
        editor_->focusNote();
    });
    connect(labeller_, &Labeller::openMarksChanged, this, [this] {
        std::vector<EventId> spans;
        for (const OpenSpan& span : labeller_->openSpans())
            spans.push_back(span.id);
        timeline_->setOpenMarks(spans, labeller_->stretchStart());
    });
}

void Stage::setLabelling(bool labelling) {
    const bool switched = std::exchange(labelling_, labelling) != labelling;
    filter_->setVisible(!labelling);
    codes_->setVisible(labelling);
    labelBar_->setVisible(labelling);
    list_->setLabelling(labelling);
    timeline_->setLabelling(labelling);
    if (switched)
        panels_->setCurrentIndex(EventsTab);
    panels_->setTabVisible(CoverageTab, labelling);
    panels_->setTabVisible(PlaylistsTab, !labelling);
    showVideoIfWanted();
}

void Stage::showSyncPanel() {
    panels_->setCurrentIndex(SyncTab);
}

void Stage::showReviewIfWanted() {
    const Match& match = workspace_.match();
    const bool isWanted =
        match.tracking || std::ranges::find(match.events, Source::Detected, &Event::source) != match.events.end();
    if (panels_->isTabVisible(ReviewTab) != isWanted) // else each edit would have all of the panel painted again
        panels_->setTabVisible(ReviewTab, isWanted);
}

/// Without a video the pitch has the room to itself; without tracks it leaves most to the video, except on
/// the Label page, where places are clicked on it.
void Stage::showVideoIfWanted() {
    const bool hasVideoAlone = !workspace_.match().videos.empty() && !workspace_.match().tracking;
    pitch_->parentWidget()->setMaximumWidth(hasVideoAlone && !labelling_ ? 340 : QWIDGETSIZE_MAX);
    const bool offersToFilm = panels_->currentIndex() == SyncTab && workspace_.match().simulated;
    videoCard_->setVisible(!workspace_.match().videos.empty() || isRenderingDemoVideo(workspace_) || offersToFilm);
}

} // namespace rondo
