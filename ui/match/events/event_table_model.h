#pragma once

#include "document/workspace.h"
#include "ui/match/events/event_fields.h"

#include <QAbstractTableModel>
#include <QIcon>

#include <future>

namespace rondo {

struct TeamColours;

/// The visible events, a column for each EventField.
class EventTableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    explicit EventTableModel(Workspace& workspace, QObject* parent = nullptr);

    /// Takes the workspace's visible events anew.
    void reload(const TeamColours& colours);
    const EventList& rows() const { return rows_; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(rows_.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : eventFieldCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// For the typed fields: the time of this row's event, or the note of all selected ones.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

    /// So that a labeller sees what is still to do.
    void setFadesUnconfirmed(bool fades) { fadesUnconfirmed_ = fades; }

private:
    void sortRows();

    Workspace& workspace_;
    MatchPtr match_; ///< keeps rows_ alive
    std::future<void> freeing_;
    bool fadesUnconfirmed_ = false;
    EventList rows_;
    std::array<QIcon, 3> swatches_;
    EventField sortField_ = EventField::Time;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace rondo
