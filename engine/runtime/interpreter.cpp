#include "engine/runtime/interpreter.h"

#include "engine/expression/operators.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/method_support.h"
#include "engine/runtime/status/status.h"

namespace sojourn {
namespace {

enum class Mode { Field, Test, Chain };

/// Starts a frame whose arguments are the top `count` values, with room for `room` more.
void pushFrame(CallStack& stack, Frame frame, std::size_t count, std::size_t locals, std::size_t room) {
    frame.locals = static_cast<std::uint32_t>(stack.top + 1 - count);
    if (const std::size_t needed = frame.locals + locals + room + 1; stack.values.size() < needed) {
        stack.values.resize(std::max(needed, 2 * stack.values.size()));
    }
    std::fill(stack.values.data() + frame.locals + std::min(count, locals), stack.values.data() + frame.locals + locals,
              0.0);
    stack.top = static_cast<std::uint32_t>(frame.locals + locals - 1);
    stack.frames.push_back(frame);
}

void enterMethod(const Program& program, CallStack& stack, int method, std::size_t arguments) {
    const MethodInfo& info = program.scripts.methods[method];
    if (stack.frames.size() >= program.settings.maxDepth) {
        throwCallsTooDeep(program, info);
    }
    pushFrame(stack, {.returnTo = stack.next, .method = method}, arguments, info.locals.size(), info.mostOperands);
    stack.next = info.entry;
}

/// Keeps the top of the stack and the next instruction in registers, and hands them back at each call and stop.
template <Mode Kind>
class Interpreter {
public:
    Interpreter(RunState& run, CallStack& stack, SiteId site)
        : run_(run), program_(*run.program), stack_(stack), site_(site) {}

