#include "media/camera/calibrate.h"

#include "base/statistics.h"
#include "media/camera/line_fit.h"
#include "media/camera/mark_fit.h"

namespace rondo {

CalibrationFit calibrate(std::span<const PitchMark> marks, const Pitch& pitch, const QImage& picture) {
    const MarkFit marked = fitMarks(marks);
    CalibrationFit fit{marked.estimate.pose, marked.wrong};
    if (!picture.isNull()) {
        const LineFit lined =
            fitLines(GreyPicture(greyOf(picture)), pitch, marked.prior, marked.sightings, marked.step);
        fit.pose = lined.estimate.pose;
        fit.linesFound = lined.share();
    }
    std::vector<double> errors;
    for (const Sighting& sighting : marked.sightings) {
        const Point place = fit.pose.toGround(sighting.seen);
        errors.push_back(place.known() ? distance(place, sighting.place) : std::numeric_limits<double>::infinity());
    }
    fit.markError = median(errors);
    return fit;
}

} // namespace rondo
