#include "engine/program/steps.h"

namespace sojourn {

std::optional<SetRule> setRuleNamed(const QString& name) {
    static const QStringList kNames = {
        "cyclical",     "random",      "preferred_order", "largest_remaining_capacity", "smallest_number_busy",
        "longest_idle", "last_seized", "first_seized"};
    return kNames.contains(name) ? std::optional(static_cast<SetRule>(kNames.indexOf(name))) : std::nullopt;
}

}  // namespace sojourn
