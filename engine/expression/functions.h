#pragma once

#include "engine/expression/op.h"
#include "engine/expression/symbols.h"
#include "engine/random/distributions.h"

namespace sojourn {

/// A value that the running model supplies.
enum class Status : std::uint8_t {
    Now,
    Length,
    Replication,
    Replications,
    QueueLength,
    QueuedAttribute,
    Busy,
    Capacity,
    State,
    Utilization,
    Seizes,
    Member,
    MemberIndex,
    MemberCount,
    TypeIn,
    TypeOut,
    TypeInside,
    TallyMean,
    TallyMin,
    TallyMax,
    TallyCount,
    Counter,
    LevelMean,
    LevelMin,
    LevelMax,
    CategoryCost,
    EntityCost,
    BusyCost,
    IdleCost,
    UsageCost,
    ResourceCost,
    SystemCost,
    // From here on they describe the entity that evaluates them.
    OwnType,
    OwnSerial,
    OwnCreateTime,
    OwnHoldingRate,
    OwnTime,
    OwnCost,
};

constexpr bool needsEntity(Status status) {
    return status >= Status::OwnType;
}

/// Whether it changes between events.
constexpr bool movesWithClock(Status status) {
    return status == Status::Now || status == Status::LevelMean || status == Status::OwnTime ||
           status == Status::OwnCost || (status >= Status::CategoryCost && status <= Status::SystemCost);
}

/// A built-in name.
struct Function {
    static constexpr int kAny = -1;
    static constexpr int kPairs = -2;

    QString name;
    QString parameters;                            ///< As shown to people: "min, mode, max".
    Op op = Op::Math;                              ///< Constant, Math, Draw, Status or WaitExpired.
    int arity = 0;                                 ///< Not counting a distribution's optional stream number.
    std::vector<std::optional<SymbolKind>> kinds;  ///< Of those arguments that are objects.
    double (*math)(Parameters) = nullptr;
    Distribution distribution = Distribution::StandardUniform;
    Status status = Status::Now;
    double constant = 0;  ///< For a Status, the category's index if it has one.
    bool isStateName = false;
};

const std::vector<Function>& builtInFunctions();
/// `folded` is in lower case. Null if there is none.
const Function* findFunction(QStringView folded);

/// Whether a value of this name would hide a word of the language that can stand in the same place.
bool isReservedName(const QString& name);

/// These throw a Fault.
double applyMath(const Function& function, Parameters arguments);
void requireValidParameters(const Function& distribution, Parameters parameters);

}  // namespace sojourn
