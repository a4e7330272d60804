#include "io/read/tracking/frame_batch.h"

#include "base/tr.h"
#include "io/text/limits.h"
#include "io/text/values.h"

namespace rondo {

bool FrameBatch::find(std::string_view group, std::string_view id) {
    if (names_.size() > people_.size()) { // the key of the last new name was refused
        byName_.erase(names_.back().group + '\n' + names_.back().id);
        names_.pop_back();
        for (Name& name : names_)
            name.follower = 0;
    }
    const auto [entry, added] =
        byName_.try_emplace(std::string(group).append(1, '\n').append(id), Person(names_.size()));
    if (added)
        names_.push_back({std::string(group), std::string(id)});
    if (!added && latest_ < names_.size())
        names_[latest_].follower = entry->second;
    latest_ = entry->second;
    if (names_.size() > limits::people)
        throw BadRecord(Tr::tr("the files name more than the limit of %1 players").arg(limits::people));
    return !added;
}

} // namespace rondo
