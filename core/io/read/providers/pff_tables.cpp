#include "io/read/providers/pff_tables.h"

#include "base/tr.h"
#include "io/read/input/table.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rondo {
namespace {

std::optional<TableHeader> pffMetadataHeader(const InputFile& file) {
    return findHeader(file, {"id", "hometeam", "awayteam", "hometeamstartleft"});
}

std::optional<TableHeader> pffRosterHeader(const InputFile& file) {
    return findHeader(file, {"game_id", "player", "positiongrouptype", "shirtnumber", "team"});
}

/// Reads a cell that holds a dictionary as Python prints it, such as {'id': '7', 'nickname': "N'Diaye"}.
QJsonObject dictionaryIn(const Row& row, const QString& key) {
    // A quote, an escape or a constant: the only tokens that JSON spells differently.
    static const QRegularExpression token(R"(['"]|\\.|\b(None|True|False|nan)\b)");
    const int column = row.header.column(key);
    if (meansMissing(row.cell(column)))
        return {};
    const QString text = row.text(column);
    QString json;
    QString openQuote;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const QString word = match.captured();
        json += QStringView(text).mid(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (word == openQuote || (openQuote.isEmpty() && word.size() == 1)) {
            openQuote = openQuote.isEmpty() ? word : QString();
            json += '"';
        } else if (openQuote.isEmpty()) {
            json += word == "True" || word == "False" ? word.toLower() : "null";
        } else {
            json += word == "\"" ? "\\\"" : word == "\\'" ? "'" : word == "\\x" ? "\\u00" : word;
        }
    }
    const QJsonDocument document = QJsonDocument::fromJson((json + text.mid(copied)).toUtf8());
    if (!document.isObject())
        throw row.error(column, Tr::tr("%1 is not a list of keys and values").arg(quoted(row.cell(column))));
    return document.object();
}

QJsonObject pffMetadataOf(const Row& row) {
    const QJsonObject stadium = dictionaryIn(row, "stadium");
    const QJsonObject pitch{{"length", stadium["pitchLength"]}, {"width", stadium["pitchWidth"]}};
    QJsonObject match{{"id", shirtNumber(row.text(row.header.column("id")))},
                      {"date", row.text(row.header.column("date"))},
                      {"fps", dictionaryIn(row, "videos").value("fps")},
                      {"stadium", QJsonObject{{"pitches", QJsonArray{pitch}}}}};
    for (const QString key : {"competition", "homeTeam", "homeTeamKit", "awayTeam", "awayTeamKit"})
        match[key] = dictionaryIn(row, key.toLower());
    for (const QString key : {"homeTeamStartLeft", "homeTeamStartLeftExtraTime"})
        if (const std::optional<bool> left = row.flag(row.header.column(key.toLower())))
            match[key] = *left;
    return match;
}

QJsonObject pffRosterEntryOf(const Row& row) {
    return {{"player", dictionaryIn(row, "player")},
            {"team", dictionaryIn(row, "team")},
            {"positionGroupType", row.text(row.header.column("positiongrouptype"))},
            {"started", row.text(row.header.column("started"))},
            {"shirtNumber", row.text(row.header.column("shirtnumber"))}};
}

} // namespace

bool isPffMetadataTable(const InputFile& file) {
    return file.headHas("{'") && pffMetadataHeader(file);
}

bool isPffRosterTable(const InputFile& file) {
    return file.headHas("{'") && pffRosterHeader(file);
}

std::map<QString, QJsonArray> readPffTable(const InputFile& file, QStringList& warnings) {
    const std::optional<TableHeader> roster = pffRosterHeader(file);
    const TableHeader header = roster ? *roster : pffMetadataHeader(file).value();
    const int id = header.column(roster ? "game_id" : "id");
    std::map<QString, QJsonArray> matches;
    std::size_t rows = 0;
    warnings += readTable(file, header, [&](const Row& row) {
        if (++rows > limits::listedRows)
            throw BadRecord(Tr::tr("the table has more than the limit of %1 rows").arg(limits::listedRows));
        matches[shirtNumber(row.text(id))].append(roster ? pffRosterEntryOf(row) : pffMetadataOf(row));
    });
    return matches;
}

} // namespace rondo
