#include "ui/match/timeline/timeline_menus.h"

#include "base/tr.h"
#include "edit/coding.h"
#include "edit/event_edits.h"
#include "match/names.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/match/events/field_box.h"

#include <QMenu>

#include <unordered_set>

namespace rondo {
namespace {

void playEventsWithIds(Workspace& workspace, const std::unordered_set<EventId>& ids) {
    EventList events = workspace.visibleEvents();
    std::erase_if(events, [&](const Event* event) { return !ids.contains(event->id); });
    workspace.playEvents(events);
}

void addTicked(QMenu& menu, Workspace& workspace, const QString& title, bool isTicked,
               const std::function<void(Event&)>& change) {
    QAction* entry = menu.addAction(withoutMnemonic(title), &workspace,
                                    [&workspace, change] { correctSelection(workspace, change); });
    entry->setCheckable(true);
    entry->setChecked(isTicked);
}

void addFieldMenus(QMenu& menu, Workspace& workspace, const Event& event) {
    for (const EventField field : {EventField::Kind, EventField::Player, EventField::Outcome}) {
        const std::vector<FieldChoice> choices = fieldChoices(workspace.match(), event, field);
        QMenu* list = choices.empty() ? nullptr : menu.addMenu(fieldTitle(field));
        for (const FieldChoice& choice : choices)
            addTicked(*list, workspace, choice.title, choice.current, choice.apply);
    }
    QMenu* descriptors = menu.addMenu(fieldTitle(EventField::Descriptors));
    for (const LabelGroup& group : workspace.match().codes.groups) {
        descriptors->addSeparator();
        for (const LabelButton& button : group.labels) {
            const Descriptor descriptor{group.name, group.single, button};
            const bool has = hasDescriptor(event, descriptor);
            if (canDescribe(event, descriptor) && button.outcome == Outcome::Unknown)
                addTicked(*descriptors, workspace, descriptorTitle(button), has,
                          [descriptor, has](Event& edited) { setDescriptor(edited, descriptor, !has); });
        }
    }
    descriptors->menuAction()->setVisible(!workspace.match().codes.groups.empty());
}

void setRowsHidden(Workspace& workspace, const QStringList& keys, bool hidden) {
    workspace.edit(hidden ? Tr::tr("Hide row") : Tr::tr("Show row"), [&](Match& match) {
        match.codes.hiddenRows.removeIf([&](const QString& key) { return keys.contains(key); });
        if (hidden)
            match.codes.hiddenRows += keys;
    });
}

} // namespace

void fillEventMenu(QMenu& menu, Workspace& workspace) {
    const Event* event = workspace.currentEvent();
    if (!event)
        return;
    const std::vector<EventId> ids = workspace.selection();
    menu.addAction(icon("play"), Tr::tr("Play"), &workspace, [&workspace, ids] {
        playEventsWithIds(workspace, {ids.begin(), ids.end()});
    });
    if (event->source == Source::Measured)
        return;
    menu.addSeparator();
    const Moment now = workspace.playhead().moment();
    const auto addTiming = [&](const QString& text, bool isPossible, const std::function<void()>& act) {
        menu.addAction(text, &workspace, act)->setEnabled(isPossible && now.period == event->at.period);
    };
    if (event->type == EventType::Other && event->endTime) {
        addTiming(Tr::tr("Start at the playhead"), now.time < *event->endTime,
                  [&workspace, id = event->id, now] { trimSpan(workspace, id, false, now.time); });
        addTiming(Tr::tr("End at the playhead"), now > event->at,
                  [&workspace, id = event->id, now] { trimSpan(workspace, id, true, now.time); });
    }
    addTiming(Tr::tr("Move to the playhead"), now != event->at, [&workspace, ids, by = now.time - event->at.time] {
        workspace.edit(Tr::tr("Retime event"), [&](Match& match) { shiftEvents(match, ids, by); });
    });
    menu.addSeparator();
    addFieldMenus(menu, workspace, *event);
    menu.addSeparator();
    menu.addAction(icon("delete"), Tr::tr("Delete"), &workspace, [&workspace] { discardSelection(workspace); });
}

void fillRowMenu(QMenu& menu, Workspace& workspace, const Lanes& lanes, std::optional<std::size_t> row) {
    if (row) {
        const Lane& lane = lanes.shown[*row];
        menu.addAction(icon("play"), Tr::tr("Play the row"), &workspace,
                       [&workspace, marks = lane.marks] { playMarks(workspace, marks); });
        const auto addMove = [&](const QString& iconName, const QString& text, std::size_t to) {
            const bool isPossible = to < lanes.shown.size();
            const QStringList order =
                isPossible ? reorderedRows(workspace.match().codes, lanes.shown, *row, to) : QStringList();
            menu.addAction(icon(iconName), text, &workspace, [&workspace, order] { orderRows(workspace, order); })
                ->setEnabled(isPossible);
        };
        addMove("up", Tr::tr("Move up"), *row - 1);
        addMove("down", Tr::tr("Move down"), *row + 1);
        menu.addAction(Tr::tr("Hide the row"), &workspace,
                       [&workspace, key = lane.key] { setRowsHidden(workspace, {key}, true); });
        menu.addSeparator();
    }
    QStringList keys;
    for (const Lane& lane : lanes.hidden) {
        keys << lane.key;
        menu.addAction(withoutMnemonic(Tr::tr("Show “%1”").arg(lane.title)), &workspace,
                       [&workspace, key = lane.key] { setRowsHidden(workspace, {key}, false); });
    }
    if (keys.size() > 1)
        menu.addAction(Tr::tr("Show all rows"), &workspace,
                       [&workspace, keys] { setRowsHidden(workspace, keys, false); });
}

void orderRows(Workspace& workspace, const QStringList& order) {
    workspace.edit(Tr::tr("Move row"), [&](Match& match) { match.codes.rowOrder = order; });
}

void trimSpan(Workspace& workspace, EventId id, bool atEnd, Micros time) {
    constexpr Micros shortest = oneSecond / 25;
    workspace.edit(Tr::tr("Trim span"), [&](Match& match) {
        Event* span = match.findEvent(id);
        if (!span || !span->endTime)
            return;
        correctEvent(*span, [&](Event& event) {
            if (atEnd)
                event.endTime = std::max(time, event.at.time + shortest);
            else
                event.at.time = std::min(time, *event.endTime - shortest);
        });
    });
}

void playMarks(Workspace& workspace, const std::vector<Mark>& marks) {
    std::unordered_set<EventId> ids;
    std::vector<Stretch> phases;
    for (const Mark& mark : marks) {
        if (mark.id == 0)
            phases.push_back({mark.at.period, mark.at.time, mark.end});
        else
            ids.insert(mark.id);
    }
    if (phases.empty())
        return playEventsWithIds(workspace, ids);
    workspace.select({});
    workspace.playhead().playClips(phases);
}

} // namespace rondo
