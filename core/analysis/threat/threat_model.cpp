#include "analysis/threat/threat_model.h"

#include "base/error.h"
#include "base/language.h"
#include "base/model_file.h"
#include "base/tr.h"
#include "learn/stored_numbers.h"

#include <QCborArray>

#include <algorithm>
#include <mutex>

namespace rondo {
namespace {

constexpr int threatFileVersion = 1;

std::mutex threatModelMutex;
ThreatModelPtr chosenThreatModel;

ThreatModelPtr readThreatModel(const QString& path) {
    const QCborMap stored = readModelFile(path, "threat", threatFileVersion).content;
    try {
        ThreatModel model{.actions = std::size_t(stored["actions"].toInteger()),
                          .matches = loadNumbers<std::uint32_t>(stored["matches"]),
                          .credits = stored["credits"].toVariant().toStringList()};
        const std::vector<float> values = loadFiniteNumbers(stored["values"]);
        requireSoundModel(values.size() == ThreatModel::cellCount && std::ranges::min(values) >= 0 &&
                          std::ranges::max(values) <= 1);
        std::ranges::copy(values, model.values.begin());
        return std::make_shared<const ThreatModel>(std::move(model));
    } catch (const Error& error) {
        throw Error::inFile(path, error.message());
    }
}

/// In cells from the corner at the team's own right.
Point inCells(Point place, const Pitch& pitch) {
    return {(place.x / pitch.length + 0.5) * ThreatModel::columns, (place.y / pitch.width + 0.5) * ThreatModel::rows};
}

} // namespace

ThreatModelPtr ThreatModel::load(const QString& path) {
    if (!path.isEmpty())
        return readThreatModel(path);
    static const ThreatModelPtr builtIn = readThreatModel(":/threat/built-in.rondo-model");
    return builtIn;
}

void ThreatModel::save(const QString& path) const {
    writeModelFile(path, {"threat",
                          threatFileVersion,
                          {{"values", storeNumbers(std::vector(values.begin(), values.end()))},
                           {"actions", qint64(actions)},
                           {"matches", storeNumbers(matches)},
                           {"credits", QCborArray::fromStringList(credits)}}});
}

ThreatModelPtr ThreatModel::inUse() {
    const std::scoped_lock lock(threatModelMutex);
    return chosenThreatModel ? chosenThreatModel : load();
}

void ThreatModel::use(ThreatModelPtr model) {
    const std::scoped_lock lock(threatModelMutex);
    chosenThreatModel = std::move(model);
}

std::size_t ThreatModel::cellOf(Point place, const Pitch& pitch) {
    const Point cell = inCells(place, pitch);
    return std::size_t(std::clamp(cell.y, 0.0, rows - 1.0)) * columns +
           std::size_t(std::clamp(cell.x, 0.0, columns - 1.0));
}

double ThreatModel::valueAt(Point place, const Pitch& pitch) const {
    const Point cell = inCells(place, pitch);
    const double x = std::clamp(cell.x - 0.5, 0.0, columns - 1.0);
    const double y = std::clamp(cell.y - 0.5, 0.0, rows - 1.0);
    const std::size_t left = std::min(std::size_t(x), columns - 2);
    const std::size_t low = std::min(std::size_t(y), rows - 2);
    const auto along = [&](std::size_t row) {
        return std::lerp(double(values[row * columns + left]), double(values[row * columns + left + 1]),
                         x - double(left));
    };
    return std::lerp(along(low), along(low + 1), y - double(low));
}

QString ThreatModel::describe() const {
    return Tr::tr("Trained on %L1 passes, carries and shots from %L2 matches.").arg(actions).arg(matches.size());
}

QString ThreatModel::credit() const {
    return credits.isEmpty() ? QString() : Tr::tr("xT model: %1").arg(translatedCredits(credits).join(' '));
}

} // namespace rondo
