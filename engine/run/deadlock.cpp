#include "engine/run/deadlock.h"

#include "engine/runtime/queues/queue_contents.h"
#include "engine/runtime/requests.h"

#include <ranges>
#include <set>

namespace sojourn {
namespace {

struct Need {
    std::vector<ResourceId> anyOf;
    double units = 0;
};

/// Units that nobody else can have while a suspect waits.
struct Held {
    ResourceId resource = 0;
    double units = 0;
    double since = 0;  ///< Only where that may be later than the start of the wait.
};

struct Suspect {
    EntityId entity = 0;
    double since = 0;
    SiteId site = 0;
    std::vector<Need> needs;
    std::vector<Held> held;
    int queue = kNone;  ///< Where it keeps those behind it from what it wants.
};

bool isWithCrew(const FailureState& failure) {
    return failure.phase == FailureState::Phase::WithCrew;
}

class DeadlockSearch {
public:
    DeadlockSearch(const RunState& run, bool nothingIsLeft)
        : run_(run), program_(*run.program), nothingIsLeft_(nothingIsLeft) {
        for (const ResourceState& resource : run.resources) {
            supply_.push_back(largestSupplyOf(resource));
            mostUrgent_.push_back(kInfinity);
        }
        for (int queue = 0; queue < std::ssize(run.queues); ++queue) {
            addWaiters(queue);
        }
        addInterrupted();
    }

    std::vector<Problem> rings() const {
        constexpr std::size_t kMostRings = 10;
        const std::vector<ResourceId> blockers = blockersAt(run_.now);
        std::vector<int> holderOf(supply_.size(), kNone);
        for (int i = 0; i < std::ssize(suspects_); ++i) {
            for (const Held& claim : suspects_[i].held) {
                int& holder = holderOf[claim.resource];
                holder = blockers[i] != kNone && (holder == kNone || suspects_[i].since < suspects_[holder].since)
                             ? i
                             : holder;
            }
        }
        std::vector<Problem> problems;
        std::vector<int> walkOf(suspects_.size(), kNone);
        for (int start = 0; start < std::ssize(suspects_) && problems.size() < kMostRings; ++start) {
            std::vector<int> path;
            int next = blockers[start] != kNone ? start : kNone;
            for (; next != kNone && walkOf[next] == kNone; next = holderOf[blockers[next]]) {
                walkOf[path.emplace_back(next)] = start;
            }
            if (next != kNone && walkOf[next] == start) {
                problems.push_back(describe({std::ranges::find(path, next), path.end()}, blockers));
            }
        }
        return problems;
    }

private:
    double largestSupplyOf(const ResourceState& resource) const {
        const ResourceInfo& info = program_.resources[resource.id];
        const double scheduled = info.follower != kNone
                                     ? program_.followers[info.follower].largestValue.value_or(kInfinity)
                                     : resource.capacity;
        if (!nothingIsLeft_) {
            return info.capacityIsAssigned ? kInfinity : scheduled;
        }
        return (scheduled != kInfinity ? std::max(scheduled, resource.capacity) : resource.capacity) -
               resource.abandoned.value();
    }

    /// Null unless the entity stands in for a repair.
    const FailureInfo* repairOf(const Entity& entity) const {
        const auto index = static_cast<std::size_t>(entity.serial);
        const std::vector<FailureState>& failures = run_.downtime.failures;
        return index < failures.size() && isWithCrew(failures[index]) && failures[index].standIn == entity.id
                   ? &program_.failures[index]
                   : nullptr;
    }

    /// A unit that is still at work counts as its holder's.
    double unitsKeptDownBy(const FailureInfo& failure) const {
        const double supply = supply_[failure.resource];
        if (failure.unit == kNone) {
            return supply != kInfinity ? supply : 0;
        }
        return run_.downtime.care[failure.resource].units[failure.unit].holding == kNoHolding ? 1 : 0;
    }

    /// Once a failure is due under the rule `wait`, any holder keeps the whole resource from being used.
    void addDueFailure(ResourceId id, std::vector<Held>& held) const {
        if (!run_.resources[id].needsCare || supply_[id] == kInfinity) {
            return;
        }
        const std::vector<int>& due = run_.downtime.care[id].due;
        const auto waiting =
            std::ranges::find(due, StopRule::Wait, [&](int failure) { return program_.failures[failure].rule; });
        if (waiting != due.end()) {
            held.push_back({id, supply_[id], run_.downtime.failures[*waiting].instant});
        }
    }

