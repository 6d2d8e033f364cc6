#include "engine/compile/resolver.h"

#include "engine/expression/value.h"

#include <QJsonArray>

namespace sojourn {
namespace {

constexpr std::size_t kMostCells = 10'000'000;

}  // namespace

Shape shapeOf(const QJsonValue& values) {
    return {static_cast<std::uint32_t>(values.toArray().size()),
            static_cast<std::uint32_t>(values[0].toArray().size())};
}

FieldRef cellOf(const FieldRef& values, Shape shape, std::size_t cell) {
    if (shape.columns > 0) {
        return values / static_cast<int>(cell / shape.columns) / static_cast<int>(cell % shape.columns);
    }
    return shape.rows > 0 ? values / static_cast<int>(cell) : values;
}

Resolver::Resolver(CompileContext& context, const DataFlow& flow) : context_(context), flow_(flow) {
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Variable)) {
        context.program.variables.push_back({symbol.name});
        variables_.emplace_back();
    }
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Formula)) {
        const Shape shape = shapeOf(context.ownerOf(symbol).fields.value(u"value"));
        context.program.formulas.push_back({symbol.name, shape.cells() <= kMostCells ? shape : Shape()});
        formulas_.emplace_back(context.program.formulas.back().shape.cells());
    }
}

std::optional<Node> Resolver::parse(const FieldRef& field, const std::function<Node(Parser&)>& read) {
    const QJsonValue value = field.value();
    if (!value.isDouble() && !value.isString() && !value.isBool()) {
        return std::nullopt;
    }
    Scanner scanner(expressionText(value));
    try {
        Parser parser(scanner, context_.symbols);
        return read(parser);
    } catch (const SyntaxFault& fault) {
        const bool isShort = scanner.text().size() <= 80;
        context_.error(
            field, fault.code,
            isShort ? Message(QT_TRANSLATE_NOOP("Engine", "In \"%1\": %2"), {scanner.text(), fault.message})
                    : Message(QT_TRANSLATE_NOOP("Engine", "At character %1: %2"), {fault.position + 1, fault.message}));
        return std::nullopt;
    }
}

std::optional<double> Resolver::setting(const FieldRef& field) {
    const std::optional<Expression> expression = resolve(field, Moment::Start);
    if (!expression) {
        return std::nullopt;
    }
    if (!expression->node.isConstant() || !std::isfinite(expression->node.constant)) {
        context_.error(
            field, "not_constant",
            QT_TRANSLATE_NOOP(
                "Engine",
                "This must be a number that is known before the run. It may use the initial values of variables."));
        return std::nullopt;
    }
    return expression->node.constant;
}

std::optional<double> Resolver::wholeSetting(const FieldRef& field, double least, double most) {
    const std::optional<double> value = setting(field);
    if (!value) {
        return std::nullopt;
    }
    const double whole = snappedToWhole(*value);
    if (whole != std::floor(whole) || whole < least || whole > most) {
        context_.error(field, "out_of_range",
                       {QT_TRANSLATE_NOOP("Engine", "%1 is not a whole number from %2 to %3."),
                        {*value, expressionText(least), expressionText(most)}});
        return std::nullopt;
    }
    return whole;
}

Shape Resolver::declaredShape(const FieldRef& variable) {
    const Shape listed = shapeOf((variable / "initial").value());
    const FieldRef size = variable / "size";
    if (!size.isGiven()) {
        return listed;
    }
    const Shape sizeShape = shapeOf(size.value());
    if (sizeShape.rows > 2 || sizeShape.columns > 0) {
        context_.error(size, "wrong_value", QT_TRANSLATE_NOOP("Engine", "The size must be [n] or [rows, columns]."));
    }
    const auto extent = [&](int dimension) {
        return static_cast<std::uint32_t>(wholeSetting(cellOf(size, sizeShape, dimension), 1, kMostCells).value_or(1));
    };
    const Shape shape = {extent(0), sizeShape.rows >= 2 ? extent(1) : 0};
    if (listed.rows > 0 && (listed.rows != shape.rows || listed.columns != shape.columns)) {
        context_.error(size, "wrong_value",
                       QT_TRANSLATE_NOOP("Engine", "The size does not match the list of initial values."));
    }
    return shape;
}

void Resolver::defineVariable(int index) {
    Variable& variable = variables_[index];
    if (variable.progress != Progress::Unseen) {
        return;
    }
    variable.progress = Progress::Open;
    const FieldRef object = {context_.ownerOf(context_.symbols.all(SymbolKind::Variable)[index]), {}};
    const std::size_t problemsBefore = context_.problems.size();
    VariableInfo& info = context_.program.variables[index];
    std::vector<double>& cells = context_.program.initialCells;
    info.shape = declaredShape(object);
    if (cells.size() + info.shape.cells() > kMostCells) {
        context_.error(
            object, "too_large",
            {QT_TRANSLATE_NOOP("Engine", "The variables have more than the limit of %1 cells."), {kMostCells}});
        info.shape = {};
    }
    variable.isFaulty = context_.problems.size() > problemsBefore;
    info.firstCell = static_cast<std::uint32_t>(cells.size());
    cells.resize(cells.size() + info.shape.cells());

    const Shape listed = shapeOf((object / "initial").value());
    const std::size_t cellsForEach = info.shape.cells() / listed.cells();
    for (std::size_t i = 0; i < listed.cells() && !variable.isFaulty; ++i) {
        const FieldRef field = cellOf(object / "initial", listed, i);
        std::optional<Expression> value = resolve(field, Moment::Start);
        const auto first = static_cast<std::uint32_t>(info.firstCell + i * cellsForEach);
        if (!value) {
            variable.isFaulty = true;
        } else if (value->node.isConstant()) {
            std::fill_n(cells.begin() + first, cellsForEach, value->node.constant);
        } else {
            variable.isKnown = false;
            lateValues_.push_back({field, std::move(*value), first, cellsForEach});
        }
    }
    variable.progress = Progress::Done;
}

const Expression* Resolver::formulaEntry(int index, std::size_t entry, Moment moment) {
    FormulaEntry& slot = formulas_[index][entry][static_cast<std::size_t>(moment)];
    const FieldRef values = {context_.ownerOf(context_.symbols.all(SymbolKind::Formula)[index]), {"value"}};
    if (slot.progress == Progress::Open) {
        context_.error(values, "circular", QT_TRANSLATE_NOOP("Engine", "This is defined in terms of itself."));
    } else if (slot.progress == Progress::Unseen) {
        slot.progress = Progress::Open;
        slot.expression = resolve(cellOf(values, context_.program.formulas[index].shape, entry), moment);
        slot.progress = Progress::Done;
    }
    return slot.expression ? &*slot.expression : nullptr;
}

}  // namespace sojourn
