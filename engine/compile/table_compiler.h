#pragma once

#include "engine/compile/field_compiler.h"

namespace sojourn {

/// Reads every table, from the model or its file, and turns its cells into values.
void compileTables(FieldCompiler& fields);
void compileSequences(FieldCompiler& fields);

/// The table that an object's key `table` names. It is not valid if that is unknown or faulty.
class TableUse {
public:
    TableUse(FieldCompiler& fields, const FieldRef& user);

    bool isValid() const { return table_ != kNone; }
    int table() const { return table_; }
    std::size_t rows() const { return isValid() ? context_.program.tables[table_].rows : 0; }
    /// The column that a field names, as an index into Program::columns, with its names made objects of that kind.
    /// kNone if the field is not given or is faulty.
    int column(const FieldRef& field, std::optional<SymbolKind> kind = std::nullopt);
    bool holdsTimes(int column) const;
    /// Reports the first cell that does not pass. `pattern` says what is wrong with %1.
    bool requireCells(const FieldRef& field, int column, const std::function<bool(double)>& isRight,
                      const char* pattern);

    /// The user's `columns`, for the row in hand during the run.
    std::vector<Operand> assignments();
    /// The same for each of these rows.
    std::vector<std::vector<Operand>> assignments(const std::vector<std::size_t>& rows);

private:
    void forEachAssignment(const std::function<void(const Node& target, int column, SiteId site)>& visit);

    FieldCompiler& fields_;
    CompileContext& context_;
    FieldRef user_;
    int table_ = kNone;
};

}  // namespace sojourn
