#include "engine/compile/status_folding.h"

#include "engine/expression/value.h"

namespace sojourn {
namespace {

class StatusFolder {
public:
    StatusFolder(CompileContext& context, const FieldRef& field, Node& node)
        : context_(context), program_(context.program), field_(field), node_(node), status_(node.function->status) {}

    bool fold(const DataFlow& flow) {
        using enum Status;
        if (isAmong(status_, Member, StateNumber)) {
            return foldConstant();
        }
        if (isAmong(status_, TallyMean, Counter)) {
            return nameRecord();
        }
        if (isAmong(status_, LevelMean, LevelValue) || status_ == ModuleCount) {
            return nameLevel();
        }
        if (isAmong(status_, FrequencyMean, FrequencyValue)) {
            return require(namesStatistic() && program_.statistics[object()].frequency != kNone,
                           QT_TRANSLATE_NOOP("Engine", "This function reads a statistic that has frequencies."));
        }
        if (status_ == OutputValue || status_ == OutputHalfWidth) {
            return nameOutput();
        }
        if (status_ == ScheduleValue || status_ == TimeToArrival) {
            return nameFollower();
        }
        if (status_ == Found && !context_.hasModule("search") && !flow.assigns(Found)) {
            context_.error(
                field_, "unknown_name",
                QT_TRANSLATE_NOOP(
                    "Engine", "The name \"J\" is not known. It is what a Search has found, and the model has none."));
            return false;
        }
        return require(!isAmong(status_, OwnStation, OwnPlannedStation) || !program_.stations.empty() ||
                           !program_.sequences.empty(),
                       QT_TRANSLATE_NOOP("Engine", "The model has no stations."));
    }

private:
    int object() const { return static_cast<int>(node_.arguments[0].constant) - 1; }
    void setObject(std::size_t index) { node_.arguments[0] = constantNode(static_cast<double>(index) + 1); }
    bool namesStatistic() const { return node_.arguments[0].objectKind == SymbolKind::Statistic; }

    bool require(bool isRight, const char* otherwise) {
        if (!isRight) {
            context_.error(field_, "wrong_value", otherwise);
        }
        return isRight;
    }

    bool foldConstant() {
        if (status_ <= Status::MemberCount ? program_.sets[object()].members.empty()
                                           : status_ <= Status::TableLookup && !nameColumn()) {
            return false;
        }
        if (std::ranges::all_of(node_.arguments, &Node::isConstant)) {
            std::vector<double> values;
            std::ranges::transform(node_.arguments, std::back_inserter(values), &Node::constant);
            node_ = {.constant = program_.constantStatus(status_, values), .objectKind = node_.objectKind};
        }
        return true;
    }

    bool nameColumn() {
        const LoadedTable& table = context_.tables[object()];
        if (table.isFaulty || status_ == Status::TableRows) {
            return !table.isFaulty;
        }
        Node& which = node_.arguments[status_ == Status::TableCell ? 2 : 1];
        if (!which.isConstant()) {
            return require(
                status_ == Status::TableCell,
                QT_TRANSLATE_NOOP("Engine", "The column that LOOKUP searches must be known before the run."));
        }
        int column = 0;
        try {
            column = program_.columnAt(object(), which.constant);
        } catch (const Fault& fault) {
            context_.error(field_, fault.code, fault.message);
            return false;
        }
        const int place = column - program_.tables[object()].firstColumn;
        if (const Message& mixture = table.columns[place].mixture; !mixture.isEmpty()) {
            context_.error(field_, "wrong_value", mixture);
            return false;
        }
        which = constantNode(place + 1);
        const std::optional<SymbolKind> kind = table.columns[place].objectKind;
        if (status_ == Status::TableCell) {
            node_.objectKind = kind;
            return true;
        }
        TableColumn& searched = program_.columns[column];
        for (std::uint32_t row = searched.firstRows.empty() ? 0 : searched.cells.size(); row < searched.cells.size();
             ++row) {
            searched.firstRows.try_emplace(keyOf(searched.cells[row]), row);
        }
        const std::optional<SymbolKind> sought = node_.arguments[2].objectKind;
        return require(
            !sought || sought == kind,
            QT_TRANSLATE_NOOP(
                "Engine",
                "LOOKUP seeks an object here. Say under the table's columns that this column holds such objects."));
    }

