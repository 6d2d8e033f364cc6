#pragma once

#include "engine/compile/field_compiler.h"

namespace sojourn {

/// Compiles the resource lines of Seize, Release and Process modules.
class LineCompiler {
public:
    explicit LineCompiler(FieldCompiler& fields);

    SeizeStep seize(const Object& module, Category useCostCategory, Scope scope = Scope::Entity);
    SeizeStep seize(std::vector<Line> lines, Operand priority, int queue, Category useCostCategory);
    ReleaseStep release(const Object& module);
    /// Gives back just what that step seized.
    static ReleaseStep releaseOf(const SeizeStep& seize);

    void computeResource(const FieldRef& field, const std::optional<Expression>& expression, Line& line);

    /// Empty if it could be any.
    std::vector<ResourceId> candidatesOf(const Line& line) const;
    void compileState(const FieldRef& field, Line& line);
    /// Once all modules are compiled: reports the queues that nobody uses, or that are used as they cannot be.
    void finish();

private:
    Line line(const FieldRef& row, Scope scope);
    void checkCapacities(const std::vector<Line>& lines);

    FieldCompiler& fields_;
    CompileContext& context_;
    int firstMemory_;
    std::vector<int> usersOfQueue_;
};

}  // namespace sojourn
