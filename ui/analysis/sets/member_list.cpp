#include "base/format.h"
#include "base/tr.h"
#include "match/match_day.h"
#include "ui/analysis/sets/set_tab.h"
#include "ui/common/cell_table.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QTableView>

#include <numeric>

namespace rondo {
namespace {

/// The score comes first, so that a long name does not push it out of sight.
QString memberLine(const SetMember& member) {
    const IndexedMatch& match = *member.match;
    std::array goals = match.score.goals;
    if (member.side == Team::Away)
        std::swap(goals[0], goals[1]);
    const QString who = member.side == Team::None ? match.setup.displayTitle()
                                                  : (member.side == Team::Home ? Tr::tr("v %1", "at home against")
                                                                               : Tr::tr("at %1", "away to"))
                                                        .arg(match.setup.teamName(opponentOf(member.side)));
    return match.scoreIsKnown ? formatScore(goals) + "  " + who : who;
}

class MemberList : public SetTab {
public:
    explicit MemberList(Workspace& workspace)
        : SetTab(workspace), watch_(makePrimaryButton(Tr::tr("Watch these events"), {})),
          tooMany_(makeLabel({}, TextRole::Muted)), table_(new CellTable(Tr::tr("The chosen matches"))) {
        setContentsMargins({});
        table_->view().setToolTip(Tr::tr("Click a match to watch its events that pass the filter"));
        table_->view().setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        table_->view().setMinimumHeight(50);
        watch_->hide();
        setLayout(makeColumn({watch_, tooMany_, table_}));
        connect(watch_, &QPushButton::clicked, this, [this] { watch(set_); });
        connect(table_, &CellTable::chosen, this, [this](int item) {
            watch({set_.index, set_.choice, {set_.members[set_.members.size() - 1 - std::size_t(item)]}});
        });
    }

private:
    void refresh(const MatchSet& set) override {
        count([set](const Progress& progress) { return countEvents(set, progress); },
              [this, set](const std::vector<int>& counts) { showCounts(set, counts); });
    }

    void showCounts(const MatchSet& set, const std::vector<int>& counts) {
        set_ = set;
        const int total = std::reduce(counts.begin(), counts.end());
        watch_->setVisible(total <= mostClipsToWatch);
        watch_->setEnabled(total > 0);
        watch_->setText(total == 0   ? Tr::tr("No events to watch")
                        : total == 1 ? Tr::tr("Watch this event")
                                     : Tr::tr("Watch these %L1 events").arg(total));
        tooMany_->setVisible(total > mostClipsToWatch);
        tooMany_->setText(Tr::tr("%L1 events: filter them to watch").arg(total));
        watch_->setToolTip(Tr::tr("Play all events that pass the filter, from match to match"));
        const auto cell = [set, counts](int item, int column) -> TableCell {
            const std::size_t place = counts.size() - 1 - std::size_t(item); // the latest first
            const IndexedMatch& match = *set.members[place].match;
            if (column < 2)
                return {column == 0 ? dayOf(match.setup) : memberLine(set.members[place])};
            return {formatNumber(counts[place]), double(counts[place])};
        };
        table_->setCells(
            {{Tr::tr("Date"), {}, false}, {Tr::tr("Matches: %L1").arg(counts.size()), {}, false}, {Tr::tr("Events")}},
            int(counts.size()), cell);
        table_->view().setColumnWidth(0, fontMetrics().horizontalAdvance("2000-00-00") + 14);
        table_->view().horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    }

    void watch(const MatchSet& set) {
        const SetMember& first = set.members.front();
        watchClips(workspace(), set, describe(forAnyone(first.filter), first.match->setup).join(clipTitleSeparator),
                   [set](const Progress& progress) { return clipsOf(set, {}, progress); });
    }

    QPushButton* watch_;
    QLabel* tooMany_;
    CellTable* table_;
    MatchSet set_;
};

} // namespace

SetTab* makeMemberList(Workspace& workspace) {
    return new MemberList(workspace);
}

} // namespace rondo
