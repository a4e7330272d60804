#include "learn/stored_numbers.h"

#include "base/error.h"
#include "base/tr.h"

namespace rondo {

void requireSoundModel(bool sound) {
    if (!sound)
        throw Error(Tr::tr("the model is damaged"));
}

std::vector<float> loadFiniteNumbers(const QCborValue& stored) {
    std::vector<float> numbers = loadNumbers<float>(stored);
    requireSoundModel(std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); }));
    return numbers;
}

} // namespace rondo
