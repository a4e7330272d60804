#pragma once

#include "ui/models/detector/detector_models.h"

#include <QWidget>

class QLabel;
class QSpinBox;
class QStandardItemModel;

namespace rondo {

/// Which matches train and which test: the open one and those of the library.
class MatchChoice : public QWidget {
    Q_OBJECT
public:
    explicit MatchChoice(Workspace& workspace);

    ChosenPlay play() const;

signals:
    void changed();

private:
    void fillTable();
    void describeChoice();
    void addToLibrary();

    Workspace& workspace_;
    std::vector<LibraryEntry> rows_; ///< the open match is first and has no paths
    QStandardItemModel* model_;
    QSpinBox* heldOut_;
    QLabel* advice_;
};

} // namespace rondo
