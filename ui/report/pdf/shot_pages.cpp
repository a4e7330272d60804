#include "ui/report/pdf/shot_pages.h"

#include "base/error.h"
#include "base/tr.h"
#include "media/camera/camera_view.h"
#include "media/video/frame_reader.h"
#include "render/plots/pitch_plots.h"
#include "render/scene_painter.h"

namespace rondo::report {
namespace {

constexpr std::size_t usualMoments = 6;
constexpr std::size_t mostMoments = 12;

ShotSequence sequenceOf(const MatchFacts& facts, const Event& shot) {
    const std::vector<ShotSequence> found = facts.sequencesWith({&shot});
    return found.empty() ? ShotSequence{{&shot}} : found[0];
}

QString assistOf(const MatchFacts& facts, const ShotSequence& sequence) {
    // Whoever set up an earlier shot of the move did not set up the rebound.
    for (auto touch = sequence.events.rbegin() + 1;
         touch != sequence.events.rend() && (*touch)->type != EventType::Shot; ++touch)
        if (facts.of(**touch).setsUpShot)
            return calledName(facts.match(), (*touch)->playerKey());
    return {};
}

/// As the filter has it. Empty where the restart before the shot may just not have been recorded.
QString originOf(const MatchFacts& facts, const Event& shot) {
    return shot.moveStart || facts.showsPossession() ? titleOf(shot.moveStart.value_or(SetPiece::None)) : QString();
}

/// Every goal, then the best chances; only those that can be drawn.
EventList keyShots(const Subject& subject) {
    EventList shots = eventsWhere(
        subject.events(), [](const Event& event) { return event.type == EventType::Shot && event.place.known(); });
    std::ranges::stable_sort(shots, std::greater(), [&](const Event* shot) {
        return std::pair(shot->isGoal(), std::fmax(0, subject.facts().of(*shot).xg));
    });
    const auto goals = std::size_t(std::ranges::count_if(shots, &Event::isGoal));
    shots.resize(std::min(shots.size(), std::clamp((goals + 2) / 3 * 3, usualMoments, mostMoments)));
    std::ranges::sort(shots);
    return shots;
}

/// A ring round `feet`, and the shooter's name on a plate above it.
void paintShooterTag(QPainter& painter, QPointF feet, QSizeF ring, double lift, double size, const QString& name,
                     const QColor& colour, const QRectF& within) {
    painter.setBrush(Qt::NoBrush);
    for (const auto& [ink, width] : {std::pair(QColor(Qt::white), 0.4), {colour, 0.2}}) {
        painter.setPen(QPen(ink, width * size));
        painter.drawEllipse(feet, ring.width(), ring.height());
    }
    const TextStyle style{size, textColourOn(colour), QFont::Bold, Qt::AlignHCenter};
    QRectF plate(0, 0, std::min(style.widthOf(name) + size, within.width() / 2), 1.5 * size);
    plate.moveCenter(feet - QPointF(0, lift + size));
    plate.moveTo(std::clamp(plate.left(), within.left(), within.right() - plate.width()),
                 std::max(plate.top(), within.top()));
    painter.setPen(QPen(Qt::white, size / 10));
    painter.setBrush(colour);
    painter.drawRoundedRect(plate, size / 4, size / 4);
    paintText(painter, plate, name, style);
}

QString shooterName(const Match& match, const Event& shot) {
    return shot.player.isEmpty() ? shotTitle(shot) : calledName(match, shot.playerKey());
}

/// Only a calibrated camera says where in its picture the shooter stands.
void markVideoStill(QImage& still, const Subject& subject, const Event& shot, const VideoSource& video, Micros time) {
    const CountedMatch& match = subject.match();
    const std::optional<CameraView> view = viewOf(video, time, match.pitch, still.rect());
    if (!view)
        return;
    QPainter painter(&still);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverlay(painter, *view, match, shot.at, subject.options.layers, Palette::dark());
    const double metre = view->scaleAt(shot.place);
    if (const QPointF feet = view->map(shot.place); QRectF(still.rect()).contains(feet) && metre > 0)
        paintShooterTag(painter, feet, QSizeF(1.6, 0.7) * metre, 2.2 * metre, still.width() / 36.0,
                        shooterName(match, shot), teamColours(match, Palette::dark()).of(shot.team), still.rect());
}

/// Null where no video shows a shot. A video that has gone missing costs the report only its pictures.
std::vector<QImage> videoStills(const Subject& subject, const EventList& shots, const Progress& progress) {
    const Match& match = subject.match();
    std::vector<QImage> stills(shots.size());
    std::map<std::size_t, FrameReader> readers;
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const std::optional<VideoPlace> place = findInVideos(match.videos, shots[index]->at);
        if (!place)
            continue;
        try {
            if (!readers.contains(place->source))
                readers.emplace(place->source, indexVideo(match.videos[place->source], progress.silent()));
            FrameReader& reader = readers.at(place->source);
            const auto number = reader.index().frameAt(place->time);
            const QImage frame = reader.read(number, {}, progress.silent());
            stills[index] = frame.width() > 1280 ? frame.scaledToWidth(1280, Qt::SmoothTransformation) : frame;
            markVideoStill(stills[index], subject, *shots[index], match.videos[place->source],
                           reader.index().times[std::size_t(number)]);
        } catch (const Error&) {
            continue;
        }
    }
    return stills;
}

/// The players at the strike, seen close up, with the shooter attacking right.
void paintPitchStill(Canvas& canvas, const QRectF& area, const Event& shot, const Layers& layers) {
    constexpr double markScale = 0.6; // painted large and shrunk, so that a crowded box stays readable
    canvas.painter.scale(markScale, markScale);
    const QRectF box(area.topLeft() / markScale, area.size() / markScale);
    const CountedMatch& match = canvas.match();
    const int sign = match.attackSign(shot.team, shot.at.period);
    const Point from = canvas.facts.of(shot).from;
    const double scale = std::min({box.height() / 42, box.height() / (2 * std::abs(from.y) + 8),
                                   box.width() / (match.pitch.length / 2 - from.x + 12)});
    const Point centre{match.pitch.length / 2 + 5 - box.width() / scale / 2, 0};
    const PitchTransform view(match.pitch, box, centre * sign, scale, sign < 0);
    canvas.painter.setClipRect(box);
    canvas.painter.fillRect(box, canvas.palette.grass);
    paintPitch(canvas.painter, view, canvas.palette);
    paintPitchLayers(canvas.painter, view, match, shot.at, layers, canvas.palette);
    paintScene(canvas.painter, view, match, shot.at, canvas.palette, {.trail = oneSecond});
    Palette inked = canvas.palette;
    inked.warning = inked.text;
    paintEventOverlay(canvas.painter, view, match, shot, inked);
    QPointF shooter = view.map(shot.place);
    if (const PeriodTracks* tracks = match.tracks(shot.at.period))
        for (const PlayerMark& mark : playerMarks(view, *tracks, shot.at.time))
            if (mark.track->key == shot.playerKey() && !shot.player.isEmpty())
                shooter = mark.centre;
    const double radius = 1.25 * playerRadius(view);
    const QColor colour = canvas.colours.of(shot.team);
    paintPlayerMark(canvas.painter, shooter, radius, colour, markText(match, shot.playerKey()));
    paintShooterTag(canvas.painter, shooter, QSizeF(1.3, 1.3) * radius, 1.5 * radius, 24, shooterName(match, shot),
                    colour, box);
}

void paintMoment(Canvas& canvas, const QRectF& area, const Subject& subject, const Event& shot, const QImage& still) {
    const Match& match = canvas.match();
    const ShotSequence sequence = sequenceOf(canvas.facts, shot);
    const QString title =
        QStringList{subject.minute(shot), shotTitle(shot), calledName(match, shot.playerKey())}.join(" · ");
    const double xg = canvas.facts.of(shot).xg;
    const TextStyle teamStyle{bodySize, canvas.colours.of(shot.team), QFont::Bold, Qt::AlignRight};
    const QRectF heading(area.left(), area.top(), area.width(), headingHeight);
    paintHeading(canvas.painter, heading, {});
    const QRectF line(area.left(), heading.bottom() - 48, area.width(), 30);
    paintText(canvas.painter, line.adjusted(0, 0, -0.35 * area.width(), 0), title,
              {20, canvas.palette.text, QFont::Bold});
    paintText(canvas.painter, line.adjusted(0.67 * area.width(), 0, 0, 0), match.teamName(shot.team), teamStyle);

    QStringList facts{Tr::tr("%1 xG").arg(formatXg(xg)), originOf(canvas.facts, shot)};
    if (sequence.passCount() > 0)
        facts << (sequence.passCount() == 1 ? Tr::tr("One pass")
                                            : Tr::tr("%1 passes in %2 s")
                                                  .arg(sequence.passCount())
                                                  .arg(qRound(toSeconds(sequence.duration()))));
    if (const QString assist = assistOf(canvas.facts, sequence); !assist.isEmpty())
        facts << Tr::tr("Set up by %1").arg(assist);
    facts << shot.note;
    facts.removeAll(QString());
    paintText(canvas.painter, {area.left(), heading.bottom() - 5, area.width(), 26}, facts.join(" · "), mutedStyle());

    const QRectF pictures = area.adjusted(0, headingHeight + 28, 0, 0);
    paintSequence(canvas, halfOf(pictures, 0), sequence);
    if (still.isNull())
        return paintPitchStill(canvas, halfOf(pictures, 1), shot, subject.options.layers);
    canvas.painter.fillRect(halfOf(pictures, 1), canvas.palette.text);
    const QSizeF size = QSizeF(still.size()).scaled(halfOf(pictures, 1).size(), Qt::KeepAspectRatio);
    canvas.painter.drawImage(QRectF(halfOf(pictures, 1).center() - QPointF(size.width(), size.height()) / 2, size),
                             still);
}

/// The best source of chances first.
Table originTable(const Subject& subject, const EventList& shots) {
    struct Chances {
        int shots = 0;
        XgSum xg;
    };
    std::map<QString, std::array<Chances, 2>> byOrigin;
    for (const Event* shot : shots) {
        if (shot->team == Team::None)
            continue;
        Chances& chances = byOrigin[originOf(subject.facts(), *shot)][std::size_t(shot->team)];
        ++chances.shots;
        chances.xg.add(subject.facts().of(*shot).xg);
    }
    std::vector<std::pair<QString, std::array<Chances, 2>>> origins(byOrigin.begin(), byOrigin.end());
    std::ranges::stable_sort(origins, std::greater(), [](const auto& origin) {
        return std::fmax(0, origin.second[0].xg.value()) + std::fmax(0, origin.second[1].xg.value());
    });
    Table table{{{Tr::tr("Move began"), 1, Qt::AlignLeft},
                 {subject.match().teamName(Team::Home), 2, Qt::AlignLeft},
                 {subject.match().teamName(Team::Away), 2, Qt::AlignLeft}},
                {},
                26};
    const double most =
        std::fmax(subject.figures.of(Team::Home).value(Figure::Xg), subject.figures.of(Team::Away).value(Figure::Xg));
    for (const auto& [origin, teams] : origins) {
        Table::Row& row = table.rows.emplace_back(Table::Row{{{origin}}});
        for (const Team team : bothTeams) {
            const auto& [count, xg] = teams[std::size_t(team)];
            row.cells.push_back({.text = count == 0 ? QStringLiteral("0")
                                                    : QStringLiteral("%1 (%2)").arg(formatXg(xg.value())).arg(count),
                                 .bar = std::fmax(0, xg.value() / most),
                                 .colour = subject.colours.of(team)});
        }
    }
    return table;
}

void addNotedEvents(PageFlow& flow, const Subject& subject, const EventList& noted) {
    flow.addHeading(Tr::tr("Analyst's notes"), {}, 2 * lineHeight);
    for (const Event* event : noted) {
        QStringList parts{subject.minute(*event), kindTitle(*event)};
        if (event->team != Team::None)
            parts << subject.match().teamName(event->team);
        if (!event->player.isEmpty())
            parts << subject.match().playerName(event->playerKey());
        flow.reserve(2 * lineHeight);
        flow.addParagraph(parts.join(" · "), bodyStyle(QFont::DemiBold));
        flow.addParagraph(event->note, proseStyle(event->note));
        flow.skip(10);
    }
}

} // namespace

