#include "io/read/input/find_files.h"

#include "base/tr.h"
#include "io/read/input/archive_stream.h"

#include <QDirIterator>

namespace rondo {
namespace {

struct FileWalk {
    std::function<void(const InputFile&)> visit;
    qint64 keptBytes = 0; ///< an archive's files up to this size are kept in memory
    std::size_t visited = 0;

    void enter(const InputFile& file, int depth, const Progress& progress) {
        progress.checkpoint();
        if (++visited > limits::files)
            throw file.error(Tr::tr("the input holds more than the limit of %1 files").arg(limits::files));
        if (!isArchive(file.head()))
            visit(file);
        else if (depth < limits::archiveDepth)
            unpack(file, depth, progress);
        else
            throw file.error(Tr::tr("archives lie within each other deeper than the limit of %1").arg(depth));
    }

    void unpack(const InputFile& file, int depth, const Progress& progress) {
        ArchiveStream archive(file);
        for (int index = 0; const std::optional<QString> path = archive.next(); ++index) {
            progress.report(archive.fraction());
            if (path->section('/', -1).startsWith('.') || path->startsWith("__MACOSX/"))
                continue;
            if (*path == "[Content_Types].xml")
                throw file.error(Tr::tr("this is an Office document; save the sheet as CSV"));
            const QString name = path->isEmpty() ? file.name() : file.name() + '/' + *path;
            const QByteArray start = readUpTo(archive, keptBytes);
            const auto reopen = [file, index] {
                auto stream = std::make_unique<ArchiveStream>(file);
                for (int skipped = 0; skipped <= index; ++skipped)
                    stream->next();
                return stream;
            };
            const bool broken = !archive.breakage().isEmpty();
            if (broken && start.isEmpty())
                throw Error::inFile(name, archive.breakage());
            enter(start.size() < keptBytes && !broken ? InputFile::inMemory(name, start)
                                                      : InputFile(name, start.left(InputFile::headBytes), reopen),
                  depth + 1, progress.silent());
            if (path->isEmpty() || broken)
                break;
        }
    }
};

void walkFiles(const QStringList& paths, FileWalk walk, const Progress& progress) {
    const QStringList files = filesBelow(paths);
    const auto count = double(files.size());
    for (qsizetype index = 0; index < files.size(); ++index) {
        progress.report(double(index) / count);
        walk.enter(InputFile::onDisk(files[index]), 0, progress.part(double(index) / count, double(index + 1) / count));
    }
}

} // namespace

QStringList filesBelow(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (!info.exists())
            throw Error::inFile(path, Tr::tr("there is no such file or folder"));
        if (!info.isDir() && !info.isFile())
            throw Error::inFile(path, Tr::tr("this is a pipe or device; save its content as a file"));
        QStringList found;
        if (info.isFile())
            found << path;
        else
            for (QDirIterator below(path, QDir::Files, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
                 below.hasNext();)
                if (found << below.next(); std::size_t(found.size()) > limits::files)
                    throw Error::inFile(path,
                                        Tr::tr("the input holds more than the limit of %1 files").arg(limits::files));
        found.sort();
        files << found;
    }
    QSet<QString> seen;
    files.removeIf([&](const QString& file) {
        const qsizetype before = seen.size();
        seen.insert(QFileInfo(file).canonicalFilePath());
        return seen.size() == before;
    });
    return files;
}

void forEachInputFile(const QStringList& paths, const std::function<void(const InputFile&)>& visit,
                      const Progress& progress) {
    walkFiles(paths, {visit, 16 << 20}, progress);
}

InputFiles findInputFiles(const QStringList& paths, const Progress& progress) {
    constexpr std::size_t mostInOneMatch = 1000;
    InputFiles files;
    const auto keep = [&](const InputFile& file) {
        if (files.size() == mostInOneMatch)
            throw Error::inFile(paths.join(", "),
                                Tr::tr("this holds over %1 files; give those of one match").arg(mostInOneMatch));
        files.push_back(file);
    };
    walkFiles(paths, {keep, InputFile::headBytes}, progress);
    return files;
}

InputFiles unpackedFiles(const InputFiles& files) {
    InputFiles unpacked;
    FileWalk walk{[&](const InputFile& file) { unpacked.push_back(file); }, InputFile::headBytes};
    for (const InputFile& file : files)
        walk.enter(file, 0, {});
    return unpacked;
}

} // namespace rondo
