#pragma once

#include "engine/model/problem.h"
#include "engine/program/downtime.h"
#include "engine/program/measuring.h"
#include "engine/program/rare_actions.h"
#include "engine/program/rules.h"
#include "engine/program/scripts.h"
#include "engine/program/tables.h"
#include "engine/results/series.h"
#include "engine/statistics/tally.h"
#include "engine/table/output_files.h"

#include <cmath>

namespace sojourn {

struct Rounding {
    double rounder = 0;  ///< 2^52 makes a sum drop the fraction of a tick; 0 keeps it.

    double rounded(double ticks) const { return (ticks + rounder) - rounder; }

    /// Rounded, but left as it is if negative, and NaN if the clock could never reach it.
    double ticksFrom(double value, double ticksPerValue) const {
        constexpr double kMostTicks = 1e100;
        const double ticks = value * ticksPerValue;
        if (ticks >= 0 && ticks < kMostTicks) [[likely]] {
            return rounded(ticks);
        }
        return ticks < 0 ? ticks : kNoValue;
    }
};

struct Clock : Rounding {
    QString units;
    Message unitsLabel;
    double ticksPerUnit = 1;
    double ticksPerHour = 1;

    /// Of any time in the base unit, negative ones too. Text stays as it is.
    double nearestTick(double time) const {
        return std::isnan(time) ? time : std::copysign(rounded(std::abs(time) * ticksPerUnit), time);
    }
    double inUnits(double ticks) const { return ticks / ticksPerUnit; }
};

inline constexpr double kMostReplications = 1e7;

struct RunSettings {
    double length = kInfinity;  ///< In ticks.
    double warmup = 0;          ///< In ticks.
    int replications = 1;
    std::int64_t seed = 1;
    std::optional<Operand> until;
    double maxEntities = 0;
    double maxSteps = 0;
    std::size_t maxDepth = 0;
};

/// A single value has no rows, and a list has no columns.
struct Shape {
    std::uint32_t rows = 0;
    std::uint32_t columns = 0;

    std::size_t cells() const { return std::size_t{std::max(rows, 1U)} * std::max(columns, 1U); }
};

struct VariableInfo {
    QString name;
    Shape shape;
    std::uint32_t firstCell = 0;  ///< Cells lie row by row.
    int firstAverage = kNone;     ///< If it is reported: index into Program::averageNames.
    SiteId site = 0;
};

struct FormulaInfo {
    QString name;
    Shape shape;
    std::vector<CodeAddress> entries;
    std::size_t mostOperands = 0;
};

/// Fills a run of variable cells or one attribute with something that is not a constant.
struct Initializer {
    std::uint32_t first = 0;
    std::size_t count = 1;
    Operand value;
};

struct EntityTypeInfo {
    QString name;
    Operand holdingCost;
    std::vector<std::pair<Category, Operand>> initialCosts;
    std::vector<Tap> taps;
};

struct ResourceInfo {
    struct State {
        StateName name;
        double value = 0;     ///< What STATE() gives.
        int failure = kNone;  ///< The entry of `failures` that it stands for.
    };
    struct Membership {
        int set;
        int index;
    };

    QString name;
    ObjectId id = ObjectId::None;
    QString instance;
    SiteId site = 0;
    Operand capacity;
    Operand busyCost;
    Operand idleCost;
    Operand useCost;
    bool capacityVaries = false;
    bool capacityIsAssigned = false;
    bool hasStateSet = false;
    /// Each seize of it leads straight to its own release. So the flowchart says who holds it, and no Holding need.
    bool isOnlyLent = false;
    std::vector<State> states;
    std::array<int, 4> automaticStates{};  ///< Indices into `states`, by StateRole.
    std::vector<Membership> memberships;
    int follower = kNone;
    std::vector<int> failures;  ///< Indices into Program::failures.
    bool isInterruptible = false;
    int units = 0;  ///< How many it can have, if they are told apart; otherwise 0.
    bool reportsUnits = false;
    bool takesUnitsInOrder = false;

    /// Whether it has a ResourceCare.
    bool needsCare() const { return follower != kNone || !failures.empty() || isInterruptible || units > 0; }

