#pragma once

#include "engine/runtime/run_state.h"

// Entities going through the flowchart.
namespace sojourn {

void scheduleFirstArrival(RunState& run, std::uint32_t source);

/// Schedules the next arrival and creates this one's entities. It gives a lone one, or makes them ready and gives
/// kNoEntity.
ReadyList::Entry arrive(RunState& run, std::uint32_t source);

/// Lets an entity go on from a step before any who are ready. A step that has made entities ends with this and gives no
/// way on, because the reference to its mover no longer holds.
void continueWith(RunState& run, Entity& entity, const Step& from);

/// Lets an entity leave by a step when its turn comes.
inline void makeReady(RunState& run, Entity& entity, const Step& from) {
    entity.step = &from;
    run.ready.push({entity.id, from.next.step});
}

/// Whether it has been round a loop at this instant.
bool isGoingRound(const RunState& run, const Entity& entity);

/// Carries out one step for the mover. Gives the way on, or null if the entity stops here.
const Link* carryOut(RunState& run, Entity& mover, const Step& step);

/// Moves an entity until it waits, is delayed or leaves.
template <bool Observed>
void moveOn(RunState& run, const Step* steps, ReadyList::Entry move) {
    Entity& entity = run.entities[move.entity];
    run.mover = move.entity;
    if constexpr (Observed) {
        run.observer->moved(entity, *entity.step, entity.step->next);
    }
    for (const Step* step = &steps[move.target]; const Link* link = carryOut(run, entity, *step);
         step = &steps[link->step]) {
        if constexpr (Observed) {
            run.observer->moved(entity, *step, *link);
        }
    }
}

}  // namespace sojourn
