#include "engine/compile/context.h"

#include "engine/expression/value.h"
#include "engine/model/names.h"

#include <QJsonArray>

#include <algorithm>

namespace sojourn {
namespace {

constexpr std::uint64_t kArenaDefaultStream = 10;

std::uint64_t mixedText(std::uint64_t hash, const QString& text) {
    for (const QChar character : text) {
        hash = mixed(hash, character.unicode());
    }
    return mixed(hash, 1U << 16);
}

}  // namespace

int FieldRef::rowCount() const {
    return static_cast<int>(valueAt(object.fields, path).toArray().size());
}

int FieldRef::choice() const {
    const std::vector<Choice>& choices = object.fieldAt(path)->choices;
    const auto found = std::ranges::find(choices, value().toString(), &Choice::value);
    return found != choices.end() ? static_cast<int>(found - choices.begin()) : kNone;
}

CompileContext::CompileContext(const Model& source) : model(source), symbols(source) {
    for (const Object& module : model.objects(Kind::Module)) {
        moduleTypes_.insert(module.type());
    }
}

void CompileContext::error(const FieldRef& field, const char* code, Message message) {
    report(Severity::Error, field, code, std::move(message));
}

void CompileContext::warn(const FieldRef& field, const char* code, Message message) {
    report(Severity::Warning, field, code, std::move(message));
}

void CompileContext::report(Severity severity, const FieldRef& field, const char* code, Message message) {
    const QString key = QString::number(static_cast<quint32>(field.object.id)) + ' ' + pathText(field.path) + ' ' +
                        QString::number(field.span.line) + ' ' + message.english();
    if (!reported_.contains(key)) {
        reported_.insert(key);
        problems.push_back({severity, code, Place(field.object, field.path, field.span), std::move(message)});
    }
}

SiteId CompileContext::site(const FieldRef& field) {
    program.sites.emplace_back(field.object, field.path, field.span);
    return static_cast<SiteId>(program.sites.size() - 1);
}

const Symbol* CompileContext::lookUp(const FieldRef& field, SymbolKind kind) {
    const QString name = field.value().toString();
    if (name.trimmed().isEmpty()) {
        return nullptr;
    }
    const Symbol* symbol = symbols.find(kind, name);
    if (symbol == nullptr) {
        error(field, "unknown_name", unknownName(symbols, kind, name));
    }
    return symbol;
}

const Object* CompileContext::lookUp(const FieldRef& field, Kind kind) {
    const QString name = field.value().toString();
    if (name.trimmed().isEmpty()) {
        return nullptr;
    }
    const Object* object = model.find(kind, name);
    if (object == nullptr) {
        error(field, "unknown_name",
              withSuggestion(
                  {QT_TRANSLATE_NOOP("Engine", "There is no entry \"%2\" under %1."), {specOf(kind).plural, name}},
                  name, model.names(kind)));
    }
    return object;
}

int CompileContext::lookUpModule(const FieldRef& field, const QString& type) {
    const Symbol* symbol = lookUp(field, SymbolKind::Module);
    if (symbol != nullptr && ownerOf(*symbol).type() != type) {
        error(field, "wrong_value",
              {QT_TRANSLATE_NOOP("Engine", "%1 is not a module of the type %2."),
               {Place(ownerOf(*symbol)).label, moduleSpec(type)->label}});
        return kNone;
    }
    return symbol != nullptr ? model.indexOf(symbol->owner) : kNone;
}

RareStep CompileContext::addRare(RareAction action) {
    program.rareActions.push_back(std::move(action));
    return {static_cast<int>(program.rareActions.size()) - 1};
}

int CompileContext::addHiddenAttributes(int count, double initial) {
    program.initialAttributes.insert(program.initialAttributes.end(), count, initial);
    return static_cast<int>(program.initialAttributes.size()) - count;
}

int CompileContext::meterOf(const FieldRef& user, int module) {
    if (const Object& object = model.objects(Kind::Module)[module]; !object.uses("report")) {
        error(user, "wrong_value",
              {QT_TRANSLATE_NOOP("Engine", "No time passes in %1, so it has no figures. A Record can count entities."),
               {Place(object).label}});
        return kNone;
    }
    if (!meters_.contains(module)) {
        meters_.insert(module, static_cast<int>(program.meters.size()));
        program.meters.push_back({module});
    }
    return meters_.value(module);
}

int CompileContext::tap(GaugeRef ref) {
    const Gauge::Owner owner = ref.gauge->owner;
    std::vector<Tap>& taps = owner == Gauge::Owner::Queue    ? program.queues[ref.object].taps
                             : owner == Gauge::Owner::Entity ? program.entityTypes[ref.object].taps
                                                             : program.meters[ref.object].taps;
    program.records.emplace_back();
    return taps.emplace_back(Tap{ref.gauge, static_cast<int>(program.records.size()) - 1}).record;
}

Category CompileContext::category(Allocation allocation) {
    if (program.categoryOf(allocation) == kNone) {
        program.categories.push_back(allocation);
    }
    return static_cast<Category>(program.categoryOf(allocation));
}

double CompileContext::text(const QString& text) {
    if (!texts_.contains(text)) {
        texts_.insert(text, static_cast<std::uint32_t>(program.texts.size()));
        program.texts.append(text);
    }
    return textValue(texts_.value(text));
}

StreamId CompileContext::stream(const FieldRef& field, int draw) {
    if (program.rules.generator == Generator::Arena) {
        return streamWithKey(kArenaDefaultStream);
    }
    std::uint64_t key = mixedText(0, specOf(field.object.kind).type);
    key = mixedText(key, foldName(field.object.streamKey()));
    key = mixedText(key, pathText(field.path));
    key = served.isEmpty() ? key : mixedText(key, foldName(served));
    const StreamId stream = streamWithKey(mixed(key, draw));
    program.isStreamShared[stream] = false;
    return stream;
}

StreamId CompileContext::streamWithKey(std::uint64_t key) {
    if (!streams_.contains(key)) {
        streams_.insert(key, static_cast<StreamId>(program.streamKeys.size()));
        program.streamKeys.push_back(key);
        program.isStreamShared.push_back(true);
    }
    return streams_.value(key);
}

}  // namespace sojourn