Table shotTable(const Subject& subject, const EventList& shots) {
    const Match& match = subject.match();
    Table table{{{Tr::tr("Min"), 0.75, Qt::AlignLeft},
                 {Tr::tr("Team"), 1.3, Qt::AlignLeft},
                 {Tr::tr("Player"), 1.7, Qt::AlignLeft},
                 {Tr::tr("Outcome"), 1.1, Qt::AlignLeft},
                 {Tr::tr("xG"), 1.3, Qt::AlignLeft},
                 {Tr::tr("Distance"), 0.8},
                 {{}, 0.2},
                 {Tr::tr("Set up by"), 1.6, Qt::AlignLeft},
                 {Tr::tr("Move began"), 1.1, Qt::AlignLeft},
                 {Tr::tr("Passes"), 0.65}}};
    for (const Event* shot : shots) {
        const EventFacts& facts = subject.facts().of(*shot);
        const ShotSequence sequence = sequenceOf(subject.facts(), *shot);
        const double metres = distance(facts.from, match.pitch.goal(1));
        table.rows.push_back({{{subject.minute(*shot)},
                               {match.teamName(shot->team)},
                               {calledName(match, shot->playerKey())},
                               {shot->outcome == Outcome::Unknown ? unknownText() : titleOf(shot->outcome)},
                               {formatXg(facts.xg), facts.xg},
                               {formatMetres(metres)},
                               {},
                               {assistOf(subject.facts(), sequence)},
                               {originOf(subject.facts(), *shot)},
                               {subject.facts().showsPossession() ? QString::number(sequence.passCount()) : QString()}},
                              subject.colours.of(shot->team),
                              shot->isGoal()});
    }
    table.dropEmptyColumns();
    return table;
}

