#include "base/module.h"
#include "detect/classic/classifiers.h"
#include "detect/classic/opencv_module.h"

#include <QCborMap>
#include <QtEndian>

#include <span>

namespace rondo::classic {
namespace {

class Neighbours : public FrameClassifier {
public:
    Neighbours(Frames frames, int count)
        : frames_(std::move(frames)), count_(std::min({count, int(mostNeighbours), int(frames_.rows.size())})) {
        const auto index = RONDO_FROM_MODULE("rondo-classic", rondoIndexNeighbours);
        index({frames_.rows[0].data(), frames_.rows.size() * FeatureCount}, FeatureCount, search_);
    }

    FrameClass classify(const FeatureRow& row) const override {
        std::array<int, mostNeighbours> room{};
        const std::span nearest = std::span(room).first(std::size_t(count_));
        search_(row.data(), nearest);
        ClassScores votes{};
        for (const int index : nearest)
            ++votes[std::size_t(frames_.classes[std::size_t(index)])];
        return bestClass(votes);
    }

    QCborValue toCbor() const override {
        const auto size = qsizetype(frames_.rows.size());
        QByteArray rows(size * qsizetype(sizeof(FeatureRow)), Qt::Uninitialized);
        qToLittleEndian<float>(frames_.rows.data(), size * FeatureCount, rows.data());
        const QByteArray classes(reinterpret_cast<const char*>(frames_.classes.data()), size);
        return QCborMap{{"count", count_}, {"rows", rows}, {"classes", classes}};
    }

private:
    Frames frames_;
    int count_;
    NeighbourSearch search_;
};

} // namespace

ClassifierPtr trainNeighbours(const Frames& frames, const Settings& settings) {
    return std::make_shared<Neighbours>(frames, settings.neighbours);
}

ClassifierPtr loadNeighbours(const QCborValue& stored) {
    const QByteArray rows = stored["rows"].toByteArray();
    const QByteArray classes = stored["classes"].toByteArray();
    const auto count = int(stored["count"].toInteger());
    if (count < 1 || classes.isEmpty() || rows.size() != classes.size() * qsizetype(sizeof(FeatureRow)))
        return nullptr;
    Frames frames;
    for (qsizetype i = 0; i < classes.size(); ++i) {
        FeatureRow row;
        qFromLittleEndian<float>(rows.data() + i * qsizetype(sizeof(FeatureRow)), FeatureCount, row.data());
        const bool isFinite = std::ranges::all_of(row, [](float value) { return std::isfinite(value); });
        if (!isFinite || std::uint8_t(classes[i]) >= frameClassCount)
            return nullptr;
        frames.add(row, FrameClass(classes[i]));
    }
    return std::make_shared<Neighbours>(std::move(frames), count);
}

} // namespace rondo::classic
