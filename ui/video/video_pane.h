#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedLayout;

namespace rondo {

class EmptyState;
class SyncBar;
class VideoDeck;
class VideoView;
class Workspace;

/// The match's video at the playhead, with zoom, cameras and sound; or why there is none, and what to do.
class VideoPane : public QWidget {
    Q_OBJECT
public:
    explicit VideoPane(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class State { NoVideo, Rendering, NotShown, Opening, Failed, Picture };

    QWidget* makeFooter();
    void connectButtons();
    void refresh();
    void refreshMode();
    void explain(State state, const QString& failure);

    Workspace& workspace_;
    VideoDeck& deck_;
    VideoView* view_;
    EmptyState* empty_;
    QPushButton* add_;
    QPushButton* find_;
    QPushButton* relink_;
    QPushButton* retry_;
    QPushButton* render_;
    QStackedLayout* pages_;
    SyncBar* syncBar_;
    QWidget* footer_ = nullptr;
    QLabel* caption_;
    QAction* camera_ = nullptr;
};

} // namespace rondo
