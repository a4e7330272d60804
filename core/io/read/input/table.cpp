#include "io/read/input/table.h"

#include "base/tr.h"
#include "io/read/input/decoded_text.h"
#include "io/text/csv_cell.h"

#include <QRegularExpression>

#include <set>

namespace rondo {
namespace {

/// Learns from the first rows which decimal mark they use, and whether they are all of full length.
void surveyRows(std::string_view body, TableHeader& header) {
    int commas = 0;
    int points = 0;
    int likeThousands = 0;
    std::set<std::size_t> markedColumns;
    std::set<std::size_t> hundredsColumns;
    const auto survey = [&](Cells cells, const char*) {
        header.ragged |= qsizetype(cells.size()) < header.keys.size();
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const std::string_view cell = cells[column].substr(cells[column].starts_with('-'));
            if (cell.find_first_not_of("0123456789+-.,:") != std::string_view::npos)
                continue;
            if (const std::size_t mark = cell.find_last_of(".,"); mark != std::string_view::npos) {
                ++(cell[mark] == ',' ? commas : points);
                likeThousands += mark >= 1 && mark <= 3 && cell.size() == mark + 4 && cell[0] != '0';
                markedColumns.insert(column);
            } else if (cell.size() == 3) {
                hundredsColumns.insert(column);
            }
        }
        return commas + points < 500;
    };
    try {
        splitRows(body.substr(0, body.rfind('\n') + 1), header.delimiter, survey);
    } catch (const BadRecord&) {
        // The fault is reported, with its line, when the rows are read.
    }
    // A column of 450 and 5,050 has no decimals, unless other numbers show that this mark is for them.
    const bool marksThousands =
        likeThousands == commas + points && (commas > 0 || header.delimiter != ',') &&
        std::ranges::any_of(markedColumns, [&](std::size_t column) { return hundredsColumns.contains(column); });
    header.decimalMark = (commas > points) != marksThousands ? ',' : '.';
}

/// Moves a row such as ",s,,m,m" or "[s];[m]" that stands right below the titles from the body to the header.
void takeUnits(std::string_view head, TableHeader& header) {
    const std::string_view body = head.substr(std::size_t(header.bodyOffset));
    const std::string_view line = body.substr(0, body.find('\n') + 1);
    if (line.empty() || line.find_first_of("0123456789") != std::string_view::npos)
        return;
    static const QRegularExpression unit(
        R"(^[\[(].*[\])]$|^(m?s|secs?|(milli)?seconds?|min(utes?)?|(hh?:)?mm:ss(\.s+)?|frames?|[cmk]?m(/[sh])?)$)"
        R"(|^((centi|milli)?met(re|er)s?|yd|yards?|ft|feet|%|#|no\.?|id|text)$)");
    QStringList units;
    try {
        splitRows(line, header.delimiter, [&](Cells cells, const char*) {
            for (const std::string_view cell : cells)
                units << (meansMissing(cell) ? QString() : toText(cell).toLower());
            return false;
        });
    } catch (const BadRecord&) {
        return;
    }
    if (units.isEmpty() ||
        !std::ranges::all_of(units, [](const QString& cell) { return cell.isEmpty() || cell.contains(unit); }))
        return;
    static const QRegularExpression brackets(R"(^[\[(]\s*|\s*[\])]$)");
    header.units = units.replaceInStrings(brackets, QString());
    header.bodyOffset += qint64(line.size());
}

bool repeatsHeader(Cells cells, const TableHeader& header) {
    const auto same = [](std::string_view cell, const QString& key) { return columnKey(decodedText(cell)) == key; };
    return std::ranges::equal(cells, header.keys, same);
}

template <class Parse>
auto inColumn(const Row& row, int column, const Parse& parse) {
    try {
        return parse(row.cell(column));
    } catch (const BadRecord& bad) {
        throw row.error(column, bad.message());
    }
}

} // namespace

UntimedRow::UntimedRow() : BadRecord(Tr::tr("the time is missing")) {}

