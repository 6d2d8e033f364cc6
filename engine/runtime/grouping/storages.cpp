#include "engine/runtime/grouping/storages.h"

namespace sojourn {
namespace {

/// Ends a stay, and gives the one before it.
int endStay(RunState& run, int id) {
    const Stay stay = run.stays[id];
    run.stays.free(id);
    run.storages[stay.storage].inside.fall(run.now, 1);
    run.storages[stay.storage].times.observe(run.now - stay.since);
    run.watchers.noteChange(Watched::Other, 0);
    return stay.earlier;
}

}  // namespace

void passStays(RunState& run, Entity& from, Entity& to) {
    const int attribute = run.program->hidden.stay;
    int earliest = idIn(run, from, attribute);
    if (earliest == kNone) {
        return;
    }
    while (run.stays[earliest].earlier != kNone) {
        earliest = run.stays[earliest].earlier;
    }
    run.stays[earliest].earlier = idIn(run, to, attribute);
    memoryOf(run, to, attribute) = std::exchange(memoryOf(run, from, attribute), kNone);
}

void leaveAllStorages(RunState& run, Entity& entity) {
    const int attribute = run.program->hidden.stay;
    while (idIn(run, entity, attribute) != kNone) {
        memoryOf(run, entity, attribute) = endStay(run, idIn(run, entity, attribute));
    }
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const StoreAction& action) {
    double& latest = memoryOf(run, mover, run.program->hidden.stay);
    if (!action.leaves) {
        const std::uint32_t id = run.stays.allocate();
        run.stays[id] = {action.storage, run.now, static_cast<int>(std::exchange(latest, id))};
        run.storages[action.storage].inside.rise(run.now, 1);
        run.watchers.noteChange(Watched::Other, 0);
        return &step.next;
    }
    int later = kNone;
    int id = static_cast<int>(latest);
    while (id != kNone && action.storage != kNone && run.stays[id].storage != action.storage) {
        later = std::exchange(id, run.stays[id].earlier);
    }
    if (id == kNone) {
        fail(run, action.site,
             {"not_stored", action.storage == kNone
                                ? Message(QT_TRANSLATE_NOOP("Engine", "The entity is in no storage."))
                                : Message(QT_TRANSLATE_NOOP("Engine", "The entity is not in the storage \"%1\"."),
                                          {run.program->storages[action.storage]})});
    }
    if (later != kNone) {
        run.stays[later].earlier = endStay(run, id);
    } else {
        latest = endStay(run, id);
    }
    return &step.next;
}

}  // namespace sojourn
