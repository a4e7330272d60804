#include "base/format.h"
#include "base/tr.h"
#include "match/player_names.h"
#include "render/plots/pitch_plots.h"
#include "ui/analysis/figures/findings_tab.h"
#include "ui/analysis/figures/plot_view.h"
#include "ui/common/cell_table.h"
#include "ui/common/widgets.h"

#include <QTableView>

namespace rondo {
namespace {

TableCell sequenceCell(const Findings& findings, const ShotSequence& sequence, int column, const TeamColours& colours) {
    const Event& shot = sequence.shot();
    const double xg = findings.facts().of(shot).xg;
    switch (column) {
    case 0: return {minuteOf(findings.match(), shot.at), double(&shot - findings.match().events.data())};
    case 1: return {.text = shortPlayerName(findings.match(), shot.playerKey()), .mark = colours.of(shot.team)};
    case 2: return {shot.outcome == Outcome::Unknown ? QString() : titleOf(shot.outcome)};
    case 3: return {formatXg(xg), xg};
    case 4: return {QString::number(sequence.passCount()), double(sequence.passCount())};
    default: return {formatSeconds(toSeconds(sequence.duration())), toSeconds(sequence.duration())};
    }
}

class SequencesTab : public FindingsTab {
public:
    explicit SequencesTab(Workspace& workspace)
        : FindingsTab(workspace), table_(new CellTable(Tr::tr("Sequences that end in a shot"))),
          plot_(new PlotView(workspace, Tr::tr("The chosen sequence"))), players_(makeParagraph()),
          watch_(makeButton(Tr::tr("Watch sequence"), Tr::tr("Play it from its first touch to the shot"), "play")) {
        table_->setFixedWidth(430);
        QVBoxLayout* right = makeColumn({plot_, players_, makeRow({watch_, Spring()})});
        setLayout(makeRow({table_, right}));
        connect(table_, &CellTable::currentItemChanged, this, [this](int row) { showSequence(row); });
        connect(&table_->view(), &QTableView::activated, watch_, &QPushButton::click);
        connect(watch_, &QPushButton::clicked, this, [this] { watch(); });
    }

private:
    void refresh() override {
        sequences_ = findings() ? findings()->facts().sequencesWith(findings()->events) : std::vector<ShotSequence>();
        const TeamColours colours = teamColours(workspace().match(), Palette::of(palette()));
        table_->setCells({{Tr::tr("Min")},
                          {Tr::tr("Shot by"), {}, false},
                          {Tr::tr("Outcome"), {}, false},
                          {Tr::tr("xG")},
                          {Tr::tr("Passes")},
                          {Tr::tr("Time")}},
                         int(sequences_.size()),
                         [shown = findings(), sequences = sequences_, colours](int row, int column) {
                             return sequenceCell(*shown, sequences[std::size_t(row)], column, colours);
                         });
        showSequence(-1);
        table_->view().selectRow(0);
    }

    void showSequence(int row) {
        current_ = row < 0 ? ShotSequence() : sequences_[std::size_t(row)];
        watch_->setEnabled(row >= 0);
        QStringList names;
        for (const Event* event : current_.events)
            if (const QString name = shortPlayerName(findings()->match(), event->playerKey());
                names.isEmpty() || names.back() != name)
                names << name;
        players_->setText(row < 0 ? Tr::tr("No event that passes the filter is part of a move that ends in a shot.")
                                  : names.join(" → "));
        plot_->setPlot(row < 0 ? nullptr : findings(),
                       [sequence = current_](Canvas& canvas, const QRectF& area, const Findings&) {
                           paintSequence(canvas, area, sequence);
                       });
    }

    void watch() {
        Event whole = current_.shot();
        whole.endTime = whole.endTime.value_or(whole.at.time);
        whole.at = current_.events.front()->at;
        workspace().watchEvents({&whole});
    }

    CellTable* table_;
    PlotView* plot_;
    QLabel* players_;
    QPushButton* watch_;
    std::vector<ShotSequence> sequences_;
    ShotSequence current_;
};

} // namespace

FindingsTab* makeSequencesTab(Workspace& workspace) {
    return new SequencesTab(workspace);
}

} // namespace rondo