void addShotList(PageFlow& flow, const Subject& subject) {
    const EventList shots = eventsOf(subject.events(), EventType::Shot);
    if (shots.empty())
        return;
    Table table = shotTable(subject, shots);
    const bool tellsOrigins = subject.hasXg() && std::ranges::none_of(shots, [&](const Event* shot) {
                                  return originOf(subject.facts(), *shot).isEmpty();
                              });
    const Table origins = originTable(subject, tellsOrigins ? shots : EventList());
    const double below = tellsOrigins ? headingHeight + origins.height() : 0;
    flow.startSection(titleOf(ReportSection::Shots), sectionTitleHeight + std::min(500.0, table.height() + below));
    // Tighter rows are better than a few on a page of their own.
    if (const double tight = table.rowHeight - (table.height() + below - flow.room()) / double(shots.size());
        tight >= 22)
        table.rowHeight = std::min(30.0, tight);
    addTable(flow, table);
    addTable(flow, origins, Tr::tr("Where the chances came from"), Tr::tr("xG, with the number of shots in brackets"));
    if (constexpr double mapsHeight = headingHeight + 370; flow.room() >= mapsHeight)
        addFigureMaps(flow, subject, Figure::KeyPasses, Tr::tr("Passes whose receiver went on to shoot"),
                      Figure::XgAssisted, Tr::tr("%1, for %2 xG"));
}

void addMoments(PageFlow& flow, const Subject& subject, const Progress& progress) {
    const EventList shots = keyShots(subject);
    const EventList noted =
        eventsWhere(subject.events(), [](const Event& event) { return !event.note.trimmed().isEmpty(); });
    if (shots.empty() && noted.empty())
        return;
    const double height =
        headingHeight + 28 + std::min(340.0, pitchPlotHeight(subject.match().pitch, flow.halfWidth()));
    flow.startSection(titleOf(ReportSection::Moments), sectionTitleHeight + height);
    const std::vector<QImage> stills = videoStills(subject, shots, progress);
    for (std::size_t index = 0; index < shots.size(); ++index)
        flow.add(height, [&subject, shot = shots[index], still = stills[index]](Canvas& canvas, const QRectF& area) {
            paintMoment(canvas, area, subject, *shot, still);
        });
    if (!noted.empty())
        addNotedEvents(flow, subject, noted);
}

} // namespace rondo::report
