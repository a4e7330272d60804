#include "match/pad_items.h"

#include "base/tr.h"
#include "match/names.h"

#include <algorithm>
#include <set>

namespace rondo {
namespace {

constexpr int lastPadRow = 9999;
constexpr int tallestButton = 8;

PadPlace withinGrid(PadPlace place) {
    place.width = std::clamp(place.width, 1, padColumns);
    place.height = std::clamp(place.height, 1, tallestButton);
    place.column = std::clamp(place.column, 0, padColumns - place.width);
    place.row = std::clamp(place.row, 0, lastPadRow);
    return place;
}

bool shareCells(const PadPlace& a, const std::optional<PadPlace>& b) {
    return b && a.page == b->page && a.column < b->column + b->width && b->column < a.column + a.width &&
           a.row < b->row + b->height && b->row < a.row + a.height;
}

} // namespace

PadItems padItemsOf(const CodeLayout& layout) {
    PadItems items;
    std::set<QString> following;
    for (const Code& code : layout.codes) {
        items.push_back({code, code.place});
        following.insert(code.followedBy.begin(), code.followedBy.end());
    }
    for (const LabelGroup& group : layout.groups)
        for (const LabelButton& button : group.labels)
            items.push_back({Descriptor{group.name, group.single, button}, button.place});
    for (const PlayerButtons& players : layout.players)
        if (players.team != Team::None)
            items.push_back({players.team, players.place});

    PadPlace next;
    for (PadItem& item : items) {
        if (!item.place)
            continue;
        item.place = withinGrid(*item.place);
        item.place->page = std::clamp(item.place->page, 0, std::max(0, int(layout.pages.size()) - 1));
        if (item.place->page == 0)
            next.row = std::max(next.row, item.place->row + item.place->height);
    }
    std::optional<QString> group;
    for (PadItem& item : items) {
        const auto* descriptor = std::get_if<Descriptor>(&item.content);
        if (item.place || (descriptor && following.contains(descriptor->group)))
            continue;
        const bool startsGroup = descriptor && std::exchange(group, descriptor->group) != descriptor->group;
        if (next.column == padColumns || (startsGroup && next.column > 0))
            next = {.row = next.row + 1};
        item.place = next;
        next.column += next.width;
    }
    return items;
}

CodeLayout withPadItems(CodeLayout layout, const PadItems& items) {
    layout.codes.clear();
    layout.groups.clear();
    layout.players.clear();
    for (const PadItem& item : items) {
        if (const auto* code = std::get_if<Code>(&item.content)) {
            layout.codes.emplace_back(*code).place = item.place;
        } else if (const auto* descriptor = std::get_if<Descriptor>(&item.content)) {
            const auto known = std::ranges::find(layout.groups, descriptor->group, &LabelGroup::name);
            LabelGroup& group = known != layout.groups.end()
                                    ? *known
                                    : layout.groups.emplace_back(LabelGroup{descriptor->group, {}, descriptor->single});
            group.labels.emplace_back(descriptor->button).place = item.place;
        } else {
            layout.players.push_back({std::get<Team>(item.content), item.place.value_or(PadPlace())});
        }
    }
    return layout;
}

PadPlace freePlace(const PadItems& items, PadPlace size) {
    PadPlace place = withinGrid(size);
    for (place.row = 0;; ++place.row)
        for (place.column = 0; place.column + place.width <= padColumns; ++place.column)
            if (std::ranges::none_of(items, [&](const PadItem& item) { return shareCells(place, item.place); }))
                return place;
}

void movePadItem(PadItems& items, std::size_t index, PadPlace place) {
    place = withinGrid(place);
    const std::optional<PadPlace> from = items[index].place;
    const auto there = std::ranges::find(items, std::optional(place), &PadItem::place);
    if (there != items.end() && from && from->width == place.width && from->height == place.height)
        return there->place.swap(items[index].place);

    items[index].place = place;
    std::vector<PadItem*> others;
    for (PadItem& item : items)
        if (item.place && item.place->page == place.page && &item != &items[index])
            others.push_back(&item);
    std::ranges::stable_sort(others, {}, [](const PadItem* item) { return item->place->row; });
    std::vector<PadPlace> settled{place};
    for (PadItem* item : others) {
        while (std::ranges::any_of(settled, [&](const PadPlace& taken) { return shareCells(taken, item->place); }))
            ++item->place->row;
        settled.push_back(*item->place);
    }
}

std::vector<Descriptor> descriptorsAfter(const CodeLayout& layout, const Code& code) {
    std::vector<Descriptor> descriptors;
    for (const QString& name : code.followedBy)
        if (const auto group = std::ranges::find(layout.groups, name, &LabelGroup::name); group != layout.groups.end())
            for (const LabelButton& button : group->labels)
                descriptors.push_back({name, group->single, button});
    return descriptors;
}

QString codeTitle(const Code& code) {
    if (!code.name.isEmpty() || code.type == EventType::Other)
        return codeTitle(code.name);
    if (code.outcome != Outcome::Unknown)
        return titleOf(code.outcome);
    return code.setPiece != SetPiece::None ? titleOf(code.setPiece) : titleOf(code.type);
}

QString teamCodeTitle(const Code& code) {
    return code.team == Team::None ? codeTitle(code) : Tr::tr("%1, %2").arg(codeTitle(code), titleOf(code.team));
}

QString descriptorTitle(const LabelButton& button) {
    if (!button.text.isEmpty())
        return codeTitle(button.text);
    if (button.outcome != Outcome::Unknown)
        return titleOf(button.outcome);
    if (button.setPiece != SetPiece::None)
        return titleOf(button.setPiece);
    return button.cross ? Tr::tr("Cross") : QString();
}

} // namespace rondo
