#include "media/clips/player_follower.h"

#include "media/video/image_pixels.h"

#include <opencv2/imgproc.hpp>

namespace rondo {
namespace {

// The search runs on a patch in which every player has the same size.
constexpr int boxHeight = 32;
constexpr int boxWidth = 14;
constexpr int searchReach = 28;
constexpr int colourLevels = 8; // of each of blue, green and red

using ColourTable = std::array<float, std::size_t(colourLevels) * colourLevels * colourLevels>;

/// BGR of `size` around `centre`, at `step` of the picture's pixels to one of its own.
cv::Mat patchAround(const QImage& picture, QPointF centre, double step, cv::Size size) {
    // It is cut at a whole multiple of its size and then averaged, so that thin legs and lines do not flicker.
    const int finer = std::clamp(int(std::ceil(step)), 1, 4);
    const QPointF corner =
        centre - QPointF(size.width, size.height) * step / 2 + QPointF(1, 1) * (step / finer - 1) / 2;
    cv::Mat patch;
    cv::warpAffine(pixelsOf(picture), patch, cv::Matx23d(step / finer, 0, corner.x(), 0, step / finer, corner.y()),
                   size * finer, int(cv::INTER_LINEAR) | cv::WARP_INVERSE_MAP, cv::BORDER_REFLECT);
    cv::resize(patch, patch, size, 0, 0, cv::INTER_AREA);
    cv::cvtColor(patch, patch, cv::COLOR_BGRA2BGR);
    return patch;
}

/// 1 where a pixel is unlike the patch's usual colour, which is that of the grass, and else 0.
cv::Mat unlikeGrass(const cv::Mat& patch) {
    std::array<cv::Mat, 3> channels;
    cv::split(patch, channels.data());
    cv::Vec3f grass;
    for (int channel = 0; channel < 3; ++channel) {
        cv::Mat& values = channels[std::size_t(channel)];
        uchar* middle = values.data + values.total() / 2;
        std::nth_element(values.data, middle, values.data + values.total());
        grass[channel] = *middle;
    }
    const float brightness = std::max(1.0F, float(cv::norm(grass)));
    cv::Mat mask(patch.size(), CV_8U);
    for (int row = 0; row < patch.rows; ++row) {
        for (int column = 0; column < patch.cols; ++column) {
            // Mown stripes and shade change the brightness of grass much more than its hue.
            const cv::Vec3f colour = patch.at<cv::Vec3b>(row, column);
            const float along = colour.dot(grass) / brightness;
            const double across = cv::norm(colour - grass * (along / brightness));
            mask.at<uchar>(row, column) = across > 26 || along > brightness + 70 || along < 0.5F * brightness;
        }
    }
    return mask;
}

/// The rows that the figure nearest the middle of `mask` spans, and its column.
std::optional<cv::Rect> figureIn(const cv::Mat& mask) {
    cv::Mat solid;
    cv::morphologyEx(mask, solid, cv::MORPH_OPEN, cv::Mat::ones(3, 3, CV_8U)); // takes out the lines
    std::vector<cv::Point> pixels;
    cv::findNonZero(solid, pixels);
    const cv::Point middle(mask.cols / 2, mask.rows / 2);
    if (pixels.empty())
        return std::nullopt;
    const cv::Point seed = std::ranges::min(pixels, {}, [&](cv::Point pixel) { return cv::norm(pixel - middle); });
    if (cv::norm(seed - middle) > mask.rows / 12.0)
        return std::nullopt;
    cv::morphologyEx(solid, solid, cv::MORPH_CLOSE, cv::Mat::ones(9, 3, CV_8U)); // joins head, shirt and legs
    cv::Rect figure;
    cv::floodFill(solid, seed, 2, &figure, 0, 0, 8);
    // What is much wider than a person is several, of whom the one at the seed is meant.
    if (figure.width > 0.7 * figure.height)
        figure = {seed.x, figure.y, 1, figure.height};
    return figure;
}

std::size_t colourBin(const cv::Vec3b& colour) {
    constexpr std::size_t width = 256 / colourLevels;
    return (colour[0] / width * colourLevels + colour[1] / width) * colourLevels + colour[2] / width;
}

/// For each colour, how much more it belongs to `part` of the patch than to all that lies outside `box`: 0 to 1.
ColourTable coloursOf(const cv::Mat& patch, const cv::Rect& part, const cv::Rect& box) {
    ColourTable inside{};
    ColourTable outside{};
    const auto outsideArea = float(int(patch.total()) - box.area());
    for (int row = 0; row < patch.rows; ++row) {
        for (int column = 0; column < patch.cols; ++column) {
            const std::size_t bin = colourBin(patch.at<cv::Vec3b>(row, column));
            inside[bin] += part.contains({column, row}) ? 1 / float(part.area()) : 0;
            outside[bin] += box.contains({column, row}) ? 0 : 1 / outsideArea;
        }
    }
    for (std::size_t bin = 0; bin < inside.size(); ++bin)
        inside[bin] = std::max(0.0F, (inside[bin] - outside[bin]) / (inside[bin] + outside[bin] + 0.002F));
    return inside;
}

/// The mean of `table` over `part` of a box, for each place of the box's top left corner.
cv::Mat colourScores(const cv::Mat& patch, const ColourTable& table, const cv::Rect& part) {
    cv::Mat scores(patch.size(), CV_32F);
    for (int row = 0; row < patch.rows; ++row)
        for (int column = 0; column < patch.cols; ++column)
            scores.at<float>(row, column) = table[colourBin(patch.at<cv::Vec3b>(row, column))];
    cv::blur(scores, scores, part.size(), {0, 0});
    return scores({part.x, part.y, 2 * searchReach + 1, 2 * searchReach + 1});
}

const cv::Size searchSize(boxWidth + 2 * searchReach, boxHeight + 2 * searchReach);
const cv::Rect middleBox(searchReach, searchReach, boxWidth, boxHeight);
/// The shirt, and the shorts and legs, within a box.
const std::array<cv::Rect, 2> bodyParts{cv::Rect(2, 3, boxWidth - 4, 13), cv::Rect(1, 16, boxWidth - 2, 15)};

} // namespace

std::optional<QRectF> playerBoxAt(const QImage& picture, QPointF point, std::optional<double> height) {
    const auto boxOf = [](QPointF centre, double tall) {
        const QSizeF size(tall * boxWidth / boxHeight, tall);
        return QRectF(centre - QPointF(size.width(), size.height()) / 2, size);
    };
    if (!height) {
        // Ever smaller surroundings are tried, until the figure stands free of stands, goals and other players.
        constexpr int side = 200;
        bool isSomethingThere = false;
        for (const double share : {1 / 3.0, 1 / 6.0, 1 / 12.0}) {
            const double step = std::max(0.5, picture.height() * share / side);
            const cv::Mat mask = unlikeGrass(patchAround(picture, point, step, {side, side}));
            const std::optional<cv::Rect> figure = figureIn(mask);
            isSomethingThere = isSomethingThere || figure;
            const bool isMostlyGrass = cv::countNonZero(mask) < side * side / 4 || share < 0.1;
            if (!figure || !isMostlyGrass || figure->y == 0 || figure->br().y == side || figure->height > side * 3 / 4)
                continue;
            const QPointF centre(figure->x + (figure->width - side) / 2.0, figure->y + (figure->height - side) / 2.0);
            return boxOf(point + centre * step, std::max(1.1 * figure->height * step, picture.height() / 50.0));
        }
        // A player in front of a crowd gets a usual size.
        return isSomethingThere ? std::optional(boxOf(point, picture.height() / 24.0)) : std::nullopt;
    }
    const double step = *height / boxHeight;
    cv::Mat filled;
    unlikeGrass(patchAround(picture, point, step, searchSize)).convertTo(filled, CV_32F);
    cv::blur(filled, filled, {boxWidth - 4, boxHeight}, {0, 0});
    double best = 0.12; // the least share of its box that a person fills
    std::optional<QRectF> found;
    for (int down = -boxHeight * 5 / 8; down <= boxHeight * 5 / 8; ++down) {
        for (int right = -boxWidth * 3 / 4; right <= boxWidth * 3 / 4; ++right) {
            const double score = filled.at<float>(searchReach + down, searchReach + 2 + right) *
                                 (1 - 0.01 * std::hypot(right, down / 2.0));
            if (score > best) {
                best = score;
                found = boxOf(point + QPointF(right, down) * step, *height);
            }
        }
    }
    return found;
}

struct PlayerFollower::State {
    QPointF centre;
    double height = 0;
    QPointF velocity; ///< over the grass, in pixels a second
    double hiddenFor = 0;
    cv::Mat look; ///< the box, as floats; it takes on changes slowly
    std::array<ColourTable, 2> colours;
    double fullScore = 0; ///< what the colours gave in the first frame

