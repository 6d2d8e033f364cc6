#include "engine/compile/endless_methods.h"

#include <algorithm>

namespace sojourn {
namespace {

using Verb = Statement::Verb;

bool isConstantTest(const Statement& statement, bool truth) {
    return statement.verb == Verb::JumpUnless && statement.operands[0].isConstant() &&
           (statement.operands[0].constant != 0) == truth;
}

bool mayBlock(const Node& node, const DataFlow& flow) {
    return (node.op == Op::Call && flow.traitsOfMethod(node.index).mayBlock) ||
           std::ranges::any_of(node.arguments, [&](const Node& argument) { return mayBlock(argument, flow); });
}

/// What a method does whichever way its branches go, up to where it may return or wait for ever.
struct SureCourse {
    std::vector<const Statement*> starts;  ///< Its calls and scheduled calls.
    const Statement* endlessLoop = nullptr;
};

SureCourse sureCourseOf(const std::vector<Statement>& statements, const DataFlow& flow) {
    SureCourse course;
    std::vector<bool> isSure(statements.size());
    int furthestJump = 0;
    for (int i = 0; i < std::ssize(statements); ++i) {
        const Statement& statement = statements[i];
        const auto blocks = [&](const Node& operand) { return mayBlock(operand, flow); };
        if (statement.verb == Verb::Return || statement.mayWaitForEver() ||
            std::ranges::any_of(statement.operands, blocks)) {
            break;
        }
        isSure[i] = furthestJump <= i;
        const bool isJump = statement.verb == Verb::Jump || statement.verb == Verb::JumpUnless;
        if (isSure[i] && (statement.verb == Verb::Schedule || statement.verb == Verb::Call)) {
            course.starts.push_back(&statement);
        } else if (isJump && statement.subject > i && !isConstantTest(statement, true)) {
            furthestJump = std::max(furthestJump, statement.subject);
        } else if (isJump && statement.subject <= i && isSure[i] &&
                   (statement.verb == Verb::Jump || isConstantTest(statement, false))) {
            course.endlessLoop = &statements[statement.subject];
            break;
        }
    }
    return course;
}

}  // namespace

void checkMethodsEnd(CompileContext& context, const DataFlow& flow) {
    const auto report = [&](int method, const Statement& statement) {
        const Object& object = context.ownerOf(context.symbols.all(SymbolKind::Method)[method]);
        context.error(
            {object, {"source"}, {statement.line, statement.start, statement.end}}, "endless_run",
            QT_TRANSLATE_NOOP(
                "Engine",
                "This repeats for ever, so the run cannot end. Give the run a length or a condition (until)."));
    };
    enum class Mark : std::uint8_t { Unseen, OnPath, Done };
    std::vector<Mark> marks(flow.methods().size());
    const auto visit = [&](const auto& self, int method, int depth) -> void {
        constexpr int kDeepestSearch = 1000;
        if (marks[method] != Mark::Unseen || !flow.methods()[method].mistakes.empty() || depth > kDeepestSearch) {
            return;
        }
        marks[method] = Mark::OnPath;
        const SureCourse course = sureCourseOf(flow.methods()[method].statements, flow);
        for (const Statement* start : course.starts) {
            const int callee = start->verb == Verb::Schedule ? start->subject : start->operands[0].index;
            if (marks[callee] == Mark::OnPath) {
                report(method, *start);
            }
            self(self, callee, depth + 1);
        }
        if (course.endlessLoop != nullptr) {
            report(method, *course.endlessLoop);
        }
        marks[method] = Mark::Done;
    };
    for (const int method : context.program.scripts.atStart) {
        visit(visit, method, 0);
    }
}

}  // namespace sojourn