    /// Ends at the Return of the frame that is innermost now, or of the root frame for a chain.
    [[gnu::flatten]] const Instruction& run() {
        const std::size_t floor = Kind == Mode::Chain ? 1 : stack_.frames.size();
        load();
        try {
            while (true) {
                const Instruction& instruction = *next_++;
                if (!carryOut(instruction, floor)) {
                    save();
                    return instruction;
                }
            }
        } catch (const Fault& fault) {
            stack_.at = static_cast<CodeAddress>(next_ - 1 - program_.code.data());
            failInCode(run_, stack_, site_, fault);
        }
    }

private:
    /// False if the interpreter stops here.
    // NOLINTNEXTLINE(readability-function-size): one switch is one jump for each instruction
    bool carryOut(const Instruction& instruction, std::size_t floor) {
        const std::uint32_t index = instruction.index;
        switch (instruction.op) {
        case Op::Constant:
            *++top_ = instruction.constant;
            break;
        case Op::Variable:
            *++top_ = readCell(index);
            break;
        case Op::Attribute:
            *++top_ = attributes()[index];
            break;
        case Op::Local:
            *++top_ = locals_[index];
            break;
        case Op::WaitExpired:
            *++top_ = stack_.waitExpired ? 1 : 0;
            break;
        case Op::FixedDraw:
            *++top_ = drawFixed(run_, index);
            break;
        case Op::Cell: {
            const std::size_t cell = program_.variables[index].firstCell + takeCell(instruction);
            *++top_ = readCell(cell);
            break;
        }
        case Op::Math:
            replaceArguments(instruction,
                             [&](Parameters arguments) { return applyMath(*instruction.function, arguments); });
            break;
        case Op::Status:
            replaceArguments(instruction,
                             [&](Parameters arguments) { return status(*instruction.function, arguments); });
            break;
        case Op::Draw:
            replaceArguments(instruction, [&](Parameters parameters) {
                requireValidParameters(*instruction.function, parameters);
                return sample(instruction.function->distribution, parameters, run_.random, index);
            });
            break;
        case Op::Negate:
            *top_ = applyOperator(Op::Subtract, 0, *top_);
            break;
        case Op::Not:
            *top_ = isTrue(*top_) ? 0 : 1;
            break;
        case Op::Truth:
            *top_ = isTrue(*top_) ? 1 : 0;
            break;
        case Op::Add:
            apply<Op::Add>();
            break;
        case Op::Subtract:
            apply<Op::Subtract>();
            break;
        case Op::Multiply:
            apply<Op::Multiply>();
            break;
        case Op::Divide:
            apply<Op::Divide>();
            break;
        case Op::WholeDivide:
            apply<Op::WholeDivide>();
            break;
        case Op::Remainder:
            apply<Op::Remainder>();
            break;
        case Op::Power:
            apply<Op::Power>();
            break;
        case Op::Equal:
            apply<Op::Equal>();
            break;
        case Op::NotEqual:
            apply<Op::NotEqual>();
            break;
        case Op::Less:
            apply<Op::Less>();
            break;
        case Op::LessOrEqual:
            apply<Op::LessOrEqual>();
            break;
        case Op::Greater:
            apply<Op::Greater>();
            break;
        case Op::GreaterOrEqual:
            apply<Op::GreaterOrEqual>();
            break;
        case Op::InTicks:
            *top_ = program_.clock.nearestTick(*top_);
            break;
        case Op::InUnits:
            *top_ = program_.clock.inUnits(*top_);
            break;
        case Op::ClockReached:
            *top_ = hasClockReached(run_, asNumber(*top_), Kind == Mode::Test) ? 1 : 0;
            break;
        case Op::And:
        case Op::Or:
            if (const bool truth = isTrue(*top_--); truth == (instruction.op == Op::Or)) {
                *++top_ = truth ? 1 : 0;
                next_ = &program_.code[index];
            }
            break;
        case Op::StoreAttribute:
            attributes()[index] = *top_--;
            break;
        case Op::StoreLocal:
            locals_[index] = *top_--;
            break;
        case Op::StoreVariable:
        case Op::StoreCell: {
            const double value = *top_--;
            storeCell(program_.variables[index], takeCell(instruction), value);
            break;
        }
        case Op::StoreStatus:
            storeStatus(instruction);
            break;
        case Op::Formula:
            enterFormula(instruction);
            break;
        case Op::Call:
            save();
            enterMethod(program_, stack_, static_cast<int>(index), instruction.count);
            load();
            break;
        case Op::Return:
            return stack_.frames.size() > floor && leave();
        case Op::Drop:
            --top_;
            break;
        case Op::Jump:
            next_ = &program_.code[index];
            break;
        case Op::JumpUnless:
            next_ = isTrue(*top_--) ? next_ : &program_.code[index];
            break;
        case Op::RequireResult:
            requireResult(program_, index, *top_);
            break;
        case Op::RequireType:
            *top_ = asType(program_, stack_, instruction, *top_);
            break;
        case Op::RequireEntity:
            requireEntity(run_);
            break;
        case Op::Print:
            print(run_, index, takeArguments(instruction));
            break;
        case Op::Lap:
            return --stack_.lapsLeft > 0 || (Kind != Mode::Chain && throwNeverSuspends(program_));
        case Op::Statement:
            return Kind != Mode::Chain || run_.debugger == nullptr || !haltsAt(instruction);
        case Op::AfterWrite:
            return Kind != Mode::Chain || !run_.watchers.hasStale();
        default:
            return false;
        }
        return true;
    }

    void load() {
        top_ = stack_.values.data() + stack_.top;
        locals_ = stack_.frames.empty() ? nullptr : stack_.values.data() + stack_.frames.back().locals;
        next_ = &program_.code[stack_.next];
    }

    void save() {
        stack_.top = static_cast<std::uint32_t>(top_ - stack_.values.data());
        stack_.next = static_cast<CodeAddress>(next_ - program_.code.data());
    }

    double* attributes() const { return run_.entities.attributes(run_.entities[run_.mover]); }
    SiteId siteHere() const {
        return Kind == Mode::Chain ? program_.scripts.siteAt(static_cast<CodeAddress>(next_ - 1 - program_.code.data()))
                                   : site_;
    }

    /// They stay valid until the next push.
    Parameters takeArguments(const Instruction& instruction) {
        top_ -= instruction.count;
        return {top_ + 1, instruction.count};
    }

    void replaceArguments(const Instruction& instruction, auto compute) {
        const double result = compute(takeArguments(instruction));
        *++top_ = result;
    }

    template <Op Operator>
    void apply() {
        --top_;
        *top_ = applyOperator(Operator, top_[0], top_[1]);
    }

    std::size_t takeCell(const Instruction& instruction) {
        const VariableInfo& array = program_.variables[instruction.index];
        return instruction.count == 0 ? 0 : program_.cellAt(array.name, array.shape, takeArguments(instruction));
    }

    double readCell(std::size_t cell) {
        if (Kind == Mode::Test && run_.scripts.reader != kNoId) {
            run_.watchers.noteRead(run_.scripts.reader, Watched::Cell, cell);
        }
        return run_.cells[cell];
    }