    /// Work that is interrupted can be interrupted again, and so lose its other resources to a more urgent waiter.
    std::vector<Held> heldBy(const Entity& entity, bool isInterrupted = false) const {
        std::vector<Held> held;
        for (HoldingId id = entity.newestHolding; id != kNoHolding; id = run_.holdings[id].olderOfHolder) {
            const Holding& holding = run_.holdings[id];
            const bool mayBeStopped =
                isInterrupted && !nothingIsLeft_ && program_.resources[holding.resource].isInterruptible;
            if (holding.isLost || (mayBeStopped && mostUrgent_[holding.resource] < holding.priority)) {
                continue;
            }
            held.push_back({holding.resource, holding.units});
            if (!mayBeStopped) {
                addDueFailure(holding.resource, held);
            }
        }
        if (const FailureInfo* repair = repairOf(entity); repair != nullptr && unitsKeptDownBy(*repair) > 0) {
            held.push_back({repair->resource, unitsKeptDownBy(*repair)});
        }
        return held;
    }

    std::vector<Need> needsOf(const Lane& lane, const Entity& entity) const {
        std::vector<Need> needs;
        for (const Line& line : lane.seize->lines) {
            const auto [resource, units] = claimOf(run_, line, entity);
            const std::vector<ResourceId> anyOf =
                line.source == Line::Source::ByRule ? program_.sets[line.set].members : std::vector{resource};
            const auto same = anyOf.size() == 1 ? std::ranges::find(needs, anyOf, &Need::anyOf) : needs.end();
            (same != needs.end() ? *same : needs.emplace_back(Need{anyOf})).units += units;
        }
        return needs;
    }

    /// Of those who hold nothing, only the first of each lane matters: it keeps the others back.
    void addWaiters(int queue) {
        const QueueInfo& info = program_.queues[queue];
        if (run_.queues[queue].lanes.empty() || (info.isTakenFrom && !nothingIsLeft_)) {
            return;
        }
        std::set<LaneId> seen;
        for (const QueueEntry& entry : frontOfQueue(run_, queue, kWholeQueue)) {
            const Entity& entity = run_.entities[entry.entity];
            if (entry.lane != kNone && entry.patience == kNoId &&
                (seen.insert(entry.lane).second || !heldBy(entity).empty())) {
                const Lane& lane = run_.lanes[entry.lane];
                for (const ResourceId id : lane.wants) {
                    mostUrgent_[id] = std::min(mostUrgent_[id], entry.priority);
                }
                suspects_.push_back({entity.id, entry.joined, lane.seize->lines.front().site, needsOf(lane, entity),
                                     heldBy(entity), info.overtaking ? kNone : queue});
            }
        }
    }

    void addInterrupted() {
        std::map<EntityId, std::size_t> places;
        for (ResourceId id = 0; id < std::ssize(run_.downtime.care); ++id) {
            for (const Interrupted& lost : run_.downtime.care[id].interrupted) {
                const Entity& entity = run_.entities[lost.entity];
                const auto [place, isNew] = places.try_emplace(entity.id, suspects_.size());
                if (isNew) {
                    suspects_.push_back(
                        {entity.id, entity.since, program_.resources[id].site, {}, heldBy(entity, true)});
                }
                suspects_[place->second].needs.push_back({{id}, lost.units});
            }
        }
    }

    /// A resource that it lacks even if all but the stuck let go; kNone if there is none. A request that could never be
    /// met is no deadlock.
    ResourceId lackOf(const Suspect& suspect, const std::vector<double>& free) const {
        for (const Need& need : suspect.needs) {
            const auto possible =
                std::ranges::find_if(need.anyOf, [&](ResourceId id) { return supply_[id] >= need.units; });
            if (possible != need.anyOf.end() &&
                std::ranges::none_of(need.anyOf, [&](ResourceId id) { return free[id] >= need.units; })) {
                return *possible;
            }
        }
        return kNone;
    }