    cv::Mat colourScoresIn(const cv::Mat& patch) const {
        return colourScores(patch, colours[0], bodyParts[0]) * 0.6 +
               colourScores(patch, colours[1], bodyParts[1]) * 0.4;
    }
};

PlayerFollower::PlayerFollower(const QImage& picture, const QRectF& box)
    : state_(std::make_unique<State>(State{box.center(), box.height()})) {
    const cv::Mat patch = patchAround(picture, box.center(), box.height() / boxHeight, searchSize);
    patch(middleBox).convertTo(state_->look, CV_32FC3);
    for (std::size_t part = 0; part < bodyParts.size(); ++part)
        state_->colours[part] = coloursOf(patch, bodyParts[part] + middleBox.tl(), middleBox);
    state_->fullScore = std::max(0.05F, state_->colourScoresIn(patch).at<float>(searchReach, searchReach));
}

PlayerFollower::~PlayerFollower() = default;

QRectF PlayerFollower::box() const {
    const QSizeF size(state_->height * boxWidth / boxHeight, state_->height);
    return {state_->centre - QPointF(size.width(), size.height()) / 2, size};
}

bool PlayerFollower::follow(const QImage& picture, double seconds, QPointF shift, std::optional<double> height) {
    State& state = *state_;
    state.height = height.value_or(state.height);
    state.centre += shift + state.velocity * seconds;
    const double step = state.height / boxHeight;
    const cv::Mat patch = patchAround(picture, state.centre, step, searchSize);
    cv::Mat pixels;
    patch.convertTo(pixels, CV_32FC3);
    cv::Mat shape;
    cv::matchTemplate(pixels, state.look, shape, cv::TM_CCOEFF_NORMED);
    const cv::Mat colour = state.colourScoresIn(patch) / state.fullScore;
    cv::Mat scores = 0.6 * cv::min(colour, 1.15) + 0.4 * cv::max(shape, 0);

    // Nearness to where the run was leading tells the player from a teammate who crosses it.
    const double spread = boxHeight * (0.3 + 1.5 * (seconds + state.hiddenFor));
    for (int row = 0; row < scores.rows; ++row)
        for (int column = 0; column < scores.cols; ++column)
            scores.at<float>(row, column) *=
                float(std::exp(-std::pow(std::hypot(column - searchReach, 1.5 * (row - searchReach)) / spread, 2) / 2));
    cv::Point best;
    cv::minMaxLoc(scores, nullptr, nullptr, nullptr, &best);
    const QPointF correction = QPointF(best.x - searchReach, best.y - searchReach) * step;
    if (colour.at<float>(best) < 0.4 || shape.at<float>(best) < 0.15 ||
        !QRectF(picture.rect()).contains(state.centre + correction)) {
        state.hiddenFor += seconds;
        return false;
    }
    constexpr double runMemory = 0.3;  // seconds
    constexpr double lookMemory = 0.8; // seconds
    state.centre += correction;
    state.velocity += correction / (runMemory + seconds + std::exchange(state.hiddenFor, 0));
    if (colour.at<float>(best) > 0.6)
        cv::accumulateWeighted(pixels({best.x, best.y, boxWidth, boxHeight}), state.look,
                               std::min(0.5, seconds / lookMemory));
    return true;
}

struct PanMeter::State {
    cv::Mat last;
    cv::Mat window;
};

PanMeter::PanMeter() : state_(std::make_unique<State>()) {}

PanMeter::~PanMeter() = default;

std::optional<QPointF> PanMeter::shiftTo(const QImage& picture) {
    const cv::Size size(320, 180);
    cv::Mat grey;
    cv::resize(pixelsOf(picture), grey, size * 2);
    cv::cvtColor(grey, grey, cv::COLOR_BGRA2GRAY);
    cv::resize(grey, grey, size, 0, 0, cv::INTER_AREA);
    grey.convertTo(grey, CV_32F);
    const cv::Mat last = std::exchange(state_->last, grey);
    if (last.empty()) {
        cv::createHanningWindow(state_->window, size, CV_32F);
        return QPointF();
    }
    // The window is applied to copies, since some versions of OpenCV apply it in place.
    double agreement = 0;
    const cv::Point2d shift =
        cv::phaseCorrelate(last.mul(state_->window), grey.mul(state_->window), cv::noArray(), &agreement);
    constexpr double leastAgreement = 0.1;
    if (agreement < leastAgreement)
        return std::nullopt;
    return QPointF(shift.x * picture.width() / size.width, shift.y * picture.height() / size.height);
}

} // namespace rondo
