#pragma once

#include "match/counted_match.h"

#include <QDialog>

class QButtonGroup;
class QDoubleSpinBox;
class QLineEdit;

namespace rondo {

class DrawingCanvas;
class Workspace;

/// Edits one freeze of a clip: its drawings, and how long it stands.
class DrawingDialog : public QDialog {
    Q_OBJECT
public:
    DrawingDialog(Workspace& workspace, const Clip& clip, Micros time, QWidget* parent);

    Freeze freeze() const;
    /// Asks before new drawings are lost.
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeTools();
    void choosePen();

    Freeze original_;
    DrawingCanvas* canvas_;
    QButtonGroup* kinds_;
    QButtonGroup* colours_;
    QLineEdit* text_;
    QDoubleSpinBox* hold_;
};

} // namespace rondo
