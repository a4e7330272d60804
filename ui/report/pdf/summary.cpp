#include "base/tr.h"
#include "render/plots/team_plots.h"
#include "render/shots/race_painter.h"
#include "render/shots/shot_map_painter.h"
#include "ui/report/pdf/sections.h"

namespace rondo::report {
namespace {

constexpr std::size_t mostKeyFigures = 12;

Team leaderIn(const MatchFigures& figures, Figure figure) {
    return figures.of(Team::Home).value(figure) >= figures.of(Team::Away).value(figure) ? Team::Home : Team::Away;
}

/// The match in a few sentences, each of which only repeats figures of this page.
QString storyOf(const Subject& subject) {
    const MatchFigures& figures = subject.figures;
    QStringList sentences;
    if (const std::array kicks = subject.match().score.shootOut; kicks[0] != kicks[1])
        sentences << Tr::tr("%1 won on penalties.")
                         .arg(subject.match().teamName(kicks[0] > kicks[1] ? Team::Home : Team::Away));
    // Who created more is a claim about all shots of both teams, just as the chances of each result are.
    const bool comparesChances = resultChances(subject.analysis->shots).has_value();
    if (comparesChances) {
        const Team team = leaderIn(figures, Figure::Xg);
        const Tally& more = figures.of(team);
        const Tally& less = figures.of(opponentOf(team));
        const QString sentence = more.value(Figure::Xg) - less.value(Figure::Xg) < 0.25
                                     ? Tr::tr("Chances were even: %2 xG for %1 against %3, and %4 shots to %5.")
                                     : Tr::tr("%1 created more: %2 xG against %3, and %4 shots to %5.");
        sentences << sentence.arg(subject.match().teamName(team), more.text(Figure::Xg), less.text(Figure::Xg),
                                  more.text(Figure::Shots), less.text(Figure::Shots));
    }
    if (!figures.forTeams({Figure::Territory}).empty()) {
        const Team team = leaderIn(figures, Figure::Possession);
        const bool named = comparesChances && team == leaderIn(figures, Figure::Xg);
        const QString possession = figures.of(team).text(Figure::Possession);
        const QString territory = figures.of(team).text(Figure::Territory);
        sentences << (named ? Tr::tr("They had %1 of the ball and %2 of the territory.").arg(possession, territory)
                            : Tr::tr("%1 had %2 of the ball and %3 of the territory.")
                                  .arg(subject.match().teamName(team), possession, territory));
    }
    const auto unrated =
        std::ranges::count_if(subject.analysis->shots.shots, [](const Shot& shot) { return std::isnan(shot.xg); });
    if (subject.hasXg() && unrated > 0)
        sentences << Tr::tr("Shots with no place, and so no xG: %1.").arg(unrated);
    return sentences.join(' ');
}

std::vector<ComparedRow> keyRows(const Subject& subject) {
    Figures figures = subject.figures.forTeams();
    std::erase(figures, Figure::Goals); // they are in the banner
    return comparedFigures(subject.facts(), subject.figures, foremost(figures, mostKeyFigures));
}

void paintFiguresAndShots(Canvas& canvas, const QRectF& area, const Subject& subject,
                          const std::vector<ComparedRow>& rows) {
    const double leftWidth = subject.hasXg() ? (area.width() - 2 * gutter) / 3 + 24 : area.width();
    paintHeading(canvas.painter, {area.left(), area.top(), leftWidth, headingHeight}, Tr::tr("Key figures"));
    const double rowsHeight = std::min(area.height() - headingHeight, 56 * double(rows.size()));
    paintComparison(canvas, {area.left(), area.top() + headingHeight - 4, leftWidth, rowsHeight}, rows);
    if (!subject.hasXg())
        return;
    const QRectF right = area.adjusted(leftWidth + gutter + 8, headingHeight, 0, 0);
    const MatchShots& shots = subject.analysis->shots;
    paintHeading(canvas.painter, {right.left(), area.top(), right.width(), headingHeight}, Tr::tr("Shot map"),
                 Tr::tr("Larger marks are better chances"));
    Palette plain = canvas.palette;
    plain.grass = plain.grassStripe = plain.raised;
    plain.lines = withAlpha(plain.mutedText, 0.45);
    const std::optional<ResultChances> chances = resultChances(shots);
    paintShotMap(canvas.painter, right.adjusted(0, 0, 0, -84), shots, plain);
    if (!chances)
        return;
    paintText(canvas.painter, {right.left(), right.bottom() - 72, right.width(), 22},
              Tr::tr("How often these shots would win the match"), mutedStyle(14));
    paintResultChances(canvas.painter, {right.left(), right.bottom() - 46, right.width(), 36}, shots.match, *chances,
                       canvas.palette);
}

} // namespace

void addNotes(PageFlow& flow, const Subject& subject) {
    if (subject.options.notes.trimmed().isEmpty())
        return;
    flow.addHeading(Tr::tr("Coach's notes"), {}, lineHeight);
    flow.addParagraph(subject.options.notes, proseStyle(subject.options.notes));
}

void addSummary(PageFlow& flow, const Subject& subject) {
    addBanner(flow, subject);
    flow.skip(26);
    flow.addParagraph(storyOf(subject), {21, Palette::light().text, QFont::Medium});
    flow.addParagraph(subject.unreviewedNote(), {15, Palette::light().warning, QFont::Medium});
    if (subject.events().empty())
        flow.addParagraph(Tr::tr("This match has no events."), bodyStyle());

    constexpr double leastRace = 200;
    const std::vector<ComparedRow> rows = keyRows(subject);
    if (!rows.empty()) {
        const double height = subject.hasXg() ? std::clamp(flow.room() - headingHeight - leastRace, 560.0, 630.0)
                                              : headingHeight + 52 * double(rows.size());
        flow.add(height, [&subject, rows](Canvas& canvas, const QRectF& area) {
            paintFiguresAndShots(canvas, area, subject, rows);
        });
    }
    if (subject.hasXg()) {
        // The race gives way to notes that then fit on this page.
        const QString notes = subject.options.notes.trimmed();
        const double forNotes =
            notes.isEmpty()
                ? 0
                : headingHeight + lineHeight * double(wrappedLines(notes, bodyStyle(), flow.width()).size());
        flow.addHeading(Tr::tr("xG race"), Tr::tr("Each step is a shot, and dots are goals; one attack adds at most 1"),
                        leastRace);
        flow.add(std::min(440.0, flow.room() - forNotes >= leastRace ? flow.room() - forNotes : flow.room()),
                 [&subject](Canvas& canvas, const QRectF& area) {
                     canvas.painter.setFont(mutedStyle().fontFor({}));
                     paintXgRace(canvas.painter, area, subject.analysis->shots, canvas.palette);
                 });
    }
    addNotes(flow, subject);
    addCodedMoments(flow, subject);
}

} // namespace rondo::report
