#pragma once

#include <functional>
#include <stop_token>

namespace rondo {

/// Lets long work report how far it is and notice that it should stop. Usable from any thread.
/// The default one reports nowhere and never stops.
class Progress {
public:
    using Sink = std::function<void(double fraction)>;

    Progress() = default;
    Progress(std::stop_token stop, Sink sink) : stop_(std::move(stop)), sink_(std::move(sink)) {}

    /// `fraction` is 0 to 1. Throws Cancelled once a stop is requested.
    void report(double fraction) const;
    /// Throws Cancelled once a stop is requested.
    void checkpoint() const;
    bool stopRequested() const { return stop_.stop_requested(); }

    /// For a step whose 0 to 1 covers `from` to `to` of this work.
    Progress part(double from, double to) const;
    /// For a step that should stop with this work but report nothing.
    Progress silent() const { return {stop_, {}}; }

private:
    std::stop_token stop_;
    Sink sink_;
};

} // namespace rondo
