#include "base/tr.h"
#include "match/goals.h"
#include "match/match_day.h"
#include "match/qualifiers.h"
#include "ui/report/pdf/front_page.h"
#include "ui/report/pdf/sections.h"

#include <QDate>

namespace rondo::report {
namespace {

/// "Crespo 39′, 44′" for each scorer, in order of their first goal.
QStringList scorersOf(const Subject& subject, Team team) {
    std::vector<PlayerKey> scorers;
    QStringList lines;
    for (const Event* event : subject.events()) {
        const bool own = event->type == EventType::OwnGoal;
        if (scoringTeam(*event) != team)
            continue;
        const QString minute = subject.minute(*event);
        const QString goal = own                                    ? Tr::tr("%1 (own goal)").arg(minute)
                             : event->setPiece == SetPiece::Penalty ? Tr::tr("%1 (penalty)").arg(minute)
                                                                    : minute;
        const auto index = std::ranges::find(scorers, event->playerKey()) - scorers.begin();
        if (index < lines.size()) {
            lines[index] += ", " + goal;
            continue;
        }
        scorers.push_back(event->playerKey());
        lines << (event->player.isEmpty() ? titleOf(Outcome::Goal) : calledName(subject.match(), event->playerKey())) +
                     " · " + goal;
    }
    return lines;
}

EventList redCardsOf(const Subject& subject, Team team) {
    return eventsWhere(eventsOf(subject.events(), team), sendsOff);
}

QString matchOccasion(const Match& match) {
    QStringList parts{match.competition,
                      QLocale().toString(QDate::fromString(dayOf(match), Qt::ISODate), Tr::tr("d MMMM yyyy"))};
    if (match.displayTitle() == match.title)
        parts.prepend(match.title);
    if (match.simulated)
        parts << Tr::tr("Simulated match");
    Micros played = 0;
    for (const Period& period : match.periods)
        played += period.span.duration();
    if (match.periods.size() == 1 && played < 60 * 60 * oneSecond)
        parts << periodName(match.periods[0].number());
    if (played < 85 * 60 * oneSecond)
        parts << Tr::tr("%1 min of play").arg(std::max(1L, std::lround(toSeconds(played) / 60)));
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(" · ");
}

QString afterScore(const CountedMatch& match) {
    const Score score = match.score;
    if (score.shootOut[0] + score.shootOut[1] > 0)
        return Tr::tr("%1 on penalties").arg(formatScore(score.shootOut));
    return match.findPeriod(3) ? Tr::tr("After extra time") : QString();
}

void paintBannerTeam(QPainter& painter, const QRectF& box, const Subject& subject, Team team) {
    const Palette& dark = Palette::dark();
    const Qt::Alignment side = team == Team::Home ? Qt::AlignLeft : Qt::AlignRight;
    const QString name = subject.match().teamName(team);
    TextStyle style{52, Qt::white, QFont::Bold, side, -1};
    while (style.size > 36 && style.widthOf(name) > box.width())
        style.size -= 2;
    QStringList lines{name};
    if (style.widthOf(name) > box.width()) {
        style.size = 30;
        lines = wrappedLines(name.simplified(), style, box.width());
        lines = {lines[0], lines.mid(1).join(QString())};
        lines.removeAll(QString());
    }
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const double height = 72 / double(lines.size());
        paintText(painter, {box.left(), box.top() + height * double(index), box.width(), height}, lines[index], style);
    }
    double y = box.top() + 84;
    for (const QString& scorer : scorersOf(subject, team)) {
        paintText(painter, {box.left(), y, box.width(), 24}, scorer, {16, dark.text, QFont::Normal, side});
        y += 24;
    }
    for (const Event* card : redCardsOf(subject, team)) {
        const bool isHome = team == Team::Home;
        const QString text =
            card->player.isEmpty()
                ? Tr::tr("Red card %1").arg(subject.minute(*card))
                : Tr::tr("%1 · sent off %2").arg(calledName(subject.match(), card->playerKey()), subject.minute(*card));
        painter.fillRect(QRectF(isHome ? box.left() : box.right() - 11, y + 4, 11, 16), QColor(0xe5342c));
        paintText(painter, {box.left() + (isHome ? 18 : 0), y, box.width() - 18, 24}, text,
                  {16, dark.text, QFont::Normal, side});
        y += 24;
    }
}

void paintBanner(QPainter& painter, const QRectF& area, const Subject& subject) {
    constexpr double middleWidth = 290;
    const Palette& dark = Palette::dark();
    paintBannerTop(painter, area, subject.options.clubLogo, Tr::tr("Match report"), matchOccasion(subject.match()));
    for (const Team team : bothTeams)
        painter.fillRect(QRectF(double(team) * area.width() / 2, area.bottom() - 8, area.width() / 2, 8),
                         subject.colours.of(team));

    const double sideWidth = (area.width() - middleWidth) / 2 - pageMargin;
    paintBannerTeam(painter, {pageMargin, 132, sideWidth, 0}, subject, Team::Home);
    paintBannerTeam(painter, {area.right() - pageMargin - sideWidth, 132, sideWidth, 0}, subject, Team::Away);
    const QRectF middle(area.center().x() - middleWidth / 2 + 16, 122, middleWidth - 32, 92);
    const QString score = subject.scoreText();
    paintText(painter, middle, score.isEmpty() ? Tr::tr("v", "versus") : score,
              {score.isEmpty() ? 36.0 : 88.0, Qt::white, QFont::Bold, Qt::AlignHCenter, -2});
    QRectF line(middle.left(), 218, middle.width(), 26);
    if (subject.hasXg()) {
        const QString xg = Tr::tr("xG %1").arg(formatPair(subject.figures.of(Team::Home).text(Figure::Xg),
                                                          subject.figures.of(Team::Away).text(Figure::Xg)));
        paintText(painter, line, xg, {21, Qt::white, QFont::DemiBold, Qt::AlignHCenter});
        line.translate(0, 30);
    }
    paintText(painter, line, afterScore(subject.match()), {16, dark.text, QFont::Normal, Qt::AlignHCenter});
}

} // namespace

void addBanner(PageFlow& flow, const Subject& subject) {
    const auto linesOf = [&](Team team) {
        return scorersOf(subject, team).size() + std::ssize(redCardsOf(subject, team));
    };
    const qsizetype lines = std::max(linesOf(Team::Home), linesOf(Team::Away));
    const double height = 250 + 24 * double(std::max<qsizetype>(lines, afterScore(subject.match()).isEmpty() ? 1 : 2));
    flow.startWithBanner(
        height + 6, [&subject](Canvas& canvas, const QRectF& area) { paintBanner(canvas.painter, area, subject); });
}

} // namespace rondo::report
