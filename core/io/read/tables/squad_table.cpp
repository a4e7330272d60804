#include "io/read/tables/squad_table.h"

#include "base/tr.h"
#include "io/read/input/table.h"
#include "match/positions.h"

#include <QRegularExpression>

#include <set>

namespace rondo {
namespace {

constexpr qsizetype longestSquadText = 100'000;

using SquadRows = QList<QStringList>;

/// -1 for a column that there is not.
struct SquadColumns {
    int number = -1;
    int firstName = -1;
    int name = -1;
    int position = -1;
    int starts = -1;
};

/// "7" for "7", "#7", "7." or "7.0"; empty for anything else.
QString shirtNumberIn(const QString& cell) {
    static const QRegularExpression number(R"(^#?\s*(\d{1,3})(?:[.,]0*)?$)");
    return number.match(cell).captured(1);
}

SquadRows squadRowsOf(const QString& text) {
    static const QRegularExpression numberThenName(R"(^(#?\d{1,3})\.?\s+(.+)$)");
    const QByteArray bytes = text.toUtf8().replace('\r', '\n') + '\n';
    const char delimiter = bytes.contains('\t') ? '\t' : bytes.contains(';') ? ';' : bytes.contains('|') ? '|' : ',';
    SquadRows rows;
    // A header may start with "#", which a table's reader takes for a comment only before a space.
    splitRows({bytes.constData(), std::size_t(bytes.size())}, delimiter, [&](Cells cells, const char*) {
        QStringList& row = rows.emplace_back();
        for (const std::string_view cell : cells)
            row << toText(cell).simplified();
        if (const QRegularExpressionMatch typed = numberThenName.match(row.front()); typed.hasMatch())
            row = typed.capturedTexts().mid(1) + row.mid(1);
        return true;
    });
    return rows;
}

SquadColumns columnsByHeader(const QStringList& header) {
    const auto find = [&](const QString& words) {
        const QStringList keys = words.split(' ');
        const auto found = std::ranges::find_if(header, [&](const QString& title) {
            return keys.contains(title == "#" ? title : columnKey(title).remove('_'));
        });
        return found == header.end() ? -1 : int(found - header.begin());
    };
    return {.number = find(
                "# no nr num number shirt shirtnumber shirtno squadnumber squadno jersey jerseynumber nummer dorsal"),
            .firstName = find("firstname givenname forename vorname"),
            .name = find("name player playername fullname lastname surname familyname spieler nachname nombre jugador"),
            .position = find("position pos role"),
            .starts = find("starts starter starting startelf titular")};
}

/// Takes for each field that is still open the first free column in which most cells fit it.
void guessColumns(const SquadRows& rows, SquadColumns& columns) {
    const auto guess = [&](int& field, const auto& fits) {
        for (int column = 0; field < 0 && column < rows.front().size(); ++column) {
            const bool isFree =
                !QList{columns.number, columns.firstName, columns.name, columns.position, columns.starts}.contains(
                    column);
            if (isFree && 2 * std::ranges::count_if(rows, [&](const QStringList& row) {
                              return fits(row.value(column));
                          }) > rows.size())
                field = column;
        }
    };
    guess(columns.number, [](const QString& cell) { return !shirtNumberIn(cell).isEmpty(); });
    guess(columns.position, [](const QString& cell) { return positionNamed(cell) != Position::Unknown; });
    guess(columns.name,
          [](const QString& cell) { return std::ranges::any_of(cell, [](QChar sign) { return sign.isLetter(); }); });
}

Player squadPlayerOf(const QStringList& row, const SquadColumns& columns, Team team) {
    Player player{.key = {team, shirtNumberIn(row.value(columns.number))},
                  .name = (row.value(columns.firstName) + ' ' + row.value(columns.name)).trimmed(),
                  .position = row.value(columns.position)};
    player.goalkeeper = positionNamed(player.position) == Position::Goalkeeper;
    if (columns.starts >= 0)
        player.starts = QStringList{"x", "y", "yes", "true", "1", "ja", "si", QStringLiteral("sí")}.contains(
            row.value(columns.starts), Qt::CaseInsensitive);
    return player;
}

} // namespace

std::vector<Player> readSquad(const QString& text, Team team) {
    if (text.size() > longestSquadText)
        throw Error(Tr::tr("A squad is at most %L1 characters long.").arg(longestSquadText));
    SquadRows rows;
    try {
        rows = squadRowsOf(text);
    } catch (const BadRecord& bad) {
        throw Error(bad.message());
    }
    const auto hasNumber = [](const QStringList& row) {
        return std::ranges::any_of(row, [](const QString& cell) { return !shirtNumberIn(cell).isEmpty(); });
    };
    const qsizetype first = std::ranges::find_if(rows, hasNumber) - rows.begin();
    if (first == rows.size())
        throw Error(Tr::tr(
            "Copy the squad from a spreadsheet first: a row for each player, with the shirt number and the name."));
    SquadColumns columns = columnsByHeader(rows.value(first - 1));
    rows.remove(0, first);
    // A line such as "Substitutes" heads a part of the list.
    rows.removeIf([&](const QStringList& row) { return !hasNumber(row) && row.size() - row.count(QString()) < 2; });
    guessColumns(rows, columns);

    std::vector<Player> players;
    std::set<QString> numbers;
    for (const QStringList& row : rows) {
        const Player& player = players.emplace_back(squadPlayerOf(row, columns, team));
        if (player.key.number.isEmpty() || !numbers.insert(player.key.number).second)
            throw Error(Tr::tr("The row \"%1\" needs a shirt number of its own.").arg(row.join(' ').simplified()));
    }
    return players;
}

} // namespace rondo
