#include "io/text/export_marks.h"

#include "match/names.h"

namespace rondo {

QString sportscodeRowOf(const Event& event) {
    if (event.goesByCode())
        return event.code;
    return QString::fromUtf8(event.isGoal() ? allNamed<Outcome>()[std::size_t(Outcome::Goal)].title
                                            : allNamed<EventType>()[std::size_t(event.type)].title);
}

} // namespace rondo
