#include "analysis/figures/matrix.h"
#include "base/tr.h"
#include "match/span_time.h"
#include "ui/report/pdf/sections.h"
#include "ui/report/pdf/table.h"

namespace rondo::report {
namespace {

/// The periods side by side, with a mark or a bar for each event.
void paintCodeLane(Canvas& canvas, const QRectF& box, const EventList& events) {
    constexpr double periodGap = 6;
    const std::vector<Period>& periods = canvas.match().periods;
    Micros total = 1;
    for (const Period& period : periods)
        total += period.span.duration();
    const double perMicro = (box.width() - periodGap * double(periods.size() - 1)) / double(total);
    QRectF lane = box.adjusted(0, 5, 0, -5);
    for (const Period& period : periods) {
        lane.setWidth(perMicro * double(period.span.duration()));
        canvas.painter.fillRect(lane, canvas.palette.raised);
        for (const Event* event : events) {
            if (event->at.period != period.number())
                continue;
            const double length = perMicro * double(event->endTime.value_or(event->at.time) - event->at.time);
            canvas.painter.fillRect(QRectF(lane.left() + perMicro * double(event->at.time - period.span.begin),
                                           lane.top(), std::max(2.0, length), lane.height()),
                                    canvas.colours.of(event->team));
        }
        lane.moveLeft(lane.right() + periodGap);
    }
}

Table codeTable(const Subject& subject, const EventList& coded) {
    const Matrix byTeam = buildMatrix(subject.match(), coded, Axis::Kind, Axis::Team);
    const SpanTimes times(subject.match(), {});
    const double width = times.of(coded) ? 1.8 : 1; // room for a span's time and share
    Table table{{{Tr::tr("Code"), 2.2, Qt::AlignLeft},
                 {Tr::tr("All"), width},
                 {subject.match().teamName(Team::Home), width},
                 {subject.match().teamName(Team::Away), width},
                 {{}, 0.2},
                 {Tr::tr("When"), 4, Qt::AlignLeft}}};
    for (std::size_t row = 0; row < byTeam.rows.size(); ++row) {
        const EventList events = byTeam.eventsAt(int(row), -1);
        const auto countOf = [&](const EventList& counted) {
            const QString count = counted.empty() ? QString() : QLocale().toString(counted.size());
            const std::optional<SpanTime> time = times.of(counted);
            return time ? count + QStringLiteral(" · ") + formatSpanTime(*time) : count;
        };
        table.rows.push_back(
            {{{byTeam.rows[row].text},
              {countOf(events)},
              {countOf(eventsOf(events, Team::Home))},
              {countOf(eventsOf(events, Team::Away))},
              {},
              {.paint = [events](Canvas& canvas, const QRectF& box) { paintCodeLane(canvas, box, events); }}}});
    }
    table.dropEmptyColumns();
    return table;
}

Table labelTable(const Subject& subject, const EventList& coded) {
    constexpr std::size_t mostLabels = 4;
    const Matrix matrix = buildMatrix(subject.match(), coded, Axis::Kind, Axis::Label);
    std::vector<std::vector<std::pair<std::size_t, QString>>> byCode(matrix.rows.size());
    for (const auto& [place, events] : matrix.cells)
        byCode[std::size_t(place.first)].emplace_back(events.size(), matrix.columns[std::size_t(place.second)].text);
    Table table{{{Tr::tr("Code"), 1, Qt::AlignLeft}}};
    table.columns.resize(1 + mostLabels, {{}, 1, Qt::AlignLeft});
    for (std::size_t index = 0; index < byCode.size(); ++index) {
        auto& labels = byCode[index];
        std::ranges::stable_sort(labels, std::greater(), [](const auto& label) { return label.first; });
        labels.resize(std::min(labels.size(), mostLabels));
        Table::Row& row = table.rows.emplace_back(Table::Row{{{matrix.rows[index].text}}, subject.colours.neutral});
        for (const auto& [count, text] : labels)
            row.cells.push_back({QLocale().toString(count) + " × " + text, double(count) / double(labels[0].first)});
    }
    return table;
}

} // namespace

void addCodedMoments(PageFlow& flow, const Subject& subject) {
    // A provider's own further types, such as carries, are not the club's codes.
    const bool hasFigures = !subject.figures.forTeams().empty();
    const EventList coded = eventsWhere(subject.events(), [&](const Event& event) {
        return !hasFigures ||
               ((event.type == EventType::Other || event.goesByCode()) && event.source == Source::Labelled);
    });
    addTable(flow, codeTable(subject, coded), Tr::tr("Coded moments"));
    addTable(flow, labelTable(subject, coded), Tr::tr("Most frequent labels"));
}

} // namespace rondo::report
