#pragma once

#include "engine/expression/symbols.h"
#include "engine/program/rules.h"
#include "engine/program/steps.h"

// The steps that the event loop does not inline. A `way` is a WayStep.
namespace sojourn {

/// A delay in a model where work can be interrupted.
struct WorkAction : DelayStep {};

/// A Dispose in a model where an entity may have members, be stored or be tapped.
struct DisposeAction : DisposeStep {};

/// Follows the seize of a repair crew.
struct RepairAction {};

struct SetupAction {
    Line line;  ///< The first of the seize before it.
    Operand family;
    TimeField time;
    TimeField first;
    double state = 0;
    Category category = 0;
};

struct EndSetupAction {
    Line line;
    bool hasSetState = false;
};

/// Where the entities of a Batch, or those of one partner of a Match, wait.
struct GatheringInfo {
    int queue = 0;
    QueueOrder order = QueueOrder::Fifo;
    StepId step = 0;
};

struct BatchAction {
    enum class Keep : std::uint8_t { Last, First, Sum, Product };

    int gathering = 0;
    Operand size;
    Operand by;
    std::optional<TimeField> timeout;
    Keep keep = Keep::Last;
    std::vector<int> combined;  ///< The attributes that are summed or multiplied.
    int entityType = kNone;
    bool isTemporary = false;
};

struct MatchAction {
    struct Partner {
        Operand condition;
        Operand quantity;
        int gathering = 0;
        StepId way = 0;
    };

    std::vector<Partner> partners;
    Operand by;
    SiteId site = 0;
};

struct CopyAction {
    struct Copies {
        Operand count;
        StepId way = 0;
    };

    std::vector<Copies> copies;
    Operand percent;
};

/// Which ranks of a queue or a group a module takes.
struct RankRange {
    Operand first;
    std::optional<Operand> quantity;  ///< None for all from there on.
};

struct DropAction {
    RankRange ranks;
    std::vector<int> takenAttributes;
    StepId way = 0;
    bool splits = false;  ///< A temporary batch then ends.
};

/// Remove and Pickup.
struct TakeAction {
    int queue = 0;
    RankRange ranks;
    std::optional<StepId> way;  ///< None if the mover carries them.
};

struct SearchAction {
    int queue = kNone;
    bool searchesMembers = false;
    Operand first;
    std::optional<Operand> last;
    Operand condition;
    std::optional<Operand> score;
    bool wantsHighest = false;
    StepId notFound = 0;
};

struct StationInfo {
    /// Hidden attributes. Stations and sequences count from 1, as in expressions, and 0 is none.
    enum Memory : std::uint8_t { Destination, Current, Sequence, Jobstep, Departure, Arrival, MemorySize };

    QString name;
    int module = 0;
    Link entry;
};

struct SequenceInfo {
    struct Visit {
        int station = 0;
        std::vector<Operand> assignments;
    };

    QString name;
    std::vector<Visit> visits;
};

/// Route and PickStation. With no candidates it goes by sequence.
struct RouteAction {
    struct Candidate {
        Operand station;
        int queue = kNone;
        ResourceId resource = kNone;
        Operand value;
    };

    std::vector<Candidate> candidates;
    bool wantsHighest = false;
    bool countsEnRoute = false;
    DelayStep travel;
    std::optional<StepId> done;
    SiteId site = 0;
};

/// Follows the travel of a route.
struct ArriveAction {};

struct StationAction {
    int station = 0;
};

struct StoreAction {
    int storage = kNone;  ///< For leaving, kNone is the one entered last.
    bool leaves = false;
    SiteId site = 0;
};

struct ReadAction {
    int table = 0;
    std::optional<Operand> row;
    std::vector<Operand> assignments;  ///< They read RunState::row.
    std::optional<StepId> end;
    SiteId site = 0;
};

struct WriteAction {
    struct Value {
        Operand operand;
        std::optional<SymbolKind> objectKind;
    };

    int file = 0;
    std::vector<Value> values;
};

struct MeterAction {
    int meter = kNone;  ///< kNone on the way out.
};

using RareAction = std::variant<WorkAction, DisposeAction, RepairAction, SetupAction, EndSetupAction, BatchAction,
                                MatchAction, CopyAction, DropAction, TakeAction, SearchAction, RouteAction,
                                ArriveAction, StationAction, StoreAction, ReadAction, WriteAction, MeterAction>;

}  // namespace sojourn
