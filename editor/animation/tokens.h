#pragma once

#include "engine/run/snapshot.h"

#include <deque>
#include <map>

namespace sojourn {

/// The entities that are shown on their way along connectors. A move takes no simulated time, so it is played
/// afterwards, in a moment of real time.
class Tokens {
public:
    static constexpr double kSecondsPerMove = 0.35;
    static constexpr std::size_t kMostTokens = 500;
    static constexpr std::size_t kMostPendingMoves = 6;

    struct Token {
        std::deque<Snapshot::Move> moves;  ///< The first is being played.
        double progress = 0;               ///< Of the first, from 0 to 1.
    };

    void add(const std::vector<Snapshot::Move>& moves);
    /// A token with several moves to play goes faster, so that it does not fall behind its entity.
    void advance(double seconds);

    /// By serial number.
    const std::map<std::uint64_t, Token>& all() const { return tokens_; }

private:
    std::map<std::uint64_t, Token> tokens_;
};

}  // namespace sojourn
