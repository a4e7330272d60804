#include "io/read/input/archive_stream.h"

#include "base/tr.h"

#include <archive.h>
#include <archive_entry.h>

namespace rondo {

bool isArchive(std::string_view head) {
    using namespace std::string_view_literals;
    constexpr std::array magics{"PK\x03\x04"sv,  "\x1f\x8b"sv,         "BZh"sv,
                                "\xfd\x37zXZ"sv, "\x28\xb5\x2f\xfd"sv, "7z\xbc\xaf"sv};
    constexpr std::size_t tarMagicAt = 257;
    return std::ranges::any_of(magics, [&](std::string_view magic) { return head.starts_with(magic); }) ||
           (head.size() > 512 && head.substr(tarMagicAt).starts_with("ustar") && head[tarMagicAt - 1] == '\0');
}

ArchiveStream::ArchiveStream(const InputFile& file)
    : name_(file.name()), source_(file.open()), packed_(InputFile::headBytes),
      archive_(archive_read_new(), archive_read_free) {
    archive* handle = archive_.get();
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_format_zip, archive_read_support_format_tar,
          archive_read_support_format_7zip, archive_read_support_format_raw})
        support(handle);
    archive_read_set_callback_data(handle, this);
    archive_read_set_read_callback(handle, [](archive*, void* data, const void** bytes) -> la_ssize_t {
        auto& self = *static_cast<ArchiveStream*>(data);
        try {
            *bytes = self.packed_.data();
            const auto count = la_ssize_t(self.source_->read(self.packed_.data(), self.packed_.size()));
            self.packedBytes_ += count;
            return count;
        } catch (...) {
            self.sourceFailure_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    });
    if (source_->device())
        archive_read_set_seek_callback(handle, [](archive*, void* data, la_int64_t offset, int whence) -> la_int64_t {
            QIODevice& device = *static_cast<ArchiveStream*>(data)->source_->device();
            const qint64 to = offset + (whence == SEEK_CUR ? device.pos() : whence == SEEK_END ? device.size() : 0);
            return to >= 0 && to <= device.size() && device.seek(to) ? to : ARCHIVE_FATAL;
        });
    if (archive_read_open1(handle) < ARCHIVE_WARN)
        throw Error::inFile(name_, failure());
}

std::optional<QString> ArchiveStream::next() {
    archive_entry* entry = nullptr;
    while (true) {
        const int result = archive_read_next_header(archive_.get(), &entry);
        if (result == ARCHIVE_EOF)
            return std::nullopt;
        if (result < ARCHIVE_WARN || result == ARCHIVE_RETRY)
            throw Error::inFile(name_, failure());
        if (archive_entry_filetype(entry) != AE_IFREG)
            continue;
        if (archive_entry_is_encrypted(entry))
            throw Error::inFile(name_, Tr::tr("the archive has a password; unpack it first"));
        if (archive_entry_size(entry) > limits::streamedBytes)
            throw tooLarge(name_, limits::streamedBytes);
        const char* path = archive_entry_pathname(entry);
        return archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW ? QString() : QString::fromUtf8(path ? path : "?");
    }
}

std::size_t ArchiveStream::read(char* into, std::size_t size) {
    constexpr qint64 harmlessBytes = 64 << 20;
    constexpr std::size_t step = 16 << 10; // small, since a read that meets damage returns no bytes at all
    std::size_t filled = 0;
    while (filled < size && breakage_.isEmpty()) {
        const la_ssize_t count = archive_read_data(archive_.get(), into + filled, std::min(size - filled, step));
        if (count < 0)
            breakage_ = failure();
        if (count <= 0)
            break;
        filled += std::size_t(count);
        unpackedBytes_ += count;
        if (unpackedBytes_ > harmlessBytes + limits::packingRatio * packedBytes_)
            throw Error::inFile(
                name_,
                Tr::tr("the archive unpacks to more than the limit of %1 times its size").arg(limits::packingRatio));
        if (unpackedBytes_ > limits::streamedBytes)
            throw tooLarge(name_, limits::streamedBytes);
    }
    return filled;
}

QString ArchiveStream::failure() const {
    if (sourceFailure_)
        std::rethrow_exception(sourceFailure_);
    return Tr::tr("the archive is damaged or cut off (%1)")
        .arg(QString::fromUtf8(archive_error_string(archive_.get())));
}

} // namespace rondo
