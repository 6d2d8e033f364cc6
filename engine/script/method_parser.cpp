#include "engine/script/method_parser.h"

#include "engine/script/keywords.h"
#include "engine/script/statement_reader.h"

namespace sojourn {

MethodSyntax parseMethod(const Object& method, const SymbolTable& symbols) {
    MethodSyntax syntax;
    for (const QString& line : sourceLines(method)) {
        syntax.lines.append(line.normalized(QString::NormalizationForm_C));
    }
    StatementReader reader(symbols, syntax);
    for (int line = 0; line < syntax.lines.size(); ++line) {
        try {
            reader.readLine(line);
        } catch (const SyntaxFault& fault) {
            syntax.mistakes.push_back({line, fault});
        }
    }
    reader.finish();
    return syntax;
}

}  // namespace sojourn
