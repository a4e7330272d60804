#pragma once

#include "match/codes.h"

#include <variant>

// A code layout as the buttons of the code window, and the rules for placing them.
namespace rondo {

/// A button of a LabelGroup, with what its group says of it.
struct Descriptor {
    QString group;
    bool single = false;
    LabelButton button;

    bool operator==(const Descriptor&) const = default;
};

struct PadItem {
    std::variant<Code, Descriptor, Team> content; ///< a team stands for its players
    /// It counts in place of the content's own. Absent for a descriptor that shows only after a code.
    std::optional<PadPlace> place;
};

using PadItems = std::vector<PadItem>;

/// Every button of `layout`. Each place lies within the grid and on one of the pages, whatever a file said. Buttons
/// with no place fill rows at the foot of the first page.
PadItems padItemsOf(const CodeLayout& layout);
/// `layout` with `items` for its buttons.
CodeLayout withPadItems(CodeLayout layout, const PadItems& items);

/// The first free cells of `size`'s page that hold its width and height.
PadPlace freePlace(const PadItems& items, PadPlace size);
/// Puts one item at `place`, kept within the grid. It swaps with a button of the same size that lies exactly there, and
/// pushes down whatever else is in the way.
void movePadItem(PadItems& items, std::size_t index, PadPlace place);

/// The descriptors that are offered after `code`, in its order.
std::vector<Descriptor> descriptorsAfter(const CodeLayout& layout, const Code& code);

/// The club's name for it, or else what it stands for, such as "Goal" or "Corner".
QString codeTitle(const Code& code);
/// The same with its team where it has one: "Corner, Home".
QString teamCodeTitle(const Code& code);
QString descriptorTitle(const LabelButton& button);

} // namespace rondo
