#pragma once

#include "engine/compile/context.h"
#include "engine/compile/traits.h"
#include "engine/script/syntax.h"

#include <map>
#include <set>

namespace sojourn {

inline constexpr std::array kObjectKinds = {SymbolKind::Resource, SymbolKind::EntityType, SymbolKind::State,
                                            SymbolKind::Station, SymbolKind::Sequence};

/// What a value may be, by where it can come from.
struct Origins {
    bool draw = false;
    bool clock = false;             ///< It is the clock's time, or a sum, difference or remainder of such.
    std::uint32_t objectKinds = 0;  ///< A bit for each SymbolKind.
    bool setIndex = false;
    bool number = false;  ///< Something else, other than a constant 0.

    void include(const Origins& other);
    bool mayBe(SymbolKind kind) const { return (objectKinds >> static_cast<int>(kind) & 1) != 0; }
    /// The kind of object that it is, if it can be nothing else.
    std::optional<SymbolKind> onlyKind() const;
    bool operator==(const Origins&) const = default;
};

/// What the model writes where and what its methods do, found before anything is compiled.
class DataFlow {
public:
    explicit DataFlow(const CompileContext& context);

    /// A variable that is never assigned is a constant.
    bool isAssigned(int variable) const { return assigned_.contains({Op::Variable, variable}); }
    bool capacityVaries(ResourceId resource) const {
        return anyCapacityVaries_ || varyingCapacities_.contains(resource);
    }
    /// `method` is the one that the node is in.
    Origins originsOf(const Node& node, int method = kNone) const;

    const std::vector<MethodSyntax>& methods() const { return methods_; }
    Traits traitsOfMethod(int method) const;
    bool assigns(Status status) const { return assignedStatuses_.contains(status); }
    /// Whether any method has a `waituntil` or `stopuntil`.
    bool hasWaitingMethods() const { return hasWaitingMethods_; }

private:
    /// An attribute, a variable, a named expression, a method's result, or a local of a method.
    struct Holder {
        Op op;
        int index;
        int method = kNone;

        auto operator<=>(const Holder&) const = default;
    };

    /// A value that goes into a holder.
    struct Flow {
        Holder holder;
        Node value;
        int method;
    };

    static std::optional<Holder> holderOf(const Node& node, int method);
    void noteDefinition(const Holder& holder, const QJsonValue& values);
    void noteFields(const Object& object);
    void noteStatement(const Statement& statement, int method);
    void noteAssignment(const Node& target, const Node& value, int method);
    void noteFlow(const Holder& holder, const Node& value, int method);
    void noteReads(const Node& node, int method);
    void noteArguments(int callee, std::span<const Node> arguments, int method);
    void noteCalls(const Node& node, int method);
    void noteTraits(const Holder& routine, const Node& node);
    void spreadOrigins();
    void spreadTraits();
    std::optional<Node> parsed(const QJsonValue& value, std::optional<SymbolKind> wanted = std::nullopt) const;

    const SymbolTable& symbols_;
    std::vector<MethodSyntax> methods_;
    std::set<Holder> assigned_;
    std::vector<Flow> flows_;
    std::multimap<Holder, std::size_t> flowsThatRead_;
    std::map<Holder, Origins> origins_;
    std::map<Holder, Traits> traits_;  ///< Of methods and named expressions.
    std::multimap<Holder, Holder> callers_;
    std::set<ResourceId> varyingCapacities_;
    std::set<Status> assignedStatuses_;
    bool anyCapacityVaries_ = false;
    bool hasWaitingMethods_ = false;
};

}  // namespace sojourn
