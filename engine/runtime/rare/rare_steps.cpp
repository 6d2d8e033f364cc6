#include "engine/runtime/rare/rare_steps.h"

#include "engine/runtime/data/rows.h"
#include "engine/runtime/downtime/failures.h"
#include "engine/runtime/downtime/interruptions.h"
#include "engine/runtime/downtime/setups.h"
#include "engine/runtime/grouping/copies.h"
#include "engine/runtime/grouping/gathering.h"
#include "engine/runtime/grouping/groups.h"
#include "engine/runtime/grouping/storages.h"
#include "engine/runtime/measuring/meters.h"
#include "engine/runtime/queues/search.h"
#include "engine/runtime/queues/taking.h"
#include "engine/runtime/rare/routes.h"

namespace sojourn {

const Link* performRare(RunState& run, Entity& mover, const Step& step, const RareAction& action) {
    return std::visit([&](const auto& known) { return perform(run, mover, step, known); }, action);
}

}  // namespace sojourn
