#include "base/format.h"
#include "base/tr.h"
#include "match/action_kinds.h"
#include "ui/report/pdf/season/set_sections.h"
#include "ui/report/pdf/table.h"

namespace rondo::report {
namespace {

constexpr double roomForATopic = 700;

void addBuildUp(PageFlow& flow, SetSubject& subject) {
    flow.startSection(Tr::tr("How they build"), roomForATopic);
    addStandings(flow, subject, Tr::tr("With the ball"),
                 {"possession", "passes", "pass_accuracy", "progressive_passes", "passes_into_final_third", "xt",
                  "dribbles", "balls_lost", "line_breaks", "team_width_with_ball"});
    addMapPair(
        flow, Tr::tr("Passing"), Tr::tr("They attack to the right"),
        {networkMap(subject), deliveryMap(subject, Tr::tr("Where goal kicks came down; grey where they were lost"),
                                          SetPiece::GoalKick, Whose::Own)});
    const auto losesIt = [](const Event& event) {
        return losesBall(event) || (event.type == EventType::Pass && event.outcome == Outcome::Lost);
    };
    addMapPair(
        flow, Tr::tr("On the ball"), Tr::tr("Darker is more often"),
        {heatMap(subject, Tr::tr("Where their passes start"),
                 [](const Event& event) { return event.type == EventType::Pass && event.setPiece == SetPiece::None; }),
         heatMap(subject, Tr::tr("Where they lose the ball"), losesIt)});
}

void addChances(PageFlow& flow, SetSubject& subject, Whose whose) {
    const bool isOwn = whose == Whose::Own;
    flow.startSection(isOwn ? Tr::tr("How they create") : Tr::tr("How they concede"), roomForATopic);
    addStandings(flow, subject, isOwn ? Tr::tr("In attack") : Tr::tr("What opponents did against them"),
                 {"goals", "xg", "shots", "shots_on_target", "passes_into_box", "crosses", "counter_attacks", "corners",
                  "runs_in_behind"},
                 whose);
    addMapPair(flow, isOwn ? Tr::tr("Their chances") : Tr::tr("Chances against them"),
               isOwn ? Tr::tr("They attack to the right") : Tr::tr("Their goal is on the right"),
               {shotMap(subject, whose), threatMap(subject, whose)});
    addChanceOrigins(flow, subject, whose);
    if (!isOwn)
        addStandings(flow, subject, Tr::tr("Without the ball"),
                     {"ppda", "high_recoveries", "time_to_win_back", "pressures", "tackles", "duel_share", "fouls",
                      "line_height_without_ball", "team_length_without_ball"});
}

void addSetPieces(PageFlow& flow, SetSubject& subject) {
    const TeamProfile& profile = subject.dossier.profile;
    if (profile.own.deliveries.empty() && profile.conceded.deliveries.empty())
        return;
    flow.startSection(Tr::tr("Set pieces"), roomForATopic);
    addMapPair(flow, Tr::tr("Where corners came down"), Tr::tr("Grey where the defenders got there first"),
               {deliveryMap(subject, Tr::tr("Corners taken"), SetPiece::Corner, Whose::Own),
                deliveryMap(subject, Tr::tr("Corners faced"), SetPiece::Corner, Whose::Opponents)});
    addCornerTables(flow, subject);
    const FigureKeys keys{"wide_free_kicks", "set_piece_shots", "set_piece_xg", "set_piece_goals"};
    addStandings(flow, subject, Tr::tr("Their corners and wide free kicks"), keys);
    addStandings(flow, subject, Tr::tr("Those against them"), keys, Whose::Opponents);
}

void addKeyPlayers(PageFlow& flow, const SetSubject& subject) {
    constexpr std::size_t most = 14;
    if (subject.dossier.players.empty())
        return;
    flow.startSection(Tr::tr("Key players"), roomForATopic);
    addSquadTable(flow, subject, Tr::tr("In attack"),
                  {"goals", "xg", "shots", "assists", "xg_assisted", "xt", "crosses", "dribbles_won"}, most);
    addSquadTable(
        flow, subject, Tr::tr("In possession and defence"),
        {"passes", "pass_accuracy", "balls_lost", "tackles", "interceptions", "aerials_won", "duel_share", "fouls"},
        most);
}

void addPlaylist(PageFlow& flow, const SetSubject& subject) {
    const Dossier& dossier = subject.dossier;
    Table table{{{Tr::tr("Chapter"), 1.2, Qt::AlignLeft},
                 {Tr::tr("Against"), 1.2, Qt::AlignLeft},
                 {Tr::tr("Starts at"), 0.7, Qt::AlignLeft},
                 {Tr::tr("Clip"), 2.6, Qt::AlignLeft}},
                {},
                22};
    Micros length = 0;
    for (const Chapter& chapter : dossier.profile.chapters) {
        length += lengthOf(chapter.clips);
        for (const Clip& clip : chapter.clips) {
            const Dossier::Fixture& fixture = *std::ranges::find(
                dossier.fixtures, clip.match, [](const Dossier::Fixture& one) { return one.match->setup.id; });
            table.rows.push_back({{{&clip == chapter.clips.data() ? chapter.title : QString(), 0, true},
                                   {fixture.match->setup.teamName(opponentOf(fixture.side))},
                                   {fixture.match->setup.formatMoment(clip.span.start(), 0)},
                                   {clip.title}},
                                  subject.colour()});
        }
    }
    if (table.rows.empty())
        return;
    flow.startSection(Tr::tr("The playlist"), roomForATopic);
    flow.addParagraph(Tr::tr("Clips: %L1, of %2 in all.").arg(table.rows.size()).arg(formatDuration(length)),
                      mutedStyle());
    addTable(flow, table);
}

} // namespace

void addOppositionPages(PageFlow& flow, SetSubject& subject, const Progress& progress) {
    addKeyPoints(flow, subject);
    addUsualLineUp(flow, subject);
    addResults(flow, subject);
    if (subject.dossier.standingOf("passes"))
        addBuildUp(flow, subject);
    progress.report(0.5);
    for (const Whose whose : {Whose::Own, Whose::Opponents})
        if (subject.dossier.standingOf("shots", whose))
            addChances(flow, subject, whose);
    addSetPieces(flow, subject);
    addKeyPlayers(flow, subject);
    addPlaylist(flow, subject);
}

} // namespace rondo::report
