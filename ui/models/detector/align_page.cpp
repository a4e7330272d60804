#include "ui/models/detector/align_page.h"

#include "base/tr.h"
#include "match/names.h"
#include "ui/common/charts/chart_view.h"
#include "ui/common/empty_state.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/table_model.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QStackedWidget>

namespace rondo {
namespace {

constexpr QLatin1String alignJobKey("align");

Plot delayPlot(const std::vector<double>& delays) {
    const double low = delays.empty() ? -1 : std::floor(std::ranges::min(delays) - 0.1);
    const double high = delays.empty() ? 1 : std::ceil(std::ranges::max(delays) + 0.1);
    return {Tr::tr("Delay before aligning"),
            {Tr::tr("Seconds that the event came after its touch"), low, high},
            {Tr::tr("Events")},
            {histogramOf(delays, low, high, 40)}};
}

} // namespace

AlignPage::AlignPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), status_(makeParagraph()), report_(makeParagraph({}, TextRole::Body)),
      alignButton_(makePrimaryButton(tr("Align"), tr("Move the events onto their touches, as one undo step"))),
      pages_(new QStackedWidget), delays_(new ChartView), model_(new TableModel(this)),
      table_(makeTable(tr("Doubtful players"))) {
    table_->setModel(model_);
    table_->setToolTip(plainToolTip(tr("Click an event, or press Enter, to play it")));
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    report_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* findings = new QWidget;
    findings->setLayout(makeRow(
        {delays_,
         makeColumn({makeLabel(tr("Doubtful players"), TextRole::Heading), table_,
                     makeParagraph(tr("Click one to play it. Settle them with one key each under Review."))})}));
    pages_->addWidget(
        new EmptyState("link", tr("Not aligned yet"), tr("The delays and the doubtful players appear here.")));
    pages_->addWidget(findings);
    QFrame* controls = makeCard(makeColumn(
        {makeLabel(tr("Align events to the tracking"), TextRole::Heading),
         makeParagraph(tr("A provider’s clock runs seconds off, and some events name the wrong player. Aligning moves "
                          "each event onto its touch and keeps the original time. Aligned events can train a model.")),
         status_, alignButton_, report_, Spring()}));
    controls->setFixedWidth(310);
    setLayout(makeRow({controls, makeCard(makeRow({pages_}))}));
    layout()->setContentsMargins(8, 8, 8, 8);

    const auto play = [this](const QModelIndex& index) {
        workspace_.watchEvents({&doubtful_[std::size_t(index.row())]});
    };
    connect(table_, &QTableView::clicked, this, play);
    connect(table_, &QTableView::activated, this, play);
    connect(alignButton_, &QPushButton::clicked, this, &AlignPage::align);
    connect(&workspace_, &Workspace::matchReplaced, this, [this] { alignment_.reset(); });
    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    workspace_.onChange(playParts, lazy, &LazyRefresh::request);
}

void AlignPage::align() {
    workspace_.jobs().run(
        {tr("Aligning events"), alignJobKey}, this,
        [match = workspace_.snapshot()](const Progress& progress) { return alignEvents(*match, progress); },
        [this](const Alignment& alignment) {
            alignment_ = alignment;
            workspace_.edit(tr("Align events"), [&](Match& match) { applyAlignment(match, alignment); });
            refresh();
        });
}

void AlignPage::refresh() {
    const Match& match = workspace_.match();
    const EventList events = alignableEvents(match);
    alignButton_->setEnabled(match.tracking && !events.empty());
    if (!alignButton_->isEnabled())
        status_->setText(tr("Open a match’s tracking together with a provider’s event file."));
    else if (events.front()->source == Source::Provider)
        status_->setText(tr("The provider’s events to align: %L1.").arg(events.size()));
    else
        status_->setText(
            tr("This match has no provider’s events; its labelled events (%L1) would move.").arg(events.size()));
    report_->setText(alignment_ ? alignment_->report().join("\n\n") : QString());
    delays_->setVisible(alignment_.has_value());
    if (alignment_)
        delays_->setPlot(delayPlot(alignment_->delays()));
    listDoubtful();
    pages_->setCurrentIndex(alignment_ || !doubtful_.empty() ? 1 : 0);
}

void AlignPage::listDoubtful() {
    const Match& match = workspace_.match();
    const auto nameOf = [&](const PlayerKey& player) {
        return match.teamName(player.team) + ' ' + match.playerName(player);
    };
    doubtful_.clear();
    QList<QStringList> rows;
    for (const Event& event : match.events) {
        if (const std::optional<PlayerKey> player = likelierPlayer(event); player && event.review == Review::Pending) {
            doubtful_.push_back(event);
            rows << QStringList{match.formatMoment(event.at), kindTitle(event), nameOf(event.playerKey()),
                                nameOf(*player)};
        }
    }
    model_->reset({tr("Time"), tr("Type"), tr("Named"), tr("At the ball")}, rows);
}

} // namespace rondo
