#pragma once

#include "match/playlist.h"

#include <QWidget>

class QAbstractButton;
class QButtonGroup;
class QHBoxLayout;
class QLineEdit;

namespace rondo {

class DrawingCanvas;

/// The row of tools and colours that works a canvas.
class DrawingTools : public QWidget {
    Q_OBJECT
public:
    /// For a presentation there is no text, and no key that presenting has a use for.
    DrawingTools(DrawingCanvas& canvas, bool isForPresenting);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QAbstractButton* addButton(const QIcon& picture, const QString& name, const QString& hint, const QKeySequence& key);
    void addTools(bool isForPresenting);
    void choosePen();

    DrawingCanvas& canvas_;
    QHBoxLayout* row_;
    QButtonGroup* tools_;
    QButtonGroup* colours_;
    QAbstractButton* dashed_ = nullptr;
    QLineEdit* text_ = nullptr;
};

} // namespace rondo
