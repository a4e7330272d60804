#include "ui/report/pdf/sections.h"

#include "base/language.h"
#include "base/tr.h"
#include "render/plots/pitch_plots.h"

namespace rondo::report {

Subject::Subject(ReportOptions reportOptions, AnalysisPtr matchAnalysis)
    : options(std::move(reportOptions)), analysis(std::move(matchAnalysis)), figures(analysis->facts),
      colours(teamColours(analysis->match(), Palette::light())),
      unreviewedCount(eventsWhere(events(), isUnreviewed).size()) {}

QString Subject::scoreText() const {
    return match().scoreIsKnown ? formatScore(match().score.goals) : QString();
}

QString Subject::unreviewedNote() const {
    if (unreviewedCount == 0)
        return {};
    if (unreviewedCount == events().size())
        return Tr::tr("All events, goals included, are unreviewed detections from tracking data.");
    return Tr::tr("%L1 of %L2 events are unreviewed detections from tracking data. Their minutes are in brackets.")
        .arg(unreviewedCount)
        .arg(events().size());
}

QString Subject::minute(const Event& event) const {
    const QString text = minuteOf(match(), event.at);
    return isUnreviewed(event) && unreviewedCount < events().size() ? '(' + text + ')' : text;
}

QStringList Subject::credits() const {
    QStringList lines = translatedCredits(match().credits);
    lines << options.credit.simplified();
    lines.removeAll(QString());
    const QString model = hasXg() ? xgCredit({&analysis->shots, 1}, analysis->xgModel->credit()) : QString();
    if (!model.isEmpty() &&
        std::ranges::none_of(lines, [&](const QString& line) { return model.section(": ", 1) == line; }))
        lines << model;
    return lines;
}

QString shotTitle(const Event& shot) {
    return shot.outcome == Outcome::Unknown ? titleOf(shot.type) : titleOf(shot.outcome);
}

void addTeamPlots(PageFlow& flow, const Subject& subject, const QString& title, const QString& remark,
                  const std::function<QString(Team)>& caption, const TeamPainter& paint) {
    constexpr double captionHeight = 30;
    const double height = captionHeight + std::min(340.0, pitchPlotHeight(subject.match().pitch, flow.halfWidth()));
    const std::array captions{caption(Team::Home), caption(Team::Away)};
    flow.addHeading(title, remark, height);
    flow.add(height, [captions, paint](Canvas& canvas, const QRectF& area) {
        for (const Team team : bothTeams) {
            const QRectF half = halfOf(area, std::size_t(team));
            const QRectF line(half.left(), half.top() - 3, half.width(), captionHeight - 2);
            const QString& text = captions[std::size_t(team)];
            paintText(canvas.painter, line.adjusted(0, 0, -mutedStyle().widthOf(text) - 16, 0),
                      canvas.match().teamName(team), {bodySize, canvas.colours.of(team), QFont::Bold});
            paintText(canvas.painter, line, text, mutedStyle().aligned(Qt::AlignRight));
            paint(canvas, half.adjusted(0, captionHeight, 0, 0), team);
        }
    });
}

void addFigureMaps(PageFlow& flow, const Subject& subject, Figure figure, const QString& remark, Figure captioned,
                   const QString& caption) {
    const Filter everything;
    EventList events;
    for (const Team team : bothTeams)
        std::ranges::copy_if(EventsBehind(subject.facts(), everything, team)(figure), std::back_inserter(events),
                             [](const Event* event) { return event->place.known(); });
    if (events.empty())
        return;
    addTeamPlots(
        flow, subject, figure.title(), remark,
        [&](Team team) {
            return caption.arg(subject.figures.of(team).text(figure), subject.figures.of(team).text(captioned));
        },
        [events](Canvas& canvas, const QRectF& area, Team team) {
            paintEventMap(canvas, area, eventsOf(events, team));
        });
}

} // namespace rondo::report