QString columnKey(const QString& title) {
    QString key;
    for (const QChar c : title)
        if (c.isLetterOrNumber())
            key += c.toLower();
        else if (!key.isEmpty() && !key.endsWith('_'))
            key += '_';
    return key.endsWith('_') ? key.chopped(1) : key;
}

namespace {

/// Each of the first lines as a header, once for each delimiter that it holds.
std::vector<TableHeader> possibleHeaders(std::string_view head) {
    constexpr int mostTitleLines = 40;
    std::vector<TableHeader> headers;
    std::size_t start = 0;
    for (int line = 0; line < mostTitleLines && start < head.size(); ++line) {
        const std::size_t end = std::min(head.find('\n', start), head.size() - 1) + 1;
        const std::string_view text = head.substr(start, end - start);
        const bool hasWords =
            text.find_first_not_of("0123456789+-.,;|\t\r\nNa") != std::string_view::npos; // NaN is none
        for (const char delimiter : {',', ';', '\t', '|'}) {
            if (!hasWords || text.find(delimiter) == std::string_view::npos)
                continue;
            TableHeader header{.delimiter = delimiter, .bodyOffset = qint64(end)};
            const auto take = [&](Cells cells, const char*) {
                for (const std::string_view cell : cells) {
                    header.titles << decodedText(cell);
                    header.keys << columnKey(header.titles.back());
                }
                return false;
            };
            try {
                splitRows(text, delimiter, take);
            } catch (const BadRecord&) {
                continue;
            }
            takeUnits(head, header);
            headers.push_back(std::move(header));
        }
        start = end;
    }
    return headers;
}

} // namespace

std::optional<TableHeader> findHeader(const InputFile& file, const std::function<bool(const TableHeader&)>& accepts) {
    if (file.looksLikeXml() || file.firstCharacter() == '{')
        return std::nullopt;
    // One format after the other asks this of the same file.
    thread_local std::string lastHead;
    thread_local std::vector<TableHeader> lastHeaders;
    const std::string_view head = file.head();
    if (head != lastHead) {
        lastHeaders = possibleHeaders(head);
        lastHead = head;
    }
    for (TableHeader& header : std::vector(lastHeaders)) { // a copy, since `accepts` may look at another file
        if (accepts(header)) {
            surveyRows(head.substr(std::size_t(header.bodyOffset)), header);
            return header;
        }
    }
    return std::nullopt;
}

std::optional<TableHeader> findHeader(const InputFile& file, const QStringList& keys) {
    return findHeader(file, [&](const TableHeader& header) {
        return std::ranges::all_of(keys, [&](const QString& key) { return header.keys.contains(key); });
    });
}

QString Row::text(int column) const {
    const std::string_view bytes = cell(column);
    if (bytes.empty())
        return {};
    return unguardedText(inColumn(*this, column, decodedText).replace("\r\n", "\n"));
}

double Row::number(int column) const {
    return inColumn(*this, column, [&](std::string_view text) { return parseTypedNumber(text, header.decimalMark); });
}

double Row::seconds(int column) const {
    return inColumn(*this, column, [&](std::string_view text) { return parseClock(text, header.decimalMark); });
}

Micros Row::time(int column) const {
    const double value = seconds(column);
    return std::isnan(value) ? throw UntimedRow() : checkedTime(value);
}

int Row::period(int column) const {
    return parsePeriod(cell(column));
}

std::optional<bool> Row::flag(int column) const {
    static const QStringList yes{"true", "yes", "y", "1", "1.0", "x", "wahr", "vrai", "verdadero", "vero", "waar"};
    static const QStringList no{"false", "no", "n", "0", "0.0", "falsch", "faux", "falso", "onwaar"};
    if (meansMissing(cell(column)))
        return std::nullopt;
    const QString word = toText(cell(column)).toLower();
    if (!yes.contains(word) && !no.contains(word))
        throw error(column, Tr::tr("%1 is neither true nor false").arg(quoted(cell(column))));
    return yes.contains(word);
}

std::optional<bool> Row::alive(int column) const {
    const std::string_view word = cell(column);
    if (equalsIgnoringCase(word, "alive") || equalsIgnoringCase(word, "dead"))
        return equalsIgnoringCase(word, "alive");
    try {
        return flag(column);
    } catch (const BadRecord&) {
        throw error(column, Tr::tr("%1 is neither alive nor dead").arg(quoted(word)));
    }
}

