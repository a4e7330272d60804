#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "io/text/limits.h"

#include <QIODevice>
#include <QStringList>

#include <memory>
#include <string_view>
#include <vector>

namespace rondo {

class ByteStream {
public:
    virtual ~ByteStream() = default;
    /// Fills `into` unless the stream ends first, and returns the count. Throws Error.
    virtual std::size_t read(char* into, std::size_t size) = 0;
    /// How much has been read, 0 to 1.
    virtual double fraction() const = 0;
    /// Why the stream ended before its true end; empty where it did not.
    virtual QString breakage() const { return {}; }
    /// Null unless the bytes can be read in any order.
    virtual QIODevice* device() { return nullptr; }
};

/// A file on disk or inside an archive. Cheap to copy, and readable any number of times from any thread.
class InputFile {
public:
    using Opener = std::function<std::unique_ptr<ByteStream>()>;
    static constexpr qsizetype headBytes = 64 << 10;

    /// `start` is the first `headBytes` of the file, or all of a shorter one.
    InputFile(QString name, const QByteArray& start, Opener opener);
    static InputFile onDisk(const QString& path);
    static InputFile inMemory(const QString& name, const QByteArray& bytes);

    /// For messages: "match.zip/raw.dat".
    const QString& name() const { return name_; }
    /// The start of the text, as openText() gives it, to recognise the format by.
    std::string_view head() const { return {head_.constData(), std::size_t(head_.size())}; }
    bool headHas(std::string_view part) const { return head().find(part) != std::string_view::npos; }
    /// The first character that is not white space; 0 for none.
    char firstCharacter() const;
    bool looksLikeJson() const { return firstCharacter() == '{' || firstCharacter() == '['; }
    bool looksLikeXml() const { return firstCharacter() == '<'; }
    /// Whether it is the few lines that Git keeps in place of a large file.
    bool isLfsPointer() const { return head().starts_with("version https://git-lfs"); }

    std::unique_ptr<ByteStream> open() const { return opener_(); }
    /// As UTF-8 with no byte-order mark, and a line feed at the end of each line.
    std::unique_ptr<ByteStream> openText() const;
    QByteArray readAll(qint64 maxBytes = limits::wholeBytes) const;
    QByteArray readText(qint64 maxBytes = limits::wholeBytes) const;

    /// The line, from 1, that holds byte `offset` of the text. Reads the file again: keep it for messages.
    qint64 lineAt(qint64 offset) const;
    Error error(const QString& cause) const { return Error::inFile(name_, cause); }
    Error errorAt(qint64 offset, const QString& cause) const { return Error::atLine(name_, lineAt(offset), cause); }

private:
    QString name_;
    QByteArray head_;
    Opener opener_;
    bool wide_ = false; ///< UTF-16 or UTF-32
    bool marked_ = false;
    bool carriageReturns_ = false; ///< lines end in CR alone
};

using InputFiles = std::vector<InputFile>;

std::unique_ptr<ByteStream> memoryStream(const QByteArray& bytes);
/// Up to `count` bytes.
QByteArray readUpTo(ByteStream& stream, qint64 count);
Error tooLarge(const QString& file, qint64 limit);
Error lfsPointer(const QString& file);

} // namespace rondo