    /// From 0; kNone if it is not a member.
    int indexInSet(int set) const;
    /// Index into `states`; kNone if it has no such state.
    int stateWithValue(double value) const;
};

struct SetInfo {
    QString name;
    std::vector<ResourceId> members;
};

struct QueueInfo {
    QString name;
    QueueOrder order = QueueOrder::Priority;
    Operand by;
    bool overtaking = false;
    bool ranksAtSelection = false;
    std::optional<Operand> capacity;
    std::vector<int> holds;
    std::vector<int> gatherings;
    std::vector<Tap> taps;
    bool isTakenFrom = false;  ///< By a Remove or a Pickup.
    bool isForRepairs = false;
    bool hasManyLanes = false;  ///< Its entities may ask for different things.
    SiteId site = 0;
};

/// A module of the flowchart as it runs: one in a submodel is here once for each use.
struct ModuleInfo {
    QString name;
    ObjectId id = ObjectId::None;
    QString instance;
    int storage = kNone;  ///< Of a Store.
};

/// Where each kind of hidden attribute starts; kNone if the model has no use for it.
struct HiddenAttributes {
    int loop = kNone;
    int route = kNone;
    int meter = kNone;
    // These hold an id, or kNone.
    int group = kNone;
    int stay = kNone;
    int work = kNone;
};

/// A checked model as indices and code. It never changes, so all threads share it.
struct Program {
    Model model;  ///< As it was given, with its submodels not copied.
    std::vector<Problem> warnings;
    std::vector<Place> sites;
    Rules rules;
    Clock clock;
    RunSettings settings;

    std::vector<Instruction> code;
    std::size_t longestExpression = 0;  ///< In instructions, so no expression needs more room on a stack.
    std::vector<FixedDraw> fixedDraws;
    std::vector<std::uint64_t> streamKeys;
    std::vector<bool> isStreamShared;
    QStringList texts;

    std::vector<VariableInfo> variables;
    std::vector<double> initialCells;
    std::vector<Initializer> cellInitializers;  ///< Each comes after those that it reads.
    std::vector<FormulaInfo> formulas;
    std::vector<double> initialAttributes;  ///< The declared ones, then the hidden ones.
    std::vector<Initializer> attributeInitializers;
    int declaredAttributes = 0;
    HiddenAttributes hidden;

    std::vector<Allocation> categories;
    std::vector<EntityTypeInfo> entityTypes;
    std::vector<ResourceInfo> resources;
    std::vector<SetInfo> sets;
    std::vector<QueueInfo> queues;
    std::vector<RecordInfo> records;
    std::vector<StatisticInfo> statistics;
    QStringList averageNames;  ///< Time averages, then the cells of reported variables.

    std::vector<DetailInfo> details;
    std::vector<FrequencyInfo> frequencies;
    std::vector<LevelRef> levels;
    std::vector<MeterInfo> meters;
    QStringList storages;
    bool readsBatches = false;        ///< An expression reads a half width.
    bool replicationsDepend = false;  ///< One reads the outputs of those before it, or sets how many there are.

    std::vector<Follower> followers;
    std::vector<FailureInfo> failures;
    bool hasInterruptions = false;
    bool ranksAtSelection = false;
    Category waitCategory = 0;  ///< Set if anything can wait.

    std::vector<StationInfo> stations;
    std::vector<SequenceInfo> sequences;
    std::vector<TableInfo> tables;
    std::vector<TableColumn> columns;
    std::vector<ArrivalLog> arrivalLogs;
    QStringList inputFiles;
    std::vector<OutputFileInfo> outputFiles;

    std::vector<ModuleInfo> modules;
    std::vector<SeizeOptions> seizeOptions;
    std::vector<GatheringInfo> gatherings;
    std::vector<RareAction> rareActions;
    Scripts scripts;
    std::vector<Source> sources;
    std::vector<Step> steps;
    LaneId fixedLanes = 0;

    /// kNone if the model never uses that allocation.
    int categoryOf(Allocation allocation) const;
    /// A number or a text in quotes, for a message.
    Message describe(double value) const;

    /// As `print` writes it. `kind` is what kind of object the value is known to be.
    QString printed(double value, std::optional<SymbolKind> kind = std::nullopt) const;

    // These take the values of expressions, which count from 1, and throw a Fault for a wrong one.
    std::size_t cellAt(const QString& name, Shape shape, std::span<const double> indices) const;
    ResourceId memberAt(int set, double index) const;
    ResourceId resourceFrom(double value) const;
    int entityTypeFrom(double value) const;
    int stationFrom(double value) const;
    int sequenceFrom(double value) const;
    std::size_t rowAt(int table, double index) const;
    /// By its number or its heading. It gives an index into `columns`.
    int columnAt(int table, double which) const;

    /// From Member to StateNumber: those that need no run.
    double constantStatus(Status status, Parameters arguments) const;

    /// Null unless the step is of that kind.
    template <class Action>
    const Action* rareAction(const Step& step) const {
        const auto* rare = std::get_if<RareStep>(&step.action);
        return rare != nullptr ? std::get_if<Action>(&rareActions[rare->action]) : nullptr;
    }
};

}  // namespace sojourn
