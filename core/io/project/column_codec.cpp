#include "io/project/column_codec.h"

#include "match/tracking.h"

#include <zstd.h>

#include <bit>
#include <memory>

namespace rondo {
namespace {

template <class Value>
using BitsOf = typename QIntegerForSizeof<Value>::Unsigned;

} // namespace

template <class Value>
QByteArray packColumn(const std::vector<Value>& column) {
    using Bits = BitsOf<Value>;
    const std::size_t count = column.size();
    std::vector<std::uint8_t> planes(count * sizeof(Value));
    Bits previous = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const auto bits = std::bit_cast<Bits>(column[index]);
        const auto step = Bits(bits - std::exchange(previous, bits));
        for (std::size_t plane = 0; plane < sizeof(Value); ++plane)
            planes[plane * count + index] = std::uint8_t(step >> (8 * plane));
    }

    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    QByteArray packed(qsizetype(ZSTD_compressBound(planes.size())), Qt::Uninitialized);
    const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), planes.data(), planes.size());
    if (ZSTD_isError(size))
        throw std::bad_alloc(); // with room for the worst case, nothing else can fail
    return packed.first(qsizetype(size));
}

template <class Value>
std::optional<std::vector<Value>> unpackColumn(const QByteArray& bytes, std::size_t maxCount) {
    using Bits = BitsOf<Value>;
    const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    if (size > maxCount * sizeof(Value) || size % sizeof(Value) != 0)
        return std::nullopt;
    std::vector<std::uint8_t> planes(size);
    if (ZSTD_decompress(planes.data(), size, bytes.data(), bytes.size()) != size)
        return std::nullopt;

    const std::size_t count = size / sizeof(Value);
    std::vector<Value> column(count);
    Bits bits = 0;
    for (std::size_t index = 0; index < count; ++index) {
        for (std::size_t plane = 0; plane < sizeof(Value); ++plane)
            bits += Bits(Bits(planes[plane * count + index]) << (8 * plane));
        column[index] = std::bit_cast<Value>(bits);
    }
    return column;
}

template QByteArray packColumn(const std::vector<float>&);
template QByteArray packColumn(const std::vector<Micros>&);
template QByteArray packColumn(const std::vector<BallStatus>&);
template std::optional<std::vector<float>> unpackColumn(const QByteArray&, std::size_t);
template std::optional<std::vector<Micros>> unpackColumn(const QByteArray&, std::size_t);
template std::optional<std::vector<BallStatus>> unpackColumn(const QByteArray&, std::size_t);

} // namespace rondo
