#include "engine/run/method_debugger.h"

namespace sojourn {

void MethodDebugger::beginStep(const RunState& run, DebugStep step) {
    const std::vector<ChainId>& agenda = run.scripts.agenda;
    isStepping_ = true;
    isInto_ = step == DebugStep::Into;
    chain_ = agenda.empty() ? kNoId : agenda.back();
    if (chain_ != kNoId) {
        const Chain& chain = run.scripts.chains[chain_];
        serial_ = chain.serial;
        mostFrames_ = chain.stack.frames.size() - (step == DebugStep::Out ? 1 : 0);
        agendaSize_ = agenda.size();
    }
}

bool MethodDebugger::hasLostItsChain(const RunState& run) const {
    return isStepping_ && chain_ != kNoId &&
           (run.scripts.chains[chain_].serial != serial_ || run.scripts.chains[chain_].phase == Chain::Phase::Unused);
}

bool MethodDebugger::endsStep(const RunState& run) const {
    if (isInto_ || chain_ == kNoId || hasLostItsChain(run)) {
        return true;
    }
    const Chain& chain = run.scripts.chains[chain_];
    if (run.scripts.agenda.back() == chain_) {
        return chain.stack.frames.size() <= mostFrames_;
    }
    // A method that is suspended inside a wave hands on to the wave's next method, or back to the writer.
    return agendaSize_ > 1 && chain.isSuspended();
}

bool MethodDebugger::haltsAt(const RunState& run, SiteId statement) {
    const Place& place = run.program->sites[statement];
    const bool halts = (isStepping_ && endsStep(run)) || breakpoints_.contains({place.object, place.span.line});
    isStepping_ &= !halts;
    return halts;
}

}  // namespace sojourn
