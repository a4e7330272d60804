#include "base/tr.h"
#include "detect/align/alignment.h"
#include "detect/detector.h"
#include "detect/evaluate/scoring.h"
#include "ui/report/pdf/sections.h"
#include "ui/report/pdf/table.h"

namespace rondo::report {
namespace {

void addOrigins(PageFlow& flow, const Subject& subject) {
    std::map<EventType, std::array<int, 4>> counts;
    for (const Event* event : subject.events()) {
        const std::size_t column = event->source == Source::Labelled   ? 0
                                   : event->source == Source::Provider ? 1
                                   : event->confirmed()                ? 2
                                                                       : 3;
        const bool listed = event->type <= EventType::Recovery && event->type != EventType::Clearance;
        ++counts[listed ? event->type : EventType::Other][column];
    }
    Table table{{{Tr::tr("Event"), 1, Qt::AlignLeft},
                 {titleOf(Source::Labelled)},
                 {titleOf(Source::Provider)},
                 {Tr::tr("Detected, accepted")},
                 {Tr::tr("Detected, unreviewed")}}};
    for (const auto& [type, bySource] : counts) {
        Table::Row& row = table.rows.emplace_back(Table::Row{{{titleOf(type)}}});
        for (const int count : bySource)
            row.cells.push_back({count > 0 ? formatNumber(count) : unknownText()});
    }
    table.rowHeight = 25;
    addTable(flow, table, Tr::tr("Where the events come from"), subject.match().formats.join(", "));
}

struct Bin {
    int count = 0;
    double expected = 0;
    int happened = 0;
};

/// Forecasts against what happened, in bands of chance that end at `limits`.
Table calibrationTable(const std::vector<std::pair<double, bool>>& forecasts, const std::vector<double>& limits,
                       const QStringList& headings, const QColor& colour) {
    std::vector<Bin> bins(limits.size());
    for (const auto& [chance, happened] : forecasts) {
        Bin& bin = bins[std::size_t(std::lower_bound(limits.begin(), limits.end() - 1, chance) - limits.begin())];
        ++bin.count;
        bin.expected += chance;
        bin.happened += happened;
    }
    double most = 0;
    for (const Bin& bin : bins)
        most = std::max({most, bin.expected, double(bin.happened)});
    Table table{{{headings[0], 1, Qt::AlignLeft},
                 {headings[1], 0.6},
                 {{}, 0.4},
                 {headings[2], 1.5, Qt::AlignLeft},
                 {headings[3], 1.5, Qt::AlignLeft}},
                {},
                25};
    const QLocale locale;
    for (std::size_t index = 0; index < bins.size(); ++index) {
        const Bin& bin = bins[index];
        if (bin.count > 0)
            table.rows.push_back(
                {{{Tr::tr("%1 to %2")
                       .arg(formatPercent(index > 0 ? limits[index - 1] : 0), formatPercent(limits[index]))},
                  {locale.toString(bin.count)},
                  {},
                  {formatNumber(bin.expected, 1), bin.expected / most},
                  {locale.toString(bin.happened), bin.happened / most}},
                 colour});
    }
    return table;
}

void addDetectorScores(PageFlow& flow, const Subject& subject, const Gold& gold, const Progress& progress) {
    const Detector detector = Detector::load(subject.options.detectorPath);
    Table table{{{Tr::tr("Event"), 1, Qt::AlignLeft},
                 {Tr::tr("In the reference"), 0.8},
                 {{}, 0.2},
                 {Tr::tr("Precision"), 1, Qt::AlignLeft},
                 {Tr::tr("Recall"), 1, Qt::AlignLeft},
                 {Tr::tr("F1"), 0.4}},
                {},
                25};
    std::vector<std::pair<double, bool>> forecasts;
    for (const auto& [kind, score] : scoreEvents(gold, detector.detect(subject.match(), progress))) {
        const Counts counts = score.counts();
        if (counts.gold == 0)
            continue;
        table.rows.push_back({{{kind.title()},
                               {QLocale().toString(counts.gold)},
                               {},
                               {formatPercent(counts.precision()), counts.precision()},
                               {formatPercent(counts.recall()), counts.recall()},
                               {formatNumber(counts.f1(), 2)}},
                              subject.colours.neutral});
        for (const Hit& hit : score.hits)
            if (hit.found.confidence && !kind.isSetPiece)
                forecasts.emplace_back(*hit.found.confidence, true);
        for (const Event& alarm : score.falseAlarms)
            if (alarm.confidence && !kind.isSetPiece)
                forecasts.emplace_back(*alarm.confidence, false);
    }
    flow.addParagraph(Tr::tr("The detector was run on the tracking and scored against this match's own events, within "
                             "one second and for the same "
                             "player. Precision is the share of detections that are right; recall is the share of "
                             "events that were found."),
                      mutedStyle());
    if (!detector.seenPartOf(subject.match()).within(gold.stretches).empty())
        flow.addParagraph(Tr::tr("The detector was trained on play from this match, so these scores flatter it."),
                          {15, Palette::light().warning, QFont::Medium});
    flow.addParagraph(goldWarnings(gold).join(' '), {15, Palette::light().warning, QFont::Medium});
    addTable(flow, table);
    addTable(flow, calibrationTable(
                       forecasts, {0.6, 0.8, 0.9, 1},
                       {Tr::tr("Confidence"), Tr::tr("Detections"), Tr::tr("Expected to be right"), Tr::tr("Right")},
                       subject.colours.neutral));
}

void addDetector(PageFlow& flow, const Subject& subject, const Progress& progress) {
    const Match& match = subject.match();
    if (!match.tracking)
        return;
    flow.addHeading(Tr::tr("Event detector"), Tr::tr("Precision, recall and calibration"), 120);
    if (const Gold gold = goldOf(match); !gold.empty())
        return addDetectorScores(flow, subject,
                                 onTrackingClock({subject.facts().snapshot(), gold}, progress.part(0, 0.5)).gold,
                                 progress.part(0.5, 1));
    flow.addParagraph(Tr::tr("This match has no labelled stretch and no provider's events, so precision and recall "
                             "cannot be measured on it. "
                             "Below is the detector's own confidence in the events that this report counts."),
                      mutedStyle());
    std::map<EventType, Bin> bins;
    for (const Event* event : eventsWhere(subject.events(), isUnreviewed)) {
        ++bins[event->type].count;
        bins[event->type].expected += event->confidence.value_or(1);
    }
    Table table{{{Tr::tr("Event"), 1, Qt::AlignLeft},
                 {Tr::tr("Unreviewed"), 0.6},
                 {{}, 0.4},
                 {Tr::tr("Mean confidence"), 3, Qt::AlignLeft}}};
    for (const auto& [type, bin] : bins)
        table.rows.push_back({{{titleOf(type)},
                               {QLocale().toString(bin.count)},
                               {},
                               {formatPercent(bin.expected / bin.count), bin.expected / bin.count}},
                              subject.colours.neutral});
    addTable(flow, table);
}

/// Share scored against mean xG, with the diagonal on which a perfect model lies.
void paintReliability(Canvas& canvas, const QRectF& area, const std::vector<CurvePoint>& curve) {
    QPainter& painter = canvas.painter;
    const QRectF plot = area.adjusted(48, 44, -16, -26);
    double top = 0.1;
    for (const CurvePoint& point : curve)
        top = std::max(top, std::ceil(10 * std::max(point.x, point.y)) / 10);
    const auto spot = [&](double x, double y) {
        return plot.bottomLeft() + QPointF(x * plot.width(), -y * plot.height()) / top;
    };
    paintText(painter, {area.left(), area.top() + 15, area.width(), 18},
              Tr::tr("Scored (up) against xG, in a test on unseen shots"), mutedStyle(13));
    for (const double tick : {0.0, top / 2, top}) {
        paintRule(painter, plot.left(), plot.right(), spot(0, tick).y(), canvas.palette.border, 0.6);
        paintText(painter, {area.left(), spot(0, tick).y() - 9, 40, 18}, formatPercent(tick),
                  mutedStyle(13).aligned(Qt::AlignRight));
        paintText(painter, {spot(tick, 0).x() - 25, plot.bottom() + 6, 50, 18}, formatPercent(tick),
                  mutedStyle(13).aligned(Qt::AlignHCenter));
    }
    painter.setPen(QPen(canvas.palette.mutedText, 1, Qt::DashLine));
    painter.drawLine(spot(0, 0), spot(top, top));
    painter.setPen(QPen(canvas.palette.surface, 1));
    painter.setBrush(canvas.palette.text);
    for (const CurvePoint& point : curve)
        painter.drawEllipse(spot(point.x, point.y), 4.5, 4.5);
}

void addXgModel(PageFlow& flow, const Subject& subject) {
    const MatchAnalysis& analysis = *subject.analysis;
    if (std::ranges::all_of(analysis.shots.shots, &Shot::xgIsProviders)) {
        flow.addHeading(Tr::tr("Expected goals"), {}, lineHeight);
        return flow.addParagraph(xgCredit({&analysis.shots, 1}, {}), mutedStyle());
    }
    RatingGaps gaps;
    gaps.add(analysis.shots, *analysis.xgModel);
    QStringList sentences = QStringList{Tr::tr("The model learned from %L1 shots in %L2 matches.")
                                            .arg(analysis.xgModel->origin.shots)
                                            .arg(analysis.xgModel->origin.matches.size())} +
                            gaps.notes();
    if (analysis.xgModel->trainedOn(analysis.shots))
        sentences << Tr::tr("This match is among those that it was trained on.");
    const std::optional<double> home = analysis.shots.providerTotal(Team::Home);
    const std::optional<double> away = analysis.shots.providerTotal(Team::Away);
    if (home && away)
        sentences << Tr::tr("The provider's own xG is %1.").arg(formatPair(formatXg(*home), formatXg(*away)));
    sentences << Tr::tr(
        "The table sets its forecasts against this match's goals; one match has too few shots to judge a model by.");
    std::vector<std::pair<double, bool>> forecasts;
    for (const Shot& shot : analysis.shots.shots)
        if (!std::isnan(shot.xg))
            forecasts.emplace_back(shot.xg, shot.event.isGoal());
    flow.addHeading(Tr::tr("Expected goals"), Tr::tr("Calibration"), 220);
    flow.addParagraph(sentences.join(' '), mutedStyle());
    const Table table = calibrationTable(forecasts, {0.05, 0.15, 0.3, 1},
                                         {Tr::tr("Chance"), Tr::tr("Shots"), Tr::tr("Expected goals"), Tr::tr("Goals")},
                                         subject.colours.neutral);
    const std::vector<CurvePoint>& curve = analysis.xgModel->origin.reliability;
    flow.add(curve.empty() ? table.height() : 210, [table, curve](Canvas& canvas, const QRectF& area) {
        constexpr double curveWidth = 340;
        table.paint(canvas, area.adjusted(0, 0, curve.empty() ? 0 : -curveWidth - gutter, 0));
        if (!curve.empty())
            paintReliability(canvas, area.adjusted(area.width() - curveWidth, 0, 0, 0), curve);
    });
}

} // namespace

void addModels(PageFlow& flow, const Subject& subject, const Progress& progress) {
    if (subject.events().empty())
        return;
    flow.startSection(titleOf(ReportSection::Models), 400);
    addOrigins(flow, subject);
    addDetector(flow, subject, progress);
    if (subject.hasXg())
        addXgModel(flow, subject);
    constexpr std::size_t mostWarnings = 6;
    const std::vector<Warning>& warnings = subject.match().warnings;
    if (!warnings.empty())
        flow.addHeading(Tr::tr("Warnings about the data"),
                        warnings.size() > mostWarnings ? Tr::tr("%1 of %2").arg(mostWarnings).arg(warnings.size())
                                                       : QString(),
                        lineHeight);
    for (std::size_t index = 0; index < std::min(warnings.size(), mostWarnings); ++index)
        flow.addParagraph(warnings[index].text, mutedStyle());
}

} // namespace rondo::report
