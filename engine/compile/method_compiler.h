#pragma once

#include "engine/compile/line_compiler.h"

namespace sojourn {

/// Gives the methods their names and hidden attributes, and finds those that run at the start and at the end.
void declareMethods(CompileContext& context, const DataFlow& flow);

/// Once everything is compiled: warns of the methods that nothing ever runs.
void checkMethodsAreUsed(CompileContext& context);

/// Compiles one method. The modules have their steps, of which `firstSteps` gives each one's first.
class MethodCompiler {
public:
    MethodCompiler(FieldCompiler& fields, LineCompiler& lines, const std::vector<StepId>& firstSteps,
                   const Symbol& method);

    void compile();

private:
    using Verb = Statement::Verb;

    FieldRef at(int line, qsizetype start, qsizetype end) const { return {object_, {"source"}, {line, start, end}}; }
    FieldRef at(const Statement& statement) const { return at(statement.line, statement.start, statement.end); }
    FieldRef at(const Statement& statement, const Node& node) const;
    void enter();
    void compileStatement(const Statement& statement);
    std::optional<std::vector<Node>> resolveOperands(const Statement& statement);
    void emitAction(const Statement& statement, const std::vector<Node>& operands);
    void print(const std::vector<Node>& operands);
    void emitValues(std::span<const Node> values);
    void emitJump(const Statement& statement, Op op);
    void emitTypeCheck(LocalType type, int local);
    void assign(const Statement& statement, const std::vector<Node>& operands);
    void suspend(const Statement& statement, const std::vector<Node>& operands);
    void addProbes(const Statement& statement, const Node& node, SuspensionInfo& suspension);
    void schedule(const Statement& statement, const std::vector<Node>& operands);
    void create(const Statement& statement, const std::vector<Node>& operands);
    void useResource(const Statement& statement, const std::vector<Node>& operands);
    void releaseHeld(const Statement& statement);
    TimeField timeOf(const Statement& statement, std::size_t operand, const Node& folded);
    void checkRole();
    const Object& moduleOf(const Statement& statement) const;

    FieldCompiler& fields_;
    LineCompiler& lines_;
    const std::vector<StepId>& firstSteps_;
    CompileContext& context_;
    Program& program_;
    Scripts& scripts_;
    Emitter& emitter_;
    const int index_;
    const Object& object_;
    const MethodSyntax& syntax_;
    const std::size_t firstOwnStep_ = program_.steps.size();
    std::vector<CodeAddress> addresses_;
    std::vector<std::pair<CodeAddress, int>> jumps_;
    std::optional<FieldRef> firstUseOfEntity_;
};

}  // namespace sojourn
