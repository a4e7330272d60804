#include "io/project/database.h"

#include "base/tr.h"

#include <QJsonDocument>
#include <QSqlError>
#include <QUuid>

namespace rondo {

Database::Database(const QString& path, QString shownPath)
    : shownPath_(std::move(shownPath)),
      connection_(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())) {
    connection_.setDatabaseName(path);
    connection_.open(); // a failure shows at the first query
}

Database::~Database() {
    const QString name = connection_.connectionName();
    connection_ = {};
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery Database::prepare(const QString& sql) const {
    if (!connection_.isOpen())
        fail(connection_.lastError());
    QSqlQuery query(connection_);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        fail(query.lastError());
    return query;
}

void Database::run(QSqlQuery& prepared, const QVariantList& values) const {
    for (int index = 0; index < values.size(); ++index)
        prepared.bindValue(index, values[index]);
    if (!prepared.exec())
        fail(prepared.lastError());
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) const {
    QSqlQuery query = prepare(sql);
    run(query, values);
    return query;
}

bool Database::next(QSqlQuery& query) const {
    const bool found = query.next();
    if (query.lastError().isValid())
        fail(query.lastError());
    return found;
}

QVariant Database::value(const QString& sql) const {
    QSqlQuery query = run(sql);
    if (!next(query))
        throw damaged();
    return query.value(0);
}

void Database::transaction(const std::function<void()>& work) const {
    run("BEGIN");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        QSqlQuery(connection_).exec("ROLLBACK"); // SQLite may have rolled back already
        throw;
    }
}

QVariantList Database::checkedCells(const QJsonObject& json) {
    const QByteArray text = QJsonDocument(json).toJson(QJsonDocument::Compact);
    return {text, qChecksum(text)};
}

QJsonObject Database::checkedJson(const QSqlQuery& row) const {
    const QByteArray text = row.value(0).toByteArray();
    if (text.isEmpty() || qChecksum(text) != row.value(1).toUInt())
        throw damaged();
    return QJsonDocument::fromJson(text).object();
}

void Database::forEachReachableRow(const QString& table, const QString& columns, const Progress& progress,
                                   const std::function<void(const QSqlQuery&)>& visit) const {
    // A scan ends at the first damaged page. Rows are numbered nearly without gaps, so asking for each next number in
    // turn finds the first one behind that page.
    constexpr int longestLostRun = 5000;
    std::optional<QSqlQuery> row;
    try {
        row.emplace(prepare(QString("SELECT %1, rowid AS row FROM %2 WHERE rowid >= ?").arg(columns, table)));
    } catch (const Error&) { // the table itself is lost
        return;
    }
    qint64 first = 1;
    for (int misses = 0; misses < longestLostRun; ++misses, ++first) {
        progress.checkpoint();
        row->bindValue(0, first);
        for (bool isRunning = row->exec(); isRunning && row->next();) {
            try {
                visit(*row);
            } catch (const Error&) {
                continue;
            }
            if (const qint64 number = row->value("row").toLongLong(); number >= first && number < (1LL << 62)) {
                first = number + 1;
                misses = 0;
            }
        }
        if (!row->lastError().isValid())
            return;
    }
}

void Database::fail(const QSqlError& error) const {
    // SQLite's primary result codes, the low byte of its extended ones.
    enum Code {
        NoSuchTable = 1,
        Busy = 5,
        ReadOnly = 8,
        InputOutput = 10,
        Corrupt = 11,
        Full = 13,
        CannotOpen = 14,
        NotADatabase = 26
    };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case NoSuchTable:
    case Corrupt:
    case NotADatabase: throw damaged();
    case Busy: throw Error::inFile(shownPath_, Tr::tr("another program is using the project"));
    case ReadOnly: throw Error::inFile(shownPath_, Tr::tr("the project is read-only, or it has been moved"));
    case Full: throw Error::inFile(shownPath_, Tr::tr("the disk is full"));
    case InputOutput: throw Error::inFile(shownPath_, Tr::tr("the disk is full or failing"));
    case CannotOpen: throw Error::inFile(shownPath_, Tr::tr("no permission to use the project or its folder"));
    default: throw Error::inFile(shownPath_, error.text());
    }
}

} // namespace rondo
