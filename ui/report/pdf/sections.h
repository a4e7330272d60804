#pragma once

#include "analysis/match_analysis.h"
#include "base/format.h"
#include "match/player_names.h"
#include "match/unreviewed.h"
#include "ui/report/pdf/page_flow.h"
#include "ui/report/pdf/report_options.h"

namespace rondo {
struct Panel;
}

// Each section adds its pages, or nothing where the match has no data for it. The blocks refer to the Subject.
namespace rondo::report {

struct Subject {
    ReportOptions options;
    AnalysisPtr analysis;
    MatchFigures figures;
    TeamColours colours;
    std::size_t unreviewedCount; ///< of events()

    Subject(ReportOptions reportOptions, AnalysisPtr matchAnalysis);

    const CountedMatch& match() const { return analysis->match(); }
    const MatchFacts& facts() const { return analysis->facts; }
    const EventList& events() const { return analysis->facts.events(); }
    bool hasXg() const {
        return figures.of(Team::Home).value(Figure::Xg) > 0 || figures.of(Team::Away).value(Figure::Xg) > 0;
    }
    /// "3 – 3"; empty where no shot says how it ended, so that 0 – 0 is not made up.
    QString scoreText() const;
    /// How much rests on detections that nobody has reviewed; empty where nothing does.
    QString unreviewedNote() const;
    /// "12′"; in brackets for an unreviewed detection, unless all events are such.
    QString minute(const Event& event) const;
    /// What the publishers of the data, and of the xG model's training data, ask for.
    QStringList credits() const;
};

/// "Saved", or "Shot" where the outcome is not known.
QString shotTitle(const Event& shot);

void addPanel(PageFlow& flow, const Panel& panel);
/// With its heading.
double heightOnPage(const PageFlow& flow, const Panel& panel);

using TeamPainter = std::function<void(Canvas& canvas, const QRectF& area, Team team)>;

/// A heading, and under it a pitch plot for each team with the team's name and `caption`.
void addTeamPlots(PageFlow& flow, const Subject& subject, const QString& title, const QString& remark,
                  const std::function<QString(Team)>& caption, const TeamPainter& paint);

/// Each team's map of the events behind `figure`. `caption` takes the values of `figure` and `captioned`.
void addFigureMaps(PageFlow& flow, const Subject& subject, Figure figure, const QString& remark, Figure captioned,
                   const QString& caption);

void addBanner(PageFlow& flow, const Subject& subject);
void addSummary(PageFlow& flow, const Subject& subject);
/// Page one, and a second with the line-ups and as much of the tactics as fits. Only long notes make it longer.
void addBrief(PageFlow& flow, const Subject& subject);
void addLineUps(PageFlow& flow, const Subject& subject);
/// `section` is WithBall, WithoutBall, Transitions, SetPieces or Load.
void addTactics(PageFlow& flow, const Subject& subject, ReportSection section);
/// Adds the leading plot of each main topic for which this page has room.
void fillWithTactics(PageFlow& flow, const Subject& subject);
void addCodedMoments(PageFlow& flow, const Subject& subject);
void addTimeline(PageFlow& flow, const Subject& subject);
void addTeamFigures(PageFlow& flow, const Subject& subject);
void addPassing(PageFlow& flow, const Subject& subject);
void addTerritory(PageFlow& flow, const Subject& subject);
void addShotList(PageFlow& flow, const Subject& subject);
void addPlayerTables(PageFlow& flow, const Subject& subject);
void addMoments(PageFlow& flow, const Subject& subject, const Progress& progress);
void addPlayerPages(PageFlow& flow, const Subject& subject);
void addModels(PageFlow& flow, const Subject& subject, const Progress& progress);

} // namespace rondo::report
