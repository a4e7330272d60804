#pragma once

#include "ui/match/events/field_box.h"

class QLabel;
class QLineEdit;

namespace rondo {

/// The fields of the selected event; a change applies to all that are selected.
class EventEditor : public QWidget {
    Q_OBJECT
public:
    explicit EventEditor(Workspace& workspace, QWidget* parent = nullptr);

    void focusNote();

private:
    void refresh();

    Workspace& workspace_;
    QLabel* heading_;
    QList<FieldBox*> boxes_;
    QLineEdit* note_;
};

} // namespace rondo
