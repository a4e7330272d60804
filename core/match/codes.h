#pragma once

#include "match/event.h"

namespace rondo {

/// A button of the code pad: a built-in event type, or the club's own code (type Other).
struct Code {
    QString name; ///< matches Event::code; empty for a built-in type
    EventType type = EventType::Other;
    Outcome outcome = Outcome::Unknown;
    QString key; ///< a portable QKeySequence such as "P" or "Shift+G"; may be empty
    std::optional<Rgb> colour;
    Micros lead = 4 * oneSecond; ///< shown before the event when it is played or exported
    Micros lag = 3 * oneSecond;  ///< shown after its end
    bool span = false;           ///< one press starts it and the next ends it

    bool operator==(const Code&) const = default;
};

struct LabelButton {
    QString text;
    QString key;

    bool operator==(const LabelButton&) const = default;
};

struct LabelGroup {
    QString name;
    std::vector<LabelButton> labels;

    bool operator==(const LabelGroup&) const = default;
};

struct CodeLayout {
    std::vector<Code> codes;
    std::vector<LabelGroup> groups;

    /// The built-in event types on their default keys.
    static CodeLayout standard();

    /// The code that describes `event`, or null.
    const Code* find(const Event& event) const;
    /// What to show of `event`: from its code's lead before it to its lag after its end. A labelled span of type Other
    /// was marked as it should be seen, and gets neither.
    Stretch clipOf(const Event& event) const;
    bool operator==(const CodeLayout&) const = default;
};

} // namespace rondo
