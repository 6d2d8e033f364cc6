#pragma once

#include "engine/model/allocation.h"
#include "engine/model/message.h"

#include <vector>

namespace sojourn {

/// What a resource's state stands for. Custom is a state that the model sets.
enum class StateRole : std::uint8_t { Idle, Busy, Inactive, Failed, Custom };

inline constexpr std::array kAutomaticStateNames = {"Idle", "Busy", "Inactive", "Failed"};

struct StateName {
    QString name;  ///< As in the results' `category`.
    StateRole role = StateRole::Idle;
    int ordinal = 0;  ///< Numbers the model's custom states from 0, so that each has one colour everywhere.

    /// The name, translated if it is a built-in one.
    Message label() const;
};

/// The system's costs since the warm-up ended. total = holding + busy + idle + usage = the categories + idle.
struct Costs {
    ByAllocation<double> category{};
    double holding = 0;
    double busy = 0;
    double idle = 0;
    double usage = 0;

    double total() const { return holding + busy + idle + usage; }
};

/// The course of one replication, in a bounded number of time slices however long it ran. Times are in the base unit.
struct Series {
    struct State {
        StateName state;
        std::vector<float> share;  ///< For each slice, the part of it spent in this state, from 0 to 1.
        double percent = 0;        ///< Of the time since the warm-up ended; during it, of the time so far.
    };
    struct Resource {
        QString name;
        std::vector<State> states;  ///< Every state that it has, entered or not.
    };
    struct Queue {
        QString name;
        std::vector<float> mean;  ///< For each slice.
        std::vector<float> peak;
    };
    /// A reported variable, one cell of one, or a time average.
    struct Variable {
        QString name;
        std::vector<double> mean;  ///< For each slice.
    };
    struct CostPoint {
        double time = 0;
        Costs costs;
    };

    QString units;  ///< "minutes"
    double warmup = 0;
    std::vector<double> ends;  ///< Where each slice ends. The first starts at 0; at most 1,024.
    std::vector<Resource> resources;
    std::vector<Queue> queues;
    std::vector<CostPoint> costs;     ///< Cumulative. They fall back to 0 when the warm-up ends.
    std::vector<Variable> variables;  ///< The first kMostVariables of them.
    std::size_t variablesLeftOut = 0;

    static constexpr std::size_t kMostVariables = 64;
};

}  // namespace sojourn
