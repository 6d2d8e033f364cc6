#pragma once

#include "engine/model/model.h"

namespace sojourn {

class SymbolTable;
struct Symbol;

/// Gives a name's replacement, or an empty text to keep it.
using NameLookup = std::function<QString(const Symbol&)>;

/// With the names in its expressions, assignment targets and source lines replaced. Texts without `hint` are passed
/// over.
Object withNamesReplaced(const Object& object, const SymbolTable& symbols, const NameLookup& newNames,
                         const QString& hint = {});

/// The objects whose expressions, assignment targets and source lines must change if `renamed` takes a new name, as
/// they would then be. That covers a module's own queue and a Record's own statistic. Names in other kinds of field are
/// left alone. Call it before the rename. An expression with an error in it is updated as far as it can be read.
std::vector<Object> withExpressionsRenamed(const Model& model, const Object& renamed, const QString& newName);

}  // namespace sojourn
