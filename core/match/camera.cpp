#include "match/camera.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr QPointF nowhereInPicture(unknownValue, unknownValue);
/// Containers round the times of frames to as much as a millisecond.
constexpr Micros sameFrameWithin = 1000;
/// Metres. In this unit the entries of a homography are of like size.
constexpr double groundUnit = 32;

/// A key as whole numbers: its time, whether it is joined, the homography, the bend and the lens's centre.
using KeyNumbers = std::array<qint64, 14>;
constexpr double homographySteps = 1 << 21;
constexpr double lensSteps = 1 << 18;

double unitOfEntry(std::size_t entry) {
    return entry % 3 == 2 ? 1 : groundUnit;
}

double sizeOfHomography(const CameraPose& pose) {
    double squares = 0;
    for (std::size_t entry = 0; entry < pose.ground.size(); ++entry)
        squares += std::pow(pose.ground[entry] * unitOfEntry(entry), 2);
    return std::sqrt(squares);
}

KeyNumbers numbersOfKey(const CameraPath::Key& key) {
    KeyNumbers numbers{key.time, key.joined ? 1 : 0, std::llround(key.pose.bend * lensSteps),
                       std::llround(key.pose.lensCentre.x() * lensSteps),
                       std::llround(key.pose.lensCentre.y() * lensSteps)};
    const double steps = homographySteps / sizeOfHomography(key.pose);
    for (std::size_t entry = 0; entry < key.pose.ground.size(); ++entry)
        numbers[5 + entry] = std::llround(key.pose.ground[entry] * unitOfEntry(entry) * steps);
    return numbers;
}

CameraPath::Key keyOfNumbers(const KeyNumbers& numbers) {
    CameraPath::Key key{.time = numbers[0], .joined = numbers[1] != 0};
    key.pose.bend = double(numbers[2]) / lensSteps;
    key.pose.lensCentre = QPointF(double(numbers[3]), double(numbers[4])) / lensSteps;
    for (std::size_t entry = 0; entry < key.pose.ground.size(); ++entry)
        key.pose.ground[entry] = double(numbers[5 + entry]) / homographySteps / unitOfEntry(entry);
    return key;
}

/// Where one byte of one number of one of `count` keys is stored. Like bytes lie together, so that they compress well.
qsizetype placeOfByte(std::size_t count, std::size_t key, std::size_t number, std::size_t byte) {
    const std::size_t place = (number * sizeof(qint64) + byte) * count + key;
    return qsizetype(place);
}

} // namespace

QPointF CameraPose::straightened(QPointF seen) const {
    const QPointF offset = seen - lensCentre;
    const double bending = bend * QPointF::dotProduct(offset, offset);
    return std::abs(bending) < 1 ? lensCentre + offset / (1 + bending) : nowhereInPicture;
}

QPointF CameraPose::bent(QPointF straight) const {
    const QPointF offset = straight - lensCentre;
    const double square = 1 - 4 * bend * QPointF::dotProduct(offset, offset);
    return square > 0 ? lensCentre + offset * (2 / (1 + std::sqrt(square))) : nowhereInPicture;
}

QPointF CameraPose::toPicture(Point place) const {
    const auto row = [&](std::size_t first) {
        return ground[first] * place.x + ground[first + 1] * place.y + ground[first + 2];
    };
    const QPointF scaled(row(0), row(3));
    // What is all but level with the camera lies thousands of pictures away, which no painter can draw.
    return row(6) * 1000 > scaled.manhattanLength() ? bent(scaled * (1 / row(6))) : nowhereInPicture;
}

Point CameraPose::toGround(QPointF seen) const {
    const QPointF straight = straightened(seen);
    const auto column = [&](std::size_t index) {
        return Point{ground[index] - straight.x() * ground[6 + index],
                     ground[3 + index] - straight.y() * ground[6 + index]};
    };
    const Point place = Point{cross(column(1), column(2)), cross(column(2), column(0))} / cross(column(0), column(1));
    const double depth = ground[6] * place.x + ground[7] * place.y + ground[8];
    return depth > 0 && std::isfinite(depth) ? place : Point();
}

CameraPose poseBetween(const CameraPose& from, const CameraPose& to, double share) {
    CameraPose pose{.bend = std::lerp(from.bend, to.bend, share),
                    .lensCentre = from.lensCentre + (to.lensCentre - from.lensCentre) * share};
    const double fromSize = sizeOfHomography(from);
    const double toSize = sizeOfHomography(to);
    for (std::size_t entry = 0; entry < pose.ground.size(); ++entry)
        pose.ground[entry] = std::lerp(from.ground[entry] / fromSize, to.ground[entry] / toSize, share);
    return pose;
}

