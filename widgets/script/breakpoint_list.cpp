#include "widgets/script/breakpoint_list.h"

#include "editor/document/document.h"
#include "engine/script/keywords.h"
#include "widgets/script/line_changes.h"
#include "widgets/script/line_commands.h"

namespace sojourn {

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
    while (!marks.lines.contains(at.line) && at.line < marks.source.size() && codeOf(marks.source[at.line]).isEmpty()) {
        ++at.line;
    }
    if (marks.lines.erase(at.line) == 0 && at.line < marks.source.size()) {
        marks.lines.insert(at.line);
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
