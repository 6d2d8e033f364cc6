#pragma once

#include "engine/runtime/run_state.h"

#include <stdexcept>

// What must hold between any two events of any model. Each check throws a std::logic_error that states the broken law.
namespace sojourn::testing {

inline void require(bool isKept, const char* law) {
    if (!isKept) {
        throw std::logic_error(law);
    }
}

/// Each entity is in one place, and every count of entities agrees with those that are there.
void checkEntities(const RunState& run);
/// For a model without permanent batches and copies: none is lost or made, and each one's times add up to its age.
void checkLives(const RunState& run);
void checkBooks(const RunState& run);

/// Busy units are held, nobody is left who could be served, and no work goes on that should have stopped.
/// It leaves the state as it was.
void checkUnits(RunState& run);

/// Compares each state with the one before: the clock never goes back, and no unit is taken that is not usable.
class ChangeCheck {
public:
    void check(const RunState& run);

private:
    struct Counts {
        double busy = 0;
        double seized = 0;
        double failures = 0;
    };

    double time_ = 0;
    double statisticsStart_ = 0;
    std::vector<Counts> resources_;
};

}  // namespace sojourn::testing
