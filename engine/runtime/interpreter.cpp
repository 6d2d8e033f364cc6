#include "engine/expression/operators.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/status.h"

namespace sojourn {
namespace {

void storeCell(RunState& run, const VariableInfo& variable, std::size_t cell, double value, SiteId site) {
    run.cells[variable.firstCell + cell] = value;
    if (variable.firstAverage != kNone) {
        run.averages[variable.firstAverage + cell].update(run.now, requireFinite(run, site, value));
    }
}

double execute(RunState& run, CodeAddress start, double* top, SiteId site);

[[gnu::noinline]] double executeFormula(RunState& run, const FormulaInfo& formula, std::span<double> indices,
                                        SiteId site) {
    const CodeAddress entry = formula.entries[run.program->cellAt(formula.name, formula.shape, indices)];
    try {
        return execute(run, entry, indices.data() - 1, site);
    } catch (const Fault& fault) {
        throw Fault(fault.code,
                    {QT_TRANSLATE_NOOP("Engine", "In the expression \"%1\": %2"), {formula.name, fault.message}});
    }
}

template <Op Operator>
void applyToTop(double*& top) {
    --top;
    *top = applyOperator(Operator, top[0], top[1]);
}

/// `top` is the last entry of the stack that is in use.
double execute(RunState& run, CodeAddress start, double* top, SiteId site) {
    const Program& program = *run.program;
    for (const Instruction* next = &program.code[start];;) {
        const Instruction& instruction = *next++;
        // Pops the arguments, and makes room for the result in place of the first.
        const auto takeArguments = [&] {
            top += 1 - static_cast<std::ptrdiff_t>(instruction.count);
            return std::span(top, instruction.count);
        };
        switch (instruction.op) {
        case Op::Constant:
            *++top = instruction.constant;
            break;
        case Op::Variable:
            *++top = run.cells[instruction.index];
            break;
        case Op::Attribute:
            *++top = run.entities.attributes(run.entities[run.mover])[instruction.index];
            break;
        case Op::FixedDraw:
            *++top = drawFixed(run, instruction.index);
            break;
        case Op::Cell: {
            const VariableInfo& array = program.variables[instruction.index];
            const std::size_t cell = program.cellAt(array.name, array.shape, takeArguments());
            *top = run.cells[array.firstCell + cell];
            break;
        }
        case Op::Formula:
            *top = executeFormula(run, program.formulas[instruction.index], takeArguments(), site);
            break;
        case Op::Math:
            *top = applyMath(*instruction.function, takeArguments());
            break;
        case Op::Status:
            *top = readStatus(run, *instruction.function, takeArguments());
            break;
        case Op::Draw: {
            const Parameters parameters = takeArguments();
            requireValidParameters(*instruction.function, parameters);
            *top = sample(instruction.function->distribution, parameters, run.random, instruction.index);
            break;
        }
        case Op::Negate:
            *top = applyOperator(Op::Subtract, 0, *top);
            break;
        case Op::Not:
            *top = isTrue(*top) ? 0 : 1;
            break;
        case Op::Truth:
            *top = isTrue(*top) ? 1 : 0;
            break;
        case Op::Add:
            applyToTop<Op::Add>(top);
            break;
        case Op::Subtract:
            applyToTop<Op::Subtract>(top);
            break;
        case Op::Multiply:
            applyToTop<Op::Multiply>(top);
            break;
        case Op::Divide:
            applyToTop<Op::Divide>(top);
            break;
        case Op::WholeDivide:
            applyToTop<Op::WholeDivide>(top);
            break;
        case Op::Remainder:
            applyToTop<Op::Remainder>(top);
            break;
        case Op::Power:
            applyToTop<Op::Power>(top);
            break;
        case Op::Equal:
            applyToTop<Op::Equal>(top);
            break;
        case Op::NotEqual:
            applyToTop<Op::NotEqual>(top);
            break;
        case Op::Less:
            applyToTop<Op::Less>(top);
            break;
        case Op::LessOrEqual:
            applyToTop<Op::LessOrEqual>(top);
            break;
        case Op::Greater:
            applyToTop<Op::Greater>(top);
            break;
        case Op::GreaterOrEqual:
            applyToTop<Op::GreaterOrEqual>(top);
            break;
        case Op::And:
        case Op::Or:
            if (const bool truth = isTrue(*top--); truth == (instruction.op == Op::Or)) {
                *++top = truth ? 1 : 0;
                next = &program.code[instruction.index];
            }
            break;
        case Op::StoreAttribute:
            run.entities.attributes(run.entities[run.mover])[instruction.index] = *top--;
            break;
        case Op::StoreVariable:
            storeCell(run, program.variables[instruction.index], 0, *top--, site);
            break;
        case Op::StoreCell: {
            const double value = *top--;
            const VariableInfo& array = program.variables[instruction.index];
            storeCell(run, array, program.cellAt(array.name, array.shape, takeArguments()), value, site);
            --top;
            break;
        }
        case Op::StoreStatus: {
            const double value = *top--;
            writeStatus(run, instruction.function->status, takeArguments(), value, site);
            --top;
            break;
        }
        case Op::Return:
            return *top;
        }
    }
}

}  // namespace

[[gnu::noinline]] double interpret(RunState& run, const Operand& operand) {
    try {
        return execute(run, operand.index, run.stack.data(), operand.site);
    } catch (const Fault& fault) {
        fail(run, operand.site, fault);
    }
}

}  // namespace sojourn
