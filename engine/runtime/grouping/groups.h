#pragma once

#include "engine/runtime/run_state.h"

// Entities that stand for others or carry them.
namespace sojourn {

/// Null if it has none. The pointer holds until a group is made.
const Group* groupOf(const RunState& run, const Entity& entity);
Group* groupOf(RunState& run, const Entity& entity);
Group& openGroup(RunState& run, Entity& entity);
int memberCount(const RunState& run, const Entity& entity);
/// With its members' if it is a temporary batch.
Account wholeAccount(const RunState& run, const Entity& entity, Category category);
void setHoldingRate(RunState& run, Entity& entity, double rate);

/// Gives the members the time and cost that have come to them. It goes before any change to who they are.
void shareOut(RunState& run, Entity& carrier);
/// They are Moving, and become Grouped.
void joinGroup(RunState& run, Entity& carrier, std::span<const EntityId> members, SiteId site);
/// Makes that many members, from that place on, Moving again, with the units that they brought.
std::vector<EntityId> leaveGroup(RunState& run, Entity& carrier, std::size_t first, std::size_t count);
/// Ends Moving entities for good. The batch gets their times, costs, units, storages and what they carry.
void absorb(RunState& run, Entity& batch, std::span<const EntityId> members, SiteId site);

const Link* perform(RunState& run, Entity& mover, const Step& step, const DropAction& action);
const Link* perform(RunState& run, Entity& mover, const Step& step, const DisposeAction& action);

}  // namespace sojourn
