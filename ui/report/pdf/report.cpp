#include "ui/report/pdf/report.h"

#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"

#include <QBuffer>
#include <QPdfWriter>

namespace rondo {
namespace {

constexpr int unitsPerInch = 144;
constexpr double footerLineHeight = 16;
constexpr double footerRightWidth = 110;
constexpr double dataLogoWidth = 170;

} // namespace

using namespace report;

Report::Report(const CountedPtr& match, const ReportOptions& options, const Progress& progress)
    : subject_(options, analyse(match, XgModel::load(options.xgModelPath))) {
    constexpr qsizetype mostFooterLines = 12;
    const QStringList smallPrint = QStringList{subject_.unreviewedNote()} + subject_.credits();
    const double width = pageSize().width() - 2 * pageMargin - footerRightWidth -
                         (options.dataLogo.isNull() ? 0 : dataLogoWidth + gutter);
    footerLines_ = wrappedLines(smallPrint.join('\n'), mutedStyle(11), width).mid(0, mostFooterLines);

    PageFlow flow(pageSize(), footerHeight() + 20);
    if (options.isBrief)
        addBrief(flow, subject_);
    else if (!options.sections.contains(ReportSection::Summary))
        addNotes(flow, subject_);
    for (const ReportSection section : options.isBrief ? std::set<ReportSection>() : options.sections) {
        progress.checkpoint();
        addSection(flow, section, progress);
    }
    pages_ = flow.pages();
    if (pages_.empty())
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

QSizeF Report::pageSize() const {
    return QPageSize::sizePixels(subject_.options.paper, unitsPerInch);
}

double Report::footerHeight() const {
    return 50 + footerLineHeight * double(std::max<qsizetype>(2, footerLines_.size()));
}

void Report::paintRunningHead(QPainter& painter, const QString& section) const {
    const Match& match = subject_.match();
    QRectF line(pageMargin, 48, pageSize().width() - 2 * pageMargin, 24);
    for (const Team team : bothTeams)
        painter.fillRect(QRectF(pageMargin + 24 * double(team), 78, 24, 4), subject_.colours.of(team));
    if (!subject_.options.clubLogo.isNull())
        paintLogo(painter, {line.right() - 160, 38, 160, 46}, subject_.options.clubLogo);
    else
        paintText(painter, line, (section.isEmpty() ? Tr::tr("Match report") : section).toUpper(),
                  labelStyle().aligned(Qt::AlignRight));
    const QString score = subject_.scoreText();
    paintText(painter, line.adjusted(0, 0, -190, 0),
              score.isEmpty()
                  ? match.displayTitle()
                  : Tr::tr("%1 v %2 · %3").arg(match.teamName(Team::Home), match.teamName(Team::Away), score),
              {15, Palette::light().text, QFont::DemiBold});
}

void Report::paintFooter(QPainter& painter, std::size_t page) const {
    QRectF line(pageMargin, pageSize().height() - footerHeight() + 9, pageSize().width() - 2 * pageMargin,
                footerLineHeight);
    paintRule(painter, line.left(), line.right(), line.top() - 9, Palette::light().border);
    paintText(painter, line, Tr::tr("Rondo · %1 / %2").arg(page + 1).arg(pages_.size()),
              mutedStyle(12).aligned(Qt::AlignRight));
    if (!subject_.options.dataLogo.isNull())
        paintLogo(painter, {line.right() - footerRightWidth - dataLogoWidth, line.top(), dataLogoWidth, 30},
                  subject_.options.dataLogo);
    for (const QString& text : footerLines_) {
        paintText(painter, line, text, mutedStyle(11));
        line.translate(0, footerLineHeight);
    }
}

void Report::paintPage(QPainter& painter, std::size_t page) const {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setFont(mutedStyle(16).fontFor({}));
    if (page > 0 || !(subject_.options.isBrief || subject_.options.sections.contains(ReportSection::Summary)))
        paintRunningHead(painter, pages_[page].blocks.front().section);
    Canvas canvas(painter, subject_.facts(), Palette::light());
    for (const Block& block : pages_[page].blocks) {
        painter.save();
        block.paint(canvas, block.area);
        painter.restore();
    }
    paintFooter(painter, page);
    painter.restore();
}

// Through memory, since QPdfWriter does not report a failed write.
void Report::writePdf(const QString& path, const Progress& progress) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(Tr::tr("Match report: %1").arg(subject_.match().displayTitle()));
    writer.setCreator(QStringLiteral("Rondo"));
    writer.setResolution(unitsPerInch);
    writer.setPageLayout({QPageSize(subject_.options.paper), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        progress.report(double(page) / double(pages_.size()));
        if (page > 0)
            writer.newPage();
        paintPage(painter, page);
    }
    painter.end();
    writeFile(path, buffer.data());
}

QString Report::missingLetters() const {
    const Match& match = subject_.match();
    QStringList texts{match.teams[0].name, match.teams[1].name, subject_.options.notes};
    for (const Player& player : match.roster)
        texts << player.name;
    const QFontMetrics metrics(rondoFont(bodySize));
    for (const QString& text : texts)
        for (const char32_t letter : text.toUcs4())
            if (QChar::isLetter(letter) && !metrics.inFontUcs4(letter))
                return Tr::tr("No installed font has all the letters of “%1”, so some print as boxes.")
                    .arg(text.simplified().left(40));
    return {};
}

QString Report::missingCredit() const {
    const bool asksForLogo = namesStatsBomb(subject_.match().credits);
    return asksForLogo && subject_.options.dataLogo.isNull()
               ? Tr::tr("StatsBomb's terms ask for their logo on analysis that you publish.")
               : QString();
}

} // namespace rondo
