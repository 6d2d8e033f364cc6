#include "engine/runtime/queues/search.h"

#include "engine/runtime/evaluation.h"
#include "engine/runtime/grouping/groups.h"
#include "engine/runtime/queues/queue_contents.h"
#include "engine/runtime/queues/ranking.h"
#include "engine/runtime/seizing.h"

namespace sojourn {
namespace {

/// The entities of a queue, fetched in growing stretches so that an early find is quick, or the members of a group.
class Searched {
public:
    Searched(const RunState& run, const Entity& mover, int queue)
        : run_(run), queue_(queue), group_(groupOf(run, mover)) {}

    double size() const {
        return queue_ != kNone     ? run_.queues[queue_].length.value()
               : group_ != nullptr ? static_cast<double>(group_->members.size())
                                   : 0;
    }

    EntityId at(std::size_t rank) {
        constexpr std::size_t kGrowth = 8;
        if (queue_ == kNone) {
            return group_->members[rank - 1].entity;
        }
        if (rank > front_.size()) {
            front_ = frontOfQueue(run_, queue_, kGrowth * rank);
        }
        return front_[rank - 1].entity;
    }

private:
    const RunState& run_;
    int queue_;
    const Group* group_;
    std::vector<QueueEntry> front_;
};

}  // namespace

const Link* perform(RunState& run, Entity& mover, const Step& step, const SearchAction& action) {
    const double first = countOf(run, action.first);
    const double last = action.last ? countOf(run, *action.last) : kInfinity;
    const bool isOfEntities = action.queue != kNone || action.searchesMembers;
    double low = std::min(first, last);
    double high = std::max(first, last);
    if (action.queue != kNone) {
        rankAndTouch(run, action.queue);
        handOver(run);
    }
    Searched entities(run, mover, action.queue);
    if (isOfEntities) {
        low = std::max(low, 1.0);
        high = std::min(high, entities.size());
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
        run.mover = isOfEntities ? entities.at(static_cast<std::size_t>(place)) : mover.id;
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
