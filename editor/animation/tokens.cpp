#include "editor/animation/tokens.h"

namespace sojourn {

void Tokens::add(const std::vector<Snapshot::Move>& moves) {
    for (const Snapshot::Move& move : moves) {
        if (tokens_.size() < kMostTokens || tokens_.contains(move.entity)) {
            Token& token = tokens_[move.entity];
            token.moves.push_back(move);
            if (token.moves.size() > kMostPendingMoves) {
                token.moves.pop_front();
            }
        }
    }
}

void Tokens::advance(double seconds) {
    for (auto& [entity, token] : tokens_) {
        token.progress += seconds / kSecondsPerMove * token.moves.size();
        for (; token.progress >= 1 && !token.moves.empty(); token.progress -= 1) {
            token.moves.pop_front();
        }
    }
    std::erase_if(tokens_, [](const auto& entry) { return entry.second.moves.empty(); });
}

}  // namespace sojourn
