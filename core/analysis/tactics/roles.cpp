#include "analysis/tactics/roles.h"
#include "base/plain_dlib.h"

#include <QStringList>

#include <dlib/optimization/max_cost_assignment.h>

namespace rondo {
namespace {

/// Metres from the middle of the back line, with left above.
struct DrawnRole {
    const char* name;
    Point place;
};

using DrawnLine = std::vector<DrawnRole>;

std::vector<NamedFormation> drawFormations() {
    // The roles' usual English abbreviations.
    const char* lb = QT_TRANSLATE_NOOP("Names", "LB");
    const char* lcb = QT_TRANSLATE_NOOP("Names", "LCB");
    const char* cb = QT_TRANSLATE_NOOP("Names", "CB");
    const char* rcb = QT_TRANSLATE_NOOP("Names", "RCB");
    const char* rb = QT_TRANSLATE_NOOP("Names", "RB");
    const char* lwb = QT_TRANSLATE_NOOP("Names", "LWB");
    const char* rwb = QT_TRANSLATE_NOOP("Names", "RWB");
    const char* dm = QT_TRANSLATE_NOOP("Names", "DM");
    const char* ldm = QT_TRANSLATE_NOOP("Names", "LDM");
    const char* rdm = QT_TRANSLATE_NOOP("Names", "RDM");
    const char* lm = QT_TRANSLATE_NOOP("Names", "LM");
    const char* lcm = QT_TRANSLATE_NOOP("Names", "LCM");
    const char* rcm = QT_TRANSLATE_NOOP("Names", "RCM");
    const char* rm = QT_TRANSLATE_NOOP("Names", "RM");
    const char* am = QT_TRANSLATE_NOOP("Names", "AM");
    const char* lw = QT_TRANSLATE_NOOP("Names", "LW");
    const char* rw = QT_TRANSLATE_NOOP("Names", "RW");
    const char* ls = QT_TRANSLATE_NOOP("Names", "LS");
    const char* st = QT_TRANSLATE_NOOP("Names", "ST");
    const char* rs = QT_TRANSLATE_NOOP("Names", "RS");
    const DrawnLine backThree{{lcb, {1, 13}}, {cb, {-1, 0}}, {rcb, {1, -13}}};
    const DrawnLine backFour{{lb, {4, 20}}, {lcb, {0, 7}}, {rcb, {0, -7}}, {rb, {4, -20}}};
    const DrawnLine backFive{{lwb, {5, 23}}, {lcb, {0, 11}}, {cb, {-1, 0}}, {rcb, {0, -11}}, {rwb, {5, -23}}};
    const DrawnLine pivot{{dm, {9, 0}}};
    const DrawnLine twoPivots{{ldm, {10, 6}}, {rdm, {10, -6}}};
    const DrawnLine middleTwo{{lcm, {14, 11}}, {rcm, {14, -11}}};
    const DrawnLine middleThree{{lcm, {15, 10}}, {dm, {10, 0}}, {rcm, {15, -10}}};
    const DrawnLine middleFour{{lm, {16, 20}}, {lcm, {12, 6}}, {rcm, {12, -6}}, {rm, {16, -20}}};
    const DrawnLine highFour{{lm, {17, 20}}, {lcm, {16, 7}}, {rcm, {16, -7}}, {rm, {17, -20}}};
    const DrawnLine wingBacksAndTwo{{lwb, {13, 24}}, {lcm, {12, 6}}, {rcm, {12, -6}}, {rwb, {13, -24}}};
    const DrawnLine middleFive{{lwb, {14, 24}}, {lcm, {16, 9}}, {dm, {10, 0}}, {rcm, {16, -9}}, {rwb, {14, -24}}};
    const DrawnLine playmaker{{am, {19, 0}}};
    const DrawnLine behindStriker{{lw, {20, 19}}, {am, {20, 0}}, {rw, {20, -19}}};
    const DrawnLine frontOne{{st, {27, 0}}};
    const DrawnLine frontTwo{{ls, {26, 6}}, {rs, {26, -6}}};
    const DrawnLine frontThree{{lw, {24, 17}}, {st, {27, 0}}, {rw, {24, -17}}};
    const std::vector<std::vector<DrawnLine>> drawn{
        {backFour, middleFour, frontTwo},
        {backFour, twoPivots, behindStriker, frontOne},
        {backFour, middleThree, frontThree},
        {backFour, pivot, highFour, frontOne},
        {backFour, pivot, middleTwo, playmaker, frontTwo},
        {backThree, middleFive, frontTwo},
        {backThree, wingBacksAndTwo, frontThree},
        {backFive, middleThree, frontTwo},
        {backFive, middleFour, frontOne},
        {backFour, middleFour, frontOne},
        {backFour, middleThree, frontTwo},
        {backFour, twoPivots, frontThree},
        {backFive, middleThree, frontOne},
        {backThree, wingBacksAndTwo, frontTwo},
        {backFour, middleThree, frontOne},
        {backThree, wingBacksAndTwo, frontOne},
    };
    std::vector<NamedFormation> formations;
    for (const std::vector<DrawnLine>& lines : drawn) {
        NamedFormation& formation = formations.emplace_back();
        QStringList sizes;
        for (const DrawnLine& line : lines) {
            sizes << QString::number(line.size());
            for (const DrawnRole& role : line) {
                formation.roles.push_back(role.name);
                formation.places.push_back(role.place);
            }
        }
        formation.name = sizes.join('-');
        formation.places = standardised(formation.places);
    }
    return formations;
}

} // namespace

const std::vector<NamedFormation>& namedFormations() {
    static const std::vector<NamedFormation> formations = drawFormations();
    return formations;
}

std::vector<Point> standardised(std::vector<Point> places) {
    constexpr double leastSpread = 1; // metres
    const auto count = double(places.size());
    for (const auto axis : {&Point::x, &Point::y}) {
        double mean = 0;
        for (const Point& place : places)
            mean += place.*axis / count;
        double variance = 0;
        for (const Point& place : places)
            variance += (place.*axis - mean) * (place.*axis - mean) / count;
        for (Point& place : places)
            place.*axis = (place.*axis - mean) / std::max(leastSpread, std::sqrt(variance));
    }
    return places;
}

RoleFit fitRoles(const std::vector<Point>& roles, const std::vector<Point>& players) {
    // The solver takes whole numbers, and finds the greatest sum.
    constexpr double resolution = 10'000;
    const auto count = long(roles.size());
    dlib::matrix<int> gains(count, count);
    for (long role = 0; role < count; ++role) {
        for (long player = 0; player < count; ++player) {
            const Point apart = roles[std::size_t(role)] - players[std::size_t(player)];
            gains(role, player) = -int(dot(apart, apart) * resolution);
        }
    }
    RoleFit fit{dlib::max_cost_assignment(gains)};
    fit.cost = -dlib::assignment_cost(gains, fit.playerOfRole) / resolution / double(count);
    return fit;
}

} // namespace rondo
