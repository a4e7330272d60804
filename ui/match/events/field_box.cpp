#include "ui/match/events/field_box.h"

#include "base/tr.h"
#include "edit/event_edits.h"
#include "match/code_meaning.h"
#include "render/palette.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"

namespace rondo {

void correctSelection(Workspace& workspace, const std::function<void(Event&)>& change, MergeKind kind) {
    const QString text = Tr::tr("Edit %n event(s)", nullptr, int(workspace.selection().size()));
    const auto correct = [&](Event& event) {
        correctEvent(event, change);
        dropOutdatedCode(event, workspace.match().codes);
    };
    workspace.editSelected(text, correct, kind);
}

void discardSelection(Workspace& workspace) {
    const std::vector<EventId> selection = workspace.selection();
    workspace.edit(Tr::tr("Delete %n event(s)", nullptr, int(selection.size())),
                   [&](Match& match) { discardEvents(match, selection); });
    workspace.select({});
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
    const std::vector<FieldChoice> before =
        std::exchange(choices_, event ? fieldChoices(workspace_.match(), *event, field_) : std::vector<FieldChoice>());
    const TeamColours colours = teamColours(workspace_.match(), Palette::of(palette()));
    const auto looksSame = [](const FieldChoice& a, const FieldChoice& b) {
        return a.title == b.title && a.team == b.team;
    };
    if (const std::array now{colours.home, colours.away};
        std::exchange(swatchColours_, now) != now || !std::ranges::equal(before, choices_, looksSame)) {
        const std::array swatches{swatch(colours.home), swatch(colours.away), QIcon()};
        clear();
        for (const FieldChoice& choice : choices_)
            addItem(swatches[std::size_t(choice.team)], choice.title);
    }
    const auto current = std::ranges::find_if(choices_, &FieldChoice::current);
    setCurrentIndex(current == choices_.end() ? -1 : int(current - choices_.begin()));
    setEnabled(!choices_.empty());
}

} // namespace rondo
