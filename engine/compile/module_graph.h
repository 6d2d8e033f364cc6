#pragma once

#include "engine/compile/context.h"

#include <map>

namespace sojourn {

/// Which module leads to which, by their places in the model.
class ModuleGraph {
public:
    /// Reports the exits that lead nowhere.
    explicit ModuleGraph(CompileContext& context);

    /// kNone if that exit is not connected.
    int target(int module, int exit) const { return targets_[module][exit]; }

    /// A way with no connector. It gives the number that `target` knows it by.
    int addJump(int module, int target);
    /// Makes an exit a jump from another module.
    int moveExit(int module, int exit, int otherModule);
    bool leadsAnywhere(int module) const {
        return std::ranges::any_of(targets_[module], [](int target) { return target != kNone; });
    }
    /// An exit that is never taken leads nowhere for `leadingTo`.
    void markUnused(int module, int exit);

    /// Connectors, as (from, to), such that every loop has one. Each comes with the modules in its shortest lap.
    std::map<std::pair<int, int>, int> loopClosers() const;
    std::vector<bool> reachableFrom(std::vector<int> modules) const { return reached(targets_, std::move(modules)); }
    std::vector<bool> leadingTo(std::vector<int> modules) const { return reached(origins_, std::move(modules)); }

private:
    using Edges = std::vector<std::vector<int>>;

    static std::vector<bool> reached(const Edges& edges, std::vector<int> pending);
    int modulesBetween(int first, int last) const;

    Edges targets_;
    Edges origins_;
};

}  // namespace sojourn
