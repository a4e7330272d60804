#pragma once

#include "document/workspace.h"
#include "library/season/shot_collection.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace rondo {

/// Reads the shots to train or score on, from files, a folder or the library, and narrows them by competition and
/// gender.
class ShotChooser : public QWidget {
    Q_OBJECT
public:
    explicit ShotChooser(Workspace& workspace);

    /// Replaces what it holds.
    void read(const QStringList& paths);
    bool hasShots() const { return chosenShots_ > 0; }
    /// Copies the chosen matches; to be called on a job's thread.
    std::function<std::vector<MatchShots>()> choice() const;

signals:
    void changed();

private:
    void start(const std::function<ShotCollection(const Progress&)>& work);
    void take(std::shared_ptr<const ShotCollection> collection);
    void count();

    Workspace& workspace_;
    std::shared_ptr<const ShotCollection> collection_;
    std::size_t chosenShots_ = 0;
    QComboBox* competition_;
    QComboBox* gender_;
    QLabel* summary_;
    QLabel* faults_;
};

} // namespace rondo
