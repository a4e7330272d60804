#include "io/read/gps/vest_names.h"

#include <QRegularExpression>

namespace rondo {
namespace {

QRegularExpression wholeWords(const QString& pattern) {
    return QRegularExpression("(?<![\\p{L}\\p{N}])(?:" + pattern + ")(?![\\p{L}\\p{N}])",
                              QRegularExpression::CaseInsensitiveOption);
}

/// The name of the file and of its folder, without the ending.
QString stemAndFolder(const InputFile& file) {
    static const QRegularExpression ending(R"((\.[a-z]{3})?(\.(gz|bz2|xz|zst))?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return file.name().section('/', -2).remove(ending);
}

/// Drops the words with which all the names start, and those with which they all end, but leaves each name one word.
void dropSharedWords(std::vector<QStringList>& names) {
    for (const bool atStart : {true, false}) {
        const auto sharesWord = [&](const QStringList& words) {
            return words.size() > 1 && (atStart ? words.front() == names[0].front() : words.back() == names[0].back());
        };
        while (std::ranges::all_of(names, sharesWord))
            for (QStringList& words : names)
                words.removeAt(atStart ? 0 : words.size() - 1);
    }
}

QString statedAthlete(const InputFile& file) {
    static const QRegularExpression line(R"re(^"?#\s*Athlete\s*:[ "]*([^"\r\n;\t]*[^"\s;,]))re",
                                         QRegularExpression::MultilineOption);
    return line.match(QString::fromUtf8(file.head().data(), std::min<qsizetype>(2048, std::ssize(file.head()))))
        .captured(1);
}

} // namespace

Vests wearersOf(const InputFiles& files) {
    static const QRegularExpression half = wholeWords("(1st|first)[ _-]?half|half[ _-]?(1)|"
                                                      "(?:2nd|second)[ _-]?half|half[ _-]?2");
    static const QRegularExpression side = wholeWords("home|(away)");
    static const QRegularExpression between(R"([^\p{L}\p{M}\p{N}'’]+)");
    static const QRegularExpression shirt(R"(^(?:player|no|nr|p)?0?(\d{1,2})$)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression digit("\\d");
    const auto isAway = [](const InputFile& file) { return side.match(stemAndFolder(file)).hasCaptured(1); };
    // Where every file says "away", that is where the match was played.
    const bool hasSides = !std::ranges::all_of(files, isAway);
    Vests wearers(files.size());
    std::vector<QStringList> names;
    for (std::size_t index = 0; index < files.size(); ++index) {
        QString name = stemAndFolder(files[index]);
        if (const QRegularExpressionMatch stated = half.match(name); stated.hasMatch())
            wearers[index].period = stated.lastCapturedIndex() > 0 ? 1 : 2;
        if (hasSides && isAway(files[index]))
            wearers[index].side = ColumnMapping::Side::Away;
        name = files.size() == 1 ? name.section('/', -1) : name;
        names.push_back(name.remove(half).remove(side).split(between, Qt::SkipEmptyParts));
    }
    if (files.size() > 1)
        dropSharedWords(names);
    for (std::size_t index = 0; index < files.size(); ++index) {
        Vest& wearer = wearers[index];
        QStringList& words = names[index];
        if (const QStringList numbers = words.filter(digit); numbers.size() == 1 && numbers[0].contains(shirt)) {
            wearer.number = shirt.match(numbers[0]).captured(1);
            words.removeOne(numbers[0]);
        }
        const QString athlete = statedAthlete(files[index]);
        wearer.name = athlete.isEmpty() ? words.join(' ') : athlete;
        if (wearer.number.isEmpty())
            wearer.number = wearer.name.isEmpty() ? stemAndFolder(files[index]).section('/', -1) : wearer.name;
    }
    return wearers;
}

} // namespace rondo
