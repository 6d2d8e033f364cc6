#pragma once

#include "engine/expression/scanner.h"
#include "engine/expression/syntax.h"
#include "engine/program/steps.h"

namespace sojourn {

enum class LocalType : std::uint8_t { Any, Number, Integer, Text };

struct Local {
    QString name;  ///< Empty for one that the parser has added.
    LocalType type = LocalType::Any;
    int line = 0;
};

/// A method is a flat list of these: the parser turns its blocks and loops into jumps.
struct Statement {
    /// Each with its `operands`.
    enum class Verb : std::uint8_t {
        Assign,       ///< The target and the value.
        Call,         ///< The call.
        Print,        ///< The values.
        Jump,         ///< None. It goes to the statement `subject`.
        JumpUnless,   ///< The condition.
        Return,       ///< The result, if there is one.
        Wait,         ///< The time.
        WaitUntil,    ///< The condition, the priority and, if there is one, the timeout.
        StopUntil,    ///< The same.
        Schedule,     ///< The time, then the arguments for the method `subject`.
        Create,       ///< The type, then each attribute and its value. It enters the module `subject`.
        Signal,       ///< The value and the limit.
        Seize,        ///< The resource or set, the quantity and the priority.
        Release,      ///< The resource or set, and the quantity.
        ReleaseHeld,  ///< The rank in the Hold `subject`.
    };

    Verb verb = Verb::Jump;
    std::vector<Node> operands;
    int subject = 0;
    int units = kNone;  ///< Of a time: the index of a choice of `units`, or kNone for the base unit.
    SetRule rule = SetRule::Cyclical;
    int line = 0;  ///< From 0, like the columns.
    qsizetype start = 0;
    qsizetype end = 0;
    bool isWritten = true;  ///< The debugger stops only at what the user wrote.

    bool mayWaitForEver() const {
        return verb == Verb::Seize || ((verb == Verb::WaitUntil || verb == Verb::StopUntil) && operands.size() < 3);
    }
};

struct MethodSyntax {
    struct Mistake {
        int line;
        SyntaxFault fault;
    };
    struct Use {
        int line;
        NameUse name;
    };

    QStringList lines;          ///< With accents composed; columns refer to these.
    std::vector<Local> locals;  ///< The parameters come first.
    int parameters = 0;
    LocalType resultType = LocalType::Any;
    std::vector<Statement> statements;
    std::vector<Mistake> mistakes;
    std::vector<Use> uses;
};

}  // namespace sojourn
