#include "engine/random/mrg32k3a.h"

namespace sojourn {
namespace {

using State = std::array<std::uint64_t, 3>;
using Matrix = std::array<State, 3>;

/// One of the generator's two recurrences, with the matrices that skip 2^i steps of it.
template <std::uint64_t Modulus>
class Recurrence {
public:
    explicit Recurrence(const State& coefficients) {
        jumps_[0] = {{{0, 1, 0}, {0, 0, 1}, coefficients}};
        for (std::size_t i = 1; i < jumps_.size(); ++i) {
            const Matrix& half = jumps_[i - 1];
            for (std::size_t column = 0; column < 3; ++column) {
                const State product = times(half, {half[0][column], half[1][column], half[2][column]});
                for (std::size_t row = 0; row < 3; ++row) {
                    jumps_[i][row][column] = product[row];
                }
            }
        }
    }

    State start(std::uint64_t stream, std::uint64_t replication) const {
        return skipped(skipped({12345, 12345, 12345}, stream - 1, 127), replication - 1, 76);
    }

private:
    static State times(const Matrix& matrix, const State& state) {
        State product{};
        for (std::size_t row = 0; row < 3; ++row) {
            for (std::size_t column = 0; column < 3; ++column) {
                product[row] = (product[row] + matrix[row][column] * state[column]) % Modulus;
            }
        }
        return product;
    }

    /// Goes on by count * 2^power steps.
    State skipped(State state, std::uint64_t count, std::size_t power) const {
        for (; count != 0; count >>= 1, ++power) {
            state = (count & 1) != 0 ? times(jumps_[power], state) : state;
        }
        return state;
    }

    std::array<Matrix, 127 + 64> jumps_{};
};

}  // namespace

Mrg32k3a::Mrg32k3a(std::uint64_t stream, std::uint64_t replication) {
    static const Recurrence<kModulusA> kFirst({kModulusA - 810728, 1403580, 0});
    static const Recurrence<kModulusB> kSecond({kModulusB - 1370589, 0, 527612});
    a_ = kFirst.start(stream, replication);
    b_ = kSecond.start(stream, replication);
}

}  // namespace sojourn
