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

private:
    CodeAddress here() const { return static_cast<CodeAddress>(program_.code.size()); }
    void emit(const Node& node);
    void emitArguments(const Node& node);
    void emitLast(const Node& node, Op op);
    void endRoutine(CodeAddress start);

    Program& program_;
};

}  // namespace sojourn
