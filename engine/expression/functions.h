#pragma once

#include "engine/expression/op.h"
#include "engine/expression/symbols.h"
#include "engine/random/distributions.h"

namespace sojourn {

/// A value that the running model supplies.
enum class Status : std::uint8_t {
    // These do not depend on how the run goes.
    Now,
    Length,
    Replication,
    Member,
    MemberIndex,
    MemberCount,
    TableCell,
    TableRows,
    TableLookup,
    ObjectNumber,
    StateNumber,
    // Of queues.
    QueueLength,
    QueuedAttribute,
    QueuedSum,
    FirstInQueue,
    LastInQueue,
    AtRank,
    // Of resources.
    Busy,
    Capacity,
    State,
    AutomaticState,
    Utilization,
    IsFailed,
    LastFamily,
    Seizes,
    // Of entity types.
    TypeIn,
    TypeOut,
    TypeInside,
    // Of records.
    TallyMean,
    TallyMin,
    TallyMax,
    TallyCount,
    TallyDeviation,
    TallyLast,
    TallyHalfWidth,
    TallyBatches,
    TallyBatchSize,
    Counter,
    // Of time averages.
    LevelMean,
    LevelHalfWidth,
    LevelBatches,
    LevelBatchSize,
    LevelMin,
    LevelMax,
    LevelValue,
    // Of frequencies.
    FrequencyMean,
    FrequencyCount,
    FrequencyTime,
    FrequencyPercent,
    FrequencyRestricted,
    FrequencyTotal,
    FrequencyRestrictedTotal,
    FrequencyCategories,
    FrequencyValue,
    // Of the system's costs.
    CategoryCost,
    EntityCost,
    BusyCost,
    IdleCost,
    UsageCost,
    ResourceCost,
    SystemCost,
    // Of anything else in the run.
    Replications,
    OutputValue,
    OutputHalfWidth,
    Found,
    EnRoute,
    Stored,
    ScheduleValue,
    TimeToArrival,
    ModuleCount,
    SetupFrom,
    SetupTo,
    RowCell,
    // From here on they describe the entity that evaluates them.
    OwnType,
    OwnSerial,
    OwnCreateTime,
    OwnStartTime,
    OwnHoldingRate,
    OwnTime,
    OwnCost,
    OwnStation,
    OwnCurrentStation,
    OwnSequence,
    OwnJobstep,
    OwnPlannedStation,
    OwnMemberCount,
    OwnMemberAttribute,
    SearcherAttribute,
};

constexpr bool isAmong(Status status, Status first, Status last) {
    return status >= first && status <= last;
}

constexpr bool needsEntity(Status status) {
    return status >= Status::OwnType;
}

/// Whether it changes between events.
constexpr bool movesWithClock(Status status) {
    using enum Status;
    return status == Now || status == OwnTime || status == OwnCost || status == TimeToArrival ||
           isAmong(status, LevelMean, LevelBatchSize) || isAmong(status, FrequencyMean, FrequencyRestrictedTotal) ||
           isAmong(status, CategoryCost, SystemCost);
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
    bool mayBeHidden = false;  ///< A model may give its name to a value of its own.
};

const std::vector<Function>& builtInFunctions();
/// `folded` is in lower case. Null if there is none.
const Function* findFunction(QStringView folded);

/// For the nodes that the compiler makes itself. It has no name.
const Function& statusFunction(Status status);
/// Whether a value of this name would hide a word of the language that can stand in the same place.
bool isReservedName(const QString& name);

/// These throw a Fault.
double applyMath(const Function& function, Parameters arguments);
void requireValidParameters(const Function& distribution, Parameters parameters);

}  // namespace sojourn
