#include "analysis/figures/overview.h"
#include "base/tr.h"
#include "render/plots/team_plots.h"
#include "render/shots/race_painter.h"
#include "render/shots/shot_map_painter.h"
#include "ui/report/pdf/front_page.h"
#include "ui/report/pdf/sections.h"

namespace rondo::report {
namespace {

constexpr std::size_t mostKeyFigures = 12;

/// What stood out most, but for the result and the red cards, which are in the banner.
QStringList storyOf(const Subject& subject) {
    constexpr qsizetype mostSentences = 4;
    QStringList sentences;
    for (const Remark& remark : overviewOf(subject.facts(), {}, subject.figures))
        if (remark.kind == Remark::Kind::Play && sentences.size() < mostSentences)
            sentences << remark.text;
    const auto unrated =
        std::ranges::count_if(subject.analysis->shots.shots, [](const Shot& shot) { return std::isnan(shot.xg); });
    if (subject.hasXg() && unrated > 0)
        sentences << (unrated == 1 ? Tr::tr("One shot has no place, and so no xG.")
                                   : Tr::tr("%1 shots have no place, and so no xG.").arg(unrated));
    return sentences;
}

/// Each sentence stands by itself and names its team, so they read as a list and not as a paragraph.
void addStory(PageFlow& flow, const QStringList& sentences) {
    constexpr double indent = 22;
    constexpr double storyLine = 28;
    const TextStyle style{19, Palette::light().text, QFont::Medium};
    for (const QString& sentence : sentences) {
        const QStringList lines = wrappedLines(sentence, style, flow.width() - indent);
        flow.add(storyLine * double(lines.size()), [=](Canvas& canvas, const QRectF& area) {
            QRectF line(area.left(), area.top(), area.width(), storyLine);
            paintText(canvas.painter, line, QStringLiteral("•"), mutedStyle(19));
            for (const QString& text : lines) {
                paintText(canvas.painter, line.adjusted(indent, 0, 0, 0), text, style);
                line.translate(0, storyLine);
            }
        });
    }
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

void addPageOne(PageFlow& flow, const Subject& subject) {
    addBanner(flow, subject);
    flow.skip(26);
    addStory(flow, storyOf(subject));
    flow.addParagraph(subject.unreviewedNote(), {15, Palette::light().warning, QFont::Medium});
    if (subject.events().empty())
        flow.addParagraph(Tr::tr("This match has no events."), bodyStyle());

    constexpr double leastRace = 200;
    const std::vector<ComparedRow> rows = keyRows(subject);
    if (!rows.empty()) {
        const double height = subject.hasXg() ? std::clamp(flow.room() - headingHeight - leastRace, 520.0, 630.0)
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
    addNotes(flow, subject.options.notes);
}

} // namespace

void addSummary(PageFlow& flow, const Subject& subject) {
    addPageOne(flow, subject);
    addCodedMoments(flow, subject);
}

void addBrief(PageFlow& flow, const Subject& subject) {
    addPageOne(flow, subject);
    for (const auto add : {addCodedMoments, addLineUps}) {
        PageFlow longer = flow;
        add(longer, subject);
        if (longer.pageCount() <= std::max<std::size_t>(2, flow.pageCount()))
            flow = longer;
    }
    if (flow.pageCount() == 1 && flow.room() < 400)
        flow.turnPage();
    fillWithTactics(flow, subject);
}

} // namespace rondo::report
