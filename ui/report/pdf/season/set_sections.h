#pragma once

#include "library/profile/dossier.h"
#include "library/sets/pooled_match.h"
#include "render/plots/panels.h"
#include "ui/report/pdf/page_flow.h"
#include "ui/report/pdf/report_options.h"

// The parts of the reports over many matches. Each adds nothing where there is no data for it. The blocks refer to the
// SetSubject.
namespace rondo::report {

struct SetSubject {
    Dossier dossier;
    ReportOptions options;
    QString kind;                 ///< "Opposition report"
    std::vector<PooledPtr> pools; ///< that the maps refer to

    /// The wanted events of `set` on one pitch, with the team at home. It lasts as long as this does.
    const MatchAnalysis& pool(const MatchSet& set, const std::function<bool(const Event&)>& wanted) {
        return *pools.emplace_back(poolEvents(set, wanted))->analysis;
    }
    /// The team's colour, or its opponents'.
    QColor colour(Whose whose = Whose::Own) const {
        return teamColours({}, Palette::light()).of(whose == Whose::Own ? Team::Home : Team::Away);
    }
};

using FigureKeys = std::vector<std::string_view>;

/// "5 matches · Premier League · 14 Apr 2018 – 13 May 2018"
QString occasionOf(const Dossier& dossier);
/// "14 Apr 2018", or a dash.
QString dayText(const MatchSetup& match);
/// The first cells of a fixture's row: its day, the opponents, and the result.
Table fixtureTable(const SetSubject& subject, const std::function<const Tally&(std::size_t fixture)>& tallyOf,
                   const FigureKeys& keys);

void addSetBanner(PageFlow& flow, const SetSubject& subject);
/// The coach's notes, and keyPointsOf().
void addKeyPoints(PageFlow& flow, const SetSubject& subject);
void addResults(PageFlow& flow, const SetSubject& subject);
void addUsualLineUp(PageFlow& flow, const SetSubject& subject);
/// Each figure a match, beside the league's mean and the team's rank.
void addStandings(PageFlow& flow, const SetSubject& subject, const QString& title, const FigureKeys& keys,
                  Whose whose = Whose::Own);
/// Shots by how their attacks began, beside the threat by flank.
void addChanceOrigins(PageFlow& flow, const SetSubject& subject, Whose whose);
void addCornerTables(PageFlow& flow, const SetSubject& subject);
/// A row for each of the first `most` of `players`.
void addSquadTable(PageFlow& flow, const SetSubject& subject, const QString& title, const FigureKeys& keys,
                   std::size_t most);

/// One of two pitches that stand side by side.
struct PitchMap {
    QString title;
    const MatchAnalysis* pool = nullptr; ///< null where there is nothing to show
    PlotPainter paint;
};

void addMapPair(PageFlow& flow, const QString& title, const QString& remark, const std::array<PitchMap, 2>& maps);
/// The maps of the subject, or of the team's opponents, attacking right.
PitchMap shotMap(SetSubject& subject, Whose whose);
PitchMap networkMap(SetSubject& subject);
/// The passes and carries that added most.
PitchMap threatMap(SetSubject& subject, Whose whose);
PitchMap heatMap(SetSubject& subject, const QString& title, const std::function<bool(const Event&)>& wanted);
/// Where the restarts of `kind` came down.
PitchMap deliveryMap(SetSubject& subject, const QString& title, SetPiece kind, Whose whose);

void addOppositionPages(PageFlow& flow, SetSubject& subject, const Progress& progress);
void addTeamSeasonPages(PageFlow& flow, SetSubject& subject, const Progress& progress);
void addPlayerSeasonPages(PageFlow& flow, SetSubject& subject, const Progress& progress);

} // namespace rondo::report
