#pragma once

#include "document/workspace.h"

#include <QWidget>

class QTabWidget;

namespace rondo {

class EventEditor;
class EventListPane;
class LabelBar;
class Labeller;
class PitchPane;
class Timeline;
class VideoPane;

/// Video, pitch and timeline with a column of panels: the Match page, and with the labelling tools the Label page.
class Stage : public QWidget {
    Q_OBJECT
public:
    explicit Stage(Workspace& workspace, QWidget* parent = nullptr);

    void setLabelling(bool labelling);
    void showSyncPanel();

signals:
    void detectRequested();

private:
    enum Tab { EventsTab, CoverageTab, ReviewTab, PlaylistsTab, SyncTab };

    QWidget* makePanels();
    QWidget* makeTimelineCard();
    void connectLabelling();
    void showReviewIfWanted();
    void showVideoIfWanted();

    Workspace& workspace_;
    Labeller* labeller_;
    VideoPane* video_;
    QWidget* videoCard_;
    PitchPane* pitch_;
    Timeline* timeline_;
    LabelBar* labelBar_;
    EventEditor* editor_;
    EventListPane* list_;
    QWidget* filter_;
    QWidget* codes_;
    QTabWidget* panels_;
    bool labelling_ = false;
};

} // namespace rondo
