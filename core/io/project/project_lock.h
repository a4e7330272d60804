#pragma once

#include "base/error.h"

#include <memory>

class QLockFile;

namespace rondo {

/// Its message names the computer that holds the project, and since when.
class ProjectInUse : public Error {
public:
    explicit ProjectInUse(const Error& error) : Error(error) {}
};

/// Keeps other windows from editing a project for as long as it lives, through the file PROJECT.lock. A lock whose
/// program has ended on this computer is cleared. Nobody can tell that of another computer's, so it can be taken over.
class ProjectLock {
public:
    enum class IfHeld { Refuse, TakeOver };

    /// Throws ProjectInUse where another holds it, and Error where the project or its folder is read-only.
    explicit ProjectLock(QString path, IfHeld ifHeld = IfHeld::Refuse);
    ~ProjectLock();
    Q_DISABLE_COPY_MOVE(ProjectLock)

    /// Of the project.
    const QString& path() const { return path_; }
    /// Whether the lock file is another's now.
    bool isTakenOver() const;
    /// Locks again where the lock file has gone. Throws as the constructor does.
    void renew();

private:
    void acquire();
    void release();

    QString path_;
    QString lockPath_;
    std::unique_ptr<QLockFile> file_;
    QByteArray content_; ///< of the lock file, while it is ours
};

/// The computer that holds the lock on the project at `path` and since when, as "on NAME, since TIME".
QString lockHolderOf(const QString& path);

} // namespace rondo
