#pragma once

#include "match/match.h"

#include <QListWidget>

namespace rondo {

/// The clips of a playlist, of which several can be selected and dragged at once.
class ClipList : public QListWidget {
    Q_OBJECT
public:
    explicit ClipList(QWidget* parent = nullptr);

    /// Clips that name no match are of `own`. Like select(), it emits nothing.
    void showClips(const std::vector<Clip>& clips, const MatchSetup& own);
    void select(const std::set<int>& rows, int current);
    std::set<int> selectedRows() const;

signals:
    /// After a drag: for each row, the row that its clip was in.
    void reordered(const std::vector<int>& order);
    void removeRequested();

protected:
    bool event(QEvent* event) override;
};

} // namespace rondo
