#include "widgets/script/breakpoint_list.h"

#include "editor/document/document.h"
#include "engine/expression/symbols.h"
#include "engine/script/keywords.h"
#include "engine/script/method_parser.h"
#include "widgets/script/line_changes.h"

namespace sojourn {
namespace {

/// Where a run can halt. A line with a mistake counts, because it is meant to be a statement.
std::set<int> haltingLines(const Object& method, const Model& model) {
    const SymbolTable symbols(model);
    const MethodSyntax syntax = parseMethod(method, symbols);
    std::set<int> lines;
    for (const Statement& statement : syntax.statements) {
        if (statement.isWritten) {
            lines.insert(statement.line);
        }
    }
    for (const MethodSyntax::Mistake& mistake : syntax.mistakes) {
        lines.insert(mistake.line);
    }
    return lines;
}

}  // namespace

BreakpointList::BreakpointList(const Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::objectChanged, this, &BreakpointList::follow);
    connect(&document, &Document::objectAdded, this, &BreakpointList::follow);
    connect(&document, &Document::modelReset, this, &BreakpointList::clear);
}

std::set<int> BreakpointList::linesOf(ObjectId method) const {
    const auto found = marks_.find(method);
    return found != marks_.end() ? found->second.lines : std::set<int>();
}

Breakpoints BreakpointList::in(const Model& earlier) const {
    Breakpoints breakpoints;
    for (const auto& [id, marks] : marks_) {
        const Object* method = earlier.find(id);
        if (method == nullptr || document_.model().find(id) == nullptr) {
            continue;
        }
        const QStringList source = sourceLines(*method);
        for (const int line : marks.lines) {
            if (const std::optional<int> same = unchangedLine(marks.source, source, line)) {
                breakpoints.insert({id, *same});
            }
        }
    }
    return breakpoints;
}

void BreakpointList::toggle(MethodLine at) {
    const Object* method = document_.model().find(at.method);
    if (method == nullptr) {
        return;
    }
    Marks& marks = marks_[at.method];
    marks.source = sourceLines(*method);
    if (marks.lines.erase(at.line) == 0) {
        const std::set<int> halting = haltingLines(*method, document_.model());
        if (const auto next = halting.lower_bound(at.line); next != halting.end() && marks.lines.erase(*next) == 0) {
            marks.lines.insert(*next);
        }
    }
    Q_EMIT changed();
}

void BreakpointList::clear() {
    marks_.clear();
    Q_EMIT changed();
}

void BreakpointList::follow(ObjectId id) {
    const auto found = marks_.find(id);
    if (found == marks_.end()) {
        return;
    }
    Marks moved{sourceLines(*document_.model().find(id))};
    for (const int line : found->second.lines) {
        if (const std::optional<int> now = followedLine(found->second.source, moved.source, line)) {
            moved.lines.insert(*now);
        }
    }
    found->second = std::move(moved);
    Q_EMIT changed();
}

}  // namespace sojourn