CameraPath::CameraPath(std::span<const Key> keys) {
    if (keys.empty())
        return;
    QByteArray bytes(qsizetype(keys.size() * sizeof(KeyNumbers)), 0);
    std::vector<Key> rounded;
    KeyNumbers before{};
    for (std::size_t key = 0; key < keys.size(); ++key) {
        const KeyNumbers numbers = numbersOfKey(keys[key]);
        for (std::size_t number = 0; number < numbers.size(); ++number) {
            // The change since the key before, with its sign in the lowest bit.
            const qint64 change = numbers[number] - before[number];
            const quint64 folded = change < 0 ? ~(quint64(change) << 1) : quint64(change) << 1;
            for (std::size_t byte = 0; byte < sizeof(qint64); ++byte)
                bytes[placeOfByte(keys.size(), key, number, byte)] = char(folded >> (8 * byte));
        }
        rounded.push_back(keyOfNumbers(before = numbers));
    }
    keys_ = std::make_shared<const std::vector<Key>>(std::move(rounded));
    packed_ = QString::fromLatin1(qCompress(bytes, 3).toBase64());
}

CameraPath CameraPath::unpacked(const QString& text) {
    const QByteArray bytes = text.isEmpty() ? QByteArray() : qUncompress(QByteArray::fromBase64(text.toLatin1()));
    if (bytes.isEmpty() || std::size_t(bytes.size()) % sizeof(KeyNumbers) != 0)
        return {};
    std::vector<Key> keys(std::size_t(bytes.size()) / sizeof(KeyNumbers));
    KeyNumbers numbers{};
    for (std::size_t key = 0; key < keys.size(); ++key) {
        for (std::size_t number = 0; number < numbers.size(); ++number) {
            quint64 folded = 0;
            for (std::size_t byte = 0; byte < sizeof(qint64); ++byte)
                folded |= quint64(uchar(bytes[placeOfByte(keys.size(), key, number, byte)])) << (8 * byte);
            numbers[number] = qint64(quint64(numbers[number]) + (folded % 2 == 1 ? ~(folded >> 1) : folded >> 1));
        }
        keys[key] = keyOfNumbers(numbers);
    }
    if (!std::ranges::is_sorted(keys, {}, &Key::time))
        return {};
    CameraPath path;
    path.keys_ = std::make_shared<const std::vector<Key>>(std::move(keys));
    path.packed_ = text;
    return path;
}

std::optional<CameraPose> CameraPath::at(Micros time) const {
    const std::span<const Key> all = keys();
    const auto next = std::ranges::lower_bound(all, time - sameFrameWithin, {}, &Key::time);
    if (next == all.end())
        return std::nullopt;
    if (next->time <= time + sameFrameWithin)
        return next->pose;
    if (next == all.begin() || !next->joined)
        return std::nullopt;
    const Key& before = *std::prev(next);
    return poseBetween(before.pose, next->pose, double(time - before.time) / double(next->time - before.time));
}

CameraPath CameraPath::replacedBy(const CameraPath& other) const {
    if (!keys_ || !other.keys_)
        return keys_ ? *this : other;
    // A run of this path that one of the other cuts into still reaches up to that.
    constexpr Micros apart = 2 * sameFrameWithin;
    const std::span<const Key> all = keys();
    const std::span<const Key> newer = other.keys();
    std::vector<Key> merged;
    auto own = all.begin();
    for (auto run = newer.begin(); run != newer.end();) {
        const auto end = std::ranges::find(std::next(run), newer.end(), false, &Key::joined);
        for (; own != all.end() && own->time < run->time - apart; ++own)
            merged.push_back(*own);
        const Micros before = run->time - apart;
        if (const std::optional<CameraPose> pose = at(before);
            pose && own != all.end() && !merged.empty() && merged.back().time < before)
            merged.push_back({before, *pose, own->joined});
        merged.push_back({run->time, run->pose, false});
        merged.insert(merged.end(), std::next(run), end);
        const Micros after = merged.back().time + apart;
        if (const std::optional<CameraPose> pose = at(after); pose && (end == newer.end() || after < end->time))
            merged.push_back({after, *pose, false});
        own = std::ranges::upper_bound(all, after, {}, &Key::time);
        run = end;
    }
    merged.insert(merged.end(), own, all.end());
    return CameraPath(merged);
}

std::optional<CameraPose> Camera::poseAt(Micros time) const {
    if (calibrations.empty())
        return std::nullopt;
    const auto after = std::ranges::upper_bound(calibrations, time + sameFrameWithin, {}, &Calibration::time);
    const Calibration& latest = after == calibrations.begin() ? *after : *std::prev(after);
    if (!moves || std::abs(latest.time - time) <= sameFrameWithin)
        return latest.pose;
    return path.at(time);
}

SharedCamera::SharedCamera(Camera camera) : camera_(std::make_shared<const Camera>(std::move(camera))) {}

const Camera& SharedCamera::operator*() const {
    static const Camera uncalibrated;
    return camera_ ? *camera_ : uncalibrated;
}

bool SharedCamera::operator==(const SharedCamera& other) const {
    return camera_ == other.camera_ || **this == *other;
}

} // namespace rondo
