#include "ui/analysis/figures/figure_groups.h"

#include "ui/common/widgets.h"

namespace rondo {
namespace {

// The items that are no FigureGroup.
constexpr int keyFiguresItem = -1;
constexpr int allFiguresItem = -2;

} // namespace

FigureGroups::FigureGroups(QWidget* parent) : QComboBox(parent) {
    setDescription(this, tr("Figures"), tr("Which figures the table shows"));
    setSizeAdjustPolicy(QComboBox::AdjustToContents);
    offer({});
}

void FigureGroups::setOverview(const QString& title, const Figures& figures) {
    overviewTitle_ = title;
    overview_ = figures;
    setItemText(0, title);
}

void FigureGroups::offer(const Figures& figures) {
    if (count() > 0 && figures == offered_)
        return;
    offered_ = figures;
    const QSignalBlocker quiet(this);
    const QVariant chosen = currentData();
    clear();
    addItem(overviewTitle_, keyFiguresItem);
    for (const FigureGroup group : allFigureGroups())
        if (std::ranges::any_of(figures,
                                [group](Figure figure) { return figure->group == group && figure != Figure::Minutes; }))
            addItem(groupTitle(group), int(group));
    addItem(tr("All figures"), allFiguresItem);
    setCurrentIndex(std::max(0, findData(chosen)));
}

Figures FigureGroups::figures() const {
    const int item = currentData().toInt();
    if (item == keyFiguresItem && !overview_.empty()) {
        Figures figures = overview_;
        std::erase_if(figures, [this](Figure figure) { return std::ranges::count(offered_, figure) == 0; });
        return figures;
    }
    Figures figures = offered_;
    std::erase_if(figures, [item](Figure figure) {
        if (item == allFiguresItem || figure == Figure::Matches || figure == Figure::Minutes)
            return false;
        return item == keyFiguresItem ? figure->rank != Rank::Key : figure->group != FigureGroup(item);
    });
    return figures;
}

std::vector<TableColumn> figureColumns(std::vector<TableColumn> leading, const Figures& figures) {
    for (const Figure figure : figures)
        leading.push_back({figure.heading(), figure.title() + '\n' + figure.definition()});
    return leading;
}

} // namespace rondo
