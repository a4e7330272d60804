#pragma once

#include <QWidget>

class QTableView;

namespace rondo {

/// Keeps a table's columns up to its first one of text in view while the rest is scrolled sideways, so that each row
/// keeps its name. It lies over the table, and only shows. The table must have its model already.
class PinnedNames : public QWidget {
public:
    explicit PinnedNames(QTableView& table);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int columnCount() const;
    void follow();

    QTableView& table_;
};

} // namespace rondo