BadRecord Row::error(int column, const QString& cause) const {
    const QString title = header.titles.value(column);
    return BadRecord(Tr::tr("column %1: %2").arg(title.isEmpty() ? QString::number(column + 1) : title, cause));
}

void forEachRow(std::string_view body, const TableHeader& header, const std::function<void(const Row&)>& visit) {
    const auto width = std::size_t(header.keys.size());
    splitRows(body, header.delimiter, [&](Cells cells, const char* start) {
        if (cells.size() > width && !std::ranges::all_of(cells.subspan(width), &std::string_view::empty))
            throw BadRecord(Tr::tr("the row has %1 cells, but the header has %2").arg(cells.size()).arg(width));
        try {
            visit({header, cells, start});
        } catch (const BadRecord&) {
            if (!repeatsHeader(cells, header))
                throw;
        }
        return true;
    });
}

QStringList readTable(const InputFile& file, const TableHeader& header, const std::function<void(const Row&)>& visit) {
    const QByteArray bytes = file.readText();
    std::string_view text(bytes.constData(), std::size_t(bytes.size()));
    QStringList warnings;
    const std::size_t nul = text.find('\0');
    const std::size_t lastLine = text.rfind('\n', nul) + 1;
    const std::string_view last = trimmed(text.substr(lastLine));
    const bool shortRow = !header.ragged && !last.empty() && last != "\x1a" &&
                          last.find('"') == std::string_view::npos &&
                          std::ranges::count(last, header.delimiter) + 1 < header.keys.size();
    if (nul != std::string_view::npos || (shortRow && qint64(lastLine) > header.bodyOffset)) {
        const QString cause = Tr::tr("the file is cut off or damaged here; only what is whole was read");
        warnings << file.errorAt(qint64(lastLine), cause).message();
        text = text.substr(0, lastLine);
    }
    std::size_t rows = 0;
    std::vector<qint64> untimed;
    try {
        forEachRow(text.substr(std::min(std::size_t(header.bodyOffset), text.size())), header, [&](const Row& row) {
            try {
                visit(row);
                ++rows;
            } catch (const UntimedRow&) {
                untimed.push_back(row.start - text.data());
            }
        });
    } catch (const BadRecord& bad) {
        throw file.errorAt(bad.where - text.data(), bad.message());
    }
    if (UntimedRow::areTooMany(untimed.size(), rows))
        throw file.errorAt(untimed.front(), UntimedRow().message());
    if (!untimed.empty())
        warnings << file.errorAt(untimed.front(),
                                 Tr::tr("%n row(s) with no time left out", nullptr, int(untimed.size())))
                        .message();
    return warnings;
}

int parsePeriod(std::string_view text) {
    if (text.size() == 1 && text[0] >= '1' && text[0] <= '5')
        return text[0] - '0';
    static const std::array names{
        QRegularExpression("^(1st|first)(half)?$|^(h|p|half|period)1$|^1h$"),
        QRegularExpression("^(2nd|second)(half)?$|^(h|p|half|period)2$|^2h$"),
        QRegularExpression("^(1st|first)(halfextra(time)?|extra(time|half)?)$|^(et?1|p3)$"),
        QRegularExpression("^(2nd|second)(halfextra(time)?|extra(time|half)?)$|^(et?2|p4)$"),
        QRegularExpression("^(penalty)?shootout$|^pen(s|alty|alties)$"),
    };
    const QString word = columnKey(toText(text)).remove('_');
    for (std::size_t index = 0; index < names.size(); ++index)
        if (names[index].match(word).hasMatch())
            return int(index) + 1;
    if (!meansMissing(text) && text.find_first_not_of("0123456789.,+-eE") != std::string_view::npos)
        throw BadRecord(Tr::tr("the period is %1; it must be 1 to 5").arg(quoted(text)));
    return checkedPeriod(parseTypedNumber(text, '.'));
}

} // namespace rondo
