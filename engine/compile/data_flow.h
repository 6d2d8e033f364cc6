#pragma once

#include "engine/compile/context.h"
#include "engine/expression/syntax.h"

#include <map>
#include <set>

namespace sojourn {

/// What the model writes where, found before anything is compiled.
class DataFlow {
public:
    explicit DataFlow(const CompileContext& context);

    /// A variable that is never assigned is a constant.
    bool isAssigned(int variable) const { return assigned_.contains({Op::Variable, variable}); }
    bool capacityVaries(ResourceId resource) const {
        return anyCapacityVaries_ || varyingCapacities_.contains(resource);
    }
    /// Whether it holds a draw, or reads something that the model fills from one.
    bool isRandom(const Node& node) const;
    /// Whether a Seize saves a member's index in this attribute and nothing else ever fills it.
    bool holdsOnlySetIndex(int attribute) const;

private:
    /// An attribute, variable or named expression.
    using Holder = std::pair<Op, int>;

    static std::optional<Holder> holderOf(const Node& node);
    void noteDefinition(const Holder& holder, const QJsonValue& values);
    void noteModule(const Object& module);
    void noteAssignment(const Node& target, const Node& value);
    void noteReads(const Holder& holder, const Node& node);
    void spreadRandomness();
    std::optional<Node> parsed(const QJsonValue& value, std::optional<SymbolKind> wanted = std::nullopt) const;

    const SymbolTable& symbols_;
    std::set<Holder> assigned_;
    std::set<Holder> random_;
    std::multimap<Holder, Holder> readers_;
    std::set<int> savedIndices_;
    std::set<ResourceId> varyingCapacities_;
    bool anyCapacityVaries_ = false;
};

}  // namespace sojourn
