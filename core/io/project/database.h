#pragma once

#include "base/progress.h"
#include "io/project/damaged_project.h"

#include <QJsonObject>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>

namespace rondo {

/// A connection to a project's SQLite file, for the thread that made it. Failures are thrown as Error.
class Database {
public:
    /// `shownPath` names the file in messages.
    Database(const QString& path, QString shownPath);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Runs `sql` with `values` in its ? places.
    QSqlQuery run(const QString& sql, const QVariantList& values = {}) const;
    QSqlQuery prepare(const QString& sql) const;
    void run(QSqlQuery& prepared, const QVariantList& values) const;
    /// Steps to the next row; false at the end.
    bool next(QSqlQuery& query) const;
    /// The first column of the first row.
    QVariant value(const QString& sql) const;
    /// All of `work` happens, or none of it.
    void transaction(const std::function<void()>& work) const;

    /// Two cells: JSON text and its checksum, since SQLite does not notice a changed byte inside a value.
    static QVariantList checkedCells(const QJsonObject& json);
    /// Reads them back from the first two columns.
    QJsonObject checkedJson(const QSqlQuery& row) const;

    /// For a damaged file: gives `columns` of each row that SQLite can reach to `visit`, perhaps more than once. A row
    /// for which that throws Error is passed over.
    void forEachReachableRow(const QString& table, const QString& columns, const Progress& progress,
                             const std::function<void(const QSqlQuery&)>& visit) const;

    DamagedProject damaged() const { return DamagedProject(shownPath_); }

private:
    [[noreturn]] void fail(const QSqlError& error) const;

    QString shownPath_;
    QSqlDatabase connection_;
};

} // namespace rondo
