#include "ui/label/layout_canvas.h"

#include "render/palette.h"
#include "ui/label/pad_button.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>

namespace rondo {
namespace {

constexpr int gripSize = 12;

class Grip : public QWidget {
public:
    explicit Grip(QWidget* parent) : QWidget(parent) {
        setFixedSize(gripSize, gripSize);
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(QPalette::Window));
        painter.setBrush(palette().text());
        painter.drawPolygon(QPolygon{QPoint(gripSize, 1), QPoint(gripSize, gripSize), QPoint(1, gripSize)});
    }
};

PadPlace shiftedPlace(PadPlace place, QPoint cells, bool resizes) {
    if (resizes) {
        place.width = std::clamp(place.width + cells.x(), 1, padColumns - place.column);
        place.height = std::max(1, place.height + cells.y());
    } else {
        place.column = std::clamp(place.column + cells.x(), 0, padColumns - place.width);
        place.row = std::max(0, place.row + cells.y());
    }
    return place;
}

} // namespace

LayoutCanvas::LayoutCanvas() : grip_(new Grip(this)) {
    setAccessibleName(tr("Buttons"));
}

void LayoutCanvas::showItems(const PadItems& items, int page, int selected, const MatchSetup& match) {
    page_ = page;
    selected_ = selected;
    // Buttons are never deleted, since one may be in the middle of a click.
    while (buttons_.size() < items.size()) {
        PadButton* button = buttons_.emplace_back(new PadButton({}, this));
        button->setFocusPolicy(Qt::StrongFocus);
        button->setMouseTracking(true);
        button->installEventFilter(this);
    }
    places_.assign(buttons_.size(), std::nullopt);
    PadPlace next;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const PadItem& item = items[index];
        if ((item.place ? item.place->page : afterCode) != page)
            continue;
        places_[index] = item.place.value_or(next);
        next.column = (next.column + next.width) % padColumns;
        next.row += int(next.column == 0);
        buttons_[index]->setFace(PadButton::faceOf(item, match, palette()));
        buttons_[index]->setChecked(int(index) == selected);
    }
    arrange();
}

void LayoutCanvas::arrange() {
    const PadGrid grid{width()};
    int rows = 0;
    grip_->hide();
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->setVisible(places_[index].has_value());
        if (!places_[index])
            continue;
        const bool isSelected = int(index) == selected_;
        const PadPlace place = isSelected && drag_ ? drag_->place : *places_[index];
        buttons_[index]->setGeometry(grid.rectOf(place));
        rows = std::max(rows, place.row + place.height);
        if (isSelected && page_ != afterCode) {
            buttons_[index]->raise();
            grip_->move(buttons_[index]->geometry().bottomRight() - QPoint(gripSize, gripSize));
            grip_->raise();
            grip_->show();
        }
    }
    setMinimumHeight((rows + 1) * grid.rowHeight());
}

void LayoutCanvas::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void LayoutCanvas::paintEvent(QPaintEvent* event) {
    if (page_ == afterCode)
        return;
    const PadGrid grid{width()};
    QPainter painter(this);
    const QColor cell = withAlpha(Palette::of(palette()).text, 0.04);
    for (int row = event->rect().top() / grid.rowHeight(); row * grid.rowHeight() <= event->rect().bottom(); ++row)
        for (int column = 0; column < padColumns; ++column)
            painter.fillRect(grid.rectOf({0, column, row, 1, 1}), cell);
}

bool LayoutCanvas::eventFilter(QObject* watched, QEvent* event) {
    const auto index = int(std::ranges::find(buttons_, watched) - buttons_.begin());
    switch (event->type()) {
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            emit chosen(index);
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: return takeMouse(index, *static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress: return takeKey(index, *static_cast<QKeyEvent*>(event));
    default: return false;
    }
}

bool LayoutCanvas::takeMouse(int index, const QMouseEvent& mouse) {
    PadButton* button = buttons_[std::size_t(index)];
    const std::optional<PadPlace> place = page_ == afterCode ? std::nullopt : places_[std::size_t(index)];
    const bool isOnGrip = place && mouse.position().x() > button->width() - gripSize - 2 &&
                          mouse.position().y() > button->height() - gripSize - 2;
    if (mouse.type() == QEvent::MouseMove) {
        if (drag_ && place) {
            const PadGrid grid{width()};
            const QPointF moved = mouse.globalPosition() - drag_->from;
            drag_->place = shiftedPlace(
                *place, {qRound(moved.x() / grid.columnWidth()), qRound(moved.y() / grid.rowHeight())}, drag_->resizes);
            arrange();
        } else {
            button->setCursor(isOnGrip ? Qt::SizeFDiagCursor : place ? Qt::OpenHandCursor : Qt::ArrowCursor);
        }
    } else if (mouse.type() == QEvent::MouseButtonRelease) {
        if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt); drag && drag->place != place)
            emit placed(index, drag->place);
    } else {
        button->setFocus(Qt::MouseFocusReason);
        emit chosen(index);
        if (place)
            drag_ = {mouse.globalPosition(), isOnGrip, *place};
    }
    return true;
}

bool LayoutCanvas::takeKey(int index, const QKeyEvent& key) {
    const QPoint cells(int(key.key() == Qt::Key_Right) - int(key.key() == Qt::Key_Left),
                       int(key.key() == Qt::Key_Down) - int(key.key() == Qt::Key_Up));
    const std::optional<PadPlace> place = places_[std::size_t(index)];
    if (cells.isNull() || page_ == afterCode || !place)
        return false;
    emit placed(index, shiftedPlace(*place, cells, key.modifiers().testFlag(Qt::ShiftModifier)));
    return true;
}

} // namespace rondo
