#pragma once

#include "engine/script/syntax.h"

#include <algorithm>

// The methods of a program, and the tables that their instructions point into.
namespace sojourn {

struct MethodInfo {
    QString name;
    ObjectId id = ObjectId::None;
    CodeAddress entry = 0;
    std::vector<Local> locals;
    std::size_t mostOperands = 0;  ///< That one statement puts on the stack.
};

/// The code from `address` to the next statement's.
struct StatementInfo {
    CodeAddress address = 0;
    SiteId site = 0;
};

struct SuspensionInfo {
    /// Something that a condition reads, for the debugger to show.
    struct Probe {
        QString text;
        CodeAddress code = 0;
        std::optional<SymbolKind> objectKind;
    };

    WakeCondition condition;
    std::optional<TimeField> timeout;  ///< Its value is on the stack.
    CodeAddress after = 0;
    QString text;
    std::vector<Probe> probes;
};

struct ScheduleInfo {
    int method = 0;
    TimeField time;
};

struct CreationInfo {
    StepId step = 0;  ///< A WayStep that leads to the module.
    std::vector<int> attributes;
};

struct Scripts {
    /// The hidden attributes of an entity that a method seizes or releases for.
    enum Memory : std::uint8_t { Resource, Quantity, Priority, OwnChain, MemorySize };

    std::vector<MethodInfo> methods;
    std::vector<StatementInfo> statements;  ///< In the order of their addresses.
    std::vector<SuspensionInfo> suspensions;
    std::vector<TimeField> waits;
    std::vector<ScheduleInfo> schedules;
    std::vector<CreationInfo> creations;
    std::vector<std::vector<std::optional<SymbolKind>>> printedKinds;

    std::vector<int> atStart;
    std::vector<int> atEnd;
    int memory = kNone;
    StepId resumeStep = 0;
    Category ownCategory = 0;  ///< For what a method with no entity holds.
    std::vector<StepId> holds;
    bool hasConditions = false;
    bool conditionsReadRunState = false;

    /// Whether the run needs the scheduler. One that does not pays nothing for it.
    bool areUsed() const { return !methods.empty() || !holds.empty(); }

    SiteId siteAt(CodeAddress address) const {
        return std::prev(std::ranges::upper_bound(statements, address, {}, &StatementInfo::address))->site;
    }
};

}  // namespace sojourn
