#pragma once

#include "match/pad_items.h"

#include <QWidget>

namespace rondo {

class PadButton;
struct MatchSetup;

/// One page of a layout that is being edited. A button is moved by dragging it or with the arrow keys, and resized by
/// its lower right corner or with Shift and the arrows.
class LayoutCanvas : public QWidget {
    Q_OBJECT
public:
    /// In place of a page: the descriptors that show only after a code, which have no place to move.
    static constexpr int afterCode = -1;

    LayoutCanvas();

    /// `selected` is an index into `items`, or -1.
    void showItems(const PadItems& items, int page, int selected, const MatchSetup& match);

signals:
    void chosen(int index);
    void placed(int index, const rondo::PadPlace& place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        QPointF from; ///< on the screen
        bool resizes = false;
        PadPlace place;
    };

    void arrange();
    bool takeMouse(int index, const QMouseEvent& mouse);
    bool takeKey(int index, const QKeyEvent& key);

    std::vector<PadButton*> buttons_;             ///< at least one for each item
    std::vector<std::optional<PadPlace>> places_; ///< absent for an item that is not on this page
    QWidget* grip_;                               ///< marks the corner of the selected button
    int page_ = 0;
    int selected_ = -1;
    std::optional<Drag> drag_;
};

} // namespace rondo
