#include "media/camera/settle_marks.h"

#include "base/error.h"
#include "media/camera/calibrate.h"
#include "media/camera/mark_fit.h"

namespace rondo {
namespace {

constexpr int fewestOnLines = 40;

bool isConvincing(const LineFit& lines) {
    return lines.exact >= fewestOnLines && lines.exact > 0.85 * lines.expected;
}

SettledMarks settleAll(std::span<const PitchMark> marks, const GreyPicture& picture, const Pitch& pitch) {
    const MarkFit marked = fitMarks(marks);
    SettledMarks settled{fitLines(picture, pitch, marked.prior, marked.sightings, marked.step), marked.wrong};
    // Lines that are found all over outvote a mark that the other marks let pass.
    if (isConvincing(settled.lines) && marks.size() > fewestMarks) {
        std::vector<std::size_t> wrong;
        for (std::size_t mark = 0; mark < marks.size(); ++mark)
            if (contradicts(marks[mark], settled.lines.estimate))
                wrong.push_back(mark);
        if (2 * wrong.size() < marks.size())
            settled.wrong = wrong;
    }
    return settled;
}

/// Nothing unless the others fit, and the lines then show that mark to be wrong.
std::optional<SettledMarks> settleWithout(std::size_t suspect, std::span<const PitchMark> marks,
                                          const GreyPicture& picture, const Pitch& pitch) {
    std::vector<PitchMark> others(marks.begin(), marks.end());
    others.erase(others.begin() + std::ptrdiff_t(suspect));
    try {
        SettledMarks settled = settleAll(others, picture, pitch);
        for (std::size_t& mark : settled.wrong)
            mark += mark >= suspect ? 1 : 0;
        settled.wrong.insert(std::ranges::lower_bound(settled.wrong, suspect), suspect);
        return contradicts(marks[suspect], settled.lines.estimate) ? std::optional(settled) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

SettledMarks settleMarks(std::span<const PitchMark> marks, const GreyPicture& picture, const Pitch& pitch) {
    constexpr std::size_t mostDoubted = 12; // more marks outvote a wrong one by themselves
    if (marks.size() <= fewestMarks || marks.size() > mostDoubted)
        return settleAll(marks, picture, pitch);
    std::optional<SettledMarks> best;
    std::exception_ptr refusal;
    try {
        best = settleAll(marks, picture, pitch);
    } catch (const Error&) {
        refusal = std::current_exception();
    }
    if (best && isConvincing(best->lines))
        return *best;
    int toBeat = std::max(fewestOnLines, best ? best->lines.exact * 11 / 10 : 0);
    for (std::size_t suspect = 0; suspect < marks.size(); ++suspect) {
        const std::optional<SettledMarks> other = settleWithout(suspect, marks, picture, pitch);
        if (other && other->lines.exact > toBeat && 2 * other->lines.exact > other->lines.expected) {
            best = other;
            toBeat = other->lines.exact;
        }
    }
    if (!best)
        std::rethrow_exception(refusal);
    return *best;
}

} // namespace rondo
