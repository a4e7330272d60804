#include "analysis/figures/figures.h"

#include "base/format.h"
#include "base/tr.h"

#include <algorithm>

namespace rondo {
namespace {

Figures figuresWhere(const std::function<bool(Figure)>& wanted) {
    Figures figures;
    for (std::size_t index = 0; index < figureTable().size(); ++index)
        if (wanted(Figure(index)))
            figures.emplace_back(index);
    return figures;
}

} // namespace

const FigureRow* Figure::operator->() const {
    return &figureTable()[index_];
}

QString Figure::title() const {
    return QCoreApplication::translate("Figures", (*this)->title);
}

QString Figure::heading() const {
    return QCoreApplication::translate("Figures", (*this)->heading);
}

QString Figure::definition() const {
    return QCoreApplication::translate("Figures", (*this)->definition);
}

QString Figure::format(double value, int extraDecimals) const {
    switch ((*this)->unit) {
    case Unit::Share: return formatPercent(value, extraDecimals);
    case Unit::Xg: return formatXg(value);
    case Unit::Seconds:
    case Unit::Ratio:
    case Unit::Kilometres:
    case Unit::KilometresPerHour: return formatNumber(value, 1 + extraDecimals);
    case Unit::Metres:
    case Unit::Minutes:
    case Unit::Count: break;
    }
    return formatNumber(value, (*this)->aggregation == Aggregation::Mean ? 1 : extraDecimals);
}

bool Figure::growsWithTime() const {
    return (*this)->aggregation == Aggregation::Sum && (*this)->group != FigureGroup::Results;
}

Figures allFigures() {
    return figuresWhere([](Figure) { return true; });
}

Figures matchFigures() {
    return figuresWhere([](Figure figure) { return figure->group != FigureGroup::Results; });
}

Figures figuresOf(FigureGroup group) {
    return figuresWhere([group](Figure figure) { return figure->group == group; });
}

Figures withMinutes(Figures figures) {
    if (std::ranges::count(figures, Figure::Minutes) == 0)
        figures.insert(figures.begin(), Figure::Minutes);
    return figures;
}

Figures foremost(Figures figures, std::size_t count) {
    std::ranges::stable_sort(figures, {}, [](Figure figure) { return figure->rank; });
    figures.erase(figures.begin() + std::ptrdiff_t(std::min(count, figures.size())), figures.end());
    std::ranges::sort(figures);
    return figures;
}

Figure figureWithKey(std::string_view key) {
    return figuresWhere([key](Figure figure) { return figure->key == key; }).at(0);
}

std::vector<FigureGroup> allFigureGroups() {
    std::vector<FigureGroup> groups;
    for (const FigureRow& row : figureTable())
        if (std::ranges::count(groups, row.group) == 0)
            groups.push_back(row.group);
    return groups;
}

QString groupTitle(FigureGroup group) {
    switch (group) {
    case FigureGroup::Results: return Tr::tr("Results");
    case FigureGroup::Shooting: return Tr::tr("Shooting");
    case FigureGroup::Possession: return Tr::tr("On the ball");
    case FigureGroup::Passing: return Tr::tr("Passing");
    case FigureGroup::Defending: return Tr::tr("Defending");
    case FigureGroup::Duels: return Tr::tr("Duels");
    case FigureGroup::Goalkeeping: return Tr::tr("Goalkeeping");
    case FigureGroup::Running: return Tr::tr("Running");
    case FigureGroup::Phases: return Tr::tr("Phases of play");
    case FigureGroup::Lines: return Tr::tr("Breaking lines");
    case FigureGroup::Pressing: return Tr::tr("Pressing");
    case FigureGroup::Runs: return Tr::tr("Runs and free players");
    case FigureGroup::SetPieces: return Tr::tr("Set pieces");
    case FigureGroup::Load: return Tr::tr("Load");
    case FigureGroup::Shape: break;
    }
    return Tr::tr("Team shape");
}

} // namespace rondo
