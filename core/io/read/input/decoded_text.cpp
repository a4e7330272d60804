#include "io/read/input/decoded_text.h"

#include "base/tr.h"
#include "io/text/values.h"

#include <QStringDecoder>

#include <unicode/ucsdet.h>

namespace rondo {
namespace {

/// The likelier of the two encodings, by ICU's ranking. A name is too short to tell one code page from another, so the
/// others that ICU knows are passed over.
const char* likelierEncoding(const QByteArray& sample) {
    UErrorCode status = U_ZERO_ERROR;
    thread_local const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.constData(), std::int32_t(sample.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch** ranking = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(ranking, std::size_t(count)))
        if (const char* name = ucsdet_getName(match, &status);
            qstrcmp(name, "UTF-8") == 0 || qstrcmp(name, "windows-1252") == 0)
            return name;
    return "UTF-8";
}

} // namespace

QString decodedText(std::string_view bytes) {
    const QByteArrayView text(bytes.data(), qsizetype(bytes.size()));
    if (std::ranges::all_of(bytes, [](char byte) { return std::uint8_t(byte) < 0x80; }))
        return QString::fromLatin1(text);
    // ICU is certain of valid UTF-8 only from four characters beyond ASCII, and of Windows-1252 only from common words.
    const QByteArray sample = "the one and the other – – – – " + text.toByteArray() + ' ';
    QStringDecoder decode(likelierEncoding(sample), QStringDecoder::Flag::Stateless);
    QString decoded = decode(text);
    if (decode.hasError())
        throw BadRecord(Tr::tr("the text is neither UTF-8 nor Windows-1252; save the file as UTF-8"));
    return decoded;
}

} // namespace rondo
