#include "engine/compile/module_graph.h"

#include "engine/model/names.h"

#include <algorithm>
#include <unordered_map>

namespace sojourn {

ModuleGraph::ModuleGraph(CompileContext& context) : origins_(context.model.objects(Kind::Module).size()) {
    const Model& model = context.model;
    for (const Object& module : model.objects(Kind::Module)) {
        std::vector<int>& targets = targets_.emplace_back();
        for (const auto& [path, name] : exitsOf(module)) {
            const Object* target = name.isEmpty() ? nullptr : model.find(Kind::Module, name);
            if (target == nullptr && !name.isEmpty()) {
                context.error({module, path}, "unknown_name",
                              withSuggestion({QT_TRANSLATE_NOOP("Engine", "There is no module named \"%1\"."), {name}},
                                             name, model.names(Kind::Module)));
            } else if (target != nullptr && !target->spec().hasEntry) {
                context.error({module, path}, "no_entry",
                              {QT_TRANSLATE_NOOP("Engine", "Entities cannot be sent to %1."), {Place(*target).label}});
                target = nullptr;
            }
            targets.push_back(target != nullptr ? model.indexOf(target->id) : kNone);
            if (target != nullptr) {
                origins_[targets.back()].push_back(model.indexOf(module.id));
            }
        }
    }
}

int ModuleGraph::addJump(int module, int target) {
    targets_[module].push_back(target);
    if (target != kNone) {
        origins_[target].push_back(module);
    }
    return static_cast<int>(targets_[module].size()) - 1;
}

int ModuleGraph::moveExit(int module, int exit, int otherModule) {
    markUnused(module, exit);
    return addJump(otherModule, std::exchange(targets_[module][exit], kNone));
}

void ModuleGraph::markUnused(int module, int exit) {
    if (const int target = targets_[module][exit]; target != kNone) {
        origins_[target].erase(std::ranges::find(origins_[target], module));
    }
}

std::vector<bool> ModuleGraph::reached(const Edges& edges, std::vector<int> pending) {
    std::vector<bool> seen(edges.size());
    while (!pending.empty()) {
        const int module = pending.back();
        pending.pop_back();
        if (module != kNone && !seen[module]) {
            seen[module] = true;
            pending.insert(pending.end(), edges[module].begin(), edges[module].end());
        }
    }
    return seen;
}

// They are the back edges of a depth-first search.
std::map<std::pair<int, int>, int> ModuleGraph::loopClosers() const {
    enum class Mark : std::uint8_t { Unseen, OnPath, Done };
    std::map<std::pair<int, int>, int> closers;
    std::vector<Mark> marks(targets_.size());
    std::vector<std::size_t> exitsTried(targets_.size());
    for (int root = 0; root < std::ssize(targets_); ++root) {
        std::vector<int> path(marks[root] == Mark::Unseen ? 1 : 0, root);
        while (!path.empty()) {
            const int module = path.back();
            if (exitsTried[module] == targets_[module].size()) {
                marks[module] = Mark::Done;
                path.pop_back();
                continue;
            }
            marks[module] = Mark::OnPath;
            const int target = targets_[module][exitsTried[module]++];
            if (target != kNone && marks[target] == Mark::Unseen) {
                path.push_back(target);
            } else if (target != kNone && marks[target] == Mark::OnPath) {
                closers[{module, target}] = modulesBetween(target, module);
            }
        }
    }
    return closers;
}

/// On the shortest way, both ends included. The search is cut short in a large model, which can only count too few.
int ModuleGraph::modulesBetween(int first, int last) const {
    constexpr std::size_t kMostSearched = 1000;
    std::unordered_map<int, int> counts = {{first, 1}};
    std::vector<int> order = {first};
    for (std::size_t i = 0; i < order.size() && order.size() < kMostSearched && !counts.contains(last); ++i) {
        for (const int target : targets_[order[i]]) {
            if (target != kNone && counts.try_emplace(target, counts[order[i]] + 1).second) {
                order.push_back(target);
            }
        }
    }
    return counts.contains(last) ? counts[last] : counts[order.back()];
}

}  // namespace sojourn
