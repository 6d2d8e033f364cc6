#pragma once

#include <cstdint>
#include <utility>

namespace sojourn {

/// Finds endless rounds that no single entity's or method's count of steps would end in good time: many that take
/// turns, and one whose every lap sets off much other work. Work is counted in about the time of an entity's step.
class LoopWatch {
public:
    /// A round may take this many times the steps allowed to one.
    static constexpr double kAllowance = 15;

    /// Counts the steps of those who take turns at this instant. False once they are too many.
    bool allowsTurns(double now, double steps, double limitForOne) {
        turns_ = (std::exchange(instant_, now) == now ? turns_ : 0) + steps;
        return turns_ <= kAllowance * limitForOne;
    }

    /// Tests of conditions, and laps of the methods that fields and conditions call.
    void addSideWork(double work) { sideWork_ += work; }
    double sideWork() const { return sideWork_; }
    /// For one who has taken `steps` at this instant, from when sideWork() was `before`.
    bool allowsSideWork(double steps, double before, double limitForOne) const {
        constexpr double kFewSteps = 100;
        return steps < kFewSteps || sideWork_ - before <= kAllowance * limitForOne;
    }

    /// Whether the last entity to go round a loop was another one.
    bool followsAnother(std::uint64_t serial) { return std::exchange(lastSerial_, serial) != serial; }

    void noteCreatedByMethod(double now, std::uint64_t serial) {
        firstCreated_ = std::exchange(creationInstant_, now) == now ? firstCreated_ : serial;
    }
    bool mayBeCreatedByMethod(double now, std::uint64_t serial) const {
        return creationInstant_ == now && serial >= firstCreated_;
    }

private:
    double instant_ = -1;
    double turns_ = 0;
    double sideWork_ = 0;
    std::uint64_t lastSerial_ = 0;
    double creationInstant_ = -1;
    std::uint64_t firstCreated_ = 0;
};

}  // namespace sojourn
