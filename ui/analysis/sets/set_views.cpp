#include "base/language.h"
#include "base/tr.h"
#include "ui/analysis/credit_line.h"
#include "ui/analysis/sets/set_tab.h"
#include "ui/common/widgets.h"

#include <QTabWidget>

namespace rondo {
namespace {

QString creditsOfSet(const MatchSet& set) {
    QStringList credits;
    for (const SetMember& member : set.members)
        credits += member.match->setup.credits;
    credits.removeDuplicates();
    QString line = modelCredits(shotsToCredit(set), *set.index->xgModel(), true);
    for (const QString& credit : translatedCredits(credits))
        if (!line.contains(credit))
            line += ' ' + credit;
    return line.trimmed();
}

class SetViews : public SetTab {
public:
    SetViews(Workspace& workspace, QWidget* parent) : SetTab(workspace, parent), credit_(makeCreditLine()) {
        auto* tabs = new QTabWidget;
        tabs->setAccessibleName(Tr::tr("Views of these matches"));
        setContentsMargins({});
        QVBoxLayout* column = makeColumn({tabs, credit_});
        column->setStretch(0, 1);
        setLayout(column);
        const auto add = [tabs](SetTab* tab, const QString& title, const QString& toolTip) {
            tabs->setTabToolTip(tabs->addTab(tab, title), toolTip);
        };
        add(makeTeamsTab(workspace), Tr::tr("Teams"), Tr::tr("The league table, and a team's rank in each figure"));
        add(makeMatchesTab(workspace), Tr::tr("Matches"), Tr::tr("The figures from match to match"));
        add(makeMapsTab(workspace), Tr::tr("Maps"), Tr::tr("Shots, passing and set pieces over these matches"));
        add(makeSetPlayersTab(workspace), Tr::tr("Players"), Tr::tr("Each player's figures, and two side by side"));
        add(makeSetMatrixTab(workspace), Tr::tr("Matrix"), Tr::tr("Types or codes against players or labels"));
    }

private:
    void refresh(const MatchSet& set) override {
        count([set](const Progress&) { return creditsOfSet(set); },
              [this](const QString& credit) { credit_->setText(credit); });
    }

    QLabel* credit_;
};

} // namespace

SetTab* makeSetViews(Workspace& workspace, QWidget* parent) {
    return new SetViews(workspace, parent);
}

} // namespace rondo