    /// Has no gauge if it is faulty.
    GaugeRef namedGauge() {
        const Gauge* gauge = node_.arguments[0].gauge;
        if (gauge->owner != Gauge::Owner::Module) {
            return {gauge, object()};
        }
        const int meter =
            context_.meterOf(field_, context_.model.indexOf(context_.symbols.all(SymbolKind::Module)[object()].owner));
        return {meter != kNone ? gauge : nullptr, meter};
    }

    bool nameRecord() {
        program_.readsBatches |= isAmong(status_, Status::TallyHalfWidth, Status::TallyBatchSize);
        if (node_.arguments[0].gauge != nullptr) {
            const GaugeRef ref = namedGauge();
            if (ref.gauge == nullptr) {
                return false;
            }
            setObject(context_.tap(ref));
        }
        return require(
            program_.records[object()].counts == (status_ == Status::Counter),
            QT_TRANSLATE_NOOP("Engine", "NC reads a Record that counts. TAVG and its like read one that observes."));
    }

    bool nameLevel() {
        program_.readsBatches |= isAmong(status_, Status::LevelHalfWidth, Status::LevelBatchSize);
        LevelRef level;
        if (node_.arguments[0].gauge != nullptr) {
            level.gauge = namedGauge();
            if (level.gauge.gauge == nullptr) {
                return false;
            }
        } else if (namesStatistic()) {
            level.average = program_.statistics[object()].average;
        } else if (const Symbol& variable = context_.symbols.all(SymbolKind::Variable)[object()];
                   variable.dimensions == 0 && context_.ownerOf(variable).fields.value(u"report").toBool()) {
            level.variable = object();
        }
        setObject(program_.levels.size());
        program_.levels.push_back(level);
        return require(level.gauge.gauge != nullptr || level.average != kNone || level.variable != kNone,
                       QT_TRANSLATE_NOOP("Engine",
                                         "DAVG and its like read a statistic that is a time average, a reported "
                                         "variable with one value, or a figure such as Drill.Utilization."));
    }

    /// An output that is listed after the one that it reads gets this replication's value.
    bool nameOutput() {
        const Symbol* reader = field_.object.kind == Kind::Statistic && field_.object.fields.contains(u"output")
                                   ? context_.symbols.find(SymbolKind::Statistic, field_.object.name())
                                   : nullptr;
        program_.replicationsDepend |=
            status_ == Status::OutputHalfWidth || reader == nullptr || reader->index <= object();
        return require(namesStatistic() && program_.statistics[object()].isOutput,
                       QT_TRANSLATE_NOOP("Engine", "This function reads a statistic that is a value at the end."));
    }

    /// Its rows are compiled with the other schedules.
    bool nameFollower() {
        std::vector<Follower>& followers = program_.followers;
        auto follower = std::ranges::find_if(followers, [this](const Follower& known) {
            return known.role == Follower::Role::Value && known.owner == object();
        });
        follower = follower != followers.end() ? follower : followers.insert(followers.end(), {.owner = object()});
        follower->isReadAhead |= status_ == Status::TimeToArrival;
        setObject(follower - followers.begin());
        return require(field_.object.kind != Kind::Schedule,
                       QT_TRANSLATE_NOOP("Engine", "A schedule cannot read a schedule."));
    }

    CompileContext& context_;
    Program& program_;
    const FieldRef& field_;
    Node& node_;
    Status status_;
};

}  // namespace

bool foldStatus(CompileContext& context, const DataFlow& flow, const FieldRef& field, Node& node) {
    return StatusFolder(context, field, node).fold(flow);
}

}  // namespace sojourn
