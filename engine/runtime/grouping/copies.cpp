#include "engine/runtime/grouping/copies.h"

#include "engine/runtime/accounts.h"
#include "engine/runtime/entities.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/flow.h"
#include "engine/runtime/grouping/groups.h"

namespace sojourn {
namespace {

struct Shares {
    double time = 0;
    double cost = 0;
};

void scaleAccounts(RunState& run, Entity& entity, Shares shares) {
    Group* group = groupOf(run, entity);
    for (std::size_t category = 0; category < run.entities.categories(); ++category) {
        entity.accounts()[category].time *= shares.time;
        entity.accounts()[category].cost *= shares.cost;
        if (group != nullptr) {
            group->timesShared[category] *= shares.time;
        }
    }
    for (std::size_t i = 0; group != nullptr && i < group->members.size(); ++i) {
        scaleAccounts(run, run.entities[group->members[i].entity], shares);
    }
}

/// With copies of its members.
EntityId copyOf(RunState& run, EntityId id, const Step& step, SiteId site) {
    Entity& copy = deriveFrom(run, id, run.entities[id].type, step, site);
    const Entity& original = run.entities[id];
    copy.born = run.program->rules.copiesStartAfresh ? run.now : original.born;
    copy.rate = copy.holdingRate = original.holdingRate;
    copy.activity = original.activity;
    std::copy_n(original.accounts(), run.entities.categories(), copy.accounts());
    if (copy.activity != Activity::Grouped) {
        startHoldingCost(run, copy);
    }
    const EntityId copyId = copy.id;
    if (groupOf(run, original) != nullptr) {
        Group group = *groupOf(run, original);
        group.absorbedTypes.clear();
        for (Group::Member& member : group.members) {
            member = {copyOf(run, member.entity, step, site)};
        }
        openGroup(run, run.entities[copyId]) = std::move(group);
    }
    return copyId;
}

}  // namespace

Entity& deriveFrom(RunState& run, EntityId model, int type, const Step& step, SiteId site) {
    const Program& program = *run.program;
    Entity& entity = deriveEntity(run, type, step, site);
    entity.serial = run.entities[model].serial;
    std::copy_n(run.entities.attributes(run.entities[model]), program.initialAttributes.size(),
                run.entities.attributes(entity));
    for (const int attribute : {program.hidden.group, program.hidden.stay}) {
        if (attribute != kNone) {
            memoryOf(run, entity, attribute) = kNone;
        }
    }
    return entity;
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const CopyAction& action) {
    const double percent = numberOf(run, action.percent);
    if (percent < 0 || percent > 100) {
        fail(run, action.percent.site,
             {"out_of_range", {QT_TRANSLATE_NOOP("Engine", "%1 is not a percentage from 0 to 100."), {percent}}});
    }
    std::vector<double> counts;
    double total = 0;
    for (const CopyAction::Copies& copies : action.copies) {
        total += counts.emplace_back(countOf(run, copies.count));
    }
    if (total == 0) {
        return &step.next;
    }

    const bool sharesTime = !run.program->rules.copiesStartAfresh;
    const double share = percent / 100 / total;
    const double kept = (100 - percent) / 100;
    const EntityId original = mover.id;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const Step& way = run.program->steps[action.copies[i].way];
        for (std::size_t made = 0; static_cast<double>(made) < counts[i]; ++made) {
            Entity& copy = run.entities[copyOf(run, original, way, action.copies[i].count.site)];
            scaleAccounts(run, copy, {sharesTime ? share : 0, share});
            makeReady(run, copy, way);
        }
    }
    run.ready.keepOrderOfLast(static_cast<std::size_t>(total));
    scaleAccounts(run, run.entities[original], {sharesTime ? kept : 1, kept});
    continueWith(run, run.entities[original], step);
    return nullptr;
}

}  // namespace sojourn
