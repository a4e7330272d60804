#include "ui/report/pdf/report_options.h"

#include "base/error.h"
#include "base/tr.h"

#include <QImageReader>

namespace rondo {
template <>
std::span<const Named<ReportSection>> allNamed() {
    static constexpr Named<ReportSection> names[] = {
        {ReportSection::Summary, "summary", QT_TRANSLATE_NOOP("Names", "Summary")},
        {ReportSection::LineUps, "line_ups", QT_TRANSLATE_NOOP("Names", "Line-ups")},
        {ReportSection::Timeline, "timeline", QT_TRANSLATE_NOOP("Names", "Timeline")},
        {ReportSection::WithBall, "with_ball", QT_TRANSLATE_NOOP("Names", "With the ball")},
        {ReportSection::Passing, "passing", QT_TRANSLATE_NOOP("Names", "Passing")},
        {ReportSection::Territory, "territory", QT_TRANSLATE_NOOP("Names", "Territory")},
        {ReportSection::WithoutBall, "without_ball", QT_TRANSLATE_NOOP("Names", "Without the ball")},
        {ReportSection::Transitions, "transitions", QT_TRANSLATE_NOOP("Names", "Transitions")},
        {ReportSection::SetPieces, "set_pieces", QT_TRANSLATE_NOOP("Names", "Set pieces")},
        {ReportSection::Shots, "shots", QT_TRANSLATE_NOOP("Names", "Shots")},
        {ReportSection::Moments, "moments", QT_TRANSLATE_NOOP("Names", "Key moments")},
        {ReportSection::Players, "players", QT_TRANSLATE_NOOP("Names", "Players")},
        {ReportSection::Load, "load", QT_TRANSLATE_NOOP("Names", "Load")},
        {ReportSection::TeamFigures, "figures", QT_TRANSLATE_NOOP("Names", "Team figures")},
        {ReportSection::Models, "models", QT_TRANSLATE_NOOP("Names", "Data and models")},
        {ReportSection::PlayerPages, "player_pages", QT_TRANSLATE_NOOP("Names", "A page per player")},
    };
    return names;
}

std::set<ReportSection> usualSections() {
    std::set<ReportSection> sections;
    for (const Named<ReportSection>& section : allNamed<ReportSection>())
        sections.insert(section.value);
    sections.erase(ReportSection::PlayerPages);
    return sections;
}

QImage readLogo(const QString& path) {
    constexpr qint64 mostPixels = 100'000'000;
    constexpr int longestSide = 800;
    if (path.isEmpty())
        return {};
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (qint64(size.width()) * size.height() > mostPixels)
        throw Error::inFile(path, Tr::tr("the logo has more than 100 million pixels"));
    if (reader.format().startsWith("svg") || std::max(size.width(), size.height()) > longestSide)
        reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage logo = reader.read();
    if (logo.isNull())
        throw Error::inFile(path, Tr::tr("cannot be read as a logo: %1").arg(reader.errorString()));
    return logo;
}

} // namespace rondo
