#include "ui/match/events/cell_delegate.h"

#include "ui/match/events/field_box.h"

#include <QPainter>

namespace rondo {
namespace {

/// A FieldBox shows and applies the choice itself.
bool hasChoices(const QModelIndex& index) {
    return index.column() >= int(EventField::Kind) && index.column() <= int(EventField::SetPiece);
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    QRect room = option.rect.adjusted(4, 0, -2, 0);
    if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
        icon.paint(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, option.decorationSize, room));
        room.adjust(option.decorationSize.width() + 5, 0, 0, 0);
    }
    const std::pair key(index.data().toString().simplified(), room.width());
    if (!texts_.contains(key)) {
        auto text =
            std::make_unique<QStaticText>(option.fontMetrics.elidedText(key.first, Qt::ElideRight, room.width()));
        text->setTextFormat(Qt::PlainText);
        texts_.insert(key, text.release());
    }
    const QVariant ink = index.data(Qt::ForegroundRole);
    painter->setPen((ink.isValid() ? ink.value<QBrush>() : option.palette.text()).color());
    painter->setFont(option.font);
    painter->drawStaticText(room.left(), room.top() + (room.height() - option.fontMetrics.height()) / 2, *texts_[key]);
    if (option.state & QStyle::State_HasFocus) { // the cell that F2 edits
        painter->setPen(option.palette.placeholderText().color());
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
    }
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                    const QModelIndex& index) const {
    if (!hasChoices(index))
        return QStyledItemDelegate::createEditor(parent, option, index);
    auto box = std::make_unique<FieldBox>(workspace_, EventField(index.column()), parent);
    return box->count() == 0 ? nullptr : box.release();
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (!hasChoices(index))
        QStyledItemDelegate::setEditorData(editor, index);
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    if (!hasChoices(index))
        QStyledItemDelegate::setModelData(editor, model, index);
}

} // namespace rondo
