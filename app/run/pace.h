#pragma once

namespace sojourn {

struct Program;

/// Turns the speed slider into simulated time for each real second. Models differ in their time scales by many orders
/// of magnitude, so the scale is the model's own time between events.
class Pace {
public:
    explicit Pace(const Program& program);

    /// In ticks. `gap` is the time from the last event to the next; a long one is crossed faster.
    double ticksPerSecond(double speed, double gap) const;

private:
    double ticksPerEvent_;
};

}  // namespace sojourn
