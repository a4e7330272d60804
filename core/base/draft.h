#pragma once

#include <QFile>

#include <list>

namespace rondo {

/// The next content of the file at a path. The old file stays as it was until publish(), whatever fails or throws.
///
/// A draft has no name where the file system allows that, so even a killed program leaves nothing behind. Elsewhere it
/// is a hidden file beside the path, and the next program to write in that folder removes those of dead programs.
///
/// QSaveFile cannot serve. It takes a write that was cut short for a success, it ignores a failed fsync(), and in
/// Qt 6.4 it also ignores a failure of its last flush.
///
/// Every failure throws an Error that names the path and the cause. Use a draft from one thread at a time.
class Draft {
public:
    enum class Naming {
        None,
        Hidden ///< for SQLite, which needs a real name; what it adds to that name is tidied up too
    };

    /// Follows a symbolic link, and keeps the old file's permissions. Refuses a read-only file, a folder and a device.
    explicit Draft(QString path, Naming naming = Naming::None);
    ~Draft();
    Q_DISABLE_COPY_MOVE(Draft)

    const QString& path() const { return path_; }
    /// The file that will be replaced: absolute, and no link.
    const QString& target() const { return target_; }
    /// Where another program or a library can read and write the draft, until it is finished.
    const QString& location() const { return location_; }
    /// Unbuffered. Its write() never throws: it returns -1 from the first failure on, and check() then names the cause.
    QIODevice& device() { return file_; }

    void write(QByteArrayView bytes);
    /// Throws if any write has failed.
    void check() const;
    /// Makes sure that the disk has taken all of it. Nothing is written after this.
    void finish();
    /// Finishes the draft, and puts it in the old file's place in one step.
    void publish();

    [[noreturn]] void fail(const QString& cause) const;

private:
    class File : public QFile {
    public:
        QString failure;

    protected:
        qint64 writeData(const char* data, qint64 size) override;
    };

    bool openWithoutName();

    QString path_;
    QString target_;
    QString hiddenPath_;
    QString location_;
    File file_;
};

/// Files that belong together. None replaces its old file until the disk has taken all of them.
class DraftSet {
public:
    /// The draft lives as long as the set.
    Draft& add(const QString& path) { return drafts_.emplace_back(path); }
    void finish();
    void publish();

private:
    std::list<Draft> drafts_;
};

/// Call once, when a program starts. A write past the size limit for files then fails as one on a full disk does,
/// instead of killing the program, and a DraftSet can hold thousands of open files.
void prepareForWriting();

} // namespace rondo
