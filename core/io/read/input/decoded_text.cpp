#include "io/read/input/decoded_text.h"

#include "base/tr.h"
#include "io/text/values.h"

#include <QStringDecoder>

#include <unicode/ucsdet.h>

namespace rondo {
namespace {

/// A name is too short to tell one code page from another, so ICU gets only two to choose from.
icu::LocalUCharsetDetectorPointer westernDetector() {
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    const icu::LocalUEnumerationPointer all(ucsdet_getAllDetectableCharsets(detector.getAlias(), &status));
    while (const char* name = uenum_next(all.getAlias(), nullptr, &status))
        ucsdet_setDetectableCharset(detector.getAlias(), name,
                                    qstrcmp(name, "UTF-8") == 0 || qstrcmp(name, "ISO-8859-1") == 0, &status);
    return detector;
}

} // namespace

QString decodedText(std::string_view bytes) {
    const QByteArrayView text(bytes.data(), qsizetype(bytes.size()));
    if (std::ranges::all_of(bytes, [](char byte) { return std::uint8_t(byte) < 0x80; }))
        return QString::fromLatin1(text);
    // ICU is certain of valid UTF-8 only from four characters beyond ASCII, and of Windows-1252 only from common words.
    const QByteArray sample = "the one and the other – – – – " + text.toByteArray() + ' ';
    thread_local const icu::LocalUCharsetDetectorPointer detector = westernDetector();
    UErrorCode status = U_ZERO_ERROR;
    ucsdet_setText(detector.getAlias(), sample.constData(), std::int32_t(sample.size()), &status);
    const UCharsetMatch* found = ucsdet_detect(detector.getAlias(), &status);
    QStringDecoder decode(found ? ucsdet_getName(found, &status) : "UTF-8", QStringDecoder::Flag::Stateless);
    QString decoded = decode(text);
    if (decode.hasError())
        throw BadRecord(Tr::tr("the text is neither UTF-8 nor Windows-1252; save the file as UTF-8"));
    return decoded;
}

} // namespace rondo
