#include "base/video_signature.h"

#include <QFile>
#include <algorithm>
#include <array>

namespace rondo {

bool isVideoFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray head = file.read(800);
    // Transport streams have no header, but every packet starts with "G"; camcorders put four bytes before each.
    const auto hasPackets = [&](qsizetype first, qsizetype length) {
        return head.size() > first + 3 * length && head.contains('\0') &&
               std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int n) { return head[first + n * length] == 'G'; });
    };
    const QByteArrayView programStream("\0\0\1\xBA", 4);
    const QByteArrayView mxf("\x06\x0E\x2B\x34\x02\x05\x01\x01\x0D\x01\x02");
    const QByteArrayView asf("\x30\x26\xB2\x75\x8E\x66\xCF\x11");
    const QByteArrayList firstAtoms{"ftyp", "moov", "mdat", "wide", "free"};
    return (head.startsWith('\0') && firstAtoms.contains(head.mid(4, 4))) ||
           head.mid(4, 5) == QByteArray("mdat\0", 5) || head.startsWith("\x1A\x45\xDF\xA3") ||
           (head.startsWith("RIFF") && head.mid(8, 4) == "AVI ") || hasPackets(0, 188) || hasPackets(4, 192) ||
           head.startsWith(programStream) || head.startsWith(mxf) || head.startsWith(asf);
}

} // namespace rondo
