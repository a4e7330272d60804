#include "media/camera/calibrate.h"

#include "base/statistics.h"
#include "media/camera/mark_fit.h"
#include "media/camera/settle_marks.h"

namespace rondo {

CalibrationFit calibrate(std::span<const PitchMark> marks, const Pitch& pitch, const QImage& picture) {
    CalibrationFit fit;
    if (picture.isNull()) {
        const MarkFit marked = fitMarks(marks);
        fit = {marked.estimate.pose, marked.wrong};
    } else {
        const SettledMarks settled = settleMarks(marks, GreyPicture(greyOf(picture)), pitch);
        fit = {.pose = settled.lines.estimate.pose, .wrongMarks = settled.wrong, .linesFound = settled.lines.share()};
    }
    std::vector<double> errors;
    for (std::size_t mark = 0; mark < marks.size(); ++mark)
        if (const Point place = fit.pose.toGround(marks[mark].seen); !std::ranges::binary_search(fit.wrongMarks, mark))
            errors.push_back(place.known() ? distance(place, marks[mark].place)
                                           : std::numeric_limits<double>::infinity());
    fit.markError = median(errors);
    return fit;
}

} // namespace rondo
