#include "engine/expression/functions.h"

#include "engine/expression/fault.h"
#include "engine/expression/operators.h"
#include "engine/expression/scanner.h"
#include "engine/expression/status_functions.h"
#include "engine/model/allocation.h"
#include "engine/model/names.h"
#include "engine/random/portable_math.h"

#include <algorithm>

namespace sojourn {
namespace {

using Functions = std::vector<Function>;

template <double (*Apply)(double)>
Function unary(const char* name) {
    return {.name = name, .parameters = "x", .arity = 1, .math = [](Parameters p) { return Apply(p[0]); }};
}

void addMath(Functions& all) {
    const auto add = [&](const char* name, const char* parameters, int arity, double (*math)(Parameters)) {
        all.push_back({.name = name, .parameters = parameters, .arity = arity, .math = math});
    };
    add("ABS", "x", 1, [](Parameters p) { return std::abs(p[0]); });
    add("AINT", "x", 1, [](Parameters p) { return std::trunc(p[0]) + 0.0; });
    add("ANINT", "x", 1, [](Parameters p) { return std::round(p[0]) + 0.0; });
    add("SQRT", "x", 1, [](Parameters p) { return std::sqrt(p[0]); });
    add("AMOD", "x, y", 2,
        [](Parameters p) { return p[0] - std::trunc(applyOperator(Op::Divide, p[0], p[1])) * p[1]; });
    add("MOD", "x, y", 2,
        [](Parameters p) { return applyOperator(Op::Remainder, std::trunc(p[0]), std::trunc(p[1])); });
    for (const char* name : {"MN", "MIN"}) {
        add(name, "x, y, ...", Function::kAny, [](Parameters p) { return std::ranges::min(p); });
    }
    for (const char* name : {"MX", "MAX"}) {
        add(name, "x, y, ...", Function::kAny, [](Parameters p) { return std::ranges::max(p); });
    }
    all.insert(all.end(),
               {unary<portable::exp>("EP"), unary<portable::log>("LN"), unary<portable::log10>("LOG"),
                unary<portable::sin>("SIN"), unary<portable::cos>("COS"), unary<portable::tan>("TAN"),
                unary<portable::asin>("ASIN"), unary<portable::acos>("ACOS"), unary<portable::atan>("ATAN"),
                unary<portable::sinh>("HSIN"), unary<portable::cosh>("HCOS"), unary<portable::tanh>("HTAN")});
}

void addDistributions(Functions& all) {
    using enum Distribution;
    const auto add = [&](const QString& fullName, const char* parameters, int arity, Distribution distribution) {
        Function function{.name = fullName.left(4),
                          .parameters = parameters,
                          .op = Op::Draw,
                          .arity = arity,
                          .distribution = distribution};
        all.push_back(function);
        if (function.name != fullName) {
            function.name = fullName;
            all.push_back(function);
        }
    };
    add("EXPONENTIAL", "mean", 1, Exponential);
    add("UNIFORM", "min, max", 2, Uniform);
    add("TRIANGULAR", "min, mode, max", 3, Triangular);
    add("NORMAL", "mean, sd", 2, Normal);
    add("LOGNORMAL", "mean, sd", 2, Lognormal);
    add("ERLANG", "phase mean, k", 2, Erlang);
    add("GAMMA", "scale, shape", 2, Gamma);
    add("WEIBULL", "scale, shape", 2, Weibull);
    add("BETA", "a, b", 2, Beta);
    add("POISSON", "mean", 1, Poisson);
    add("DISCRETE", "cumulative p, value, ...", Function::kPairs, Discrete);
    add("CONTINUOUS", "cumulative p, value, ...", Function::kPairs, Continuous);
    add("JOHNSON", "gamma, delta, lambda, xi", 4, Johnson);
    add("RA", "", 0, StandardUniform);
}

void addConstants(Functions& all) {
    all.push_back({.name = "waitExpired", .op = Op::WaitExpired});
    all.push_back({.name = "true", .op = Op::Constant, .constant = 1});
    all.push_back({.name = "false", .op = Op::Constant, .constant = 0});
    for (const auto& [name, value] : {std::pair{"Idle", kIdleState},
                                      {"Busy", kBusyState},
                                      {"Inactive", kInactiveState},
                                      {"Failed", kFailedState}}) {
        for (const QString& spelling : {QString(name), QString(name).toUpper() + "_RES"}) {
            all.push_back({.name = spelling, .op = Op::Constant, .constant = value, .isStateName = true});
        }
    }
}

QString callText(const Function& function, Parameters arguments) {
    constexpr std::size_t kShown = 12;
    QStringList texts;
    for (const double argument : arguments.first(std::min(arguments.size(), kShown))) {
        texts.append(isText(argument) ? "\"…\"" : Message(argument).english());
    }
    return function.name + '(' + texts.join(", ") + (arguments.size() > kShown ? ", …)" : ")");
}

}  // namespace

const std::vector<Function>& builtInFunctions() {
    static const Functions kAll = [] {
        Functions all;
        addDistributions(all);
        addMath(all);
        addStatusFunctions(all);
        addConstants(all);
        return all;
    }();
    return kAll;
}

const Function* findFunction(QStringView folded) {
    static const QHash<QString, const Function*> kByName = [] {
        QHash<QString, const Function*> byName;
        for (const Function& function : builtInFunctions()) {
            byName.insert(function.name.toCaseFolded(), &function);
        }
        return byName;
    }();
    return kByName.value(folded.toString());
}

const Function& statusFunction(Status status) {
    static const Functions kNameless = [] {
        Functions all;
        for (int i = 0; i <= static_cast<int>(Status::SearcherAttribute); ++i) {
            all.push_back({.op = Op::Status, .status = static_cast<Status>(i)});
        }
        return all;
    }();
    return kNameless[static_cast<std::size_t>(status)];
}

bool isReservedName(const QString& name) {
    const QString folded = foldName(name);
    const Function* function = findFunction(folded);
    const bool hidesBuiltIn = function != nullptr && function->arity == 0 && !function->isStateName &&
                              !function->mayBeHidden && function->op != Op::Draw;
    return hidesBuiltIn || isOperatorWord(folded) || Scanner(folded).numberEnd() == folded.size();
}

double applyMath(const Function& function, Parameters arguments) {
    std::ranges::for_each(arguments, asNumber);
    const double result = function.math(arguments);
    const auto isFinite = [](double x) { return std::isfinite(x); };
    if (!isFinite(result) && (std::isnan(result) || std::ranges::all_of(arguments, isFinite))) [[unlikely]] {
        throw Fault("not_a_number",
                    {QT_TRANSLATE_NOOP("Engine", "%1 is not a number."), {callText(function, arguments)}});
    }
    return result;
}

void requireValidParameters(const Function& distribution, Parameters parameters) {
    if (const char* fault = parameterFault(distribution.distribution, parameters)) [[unlikely]] {
        throw Fault("bad_parameter",
                    {QT_TRANSLATE_NOOP("Engine", "%1 is not valid. %2"), {callText(distribution, parameters), fault}});
    }
}

}  // namespace sojourn