    /// For each suspect, what it waits for in vain among those who were waiting by then; kNone if it can get free.
    std::vector<ResourceId> blockersAt(double time) const {
        std::vector<ResourceId> blockers(suspects_.size(), kNone);
        std::vector<double> free = supply_;
        const auto addHeld = [&](const Suspect& suspect, double sign) {
            for (const Held& claim : suspect.held) {
                free[claim.resource] += claim.since <= time ? sign * claim.units : 0;
            }
        };
        for (std::size_t i = 0; i < suspects_.size(); ++i) {
            if (suspects_[i].since <= time) {
                blockers[i] = 0;
                addHeld(suspects_[i], -1);
            }
        }
        for (bool hasFreed = true; std::exchange(hasFreed, false);) {
            std::map<std::pair<int, ResourceId>, ResourceId> wantedAhead;
            for (std::size_t i = 0; i < suspects_.size(); ++i) {
                const Suspect& suspect = suspects_[i];
                if (blockers[i] == kNone) {
                    continue;
                }
                blockers[i] = lackOf(suspect, free);
                for (const Need& need : suspect.needs) {
                    const auto isKept = [&](ResourceId id) { return wantedAhead.contains({suspect.queue, id}); };
                    blockers[i] = blockers[i] == kNone && need.units > 0 && std::ranges::all_of(need.anyOf, isKept)
                                      ? wantedAhead[{suspect.queue, need.anyOf.front()}]
                                      : blockers[i];
                }
                if (blockers[i] == kNone) {
                    addHeld(suspect, 1);
                    hasFreed = true;
                } else if (suspect.queue != kNone) {
                    for (const ResourceId id : suspect.needs | std::views::transform(&Need::anyOf) | std::views::join) {
                        wantedAhead.try_emplace({suspect.queue, id}, blockers[i]);
                    }
                }
            }
        }
        return blockers;
    }

    double timeFormed(const std::vector<int>& ring) const {
        std::vector<double> times;
        for (const Suspect& suspect : suspects_) {
            times.push_back(suspect.since);
            std::ranges::transform(suspect.held, std::back_inserter(times), &Held::since);
        }
        std::ranges::sort(times);
        return *std::partition_point(times.begin(), times.end() - 1, [&](double time) {
            const std::vector<ResourceId> blockers = blockersAt(time);
            return std::ranges::any_of(ring, [&](int i) { return blockers[i] == kNone; });
        });
    }

    Problem describe(const std::vector<int>& ring, const std::vector<ResourceId>& blockers) const {
        constexpr std::size_t kMostNamed = 20;
        Message cycle;
        for (std::size_t i = 0; i < std::min(ring.size(), kMostNamed); ++i) {
            const Entity& entity = run_.entities[suspects_[ring[i]].entity];
            const Message who = entity.type != kNone ? Message(QT_TRANSLATE_NOOP("Engine", "%1 number %2"),
                                                               {program_.entityTypes[entity.type].name, entity.serial})
                                                     : Message(QT_TRANSLATE_NOOP("Engine", "a method or repair"));
            const ResourceId held = blockers[ring[(i + ring.size() - 1) % ring.size()]];
            const QString& heldName = program_.resources[held].name;
            const QString& wanted = program_.resources[blockers[ring[i]]].name;
            const FailureInfo* repair = repairOf(entity);
            const Message link =
                repair != nullptr && repair->resource == held
                    ? Message(QT_TRANSLATE_NOOP("Engine", "the repair of \"%1\" waits for \"%2\""), {heldName, wanted})
                    : Message(QT_TRANSLATE_NOOP("Engine", "%1 holds \"%2\" and waits for \"%3\""),
                              {who, heldName, wanted});
            cycle = i == 0 ? link : Message("%1; %2", {cycle, link});
        }
        return {Severity::Warning,
                "deadlock",
                program_.sites[suspects_[ring.front()].site],
                {QT_TRANSLATE_NOOP("Engine", "A deadlock formed in replication %1 at time %2 %3: %4."),
                 {run_.replication, program_.clock.inUnits(timeFormed(ring)), program_.clock.unitsLabel, cycle}}};
    }

    const RunState& run_;
    const Program& program_;
    bool nothingIsLeft_;
    std::vector<double> supply_;
    std::vector<double> mostUrgent_;  ///< The smallest priority number that waits for each resource.
    std::vector<Suspect> suspects_;   ///< Those of one queue are in its order.
};

}  // namespace

std::vector<Problem> deadlocksOf(const RunState& run, bool nothingIsLeft) {
    bool anyHolderWaits = std::ranges::any_of(run.downtime.failures, isWithCrew);
    run.entities.forEachAlive([&](const Entity& entity) {
        anyHolderWaits |= entity.activity == Activity::Waiting && entity.newestHolding != kNoHolding;
    });
    return anyHolderWaits ? DeadlockSearch(run, nothingIsLeft).rings() : std::vector<Problem>();
}

}  // namespace sojourn
