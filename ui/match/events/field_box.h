#pragma once

#include "document/workspace.h"
#include "ui/match/events/event_fields.h"

#include <QComboBox>

namespace rondo {

/// Changes the selected events as a person's correction: one undo step, after which detecting again leaves them be.
void correctSelection(Workspace& workspace, const std::function<void(Event&)>& change,
                      MergeKind kind = MergeKind::None);

/// Deletes the selected labels, and rejects the selected detections and provider's events.
void discardSelection(Workspace& workspace);

/// Offers the choices for one field of the current event, and applies the chosen one to all selected events.
class FieldBox : public QComboBox {
    Q_OBJECT
public:
    FieldBox(Workspace& workspace, EventField field, QWidget* parent = nullptr);

    void refresh();

private:
    Workspace& workspace_;
    EventField field_;
    std::vector<FieldChoice> choices_;
    std::array<QColor, 2> swatchColours_; ///< of the entries that are listed
};

} // namespace rondo
