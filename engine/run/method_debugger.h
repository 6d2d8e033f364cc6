#pragma once

#include "engine/run/method_view.h"
#include "engine/runtime/run_state.h"

namespace sojourn {

/// Halts a replication at breakpoints, and at the end of a step.
class MethodDebugger : public Debugger {
public:
    void setBreakpoints(Breakpoints breakpoints) { breakpoints_ = std::move(breakpoints); }
    /// From where the run stands. With no method running, every kind of step goes to the next statement.
    void beginStep(const RunState& run, DebugStep step);
    void cancelStep() { isStepping_ = false; }
    bool isStepping() const { return isStepping_; }
    /// Whether the chain that is being stepped through has ended.
    bool hasLostItsChain(const RunState& run) const;

    bool haltsAt(const RunState& run, SiteId statement) override;

private:
    bool endsStep(const RunState& run) const;

    Breakpoints breakpoints_;
    bool isStepping_ = false;
    ChainId chain_ = kNoId;  ///< kNoId if any statement ends the step.
    std::uint64_t serial_ = 0;
    std::size_t mostFrames_ = 0;
    std::size_t agendaSize_ = 0;
    bool isInto_ = false;
};

}  // namespace sojourn
