#pragma once

#include "match/counted_match.h"

#include <QDialog>

class QDoubleSpinBox;
class QLabel;
class QSlider;

namespace rondo {

class DrawingCanvas;
class Workspace;

/// Edits one freeze of a clip: its drawings, how long it stands, and how long they go along with the play.
class DrawingDialog : public QDialog {
    Q_OBJECT
public:
    /// `match` is the clip's.
    DrawingDialog(Workspace& workspace, MatchPtr match, const Clip& clip, Micros time, QWidget* parent);

    Freeze freeze() const;
    /// Waits until the players have been followed.
    void accept() override;
    /// Asks before new drawings are lost.
    void reject() override;

private:
    QLayout* makeLaterRow();
    void setStay();
    void follow();
    void showFollowing(const QString& failure = {});

    Workspace& workspace_;
    MatchPtr match_;
    Clip clip_;
    Freeze original_;
    DrawingCanvas* canvas_;
    QDoubleSpinBox* hold_;
    QDoubleSpinBox* stay_;
    QSlider* later_;
    QLabel* following_;
    bool isFollowing_ = false;
    bool isAccepting_ = false;
};

} // namespace rondo
