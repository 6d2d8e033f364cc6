#pragma once

#include "engine/expression/syntax.h"
#include "engine/program/program.h"

namespace sojourn {

/// Appends folded trees to a program's code.
class Emitter {
public:
    explicit Emitter(Program& program) : program_(program) {}

    Operand operand(const Node& node, SiteId site);
    CodeAddress routine(const Node& node);
    Operand assignment(const Node& target, const Node& value, SiteId site);

    CodeAddress here() const { return static_cast<CodeAddress>(program_.code.size()); }
    void add(const Instruction& instruction) { program_.code.push_back(instruction); }
    /// Leaves the node's value on the stack.
    void emit(const Node& node);
    /// The same for a call whose result is not needed, and so may be missing.
    void emitCall(const Node& call);
    /// Takes the target's indices and then the value from the stack.
    void emitStore(const Node& target);

private:
    void emitArguments(const Node& node);
    void emitLast(const Node& node, Op op);
    void endRoutine(CodeAddress start);

    Program& program_;
};

}  // namespace sojourn
