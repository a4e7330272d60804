#include "ui/match/events/field_box.h"

#include "base/tr.h"
#include "edit/event_edits.h"
#include "render/palette.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"

namespace rondo {

void correctSelection(Workspace& workspace, const std::function<void(Event&)>& change, MergeKind kind) {
    const QString text = Tr::tr("Edit %n event(s)", nullptr, int(workspace.selection().size()));
    workspace.editSelected(
        text, [&](Event& event) { correctEvent(event, change); }, kind);
}

FieldBox::FieldBox(Workspace& workspace, EventField field, QWidget* parent)
    : QComboBox(parent), workspace_(workspace), field_(field) {
    setDescription(this, fieldTitle(field));
    setPlaceholderText(fieldTitle(field));
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(18);
    connect(this, &QComboBox::activated, this, [this](int index) {
        const auto apply = choices_[std::size_t(index)].apply; // the edit may refill choices_
        correctSelection(workspace_, apply);
    });
    refresh();
}

void FieldBox::refresh() {
    const Event* event = workspace_.currentEvent();
    choices_ = event ? fieldChoices(workspace_.match(), *event, field_) : std::vector<FieldChoice>();
    const TeamColours colours = teamColours(workspace_.match(), Palette::of(palette()));
    const std::array swatches{swatch(colours.home), swatch(colours.away), QIcon()};
    clear();
    for (const FieldChoice& choice : choices_) {
        addItem(swatches[std::size_t(choice.team)], choice.title);
        if (choice.current)
            setCurrentIndex(count() - 1);
    }
    setEnabled(!choices_.empty());
}

} // namespace rondo
