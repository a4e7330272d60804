#pragma once

#include "ui/label/labeller.h"

#include <QWidget>

namespace rondo {

/// The labelling tools beside the transport bar. While it is shown, the keys of codes, labels and corrections work.
class LabelBar : public QWidget {
    Q_OBJECT
public:
    LabelBar(Workspace& workspace, Labeller& labeller, QWidget* parent = nullptr);

signals:
    void noteRequested();
    /// `by` is in metres as the pitch is seen: right and up.
    void placeMoveRequested(rondo::Point by);

private:
    void addCorrectionKeys();
    void bindLayout();

    Workspace& workspace_;
    Labeller& labeller_;
    std::optional<CodeLayout> boundLayout_;
    QList<QAction*> layoutActions_;
    /// Built-in keys that give way to a code or label on the same key.
    std::vector<std::pair<QAction*, QKeySequence>> yieldingKeys_;
};

} // namespace rondo
