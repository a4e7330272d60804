#include "ui/report/pdf/season/set_report.h"

#include "analysis/threat/threat_model.h"
#include "base/error.h"
#include "base/language.h"
#include "base/tr.h"
#include "match/match_day.h"
#include "ui/report/pdf/season/set_sections.h"

namespace rondo {

using namespace report;

namespace {

QStringList smallPrintOf(const Dossier& dossier, const ReportOptions& options) {
    QStringList lines;
    int unreviewed = 0;
    for (const Dossier::Fixture& fixture : dossier.fixtures) {
        lines += translatedCredits(fixture.match->setup.credits);
        unreviewed += fixture.match->detections > fixture.match->reviewed;
    }
    lines << options.credit.simplified();
    lines.removeDuplicates();
    if (dossier.own.value(Figure::Xg) > 0 || dossier.against.value(Figure::Xg) > 0)
        addModelCredit(lines, dossier.profile.xgCredit);
    if (!std::isnan(dossier.own.value(figureWithKey("xt"))))
        addModelCredit(lines, ThreatModel::inUse()->credit());
    if (unreviewed > 0)
        lines.prepend(Tr::tr("Matches with detections from tracking data that nobody has reviewed: %L1 of %L2.")
                          .arg(unreviewed)
                          .arg(dossier.fixtures.size()));
    lines.removeAll(QString());
    return lines;
}

} // namespace

SetReport::SetReport(const MatchSet& set, SetReportKind kind, const ReportOptions& options, const Progress& progress)
    : subject_(std::make_unique<SetSubject>(SetSubject{dossierOf(set, progress.part(0, 0.6)), options})) {
    SetSubject& subject = *subject_;
    const Dossier& dossier = subject.dossier;
    const bool isOpposition = kind == SetReportKind::Opposition;
    if (isOpposition && dossier.player)
        throw Error(Tr::tr("An opposition report is about a whole team. Choose the season report for a player."));
    subject.kind = isOpposition     ? Tr::tr("Opposition report")
                   : dossier.player ? Tr::tr("Player report")
                                    : Tr::tr("Season report");
    const QString lastDay = dayOf(dossier.fixtures.back().match->setup);
    Frame frame{.kind = subject.kind,
                .title = dossier.subject(),
                .head = dossier.subject() + " · " + occasionOf(dossier),
                .fileName = QStringList{lastDay, dossier.subject(), "-", subject.kind}.join(' ').trimmed(),
                .smallPrint = smallPrintOf(dossier, options),
                .texts = {dossier.team, dossier.subject(), options.notes},
                .facts = &subject.pool(dossier.set, [](const Event&) { return false; }).facts};
    for (const SeasonRow& player : dossier.players)
        frame.texts << player.player;
    for (const Dossier::Fixture& fixture : dossier.fixtures)
        frame.dataCredits += fixture.match->setup.credits;
    PageFlow flow = begin(options, std::move(frame));
    addSetBanner(flow, subject);
    if (isOpposition) {
        playlist_ = playlistOf(Tr::tr("%1: %2").arg(subject.kind, dossier.team), dossier.profile.chapters);
        addOppositionPages(flow, subject, progress.part(0.6, 1));
    } else if (dossier.player) {
        addPlayerSeasonPages(flow, subject, progress.part(0.6, 1));
    } else {
        addTeamSeasonPages(flow, subject, progress.part(0.6, 1));
    }
    finish(flow);
}

SetReport::~SetReport() = default;

} // namespace rondo
