#pragma once

#include "document/workspace.h"
#include "library/sets/shown_shots.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QToolButton;

namespace rondo {

class FreezeFrameView;
class WaterfallView;
struct XgExplanation;

/// One shot: its freeze frame to experiment with, why it has its value, and its video.
class ShotDetail : public QWidget {
    Q_OBJECT
public:
    explicit ShotDetail(Workspace& workspace);

    /// Without `index` it shows a made-up shot to try things on.
    void setShot(const ShownShotsPtr& shots, std::optional<ShotIndex> index);

signals:
    /// For a shot of a match that is not open.
    void watchRequested(rondo::ShotIndex shot);

private:
    QLayout* makeControls();
    void change(const std::function<void(ShotSituation&)>& edit);
    /// Whether the shot is as it was taken, and its xG is the provider's.
    bool showsProvidersXg() const;
    void rate();
    void showExplanation(const XgExplanation& explanation, const ShotSituation& situation);
    void explain();
    void watch();
    void showVideo(bool video);

    Workspace& workspace_;
    ShownShotsPtr shots_;
    std::optional<ShotIndex> index_;
    ShotSituation original_;
    bool explaining_ = false;
    QLabel* title_;
    QLabel* facts_;
    QLabel* value_;
    QLabel* comparison_;
    QLabel* sentence_;
    FreezeFrameView* frame_;
    WaterfallView* waterfall_;
    QStackedWidget* lower_;
    QComboBox* bodyPart_ = nullptr;
    QToolButton* reset_ = nullptr;
    QPushButton* watch_ = nullptr;
};

} // namespace rondo
