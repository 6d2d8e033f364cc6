#pragma once

#include "engine/model/kind.h"

#include <QString>

#include <optional>
#include <set>
#include <vector>

namespace sojourn {

/// A line of a method, counted from 0.
struct MethodLine {
    ObjectId method = ObjectId::None;
    int line = 0;

    auto operator<=>(const MethodLine&) const = default;
};

using Breakpoints = std::set<MethodLine>;

enum class DebugStep {
    Into,  ///< To the very next statement, wherever it is: in a called method, in a wave, or at a later time.
    Over,  ///< To the next statement of this method or its caller, passing over calls and the waves that it starts.
    Out,   ///< To the next statement of its caller.
};

/// The methods of a paused replication, for the debugger.
struct MethodView {
    struct Value {
        QString name;
        QString text;
    };
    struct Call {
        MethodLine at;
        QString method;
        std::vector<Value> locals;
    };
    struct Run {
        std::vector<Call> calls;  ///< The innermost first; of a deep recursion, only the first 200.
        QString entity;           ///< Such as "Order 7"; empty if no entity has called it.
        std::vector<Value> attributes;
    };
    struct Suspended : Run {
        enum class Reason { Wait, WaitUntil, StopUntil, Seize };

        Reason reason = Reason::Wait;
        QString condition;          ///< As written; empty for Wait and Seize.
        std::vector<Value> values;  ///< Of what the condition reads, now.
        std::optional<double> priority;
        double waited = 0;               ///< In the base unit.
        std::optional<double> wakeTime;  ///< The end of its wait or its timeout.
        bool isClaimed = false;          ///< A wave in progress has claimed it, so it runs soon.
    };

    /// Halted before a statement, `running` has that chain first, then each writer whose wave it is part of.
    /// Between events it is empty.
    std::vector<Run> running;
    /// The claimed ones first, in the order in which they would run, then the longest waiting. At most 1,000.
    std::vector<Suspended> suspended;
    std::size_t suspendedCount = 0;
    std::vector<Value> variables;  ///< An array shows its first cells.
};

}  // namespace sojourn
