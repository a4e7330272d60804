#pragma once

#include "analysis/figures/needs.h"

#include <span>

// The figures of teams and players. Each is one row of the table in figure_table.cpp, or of a part of it in
// action_, tactical_ or tracking_figures.cpp. The Analysis page, the report and `rondo-cli stats` take all that they
// show from it.

namespace rondo {

/// Results only mean something over a season, so the views of one match leave them out.
enum class FigureGroup : std::uint8_t {
    Results,
    Shooting,
    Possession,
    Passing,
    Defending,
    Duels,
    Goalkeeping,
    Running,
    Shape,
    Phases,
    Lines,
    Pressing,
    Runs,
    SetPieces,
    Load
};
/// A Share is 0 to 1, and is shown as a percentage.
enum class Unit : std::uint8_t { Count, Xg, Share, Minutes, Metres, Kilometres, KilometresPerHour, Seconds, Ratio };
/// How the amounts of periods and matches combine. A Mean is the sum of the amounts over the sum of their bases.
enum class Aggregation : std::uint8_t { Sum, Mean, Highest };
/// Key figures are those of page one and of the overviews, where there is no room for all.
enum class Rank : std::uint8_t { Key, Detail };

struct Amount {
    double value = unknownValue;
    double base = 0; ///< for a Mean, the number of cases that `value` is the sum of
};

class Terms;

struct FigureRow {
    const char* key;        ///< in files; never changes
    const char* title;      ///< "Pass accuracy"; like the next two, before translation
    const char* heading;    ///< for a narrow column: "Pass %"
    const char* definition; ///< a sentence
    Unit unit;
    FigureGroup group;
    Rank rank;
    Needs needs;
    Aggregation aggregation;
    void (*stateTerms)(Terms&); ///< see terms.h
};

/// Stands for a row of the table.
class Figure {
public:
    constexpr explicit Figure(std::size_t index) : index_(index) {}

    std::size_t index() const { return index_; }
    const FigureRow* operator->() const;
    auto operator<=>(const Figure&) const = default;

    QString title() const;
    QString heading() const;
    QString definition() const;
    /// "82%" or "2.31", with `extraDecimals` more than usual; a dash for NaN.
    QString format(double value, int extraDecimals = 0) const;
    /// Whether more minutes give more of it, so that it has a rate per 90 minutes.
    bool growsWithTime() const;

    // Those that a sentence or a plot speaks of. A new figure needs no name here.
    static const Figure Matches, Minutes, Goals, Xg, Shots, KeyPasses, XgAssisted, Possession, Territory, Passes,
        Progressive, Recoveries, HighRecoveries;

private:
    std::size_t index_;
};

using Figures = std::vector<Figure>;

std::span<const FigureRow> figureTable();
/// In the table's order, as are the following.
Figures allFigures();
/// All but the results.
Figures matchFigures();
Figures figuresOf(FigureGroup group);
/// The minutes played and then `figures`, as a table of players has them.
Figures withMinutes(Figures figures);
/// At most `count` of `figures`, the key ones before any other, for a place with only so much room.
Figures foremost(Figures figures, std::size_t count);
/// Throws std::out_of_range for a key that no figure has.
Figure figureWithKey(std::string_view key);

/// In the table's order.
std::vector<FigureGroup> allFigureGroups();
QString groupTitle(FigureGroup group);

} // namespace rondo
