#pragma once

#include "document/workspace.h"

#include <QCache>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace rondo {

/// Paints the event list's cells, and edits a field that has choices with a FieldBox.
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(Workspace& workspace, QObject* parent) : QStyledItemDelegate(parent), workspace_(workspace) {}

    /// Keeps each text laid out. The style would shape it three times for every paint, which is most of a frame.
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

private:
    Workspace& workspace_;
    mutable QCache<std::pair<QString, int>, QStaticText> texts_{2000}; ///< by text and width
};

} // namespace rondo
