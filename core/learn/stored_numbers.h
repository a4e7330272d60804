#pragma once

#include <QCborValue>
#include <QtEndian>

#include <vector>

namespace rondo {

/// Throws Error, saying that the model is damaged, unless `sound`.
void requireSoundModel(bool sound);

/// Stores numbers as one little-endian byte string.
template <class Number>
QCborValue storeNumbers(const std::vector<Number>& numbers) {
    QByteArray bytes(qsizetype(numbers.size() * sizeof(Number)), 0);
    if (!numbers.empty())
        qToLittleEndian<Number>(numbers.data(), qsizetype(numbers.size()), bytes.data());
    return bytes;
}

template <class Number>
std::vector<Number> loadNumbers(const QCborValue& stored) {
    const QByteArray bytes = stored.toByteArray();
    requireSoundModel(stored.isByteArray() && std::size_t(bytes.size()) % sizeof(Number) == 0);
    std::vector<Number> numbers(std::size_t(bytes.size()) / sizeof(Number));
    if (!numbers.empty())
        qFromLittleEndian<Number>(bytes.constData(), qsizetype(numbers.size()), numbers.data());
    return numbers;
}

/// Throws Error unless all are finite.
std::vector<float> loadFiniteNumbers(const QCborValue& stored);

} // namespace rondo
