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
    auto& [known, number] = texts_[std::hash<std::u16string_view>()(viewOf(text)) % texts_.size()];
    if (viewOf(known) == viewOf(text))
        return put(number);
    known = text;
    number = ++textCount_;
    (*this)(number, std::uint32_t(2 * text.size()));
    append(text.constData(), 2 * std::size_t(text.size()));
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
    append(data.constData(), std::size_t(data.size()));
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
    const std::size_t start = size_;
    put(present);
    int bit = 0;
    forEachEventField(event, [&](const EventField& field, const auto& value, const auto& byDefault) {
        if (!isLeftOut(field, value, byDefault)) {
            present |= std::uint64_t(1) << bit;
            put(value);
        }
        ++bit;
    });
    std::memcpy(buffer_.data() + start, &present, sizeof present);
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
    // The standard codes would be most of the JSON, and are what its reader takes where there are none.
    MatchSetup setup = match;
    const bool hasStandardCodes = setup.codes == CodeLayout::standard();
    if (hasStandardCodes)
        setup.codes = {};
    QJsonObject json = storedJson(setup);
    if (hasStandardCodes)
        json.remove(u"codes");
    Packer pack;
    pack(QJsonDocument(json).toJson(QJsonDocument::Compact), match.events);
    const QByteArrayView plain = pack.view();
    QByteArray small(qsizetype(ZSTD_compressBound(plain.size())), Qt::Uninitialized);
    const std::size_t size = ZSTD_compress(small.data(), small.size(), plain.data(), plain.size(), 1);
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
