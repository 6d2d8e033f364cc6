#include "engine/compile/method_compiler.h"

#include "engine/expression/value.h"

namespace sojourn {

MethodCompiler::MethodCompiler(FieldCompiler& fields, LineCompiler& lines, const std::vector<StepId>& firstSteps,
                               const Symbol& method)
    : fields_(fields),
      lines_(lines),
      firstSteps_(firstSteps),
      context_(fields.context()),
      program_(context_.program),
      scripts_(program_.scripts),
      emitter_(fields.emitter()),
      index_(method.index),
      object_(context_.ownerOf(method)),
      syntax_(fields.flow().methods()[method.index]) {}

FieldRef MethodCompiler::at(const Statement& statement, const Node& node) const {
    return node.end > node.start ? at(statement.line, node.start, node.end) : at(statement);
}

void MethodCompiler::compile() {
    for (const auto& [line, fault] : syntax_.mistakes) {
        context_.error(at(line, fault.position, fault.end), fault.code, fault.message);
    }
    enter();
    for (const Statement& statement : syntax_.statements) {
        compileStatement(statement);
    }
    addresses_.push_back(emitter_.here());
    emitter_.emit(constantNode(noResult()));
    emitter_.add({Op::Return});
    for (const auto& [jump, statement] : jumps_) {
        program_.code[jump].index = addresses_[statement];
    }
    checkRole();
}

void MethodCompiler::enter() {
    scripts_.methods[index_].entry = emitter_.here();
    scripts_.statements.push_back({emitter_.here(), context_.site(at(0, 0, 0))});
    emitter_.add({Op::Lap});
    for (int parameter = 0; parameter < syntax_.parameters; ++parameter) {
        if (const Node local = {.op = Op::Local, .index = parameter};
            syntax_.locals[parameter].type != LocalType::Any) {
            emitter_.emit(local);
            emitTypeCheck(syntax_.locals[parameter].type, parameter);
            emitter_.emitStore(local);
        }
    }
}

void MethodCompiler::compileStatement(const Statement& statement) {
    const CodeAddress start = emitter_.here();
    addresses_.push_back(start);
    scripts_.statements.push_back({start, context_.site(at(statement))});
    if (statement.isWritten) {
        emitter_.add({Op::Statement, 0, scripts_.statements.back().site});
    }
    if (const std::optional<std::vector<Node>> operands = resolveOperands(statement)) {
        emitAction(statement, *operands);
    }
    std::size_t& mostOperands = scripts_.methods[index_].mostOperands;
    mostOperands = std::max<std::size_t>(mostOperands, emitter_.here() - start);
}

std::optional<std::vector<Node>> MethodCompiler::resolveOperands(const Statement& statement) {
    const bool waitsForCondition = statement.verb == Verb::WaitUntil || statement.verb == Verb::StopUntil;
    constexpr std::array kScopesOfWait = {Scope::Condition, Scope::Priority, Scope::Timeout};
    std::vector<Node> operands;
    bool needsEntity = false;
    for (std::size_t i = 0; i < statement.operands.size(); ++i) {
        const Node& written = statement.operands[i];
        const FieldRef place = at(statement, written);
        const std::optional<Expression> operand = fields_.resolver().resolve(written, place);
        if (operand &&
            fields_.fitsScope(place, operand->traits, waitsForCondition ? kScopesOfWait.at(i) : Scope::Method)) {
            needsEntity |= operand->traits.needsEntity && !(statement.verb == Verb::Create && i % 2 == 1);
            operands.push_back(operand->node);
        }
    }
    if (needsEntity) {
        emitter_.add({Op::RequireEntity});
        if (!firstUseOfEntity_) {
            firstUseOfEntity_.emplace(at(statement));
        }
    }
    return operands.size() == statement.operands.size() ? std::optional(std::move(operands)) : std::nullopt;
}

void MethodCompiler::emitAction(const Statement& statement, const std::vector<Node>& operands) {
    switch (statement.verb) {
    case Verb::Assign:
        assign(statement, operands);
        break;
    case Verb::Call:
        emitter_.emitCall(operands[0]);
        emitter_.add({Op::Drop});
        break;
    case Verb::Print:
        print(operands);
        break;
    case Verb::Jump:
    case Verb::JumpUnless:
        emitValues(operands);
        emitJump(statement, statement.verb == Verb::Jump ? Op::Jump : Op::JumpUnless);
        break;
    case Verb::Return:
        emitter_.emit(operands.empty() ? constantNode(noResult()) : operands[0]);
        emitTypeCheck(operands.empty() ? LocalType::Any : syntax_.resultType, kNone);
        emitter_.add({Op::Return});
        break;
    case Verb::Wait:
        emitValues(operands);
        emitter_.add({Op::Wait, 1, static_cast<std::uint32_t>(scripts_.waits.size())});
        scripts_.waits.push_back(timeOf(statement, 0, operands[0]));
        break;
    case Verb::WaitUntil:
    case Verb::StopUntil:
        suspend(statement, operands);
        break;
    case Verb::Schedule:
        schedule(statement, operands);
        break;
    case Verb::Create:
        create(statement, operands);
        break;
    case Verb::Signal:
        emitValues(operands);
        emitter_.add({Op::Signal, 2});
        break;
    case Verb::Seize:
    case Verb::Release:
        useResource(statement, operands);
        break;
    case Verb::ReleaseHeld:
        emitValues(operands);
        releaseHeld(statement);
        break;
    }
}

// A value that can only be an object of one kind is printed by its name.
void MethodCompiler::print(const std::vector<Node>& operands) {
    emitValues(operands);
    emitter_.add({Op::Print, static_cast<std::uint32_t>(operands.size()),
                  static_cast<std::uint32_t>(scripts_.printedKinds.size())});
    std::ranges::transform(operands, std::back_inserter(scripts_.printedKinds.emplace_back()),
                           [this](const Node& value) { return fields_.flow().originsOf(value, index_).onlyKind(); });
}

void MethodCompiler::emitValues(std::span<const Node> values) {
    for (const Node& value : values) {
        emitter_.emit(value);
    }
}

void MethodCompiler::emitJump(const Statement& statement, Op op) {
    if (statement.subject < std::ssize(addresses_)) {
        emitter_.add({Op::Lap});
    }
    jumps_.emplace_back(emitter_.here(), statement.subject);
    emitter_.add({op});
}

void MethodCompiler::emitTypeCheck(LocalType type, int local) {
    if (type != LocalType::Any) {
        emitter_.add({Op::RequireType, 0, static_cast<std::uint32_t>(type), static_cast<double>(local)});
    }
}

void MethodCompiler::assign(const Statement& statement, const std::vector<Node>& operands) {
    const Node& target = operands[0];
    fields_.givesKind(at(statement, statement.operands[1]), statement.operands[1],
                      target.op == Op::Status ? target.objectKind : std::nullopt, index_);
    fields_.checkAssignedValue(at(statement, statement.operands[1]), target, operands[1]);
    emitValues(target.arguments);
    emitter_.emit(operands[1]);
    if (target.op == Op::Local) {
        emitTypeCheck(syntax_.locals[target.index].type, target.index);
    }
    emitter_.emitStore(target);
    if (target.op != Op::Local) {
        emitter_.add({Op::AfterWrite});
    }
}

TimeField MethodCompiler::timeOf(const Statement& statement, std::size_t operand, const Node& folded) {
    const Node& written = statement.operands[operand];
    return fields_.computedTime(at(statement, written), folded, statement.units,
                                fields_.flow().originsOf(written, index_).draw);
}

// The condition, the priority and the probes follow as routines of their own, which the chain itself passes over.
void MethodCompiler::suspend(const Statement& statement, const std::vector<Node>& operands) {
    const auto index = static_cast<std::uint32_t>(scripts_.suspensions.size());
    const Node& written = statement.operands[0];
    SuspensionInfo suspension{.text = syntax_.lines[statement.line].mid(written.start, written.end - written.start)};
    emitter_.add({Op::Test, 0, index});
    if (operands.size() > 2) {
        emitter_.emit(operands[2]);
        suspension.timeout = timeOf(statement, 2, operands[2]);
    }
    emitter_.add({Op::Suspend, suspension.timeout ? 1U : 0U, index});
    const SiteId site = scripts_.statements.back().site;
    suspension.condition = {emitter_.routine(operands[0]), emitter_.routine(operands[1]),
                            statement.verb == Verb::WaitUntil, site, site};
    addProbes(statement, written, suspension);
    suspension.after = emitter_.here();
    scripts_.suspensions.push_back(std::move(suspension));
}

void MethodCompiler::addProbes(const Statement& statement, const Node& node, SuspensionInfo& suspension) {
    constexpr std::size_t kMostProbes = 12;
    constexpr std::array kShown = {Op::Variable, Op::Cell, Op::Attribute, Op::Local, Op::Formula, Op::Call, Op::Status};
    const QString text = syntax_.lines[statement.line].mid(node.start, node.end - node.start);
    std::vector<SuspensionInfo::Probe>& probes = suspension.probes;
    const bool isNew = std::ranges::find(probes, text, &SuspensionInfo::Probe::text) == probes.end();
    if (std::ranges::find(kShown, node.op) != kShown.end() && isNew && probes.size() < kMostProbes) {
        if (const std::optional<Expression> probe = fields_.resolver().resolve(node, at(statement, node), true)) {
            probes.push_back({text, emitter_.routine(probe->node), node.objectKind});
        }
    }
    for (const Node& argument : node.arguments) {
        addProbes(statement, argument, suspension);
    }
}

}  // namespace sojourn
