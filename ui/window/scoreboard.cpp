#include "ui/window/scoreboard.h"

#include "base/format.h"
#include "render/palette.h"

namespace rondo {

Scoreboard::Scoreboard(Workspace& workspace, QWidget* parent) : QWidget(parent), workspace_(workspace) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMinimumWidth(160);
    workspace.onChange(playParts, this, &Scoreboard::refresh);
}

void Scoreboard::refresh() {
    const CountedMatch& match = workspace_.match();
    const Score& score = match.score;
    score_ = match.scoreIsKnown ? formatScore(score.goals) : unknownText();
    QStringList remarks;
    if (match.simulated)
        remarks << tr("Simulated");
    if (score.shootOut != Score().shootOut)
        remarks << tr("%1 on penalties").arg(formatScore(score.shootOut));
    if (std::ranges::any_of(match.counted, [](const Event* event) {
            return event->isGoal() && event->source == Source::Detected && !event->confirmed();
        }))
        remarks << tr("Detected goals");
    remark_ = remarks.join(QStringLiteral(" · "));
    setAccessibleName(QStringList{match.teamName(Team::Home), score_, match.teamName(Team::Away)}.join(' '));
    update();
}

void Scoreboard::paintEvent(QPaintEvent* /*event*/) {
    if (!workspace_.hasMatch())
        return;
    const Palette& colours = Palette::of(palette());
    const TeamColours teams = teamColours(workspace_.match(), colours);
    const QRectF line = QRectF(rect()).adjusted(0, 0, 0, remark_.isEmpty() ? 0 : -12);
    QPainter painter(this);
    painter.setFont(rondoFont(10, QFont::Medium));
    painter.setPen(colours.warning);
    painter.drawText(rect().adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom, remark_);
    painter.setFont(rondoFont(17, QFont::Bold));
    painter.setPen(colours.text);
    painter.drawText(line, Qt::AlignCenter, score_);
    const double room = (line.width() - painter.fontMetrics().horizontalAdvance(score_)) / 2 - 12;
    painter.setFont(rondoFont(14, QFont::DemiBold));
    for (const Team team : {Team::Home, Team::Away}) {
        const bool isHome = team == Team::Home;
        painter.setPen(teams.of(team));
        painter.drawText(
            QRectF(isHome ? 0 : line.width() - room, 0, room, line.height()),
            Qt::AlignVCenter | (isHome ? Qt::AlignRight : Qt::AlignLeft),
            painter.fontMetrics().elidedText(workspace_.match().teamName(team), Qt::ElideRight, int(room)));
    }
}

} // namespace rondo
