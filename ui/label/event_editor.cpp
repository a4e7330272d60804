#include "ui/label/event_editor.h"

#include "base/format.h"
#include "edit/coding.h"
#include "match/complete_events.h"
#include "match/names.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"

#include <QLineEdit>

namespace rondo {

EventEditor::EventEditor(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), heading_(makeLabel({}, TextRole::Muted)),
      note_(described(new QLineEdit, tr("Note"))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid->addWidget(heading_, 0, 0, 1, 2);
    for (const EventField field :
         {EventField::Kind, EventField::Player, EventField::Outcome, EventField::Receiver, EventField::SetPiece}) {
        const int cell = int(boxes_.size());
        grid->addWidget(boxes_.emplace_back(new FieldBox(workspace, field)), 1 + cell / 2, cell % 2);
    }
    grid->addWidget(note_, 3, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    note_->setPlaceholderText(tr("Note"));
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    // Stored with every keystroke, so that a note is never lost to a change of selection.
    connect(note_, &QLineEdit::textEdited, this, [this](const QString& text) {
        correctSelection(
            workspace_, [&](Event& event) { event.note = text; }, MergeKind::EventNote);
    });
    connect(note_, &QLineEdit::returnPressed, note_, &QWidget::clearFocus);

    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    connect(&workspace, &Workspace::selectionChanged, lazy, &LazyRefresh::request);
    workspace.onChange(playParts, lazy, &LazyRefresh::request);
}

void EventEditor::focusNote() {
    refresh();
    if (note_->isEnabled())
        note_->setFocus(Qt::ShortcutFocusReason);
}

void EventEditor::refresh() {
    const Event* event = workspace_.currentEvent();
    const int count = int(workspace_.selection().size());
    if (!event)
        heading_->setText(tr("Press a code's key, or select an event"));
    else if (count > 1)
        heading_->setText(tr("Editing %n event(s)", nullptr, count));
    else if (event->source == Source::Measured)
        heading_->setText(tr("%1 is measured from the tracks, and cannot be edited").arg(kindTitle(*event)));
    else if (const std::optional<double> metres = doubtfulShotDistance(workspace_.match(), *event))
        heading_->setText(tr("%1 from goal: check the place and team").arg(formatMetres(*metres)));
    else if (event->type == EventType::Substitution && event->receiver.isEmpty())
        heading_->setText(event->player.isEmpty() ? tr("Click the player who goes off")
                                                  : tr("Click the player who comes on"));
    else if (!event->place.known() && (isOnBall(*event) || stopsPlay(*event)))
        heading_->setText(tr("%1 · click its place on the pitch").arg(clockText(workspace_.match(), event->at, 2)));
    else
        heading_->setText(clockText(workspace_.match(), event->at, 2) + QStringLiteral(" · ") +
                          fieldText(workspace_.match(), *event, EventField::Source));
    for (FieldBox* box : std::as_const(boxes_))
        box->refresh();
    note_->setEnabled(event && event->source != Source::Measured);
    if (const QString note = event ? event->note : QString(); note != note_->text())
        note_->setText(note);
}

} // namespace rondo
