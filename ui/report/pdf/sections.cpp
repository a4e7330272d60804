#include "ui/report/pdf/sections.h"

#include "analysis/threat/threat_model.h"
#include "base/language.h"
#include "base/tr.h"
#include "render/plots/panels.h"
#include "ui/report/pdf/paged_report.h"

namespace rondo::report {
namespace {

constexpr double pageEm = 16;
constexpr double untitledGap = 14;

} // namespace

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
    if (hasXg())
        addModelCredit(lines, xgCredit({&analysis->shots, 1}, analysis->xgModel->credit()));
    if (!figures.forTeams({figureWithKey("xt")}).empty())
        addModelCredit(lines, ThreatModel::inUse()->credit());
    return lines;
}

QString shotTitle(const Event& shot) {
    return shot.outcome == Outcome::Unknown ? titleOf(shot.type) : titleOf(shot.outcome);
}

void addPanel(PageFlow& flow, const Panel& panel) {
    const double height = panel.height(flow.width(), pageEm);
    if (panel.title.isEmpty())
        flow.skip(untitledGap);
    else
        flow.addHeading(panel.title, panel.remark, height);
    flow.add(height, panel.paint);
}

double heightOnPage(const PageFlow& flow, const Panel& panel) {
    return (panel.title.isEmpty() ? untitledGap : headingHeight) + panel.height(flow.width(), pageEm);
}

void addTeamPlots(PageFlow& flow, const Subject& subject, const QString& title, const QString& remark,
                  const std::function<QString(Team)>& caption, const TeamPainter& paint) {
    const Filter everything;
    PanelMaker maker(subject.facts(), everything, subject.figures);
    maker.addPitches(title, remark, caption, paint);
    addPanel(flow, maker.panels.front());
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
