#include "ui/report/pdf/report.h"

#include "base/error.h"
#include "base/tr.h"
#include "match/match_day.h"
#include "media/video/video_file.h"
#include "ui/report/pdf/front_page.h"

namespace rondo {

using namespace report;

Report::Report(const CountedPtr& match, const ReportOptions& options, const Progress& progress)
    : subject_(options, analyse(match, XgModel::load(options.xgModelPath))) {
    const QString score = subject_.scoreText();
    Frame frame{.kind = Tr::tr("Match report"),
                .title = match->displayTitle(),
                .head =
                    score.isEmpty()
                        ? match->displayTitle()
                        : Tr::tr("%1 v %2 · %3").arg(match->teamName(Team::Home), match->teamName(Team::Away), score),
                .fileName = datedTitle(*match),
                .smallPrint = QStringList{subject_.unreviewedNote()} + subject_.credits(),
                .dataCredits = match->credits,
                .texts = {match->teams[0].name, match->teams[1].name, options.notes},
                .facts = &subject_.facts(),
                .opensWithBanner = options.isBrief || options.sections.contains(ReportSection::Summary)};
    for (const Player& player : match->roster)
        frame.texts << player.name;
    if (!options.isBrief && options.sections.contains(ReportSection::Moments))
        for (const VideoSource& video : match->videos)
            if (const QString cause = whyUnusable(video); !cause.isEmpty())
                frame.missingStills << Tr::tr("%1. The report takes no stills from it.").arg(cause);
    PageFlow flow = begin(options, std::move(frame));
    if (options.isBrief)
        addBrief(flow, subject_);
    else if (!options.sections.contains(ReportSection::Summary))
        addNotes(flow, options.notes);
    for (const ReportSection section : options.isBrief ? std::set<ReportSection>() : options.sections) {
        progress.checkpoint();
        addSection(flow, section, progress);
    }
    finish(flow);
    if (pageCount() == 0)
        throw Error(Tr::tr("This match has no data for the chosen sections."));
}

void Report::addSection(PageFlow& flow, ReportSection section, const Progress& progress) const {
    switch (section) {
    case ReportSection::Summary: return addSummary(flow, subject_);
    case ReportSection::LineUps: return addLineUps(flow, subject_);
    case ReportSection::WithBall:
    case ReportSection::WithoutBall:
    case ReportSection::Transitions:
    case ReportSection::SetPieces:
    case ReportSection::Load: return addTactics(flow, subject_, section);
    case ReportSection::Timeline: return addTimeline(flow, subject_);
    case ReportSection::TeamFigures: return addTeamFigures(flow, subject_);
    case ReportSection::Passing: return addPassing(flow, subject_);
    case ReportSection::Territory: return addTerritory(flow, subject_);
    case ReportSection::Shots: return addShotList(flow, subject_);
    case ReportSection::Players: return addPlayerTables(flow, subject_);
    case ReportSection::Moments: return addMoments(flow, subject_, progress);
    case ReportSection::PlayerPages: return addPlayerPages(flow, subject_);
    case ReportSection::Models: return addModels(flow, subject_, progress);
    }
}

} // namespace rondo
