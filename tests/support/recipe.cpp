#include "tests/support/recipe.h"

#include "tests/support/runs.h"

#include <QRegularExpression>

#include <algorithm>

namespace sojourn::testing {
namespace {

const QStringList kFlows = {"Red", "Green", "Blue"};

QString joined(QStringList keys) {
    keys.removeAll(QString());
    return keys.join(", ");
}

QString objects(const QStringList& entries) {
    return entries.isEmpty() ? "[]" : "[{" + entries.join("},\n{") + "}]";
}

QString work(Recipe& recipe) {
    const QString allocation = recipe.oneOf({"value_added", "non_value_added", "transfer", "wait", "other"});
    return delay(recipe.time(1), "'allocation': '" + allocation + "'");
}

/// One unit at a time, because a batch holds those of all its members, which may be of several resources of a set.
QStringList releaseAll(const QString& line, const QString& held, const QString& test, const QString& then) {
    const QString loop = "$ tests " + held;
    return {"'type': 'decide', 'name': '" + loop + "', 'branches': [{'if': '" + test +
                "', 'next': '%next'}], 'else': '" + then + "'",
            release('{' + line + '}'), assign(held, held + " - 1") + ", 'next': '" + loop + "'",
            "'type': 'label', 'name': '" + then + "'"};
}

/// Another entity may have released its unit meanwhile.
Recipe::Layer holdingB() {
    return {{seize(units("B"), "'priority': 'Rank'"), assign("HeldB", "1")},
            releaseAll("'resource': 'B'", "HeldB", "HeldB > 0 and NR(B) > 0", "$ is done")};
}

Recipe::Layer holdingA(Recipe& recipe, bool isInnermost) {
    const QString quantity = recipe.oneOf({"1", "MN(Size, 2)"});
    const QString line = '{' + joined({recipe.line, recipe.lineRule, "'quantity': '" + quantity + "'"}) + '}';
    const QString inQueue = joined({"%seize, 'queue': '%queue'", recipe.balks ? "'balked': '%away'" : ""});
    const QString useOfC = process(units("C"), recipe.time(1), recipe.sharesQueue ? inQueue : "%seize");
    if (isInnermost && recipe.byChance()) {
        const QString lines = joined({line, recipe.oneOf({"", units("C")})});
        return {{useOfC, process(lines, recipe.time(3), inQueue)}, {"'type': 'label', 'name': '%away'"}};
    }
    return {{useOfC, seize(line, inQueue), assign("HeldA", quantity), delay(recipe.time(2))},
            releaseAll(recipe.line, "HeldA", "HeldA > 0", "%away")};
}

QStringList flowOf(Recipe& recipe) {
    std::vector<Recipe::Layer> layers = recipe.layers;
    if (recipe.byChance()) {
        std::ranges::reverse(layers);
    }
    const int placeOfA = recipe.random.bounded(static_cast<int>(layers.size()) + 1);
    layers.insert(layers.begin() + placeOfA, holdingA(recipe, placeOfA == std::ssize(layers)));
    if (recipe.random.bounded(3) > 0) {
        layers.insert(layers.begin() + recipe.random.bounded(placeOfA + 1), holdingB());
    }
    QStringList opening = {"'type': 'create', 'entity': '$', 'per_arrival': " + recipe.oneOf({"1", "2", "3"}) +
                           ", 'interval': '1 + " + recipe.time(6) + "'"};
    QStringList closing = {"'type': 'dispose'"};
    for (const Recipe::Layer& layer : layers) {
        opening += layer.opening;
        closing = layer.closing + closing;
    }
    return opening + QStringList(work(recipe)) + closing;
}

/// Gives each module a name and a way on, unless it has its own or needs none.
QStringList linked(QStringList chain, const QString& prefix) {
    static const QRegularExpression kName("'name': '([^']*)'");
    static const QRegularExpression kNeedsNoNext("'next'|'type': '(dispose|route|exit|submodel)'");
    QString next;
    for (qsizetype i = chain.size(); i-- > 0;) {
        QString& module = chain[i];
        module += module.contains(kName) ? "" : ", 'name': '" + prefix + ' ' + QString::number(i) + "'";
        module += module.contains(kNeedsNoNext) ? "" : ", 'next': '%next'";
        module.replace("%next", next);
        next = kName.match(module).captured(1);
    }
    return chain;
}

QString inFlow(const Recipe& recipe, QString text, const QString& flow) {
    return text.replace("%seize", joined(recipe.seizeKeys))
        .replace("%queue", recipe.sharesQueue ? "Line" : "$ line")
        .replace("%away", text.contains("'in':") ? "Way out" : "$ goes on")
        .replace('$', flow);
}

QString downtimeKeys(const Recipe::Downtime& downtime, const QString& capacity) {
    return joined({downtime.schedule.isEmpty() ? "'capacity': " + capacity : downtime.schedule,
                   downtime.failures.isEmpty() ? "" : "'failures': " + objects(downtime.failures)});
}

void addResources(Recipe& recipe) {
    const auto add = [&](const QString& keys, const QString& like, const QString& capacity) {
        const QString costs = "'idle_cost': 2, 'use_cost': 0.3, 'busy_cost': " + recipe.oneOf({"0.1", "5.3", "11"});
        recipe.add("resources", joined({keys, costs, downtimeKeys(recipe.downtime[like], capacity)}));
    };
    add("'name': 'A'", "A", "3");
    add("'name': 'B'", "B", "5");
    add("'name': 'C'", "C", "2");
    for (const QString& keys : recipe.likeA) {
        add(keys, "A", "2");
    }
}

}  // namespace

QString Recipe::oneOf(const QStringList& choices) {
    return choices[random.bounded(static_cast<int>(choices.size()))];
}

QString Recipe::time(int mean) {
    const QString usual = QString::number(mean);
    const QString whole = "AINT(UNIF(0, " + QString::number(2 * mean + 1) + "))";
    return hasWholeTimes ? oneOf({usual, whole, whole})
                         : oneOf({usual, whole, "EXPO(" + usual + ')', "EXPO(" + usual + ')'});
}

QStringList Recipe::someOf(const QStringList& others) {
    QStringList chosen = {"A"};
    std::ranges::copy_if(others, std::back_inserter(chosen), [this](const QString& /*name*/) { return byChance(); });
    return chosen;
}

QByteArray Recipe::cook() {
    addResources(*this);
    add("attributes", "'name': 'Size', 'initial': 'DISC(0.6, 1, 1, 2)'");
    add("attributes", "'name': 'Rank', 'initial': 'DISC(0.3, 1, 0.6, 2, 1, 3)'");
    add("attributes", "'name': 'HeldA'");
    add("attributes", "'name': 'HeldB'");
    add("entities", "'name': '$', 'holding_cost': 'UNIF(0.5, 3)'");
    add("queues", joined(QStringList("'name': '%queue'") + queueKeys));
    for (std::size_t i = 0; i < chains.size(); ++i) {
        const QString prefix = chains[i].front().contains('$') ? "$ side" : "Side";
        lists["modules"] += linked(chains[i], prefix + QString::number(i));
    }
    for (const QString& flow : kFlows) {
        for (const QString& module : linked(flowOf(*this), "$ step")) {
            add("modules", inFlow(*this, module, flow));
        }
    }
    QStringList keys = {"'format': 1", "'run': {" + joined(runKeys) + '}'};
    for (const auto& [list, entries] : lists.asKeyValueRange()) {
        QStringList copies;
        for (const QString& entry : entries) {
            for (const QString& flow : kFlows) {
                copies += inFlow(*this, entry, flow);
            }
        }
        copies.removeDuplicates();
        keys += '\'' + list + "': " + objects(copies);
    }
    return QString('{' + keys.join(",\n") + "}\n").replace('\'', '"').toUtf8();
}

}  // namespace sojourn::testing
