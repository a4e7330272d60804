#pragma once

#include "match/event.h"

#include <QStringList>

namespace rondo {

/// The cells that a button covers on a page of the code window, whose grid is `padColumns` wide and has no last row.
struct PadPlace {
    int page = 0; ///< an index into CodeLayout::pages
    int column = 0;
    int row = 0;
    int width = 4;
    int height = 1;

    bool operator==(const PadPlace&) const = default;
};

constexpr int padColumns = 12;

/// Names a span's code. Two codes may share a name where each is fixed to a team.
struct SpanName {
    QString name;
    Team team = Team::None;

    bool operator==(const SpanName&) const = default;
};

/// A button of the code window: a built-in event type, the club's own code (type Other), or the club's own name for a
/// built-in type.
struct Code {
    QString name; ///< matches Event::code; empty for a built-in type that goes by its own name
    EventType type = EventType::Other;
    Outcome outcome = Outcome::Unknown;
    SetPiece setPiece = SetPiece::None;
    Team team = Team::None; ///< the team of every event that it makes; None leaves that open
    QString key;            ///< a portable QKeySequence such as "P" or "Shift+G"; may be empty
    std::optional<Rgb> colour;
    Micros lead = 4 * oneSecond;   ///< shown before the event when it is played or exported
    Micros lag = 3 * oneSecond;    ///< shown after its end
    bool span = false;             ///< one press starts it and the next ends it; only for type Other
    QString exclusive;             ///< of the spans that share this word, starting one ends the others
    std::vector<SpanName> starts;  ///< spans that a press also starts
    std::vector<SpanName> stops;   ///< spans that a press ends
    QStringList followedBy;        ///< names of the groups of descriptors that are offered after a press
    std::optional<PadPlace> place; ///< without one, the button takes the next free cells

    SpanName spanName() const { return {name, team}; }
    bool operator==(const Code&) const = default;
};

/// A descriptor. It gives an event the label `text`, unless it stands for an outcome, a set piece or a cross.
struct LabelButton {
    QString text; ///< empty for one that goes by the name of what it stands for
    QString key;
    Outcome outcome = Outcome::Unknown;
    SetPiece setPiece = SetPiece::None;
    bool cross = false;
    std::optional<PadPlace> place; ///< without one it takes the next free cells, unless its group follows a code

    bool operator==(const LabelButton&) const = default;
};

struct LabelGroup {
    QString name;
    std::vector<LabelButton> labels;
    bool single = false; ///< an event has at most one of its labels

    bool operator==(const LabelGroup&) const = default;
};

/// Cells that hold a button for each of a team's players who are on the pitch.
struct PlayerButtons {
    Team team = Team::Home;
    PadPlace place;

    bool operator==(const PlayerButtons&) const = default;
};

struct CodeLayout {
    std::vector<Code> codes;
    std::vector<LabelGroup> groups;
    std::vector<PlayerButtons> players;
    QStringList pages;      ///< their names; empty for a layout of one page
    QStringList rowOrder;   ///< keys of the timeline's rows, from the top; rows that it does not name come after
    QStringList hiddenRows; ///< keys of the timeline's rows

    /// Every built-in event type on its default key, for labelling a match in full.
    static CodeLayout standard();
    /// Possession, shots and set pieces by team, for coding a match as it is played.
    static CodeLayout quick();

    /// The code that describes `event` most closely, or null.
    const Code* find(const Event& event) const;
    /// What to show of `event`: from its code's lead before it to its lag after its end. A span that was imported from
    /// a timeline has its lead and lag in it already, and gets neither; nor does a span that has no code.
    Stretch clipOf(const Event& event) const;
    bool operator==(const CodeLayout&) const = default;
};

} // namespace rondo
