#pragma once

#include "io/read/input/input_file.h"

#include <optional>

struct archive;

namespace rondo {

/// Whether these first bytes are those of a zip, tar, 7z, gz, bz2, xz or zst file.
bool isArchive(std::string_view head);

/// Steps through the files of an archive, and reads the current one. A compressed file is an archive of one.
class ArchiveStream : public ByteStream {
public:
    explicit ArchiveStream(const InputFile& file);

    /// Moves to the next regular file and returns its path; empty for a merely compressed file.
    std::optional<QString> next();

    std::size_t read(char* into, std::size_t size) override;
    double fraction() const override { return source_->fraction(); }
    QString breakage() const override { return breakage_; }

private:
    QString failure() const;

    QString name_;
    std::unique_ptr<ByteStream> source_;
    std::vector<char> packed_;
    qint64 packedBytes_ = 0;
    qint64 unpackedBytes_ = 0;
    std::exception_ptr sourceFailure_; ///< carried past libarchive's C frames
    QString breakage_;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

} // namespace rondo