    double status(const Function& function, Parameters arguments) {
        const double value = readStatus(run_, function, arguments);
        if (Kind == Mode::Test && run_.scripts.reader != kNoId) {
            noteStatusRead(run_, function.status, arguments);
        }
        return value;
    }

    void storeCell(const VariableInfo& variable, std::size_t cell, double value) {
        if (sameValue(std::exchange(run_.cells[variable.firstCell + cell], value), value)) {
            return;
        }
        run_.watchers.noteChange(Watched::Cell, variable.firstCell + cell);
        if (variable.firstAverage != kNone) {
            run_.averages[variable.firstAverage + cell].set(
                run_.now, std::isfinite(value) ? value : requireFinite(run_, siteHere(), value));
        }
    }

    /// The hand-over that follows may evaluate fields, on this same stack.
    void storeStatus(const Instruction& instruction) {
        const double value = *top_--;
        const Parameters arguments = takeArguments(instruction);
        const SiteId site = siteHere();
        save();
        writeStatus(run_, instruction.function->status, arguments, value, site);
        load();
    }

    void enterFormula(const Instruction& instruction) {
        const FormulaInfo& formula = program_.formulas[instruction.index];
        const CodeAddress entry =
            formula.entries[program_.cellAt(formula.name, formula.shape, takeArguments(instruction))];
        save();
        pushFrame(stack_, {.returnTo = stack_.next, .formula = static_cast<int>(instruction.index)}, 0, 0,
                  formula.mostOperands);
        stack_.next = entry;
        load();
    }

    bool leave() {
        const Frame frame = stack_.frames.back();
        stack_.frames.pop_back();
        stack_.values[frame.locals] = *top_;
        stack_.top = frame.locals;
        stack_.next = frame.returnTo;
        load();
        return true;
    }

    /// Having halted here, it goes on at the next try.
    bool haltsAt(const Instruction& statement) {
        stack_.isHalted = !stack_.isHalted && run_.debugger->haltsAt(run_, statement.index);
        next_ -= stack_.isHalted ? 1 : 0;
        return stack_.isHalted;
    }

    RunState& run_;
    const Program& program_;
    CallStack& stack_;
    SiteId site_;
    double* top_ = nullptr;
    double* locals_ = nullptr;
    const Instruction* next_ = nullptr;
};

template <Mode Kind>
double evaluateOn(RunState& run, CallStack& stack, CodeAddress code, SiteId site) {
    const CodeAddress next = std::exchange(stack.next, code);
    const std::int64_t lapsLeft =
        std::exchange(stack.lapsLeft, static_cast<std::int64_t>(run.program->settings.maxSteps));
    Interpreter<Kind>(run, stack, site).run();
    stack.next = next;
    constexpr double kWorkOfLap = 2;
    constexpr double kWorkOfTest = 4;
    const double laps = run.program->settings.maxSteps - static_cast<double>(std::exchange(stack.lapsLeft, lapsLeft));
    if (Kind == Mode::Test || laps > 0) {
        run.loopWatch.addSideWork(kWorkOfLap * laps + (Kind == Mode::Test ? kWorkOfTest : 0));
    }
    return stack.values[stack.top--];
}

}  // namespace

[[gnu::noinline]] double interpret(RunState& run, const Operand& operand) {
    return evaluateOn<Mode::Field>(run, run.fieldStack, operand.index, operand.site);
}

[[gnu::noinline]] double interpretTest(RunState& run, CallStack& stack, CodeAddress code, SiteId site) {
    return evaluateOn<Mode::Test>(run, stack, code, site);
}

void prepareCall(const Program& program, CallStack& stack, int method, Parameters arguments) {
    stack.values.resize(std::max(stack.values.size(), arguments.size() + 1));
    std::ranges::copy(arguments, stack.values.begin() + 1);
    stack.frames.clear();
    stack.top = static_cast<std::uint32_t>(arguments.size());
    stack.waitExpired = stack.isHalted = false;
    enterMethod(program, stack, method, arguments.size());
    stack.at = stack.next;
}

[[gnu::noinline]] const Instruction& interpretChain(RunState& run, CallStack& stack) {
    const Instruction& stop = Interpreter<Mode::Chain>(run, stack, 0).run();
    stack.at = static_cast<CodeAddress>(&stop - run.program->code.data());
    return stop;
}

}  // namespace sojourn
