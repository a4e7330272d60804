#include "library/index/packing.h"

#include "io/project/stored_json.h"
#include "io/text/event_fields.h"

#include <QJsonDocument>

#include <zstd.h>

namespace rondo {

void packFields(auto& pack, ShotDetails& shot) {
    forEachShotField(shot, [&](const EventField&, auto& value, const auto&) { pack(value); });
    pack(shot.freezeFrame);
}

void Packer::put(const QString& text) {
    if (text.isEmpty())
        return put(std::uint32_t(0));
    std::uint32_t& number = texts_[text];
    const bool isNew = number == 0;
    if (isNew)
        number = std::uint32_t(texts_.size());
    put(number);
    if (isNew)
        put(QByteArray::fromRawData(reinterpret_cast<const char*>(text.constData()), 2 * text.size()));
}

void Unpacker::take(QString& text) {
    std::uint32_t number = 0;
    take(number);
    if (number == texts_.size()) {
        std::uint32_t size = 0;
        take(size);
        std::memcpy(texts_.emplace_back(size / 2, Qt::Uninitialized).data(), next_, size);
        next_ += size;
    }
    text = texts_[number];
}

void Packer::put(const QByteArray& data) {
    put(std::uint32_t(data.size()));
    bytes.append(data.constData(), data.size());
}

void Unpacker::take(QByteArray& data) {
    std::uint32_t size = 0;
    take(size);
    data = QByteArray(next_, size);
    next_ += size;
}

// A bit for each field says whether it follows, since most have their default value.
void Packer::put(const Event& event) {
    std::uint64_t present = 0;
    const qsizetype start = bytes.size();
    put(present);
    int bit = 0;
    forEachEventField(event, [&](const EventField& field, const auto& value, const auto& byDefault) {
        if (!isLeftOut(field, value, byDefault)) {
            present |= std::uint64_t(1) << bit;
            put(value);
        }
        ++bit;
    });
    std::memcpy(bytes.data() + start, &present, sizeof present);
    (*this)(event.id, event.shot);
}

void Unpacker::take(Event& event) {
    std::uint64_t present = 0;
    take(present);
    forEachEventField(event, [&](const EventField&, auto& value, const auto&) {
        if (std::exchange(present, present >> 1) & 1)
            take(value);
    });
    (*this)(event.id, event.shot);
}

QByteArray packMatch(const Match& match) {
    Packer pack;
    pack(QJsonDocument(storedJson(static_cast<const MatchSetup&>(match))).toJson(QJsonDocument::Compact), match.events);
    QByteArray small(qsizetype(ZSTD_compressBound(pack.bytes.size())), Qt::Uninitialized);
    const std::size_t size = ZSTD_compress(small.data(), small.size(), pack.bytes.constData(), pack.bytes.size(), 1);
    if (ZSTD_isError(size))
        throw std::bad_alloc(); // with room for the worst case, nothing else can fail
    return {small.constData(), qsizetype(size)};
}

Match unpackMatch(QByteArrayView bytes) {
    QByteArray plain(qsizetype(ZSTD_getFrameContentSize(bytes.data(), bytes.size())), Qt::Uninitialized);
    if (ZSTD_isError(ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size())))
        throw std::bad_alloc();
    Unpacker unpack(plain);
    QByteArray setup;
    unpack(setup);
    Match match{setupFromStored(QJsonDocument::fromJson(setup).object())};
    unpack(match.events);
    return match;
}

} // namespace rondo
