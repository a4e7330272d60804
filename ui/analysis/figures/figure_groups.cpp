#include "ui/analysis/figures/figure_groups.h"

#include "ui/common/widgets.h"

namespace rondo {

FigureGroups::FigureGroups(QWidget* parent) : QComboBox(parent) {
    addItems({tr("Overview"), tr("Shooting"), tr("Passing"), tr("Defending"), tr("Running"), tr("All figures")});
    setDescription(this, tr("Figures"), tr("Which figures the table shows"));
}

std::vector<Figure> FigureGroups::figures() const {
    using enum Figure;
    switch (currentIndex()) {
    case 0:
        return {Minutes, Goals, Shots, Xg, XgAssisted, Passes, PassAccuracy, Bypassed, Recoveries, Distance, Sprints};
    case 1: return {Minutes, Goals, Xg, Shots, OnTarget, KeyPasses, XgAssisted, Offsides};
    case 2:
        return {Passes,  PassAccuracy, Progressive,     IntoFinalThird, IntoBox,
                Crosses, Pressed,      PressedAccuracy, Bypassed};
    case 3: return {Minutes, Recoveries, HighRecoveries, Clearances, Saves, Fouls, Cards};
    case 4: return {Minutes, Distance, HighSpeedDistance, Sprints, TopSpeed};
    default: return allFigures();
    }
}

std::vector<TableColumn> figureColumns(std::vector<TableColumn> leading, const std::vector<Figure>& figures) {
    for (const Figure figure : figures)
        leading.push_back({figureHeading(figure), figureTitle(figure) + '\n' + figureHelp(figure)});
    return leading;
}

} // namespace rondo
