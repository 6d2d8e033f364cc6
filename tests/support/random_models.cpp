#include "tests/support/random_models.h"

#include <QRandomGenerator>

namespace sojourn::testing {

Sketch randomSketch(std::uint64_t seed, const QString& runKeys) {
    QRandomGenerator random(static_cast<quint32>(seed));
    const auto oneOf = [&](const QStringList& choices) {
        return choices[random.bounded(static_cast<int>(choices.size()))];
    };
    const auto time = [&] { return oneOf({"1", "0.5", "0", "EXPO(0.8)", "TRIA(0, 1, 2)", "Size / 2"}); };
    const auto resource = [&] { return oneOf({"A", "B", "C"}); };
    const bool isPlain = seed % 3 == 0;
    const auto line = [&] {
        const QString rule = oneOf({"cyclical", "random", "preferred_order", "largest_remaining_capacity",
                                    "smallest_number_busy", "longest_idle"});
        const QString fixed = units(resource());
        const QString sized = units("C", "Size");
        return isPlain ? fixed
                       : oneOf({fixed, sized, "{'set': 'All', 'rule': '" + rule + "'}", "{'expression': 'All(Size)'}",
                                "{'resource': 'A'}, {'set': 'All'}"});
    };
    const auto waiting = [&] {
        const QString priority = "'priority': " + oneOf({"1", "2", "'Size'"});
        return isPlain ? priority : priority + oneOf({"", ", 'queue': 'Line'"});
    };
    const QString order =
        oneOf({"'order': 'fifo'", "'order': 'lifo'", "'order': 'highest', 'by': 'Size'", "'overtaking': true"});
    Sketch sketch("'run': {" + runKeys +
                  "}, 'attributes': [{'name': 'Size', 'initial': 'DISC(0.5, 1, 1, 2)'}],"
                  "'entities': [{'name': 'T0', 'holding_cost': 0.7}, {'name': 'T1', 'holding_cost': 3}],"
                  "'resources': [{'name': 'A', 'busy_cost': 0.1, 'idle_cost': 2, 'use_cost': 0.3},"
                  " {'name': 'B', 'capacity': 2, 'busy_cost': 11, 'idle_cost': 1}, {'name': 'C', 'capacity': 3, "
                  "'busy_cost': 5.3, 'use_cost': 2}],"
                  "'sets': [{'name': 'All', 'members': ['A', 'B', 'C']}], 'queues': [{'name': 'Line', " +
                  order + "}]");
    for (int flow = 0; flow < 3; ++flow) {
        QStringList modules;
        for (int part = random.bounded(1, 4); part > 0; --part) {
            const QString held = line();
            const QString duration = time();
            const QString keys = waiting();
            const QString allocation =
                "'allocation': '" + oneOf({"value_added", "non_value_added", "transfer", "wait", "other"}) + "'";
            switch (random.bounded(isPlain ? 3 : 5)) {
            case 0:
                modules += process(held, duration, keys + ", " + allocation);
                break;
            case 1:
                modules += {seize(units("B"), keys), delay(duration, allocation), release(units("B"))};
                break;
            case 2:
                modules += {seize(units("B"), keys), process(units("C"), duration, allocation), release(units("B"))};
                break;
            case 3:
                modules += {assign("MR(C)", "DISC(0.2, 0, 1, 3)"), delay(duration), assign("MR(C)", "3")};
                break;
            default:
                modules += {process(held, duration, keys), assign("Entity.Type", "T1")};
            }
        }
        sketch.flow("T" + QString::number(flow), "'interval': " + oneOf({"3", "'EXPO(3)'", "4, 'per_arrival': 2"}),
                    modules);
    }
    return sketch;
}

}  // namespace sojourn::testing
