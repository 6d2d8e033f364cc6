#pragma once

#include "engine/compile/data_flow.h"
#include "engine/expression/parser.h"

namespace sojourn {

/// When a field is evaluated. At the start every variable has its initial value, so more is constant.
enum class Moment { Start, Running };

struct Expression {
    Node node;
    Traits traits;
};

/// Turns fields into trees with their streams assigned and their constants folded. Variables and named expressions
/// are resolved when first read, which finds their cycles and orders their initial values.
class Resolver {
public:
    Resolver(CompileContext& context, const DataFlow& flow);

    /// Nothing if the field has no value or a faulty one.
    std::optional<Expression> resolve(const FieldRef& field, Moment moment,
                                      std::optional<SymbolKind> wanted = std::nullopt);
    /// The same for a part of a method. What `mayBeSkipped` is not faulted for what would fail in it.
    std::optional<Expression> resolve(Node node, const FieldRef& place, bool mayBeSkipped = false);
    /// The same for what an assignment writes to: only its indices are folded.
    std::optional<Node> resolveTarget(const FieldRef& field);
    /// Reports a call with the wrong number of arguments.
    bool checkArguments(const FieldRef& place, int method, std::size_t count);
    /// A number that must be known before the run.
    std::optional<double> setting(const FieldRef& field);
    std::optional<double> wholeSetting(const FieldRef& field, double least, double most);

    /// Lays out a variable's cells and gives them their initial values, if that has not been done.
    void defineVariable(int index);
    /// Null if it is faulty.
    const Expression* formulaEntry(int index, std::size_t entry, Moment moment);

    /// Initial values that only a replication can supply, each after those that it reads.
    struct LateValue {
        FieldRef field;
        Expression expression;
        std::uint32_t firstCell;
        std::size_t count;
    };
    const std::vector<LateValue>& lateValues() const { return lateValues_; }

private:
    enum class Progress : std::uint8_t { Unseen, Open, Done };
    struct Variable {
        Progress progress = Progress::Unseen;
        bool isKnown = true;  ///< All of its initial values are constants.
        bool isFaulty = false;
    };
    struct FormulaEntry {
        Progress progress = Progress::Unseen;
        std::optional<Expression> expression;
    };
    struct Folding;

    std::optional<Node> parse(const FieldRef& field, const std::function<Node(Parser&)>& read);
    std::optional<Expression> folded(Node node, Folding folding);
    void fold(Node& node, Folding& folding);
    void useTicks(Node& node, const Folding& folding) const;
    void foldArguments(Node& node, Folding& folding);
    void foldVariable(Node& node, Folding& folding);
    void foldFormula(Node& node, Folding& folding);
    void foldCall(const Node& node, Folding& folding);
    void foldDraw(Node& node, Folding& folding);
    std::optional<std::size_t> constantCell(const Node& node, const QString& name, Shape shape) const;
    Shape declaredShape(const FieldRef& variable);

    CompileContext& context_;
    const DataFlow& flow_;
    std::vector<Variable> variables_;
    std::vector<std::vector<std::array<FormulaEntry, 2>>> formulas_;
    std::vector<LateValue> lateValues_;
    int depth_ = 0;
};

/// The shape of a value, a list or a list of rows.
Shape shapeOf(const QJsonValue& values);
FieldRef cellOf(const FieldRef& values, Shape shape, std::size_t cell);

}  // namespace sojourn
