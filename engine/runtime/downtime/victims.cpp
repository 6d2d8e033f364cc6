#include "engine/runtime/downtime/victims.h"

#include "engine/runtime/matching.h"

namespace sojourn {
namespace {

/// The latest seizer first.
void addWorkers(RunState& run, ResourceId resource, std::vector<Victim>& victims) {
    const auto anchor = static_cast<HoldingId>(resource);
    for (HoldingId id = run.holdings[anchor].older; id != anchor; id = run.holdings[id].older) {
        if (const Holding& holding = run.holdings[id]; isOfWorker(run, holding)) {
            if (const Victim victim = victimOf(run, run.entities[holding.holder], resource);
                victim.lastTicket == holding.ticket) {
                victims.push_back(victim);
            }
        }
    }
}

std::pair<double, std::uint64_t> orderOfVictim(const Victim& victim) {
    return {victim.priority, victim.lastTicket};
}

/// The units that a waiter could use once the victim is gone. One that is due to fail is not among them.
double unitsFreedBy(RunState& run, const Victim& victim) {
    double units = 0;
    forEachHolding(run, run.entities[victim.entity], victim.resource, [&](HoldingId /*id*/, const Holding& holding) {
        units += holding.unit == kNone || run.downtime.care[victim.resource].units[holding.unit].due.empty()
                     ? holding.units
                     : 0;
    });
    return units;
}

double unitsAskedBy(const RunState& run, const Lane& lane, const Waiter& waiter) {
    double units = 0;
    for (const Line& line : lane.seize->lines) {
        units += claimOf(run, line, run.entities[waiter.entity]).units;
    }
    return units;
}

/// Of those with a larger priority number, the first few that free `wanted` units between them. Nobody after them
/// could be needed, so most holders are passed over without a look at their entity.
void addLikeliestVictims(RunState& run, ResourceId id, double priority, double wanted, std::vector<Victim>& victims) {
    const ResourceState& resource = run.resources[id];
    const double needed = wanted + resource.busy - resource.usable;
    std::vector<Victim> first;  // A heap with the least likely on top.
    double freed = 0;
    const auto anchor = static_cast<HoldingId>(id);
    for (HoldingId next = run.holdings[anchor].older; next != anchor && needed > 0; next = run.holdings[next].older) {
        const Holding& holding = run.holdings[next];
        const bool isTooLate =
            freed >= needed && std::pair(holding.priority, holding.ticket) < orderOfVictim(first.front());
        if (isTooLate || holding.priority <= priority || !isOfWorker(run, holding)) {
            continue;
        }
        const Victim victim = victimOf(run, run.entities[holding.holder], id);
        if (victim.lastTicket == holding.ticket && victim.hasTimeLeft && victim.priority > priority) {
            freed += unitsFreedBy(run, first.emplace_back(victim));
            std::ranges::push_heap(first, std::greater(), orderOfVictim);
        }
        while (!first.empty() && freed - unitsFreedBy(run, first.front()) >= needed) {
            freed -= unitsFreedBy(run, first.front());
            std::ranges::pop_heap(first, std::greater(), orderOfVictim);
            first.pop_back();
        }
    }
    victims.insert(victims.end(), first.begin(), first.end());
}

/// Keeps the first few that are enough together, less those who are not needed after all. If all are not enough, it
/// keeps them all and gives false. While `isEnough` is called, the chosen ones' units do not count as busy.
bool keepJustEnough(RunState& run, std::vector<Victim>& victims, auto unitsOf, auto isEnough) {
    const auto setFree = [&](const Victim& victim, bool isFree) {
        run.resources[victim.resource].busy += isFree ? -unitsOf(victim) : unitsOf(victim);
    };
    std::size_t count = 0;
    while (!isEnough() && count < victims.size()) {
        setFree(victims[count++], true);
    }
    victims.resize(count);
    const bool areEnough = isEnough();
    for (std::size_t i = count; areEnough && i-- > 0;) {
        setFree(victims[i], false);
        if (isEnough()) {
            victims.erase(victims.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            setFree(victims[i], true);
        }
    }
    for (const Victim& victim : victims) {
        setFree(victim, false);
    }
    return areEnough;
}

}  // namespace

bool isOfWorker(const RunState& run, const Holding& holding) {
    return !holding.isLost && holding.holder != kNoEntity &&
           idIn(run, run.entities[holding.holder], run.program->hidden.work) != kNone;
}

Victim victimOf(RunState& run, const Entity& entity, ResourceId resource) {
    const Work& work = workOf(run, entity);
    Victim victim{.entity = entity.id,
                  .resource = resource,
                  .hasTimeLeft = work.lostResources > 0 || work.end > run.now || work.rest};
    forEachHolding(run, entity, resource, [&](HoldingId /*id*/, const Holding& holding) {
        victim.units += holding.units;
        victim.priority = std::min(victim.priority, holding.priority);
        victim.firstTicket = std::min(victim.firstTicket, holding.ticket);
        victim.lastTicket = std::max(victim.lastTicket, holding.ticket);
    });
    return victim;
}

StopChoice victimsAbove(RunState& run, const ResourceState& resource, double limit) {
    std::vector<Victim> victims;
    addWorkers(run, resource.id, victims);
    double ending = 0;
    for (const Victim& victim : victims) {
        ending += victim.hasTimeLeft ? 0 : victim.units;
    }
    std::erase_if(victims, [](const Victim& victim) { return !victim.hasTimeLeft; });
    const std::size_t candidates = victims.size();
    keepJustEnough(
        run, victims, [](const Victim& victim) { return victim.units; },
        [&] { return resource.busy <= limit + ending; });
    const bool sparesAny = victims.size() < candidates;
    return {std::move(victims), ending > 0 && sparesAny};
}

std::vector<Victim> victimsFor(RunState& run, const Lane& lane, const Waiter& waiter) {
    std::vector<Victim> victims;
    for (const ResourceId resource : lane.wants) {
        addLikeliestVictims(run, resource, waiter.priority, unitsAskedBy(run, lane, waiter), victims);
    }
    std::ranges::sort(victims, std::greater(), orderOfVictim);
    const auto unitsOf = [&](const Victim& victim) { return unitsFreedBy(run, victim); };
    if (!keepJustEnough(run, victims, unitsOf, [&] { return Matcher(run, lane, waiter).canBeServed(); })) {
        victims.clear();
    }
    return victims;
}

}  // namespace sojourn
