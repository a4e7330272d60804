#pragma once

#include <QStringList>

#include <functional>

namespace rondo::test {

/// While it lives, this program and those that it starts cannot write past `bytes` in any file.
class FileSizeLimit {
public:
    explicit FileSizeLimit(qint64 bytes);
    ~FileSizeLimit();
    Q_DISABLE_COPY_MOVE(FileSizeLimit)
};

/// The paths of all files and folders below `folder`, hidden ones too, relative to it and sorted.
QStringList entriesBelow(const QString& folder);

/// Lets `write` fill `folder`, and then repeats it on a disk that is full after 0 bytes, after all but one byte of
/// each file, and at `further` offsets between. Each time it must throw an Error that names the folder and the cause,
/// and leave the folder as it was. Returns the first fault found, or nothing.
QString faultOnFullDisk(const QString& folder, const std::function<void()>& write, int further = 40);

} // namespace rondo::test
