#include "engine/runtime/queues/search.h"

#include "engine/runtime/evaluation.h"
#include "engine/runtime/grouping/groups.h"
#include "engine/runtime/queues/queue_contents.h"
#include "engine/runtime/queues/ranking.h"
#include "engine/runtime/seizing.h"

namespace sojourn {
namespace {

/// Those up to the rank `reach`.
std::vector<EntityId> searchedEntities(RunState& run, const Entity& mover, const SearchAction& action, double reach) {
    std::vector<EntityId> entities;
    if (action.queue != kNone) {
        rankAndTouch(run, action.queue);
        handOver(run);
        const auto count = static_cast<std::size_t>(std::min(reach, run.queues[action.queue].length.value()));
        std::ranges::transform(frontOfQueue(run, action.queue, count), std::back_inserter(entities),
                               &QueueEntry::entity);
    } else if (const Group* group = groupOf(run, mover)) {
        std::ranges::transform(group->members, std::back_inserter(entities), &Group::Member::entity);
    }
    return entities;
}

}  // namespace

const Link* perform(RunState& run, Entity& mover, const Step& step, const SearchAction& action) {
    const double first = countOf(run, action.first);
    const double last = action.last ? countOf(run, *action.last) : kInfinity;
    const bool isOfEntities = action.queue != kNone || action.searchesMembers;
    double low = std::min(first, last);
    double high = std::max(first, last);
    const std::vector<EntityId> entities =
        isOfEntities ? searchedEntities(run, mover, action, high) : std::vector<EntityId>();
    if (isOfEntities) {
        low = std::max(low, 1.0);
        high = std::min(high, static_cast<double>(entities.size()));
    } else if (high - low > run.program->settings.maxSteps) {
        fail(run, action.first.site,
             clockStands(*run.program, QT_TRANSLATE_NOOP("Engine", "the search has too many numbers to try.")));
    }

    std::optional<double> best;
    double bestScore = 0;
    run.searcher = mover.id;
    for (std::int64_t tried = 0; low + static_cast<double>(tried) <= high && (!best || action.score); ++tried) {
        const double place = run.found =
            first <= last ? low + static_cast<double>(tried) : high - static_cast<double>(tried);
        run.mover = isOfEntities ? entities[static_cast<std::size_t>(place) - 1] : mover.id;
        if (holds(run, action.condition)) {
            const double score = action.score ? numberOf(run, *action.score) * (action.wantsHighest ? -1 : 1) : 0;
            best = !best || score < bestScore ? place : best;
            bestScore = best == place ? score : bestScore;
        }
    }
    run.mover = std::exchange(run.searcher, kNoEntity);
    run.found = best.value_or(0);
    run.watchers.noteChange(Watched::Other, 0);
    return best ? &step.next : &run.program->steps[action.notFound].next;
}

}  // namespace sojourn
