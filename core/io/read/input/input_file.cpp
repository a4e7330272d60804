#include "io/read/input/input_file.h"

#include "base/tr.h"

#include <QBuffer>
#include <QLocale>
#include <QStringDecoder>

namespace rondo {
namespace {

constexpr QByteArrayView utf8Mark = "\xEF\xBB\xBF";

class DeviceStream : public ByteStream {
public:
    DeviceStream(std::unique_ptr<QIODevice> device, QString name) : device_(std::move(device)), name_(std::move(name)) {
        if (!device_->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw Error::inFile(name_, device_->errorString());
        size_ = device_->size();
        if (size_ > limits::streamedBytes)
            throw tooLarge(name_, limits::streamedBytes);
    }

    std::size_t read(char* into, std::size_t size) override {
        const qint64 count = device_->read(into, qint64(size));
        if (count < 0)
            throw Error::inFile(name_, device_->errorString());
        return std::size_t(count);
    }
    double fraction() const override { return double(device_->pos()) / double(std::max<qint64>(size_, 1)); }
    QIODevice* device() override { return device_.get(); }

private:
    std::unique_ptr<QIODevice> device_;
    QString name_;
    qint64 size_ = 0;
};

class LineFeedStream : public ByteStream {
public:
    explicit LineFeedStream(std::unique_ptr<ByteStream> source) : source_(std::move(source)) {}

    std::size_t read(char* into, std::size_t size) override {
        const std::size_t count = source_->read(into, size);
        std::replace(into, into + count, '\r', '\n');
        return count;
    }
    double fraction() const override { return source_->fraction(); }
    QString breakage() const override { return source_->breakage(); }

private:
    std::unique_ptr<ByteStream> source_;
};

/// Turns UTF-16 or UTF-32 with a byte-order mark into UTF-8.
class NarrowingStream : public ByteStream {
public:
    explicit NarrowingStream(std::unique_ptr<ByteStream> source) : source_(std::move(source)) {}

    std::size_t read(char* into, std::size_t size) override {
        while (std::size_t(ready_.size()) < size) {
            const QByteArray bytes = readUpTo(*source_, InputFile::headBytes);
            if (bytes.isEmpty())
                break;
            if (!decode_.isValid())
                decode_ = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
            ready_ += QByteArray(encode_(QString(decode_(bytes))));
        }
        const qsizetype count = std::min(ready_.size(), qsizetype(size));
        std::copy_n(ready_.constData(), count, into);
        ready_.remove(0, count);
        return std::size_t(count);
    }
    double fraction() const override { return source_->fraction(); }
    QString breakage() const override { return source_->breakage(); }

private:
    std::unique_ptr<ByteStream> source_;
    QStringDecoder decode_;
    QStringEncoder encode_{QStringConverter::Utf8};
    QByteArray ready_;
};

QByteArray readWhole(ByteStream& stream, const QString& name, qint64 maxBytes) {
    if (stream.device() && stream.device()->size() > maxBytes)
        throw tooLarge(name, maxBytes);
    QByteArray bytes = readUpTo(stream, maxBytes + 1);
    if (bytes.size() > maxBytes)
        throw tooLarge(name, maxBytes);
    if (!stream.breakage().isEmpty())
        throw Error::inFile(name, stream.breakage());
    return bytes;
}

} // namespace

InputFile::InputFile(QString name, const QByteArray& start, Opener opener)
    : name_(std::move(name)), opener_(std::move(opener)), marked_(start.startsWith(utf8Mark)) {
    wide_ = !marked_ && QStringConverter::encodingForData(start).has_value();
    head_ = wide_ ? readUpTo(*std::make_unique<NarrowingStream>(memoryStream(start)), headBytes)
                  : start.mid(marked_ ? utf8Mark.size() : 0);
    // The first line decides, since a cell may hold line breaks of another kind.
    const std::size_t lineEnd = std::min(head().find('\r'), head().find('\n'));
    const std::size_t afterReturns = head().find_first_not_of('\r', lineEnd);
    carriageReturns_ = afterReturns != std::string_view::npos && head()[afterReturns] != '\n';
    if (carriageReturns_)
        head_.replace('\r', '\n');
}

InputFile InputFile::onDisk(const QString& path) {
    const auto opener = [path] { return std::make_unique<DeviceStream>(std::make_unique<QFile>(path), path); };
    return {path, readUpTo(*opener(), headBytes), opener};
}

InputFile InputFile::inMemory(const QString& name, const QByteArray& bytes) {
    return {name, bytes.left(headBytes), [bytes] { return memoryStream(bytes); }};
}

char InputFile::firstCharacter() const {
    const std::size_t at = head().find_first_not_of(" \t\r\n");
    return at == std::string_view::npos ? '\0' : head()[at];
}

std::unique_ptr<ByteStream> InputFile::openText() const {
    std::unique_ptr<ByteStream> stream = open();
    if (wide_)
        stream = std::make_unique<NarrowingStream>(std::move(stream));
    if (marked_)
        readUpTo(*stream, utf8Mark.size());
    if (carriageReturns_)
        return std::make_unique<LineFeedStream>(std::move(stream));
    return stream;
}

QByteArray InputFile::readAll(qint64 maxBytes) const {
    return readWhole(*open(), name_, maxBytes);
}

QByteArray InputFile::readText(qint64 maxBytes) const {
    return readWhole(*openText(), name_, maxBytes);
}

qint64 InputFile::lineAt(qint64 offset) const {
    const std::unique_ptr<ByteStream> stream = openText();
    qint64 line = 1;
    while (offset > 0) {
        const QByteArray bytes = readUpTo(*stream, std::min<qint64>(offset, headBytes));
        if (bytes.isEmpty())
            break;
        line += bytes.count('\n');
        offset -= bytes.size();
    }
    return line;
}

std::unique_ptr<ByteStream> memoryStream(const QByteArray& bytes) {
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    return std::make_unique<DeviceStream>(std::move(buffer), QString());
}

QByteArray readUpTo(ByteStream& stream, qint64 count) {
    QByteArray bytes;
    const qint64 firstStep = stream.device() ? stream.device()->bytesAvailable() + 1 : InputFile::headBytes;
    while (bytes.size() < count) {
        const qint64 held = bytes.size();
        const qint64 wanted = std::min(count - held, std::max(held, firstStep));
        bytes.resize(held + wanted);
        const auto got = qint64(stream.read(bytes.data() + held, std::size_t(wanted)));
        bytes.resize(held + got);
        if (got < wanted)
            break;
    }
    return bytes;
}

Error lfsPointer(const QString& file) {
    return Error::inFile(file, Tr::tr("this is a Git LFS pointer; download the file that it stands for"));
}

Error tooLarge(const QString& file, qint64 limit) {
    return Error::inFile(file,
                         Tr::tr("the file is larger than the limit of %1").arg(QLocale().formattedDataSize(limit)));
}

} // namespace rondo
