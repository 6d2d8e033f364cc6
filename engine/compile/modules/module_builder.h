#pragma once

#include "engine/compile/line_compiler.h"
#include "engine/compile/module_graph.h"

namespace sojourn {

/// What the modules leave for the linking of their steps.
struct Linking {
    /// A step whose way on is a jump of the graph.
    struct Jump {
        StepId step = 0;
        int module = 0;
        int edge = 0;
        int shownExit = Link::kJump;
    };

    std::vector<Jump> jumps;
    std::map<int, StepId> waysOutOfPorts;  ///< By the Exit module.
    std::vector<int> openEnds;             ///< Modules from which an entity may go anywhere, or nowhere.
    bool mayRouteAnywhere = false;
    bool hasLoopGuards = false;
};

/// Makes the steps of one module.
class ModuleBuilder {
public:
    ModuleBuilder(FieldCompiler& compiler, LineCompiler& lineCompiler, ModuleGraph& modules, Linking& links, int place);

    FieldRef operator/(const char* key) const { return module / key; }
    /// The step follows the one added before it. The last leaves by that exit, if the module has it.
    StepId add(decltype(Step::action) action, const FieldPath& exit = {"next"});
    StepId addRare(RareAction action);
    /// A step that leaves by another exit.
    StepId way(const FieldPath& exit);
    /// The same, if that exit is connected.
    std::optional<StepId> optionalWay(const char* key);
    /// Ends the module with a jump to another.
    void jumpTo(int target);
    StepId firstStep() const { return first_.value_or(0); }

    Category category(const FieldRef& allocation);
    /// The queue that a field names, else the module's.
    int waitingQueue(const FieldRef& field);
    int exitIndex(const FieldPath& path) const;

    FieldCompiler& fields;
    CompileContext& context;
    Program& program;
    LineCompiler& lines;
    ModuleGraph& graph;
    Linking& linking;
    const int index;
    const FieldRef module;

private:
    std::vector<ModuleExit> exits_;
    std::optional<StepId> first_;
    StepId last_ = 0;
};

using ModuleCompilers = QHash<QString, void (*)(ModuleBuilder&)>;

ModuleCompilers basicModules();
ModuleCompilers seizingModules();
ModuleCompilers groupingModules();
ModuleCompilers routingModules();
ModuleCompilers dataModules();

}  // namespace sojourn
