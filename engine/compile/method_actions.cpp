// The statements that reach outside their method.
#include "engine/compile/method_compiler.h"
#include "engine/script/keywords.h"

namespace sojourn {

const Object& MethodCompiler::moduleOf(const Statement& statement) const {
    return context_.ownerOf(context_.symbols.all(SymbolKind::Module)[statement.subject]);
}

void MethodCompiler::schedule(const Statement& statement, const std::vector<Node>& operands) {
    fields_.resolver().checkArguments(at(statement), statement.subject, operands.size() - 1);
    emitValues(operands);
    emitter_.add({Op::Schedule, static_cast<std::uint32_t>(operands.size()),
                  static_cast<std::uint32_t>(scripts_.schedules.size())});
    scripts_.schedules.push_back({statement.subject, timeOf(statement, 0, operands[0])});
}

void MethodCompiler::create(const Statement& statement, const std::vector<Node>& operands) {
    fields_.givesKind(at(statement, statement.operands[0]), operands[0], SymbolKind::EntityType, index_);
    const int module = context_.model.indexOf(moduleOf(statement).id);
    CreationInfo creation = {static_cast<StepId>(program_.steps.size())};
    program_.steps.push_back({WayStep(), {firstSteps_[module], kNone}, module});
    emitter_.emit(operands[0]);
    for (std::size_t i = 1; i < operands.size(); i += 2) {
        creation.attributes.push_back(operands[i].index);
        emitter_.emit(operands[i + 1]);
    }
    emitter_.add({Op::Create, static_cast<std::uint32_t>(creation.attributes.size() + 1),
                  static_cast<std::uint32_t>(scripts_.creations.size())});
    scripts_.creations.push_back(std::move(creation));
}

// It is an ordinary Seize or Release step, which finds in hidden attributes what the method has evaluated.
void MethodCompiler::useResource(const Statement& statement, const std::vector<Node>& operands) {
    const FieldRef place = at(statement);
    const auto evaluated = [&](Scripts::Memory slot) {
        const Node& node = operands[slot];
        return Expression{node.isConstant() ? node : Node{.op = Op::Attribute, .index = scripts_.memory + slot}};
    };
    Line line{.rule = statement.rule,
              .quantity = fields_.count(place, evaluated(Scripts::Quantity)),
              .site = context_.site(place)};
    if (operands[0].objectKind == SymbolKind::Set) {
        line.source = Line::Source::ByRule;
        line.set = static_cast<int>(operands[0].constant) - 1;
        // No draw has a negative number, and the steps of one method are counted from its first.
        line.stream = line.rule == SetRule::Random
                          ? context_.stream(place, -1 - static_cast<int>(program_.steps.size() - firstOwnStep_))
                          : 0;
    } else if (fields_.givesKind(at(statement, statement.operands[0]), operands[0], SymbolKind::Resource, index_)) {
        lines_.computeResource(place, evaluated(Scripts::Resource), line);
    }
    Step step{ReleaseStep{{line}}, {scripts_.resumeStep, kNone}, kNone};
    if (statement.verb == Verb::Seize) {
        const Symbol* queue = context_.symbols.find(SymbolKind::Queue, methodQueueName(object_));
        if (queue == nullptr) {
            context_.error(place, "syntax", QT_TRANSLATE_NOOP("Engine", "Put this statement on a line of its own."));
            return;
        }
        step.action = lines_.seize({line}, fields_.operand(place, evaluated(Scripts::Priority)), queue->index,
                                   scripts_.ownCategory);
    }
    emitValues(operands);
    emitter_.add(
        {Op::UseResource, static_cast<std::uint32_t>(operands.size()), static_cast<StepId>(program_.steps.size())});
    program_.steps.push_back(std::move(step));
}

void MethodCompiler::releaseHeld(const Statement& statement) {
    const Object& module = moduleOf(statement);
    if (module.type() != "hold") {
        context_.error(at(statement), "wrong_value",
                       {QT_TRANSLATE_NOOP("Engine", "%1 is not a Hold."), {Place(module).label}});
        return;
    }
    emitter_.add({Op::ReleaseHeld, 1, firstSteps_[context_.model.indexOf(module.id)]});
}

}  // namespace sojourn
