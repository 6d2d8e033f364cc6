// The statements that wait, and those that act on the flowchart.
#include "engine/model/common_fields.h"
#include "engine/script/statement_reader.h"
#include "engine/statistics/tally.h"

namespace sojourn {

using namespace Qt::StringLiterals;

int StatementReader::optionalUnits() {
    const std::vector<Choice> units = fields::unitChoices();
    for (int i = 0; i < std::ssize(units); ++i) {
        if (scanner_->take(QLatin1String(units[i].value.toLatin1()))) {
            return i;
        }
    }
    return kNone;
}

Node StatementReader::optionalClause(QLatin1String word, double standard) {
    return scanner_->take(word) ? parser_->expression() : constantNode(standard);
}

void StatementReader::wait() {
    Node time = parser_->expression();
    const int units = optionalUnits();
    add(Verb::Wait, {std::move(time)}).units = units;
}

void StatementReader::waitFor(Verb verb) {
    std::vector<Node> operands = {parser_->expression(), optionalClause("prio"_L1, 1)};
    int units = kNone;
    if (scanner_->take("wait"_L1)) {
        operands.push_back(parser_->expression());
        units = optionalUnits();
    }
    add(verb, std::move(operands)).units = units;
}

void StatementReader::schedule() {
    const int method = parser_->name(SymbolKind::Method).index;
    scanner_->expect(".executein"_L1);
    scanner_->expect("("_L1);
    std::vector<Node> operands = {parser_->expression()};
    const int units = optionalUnits();
    while (scanner_->take(","_L1)) {
        operands.push_back(parser_->expression());
    }
    scanner_->expect(")"_L1);
    add(Verb::Schedule, std::move(operands), method).units = units;
}

void StatementReader::create() {
    std::vector<Node> operands = {parser_->expression(SymbolKind::EntityType)};
    scanner_->expect("at"_L1);
    const int module = parser_->name(SymbolKind::Module).index;
    for (bool more = scanner_->take("with"_L1); more; more = scanner_->take(","_L1)) {
        operands.push_back({.op = Op::Attribute, .index = parser_->name(SymbolKind::Attribute).index});
        scanner_->expect(":="_L1);
        operands.push_back(parser_->expression());
    }
    add(Verb::Create, std::move(operands), module);
}

void StatementReader::signal() {
    add(Verb::Signal, {parser_->expression(), optionalClause("limit"_L1, kInfinity)});
}

std::vector<Node> StatementReader::resourceAndQuantity() {
    Node quantity = constantNode(1);
    Node resource = parser_->resourceOrSet();
    if (scanner_->take("of"_L1)) {
        quantity = std::exchange(resource, parser_->resourceOrSet());
    }
    return {std::move(resource), std::move(quantity)};
}

void StatementReader::seize() {
    std::vector<Node> operands = resourceAndQuantity();
    SetRule rule = SetRule::Cyclical;
    if (operands[0].objectKind == SymbolKind::Set && scanner_->take("rule"_L1)) {
        const qsizetype start = scanner_->position();
        const std::optional<SetRule> named =
            setRuleNamed(scanner_->folded().mid(start, scanner_->wordEnd(start) - start));
        if (!named || *named > SetRule::LongestIdle) {
            scanner_->failExpecting(QT_TRANSLATE_NOOP("Engine", "a selection rule, such as preferred_order"));
        }
        scanner_->moveTo(scanner_->wordEnd(start));
        rule = *named;
    }
    operands.push_back(optionalClause("priority"_L1, 2));
    add(Verb::Seize, std::move(operands)).rule = rule;
}

void StatementReader::release() {
    if (!parser_->seesValueName() && scanner_->take("from"_L1)) {
        const int hold = parser_->name(SymbolKind::Module).index;
        add(Verb::ReleaseHeld, {optionalClause("rank"_L1, 1)}, hold);
    } else {
        add(Verb::Release, resourceAndQuantity()).rule = SetRule::LastSeized;
    }
}

}  // namespace sojourn
