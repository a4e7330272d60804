#include "base/format.h"
#include "base/tr.h"
#include "match/match_day.h"
#include "ui/report/pdf/front_page.h"
#include "ui/report/pdf/season/set_sections.h"
#include "ui/report/pdf/table.h"

#include <QDate>

namespace rondo::report {
namespace {

/// The numbers at the foot of the banner, each with its title.
std::vector<std::pair<QString, QString>> headlineFigures(const Dossier& dossier) {
    std::vector<std::pair<QString, QString>> figures;
    const auto add = [&](const Tally& tally, std::string_view key) {
        if (const Figure figure = figureWithKey(key); !std::isnan(tally.value(figure)))
            figures.emplace_back(figure.heading(), tally.text(figure));
    };
    if (dossier.player) {
        const bool keepsGoal = positionOf(*dossier.set.index, *dossier.player) == Position::Goalkeeper;
        for (const std::string_view key :
             keepsGoal ? FigureKeys{"matches", "minutes", "saves", "goals_conceded", "save_share"}
                       : FigureKeys{"matches", "minutes", "goals", "assists", "xg"})
            add(dossier.player->tally, key);
        return figures;
    }
    for (const char* key : {"wins", "draws", "losses"})
        add(dossier.own, key);
    for (const Figure figure : {Figure::Goals, Figure::Xg})
        if (!std::isnan(dossier.own.value(figure)))
            figures.emplace_back(figure.heading(), formatPair(dossier.own.text(figure), dossier.against.text(figure)));
    return figures;
}

void paintSetBanner(QPainter& painter, const QRectF& area, const SetSubject& subject) {
    const Dossier& dossier = subject.dossier;
    const Palette& dark = Palette::dark();
    const QString role = dossier.player
                             ? dossier.team + " · " + titleOf(positionOf(*dossier.set.index, *dossier.player)) + " · "
                             : QString();
    paintBannerTop(painter, area, subject.options.clubLogo, subject.kind, role + occasionOf(dossier));
    painter.fillRect(QRectF(0, area.bottom() - 8, area.width(), 8), subject.colour());
    paintText(painter, {pageMargin, 112, area.width() - 2 * pageMargin, 72}, dossier.subject(),
              {52, Qt::white, QFont::Bold, Qt::AlignLeft, -1});
    double left = pageMargin;
    for (const auto& [title, value] : headlineFigures(dossier)) {
        const TextStyle large{30, Qt::white, QFont::DemiBold};
        const TextStyle small{14, dark.mutedText};
        const double width = std::max(large.widthOf(value), small.widthOf(title)) + 48;
        paintText(painter, {left, 190, width, 38}, value, large);
        paintText(painter, {left, 228, width, 20}, title, small);
        left += width;
    }
}

QString resultText(const Dossier::Fixture& fixture) {
    if (!fixture.match->scoreIsKnown)
        return unknownText();
    const std::array goals{fixture.match->score.goals[std::size_t(fixture.side)],
                           fixture.match->score.goals[std::size_t(opponentOf(fixture.side))]};
    return (goals[0] > goals[1]   ? Tr::tr("Won %1")
            : goals[0] < goals[1] ? Tr::tr("Lost %1")
                                  : Tr::tr("Drew %1"))
        .arg(formatScore(goals));
}

void paintLineUp(Canvas& canvas, const QRectF& area, const UsualLineUp& lineUp, const QColor& colour) {
    const PitchTransform view = paintPlainPitch(canvas, area);
    const double radius = 2.7 * view.scale();
    std::vector<QPointF> centres;
    for (const UsualLineUp::Place& place : lineUp.places)
        centres.push_back(view.map(place.place));
    // The names below the marks need room too.
    spreadApart(centres, std::vector(centres.size(), radius), 2.3);
    for (std::size_t index = 0; index < centres.size(); ++index) {
        const QRectF mark(centres[index] - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(colour);
        canvas.painter.drawEllipse(mark);
        paintText(canvas.painter, mark, codeTitle(lineUp.places[index].role),
                  {0.75 * radius, textColourOn(colour), QFont::DemiBold, Qt::AlignHCenter});
        paintText(canvas.painter, {mark.center().x() - 3.2 * radius, mark.bottom(), 6.4 * radius, 18},
                  lineUp.places[index].name, {13, canvas.palette.text, QFont::DemiBold, Qt::AlignHCenter});
    }
}

} // namespace

QString dayText(const MatchSetup& match) {
    const QDate day = QDate::fromString(dayOf(match), Qt::ISODate);
    return day.isValid() ? QLocale().toString(day, Tr::tr("d MMM yyyy")) : unknownText();
}

QString occasionOf(const Dossier& dossier) {
    constexpr qsizetype mostCompetitions = 2;
    QStringList competitions;
    QStringList days;
    for (const Dossier::Fixture& fixture : dossier.fixtures) {
        competitions << (fixture.match->setup.simulated ? Tr::tr("Simulated matches")
                                                        : fixture.match->setup.competition);
        if (!fixture.match->setup.date.isEmpty())
            days << dayText(fixture.match->setup);
    }
    competitions.removeDuplicates();
    QStringList parts{dossier.fixtures.size() == 1 ? Tr::tr("One match")
                                                   : Tr::tr("%L1 matches").arg(dossier.fixtures.size())};
    if (const std::optional<Team> venue = dossier.set.choice.venue)
        parts << (venue == Team::Home ? Tr::tr("At home") : Tr::tr("Away from home"));
    if (competitions.size() <= mostCompetitions)
        parts += competitions;
    if (!days.isEmpty())
        parts << (days.front() == days.back() ? days.front() : days.front() + " – " + days.back());
    parts.removeAll(QString());
    return parts.join(" · ");
}

void addSetBanner(PageFlow& flow, const SetSubject& subject) {
    flow.startWithBanner(
        276, [&subject](Canvas& canvas, const QRectF& area) { paintSetBanner(canvas.painter, area, subject); });
}

void addKeyPoints(PageFlow& flow, const SetSubject& subject) {
    constexpr double indent = 22;
    addNotes(flow, subject.options.notes);
    const QStringList points = subject.dossier.player ? QStringList() : keyPointsOf(subject.dossier);
    if (!points.isEmpty())
        flow.addHeading(Tr::tr("What to know"), {}, lineHeight);
    for (const QString& point : points) {
        const QStringList lines = wrappedLines(point, bodyStyle(), flow.width() - indent);
        flow.add(lineHeight * double(lines.size()) + 3,
                 [lines, colour = subject.colour()](Canvas& canvas, const QRectF& area) {
                     canvas.painter.fillRect(QRectF(area.left() + 2, area.top() + lineHeight / 2 - 3, 7, 7), colour);
                     for (qsizetype line = 0; line < lines.size(); ++line)
                         paintText(canvas.painter,
                                   {area.left() + indent, area.top() + lineHeight * double(line), area.width() - indent,
                                    lineHeight},
                                   lines[line], bodyStyle());
                 });
    }
}

Table fixtureTable(const SetSubject& subject, const std::function<const Tally&(std::size_t)>& tallyOf,
                   const FigureKeys& keys) {
    const Dossier& dossier = subject.dossier;
    Table table{{{Tr::tr("Date"), 1.5, Qt::AlignLeft},
                 {Tr::tr("Opponents"), 2.8, Qt::AlignLeft},
                 {Tr::tr("Venue"), 0.8, Qt::AlignLeft},
                 {Tr::tr("Result"), 1.4, Qt::AlignLeft}}};
    double mostXg = 0; // one scale for all bars, so that they compare
    for (std::size_t column = 0; column < keys.size(); ++column) {
        table.columns.push_back({figureWithKey(keys[column]).heading(), 1.1});
        for (std::size_t index = 0; index < dossier.fixtures.size(); ++index)
            if (figureWithKey(keys[column])->unit == Unit::Xg)
                mostXg = std::fmax(mostXg, tallyOf(index).value(figureWithKey(keys[column])));
    }
    for (std::size_t index = 0; index < dossier.fixtures.size(); ++index) {
        const Dossier::Fixture& fixture = dossier.fixtures[index];
        const MatchSetup& match = fixture.match->setup;
        Table::Row& row = table.rows.emplace_back(Table::Row{{{dayText(match)},
                                                              {match.teamName(opponentOf(fixture.side))},
                                                              {titleOf(fixture.side)},
                                                              {resultText(fixture)}}});
        for (std::size_t column = 0; column < keys.size(); ++column) {
            const Figure figure = figureWithKey(keys[column]);
            const double bar = figure->unit == Unit::Xg ? std::fmax(0, tallyOf(index).value(figure) / mostXg) : 0;
            row.cells.push_back({tallyOf(index).text(figure), bar, false,
                                 subject.colour(keys[column] == "xg_against" ? Whose::Opponents : Whose::Own)});
        }
    }
    table.rowHeight = table.rows.size() > 20 ? 23 : 26;
    table.dropEmptyColumns();
    return table;
}

void addResults(PageFlow& flow, const SetSubject& subject) {
    const auto own = [&](std::size_t fixture) -> const Tally& { return subject.dossier.fixtures[fixture].own; };
    addTable(flow, fixtureTable(subject, own, {"xg", "xg_against", "shots", "possession"}), Tr::tr("Results"),
             Tr::tr("Their goals come first in each result"));
}

void addUsualLineUp(PageFlow& flow, const SetSubject& subject) {
    constexpr std::size_t mostListed = 15;
    const Dossier& dossier = subject.dossier;
    const UsualLineUp& lineUp = dossier.profile.lineUp;
    Table table{{{Tr::tr("Player"), 2.6, Qt::AlignLeft},
                 {Tr::tr("Role"), 1, Qt::AlignLeft},
                 {Tr::tr("Starts")},
                 {Figure::Minutes.heading()}},
                {},
                23};
    for (const SeasonRow& player : std::span(dossier.players).first(std::min(mostListed, dossier.players.size()))) {
        const auto place = std::ranges::find(lineUp.places, player.playerKey, &UsualLineUp::Place::playerKey);
        const auto starts = lineUp.starts.find(player.playerKey);
        table.rows.push_back({{{player.player},
                               {place == lineUp.places.end() ? QString() : codeTitle(place->role)},
                               {formatNumber(starts == lineUp.starts.end() ? 0 : starts->second)},
                               {player.tally.text(Figure::Minutes)}}});
    }
    table.dropEmptyColumns();
    if (lineUp.places.empty())
        return addTable(flow, table, Tr::tr("Usual line-up"));
    QStringList shapes;
    for (const auto& [name, count] : lineUp.shapes)
        shapes << Tr::tr("%1 in %L2").arg(name).arg(count);
    const double pitchWidth = 0.58 * flow.width();
    const double height = std::max(pitchPlotHeight(Pitch(), pitchWidth), table.height());
    flow.addHeading(
        Tr::tr("Usual line-up: %1").arg(lineUp.shapes.front().first),
        (lineUp.isTracked ? Tr::tr("Matches: %1") : Tr::tr("Judged by where they had the ball. Matches: %1"))
            .arg(shapes.mid(0, 3).join(", ")),
        height);
    flow.add(height, [&lineUp, table, pitchWidth, colour = subject.colour()](Canvas& canvas, const QRectF& area) {
        paintLineUp(canvas, {area.topLeft(), QSizeF(pitchWidth, area.height())}, lineUp, colour);
        table.paint(canvas, area.adjusted(pitchWidth + gutter, -8, 0, 0));
    });
}

} // namespace rondo::report
