#include "tests/support/traces.h"

using namespace sojourn;
using namespace sojourn::testing;

namespace {

const QString kArena = "'run': {'compatibility': 'arena'}, ";
const QString kData =
    "'attributes': [{'name': 'Weight'}, {'name': 'Colour'}], 'variables': [{'name': 'Weights', 'initial': "
    "[5, 2, 8, 2, 8]}], 'resources': [{'name': 'Ann', 'busy_cost': 60}, {'name': 'Bo', 'busy_cost': 120}, "
    "{'name': 'Cy', 'busy_cost': 240}]";
const QString kHoldingCosts =
    "'entities': [{'name': 'Part', 'holding_cost': 60}, {'name': 'Bus', 'holding_cost': 120}], ";
const QString kWeigh = assign("Weight", "Weights(TNOW + 1)");
const QString kShelf = named("Shelf", "'type': 'hold'");
const QString kSplit = "'type': 'separate', 'split': true";

QString batch(int size, const QString& keys = "'temporary': true") {
    return QString("'type': 'batch', 'size': %1, ").arg(size) + keys;
}

QString store(const QString& storage, const QString& type = "store") {
    return "'type': '" + type + "', 'storage': '" + storage + "'";
}

/// Parts that weigh 5, 2, 8, 2 and 8 come to the module at the times 0 to 4.
Sketch parts(const QString& module = kShelf, const QString& keys = {}) {
    return Sketch(keys + kData).flow("Part", every(1, 5), {kWeigh, module});
}

/// An entity of weight 6 searches at time 10, and prints J or that it left by the other exit.
QString searched(const QString& keys, const QString& before = delay("0")) {
    return parts()
        .flow("Agent", at(10),
              {assign("Weight", "6"), before, "'type': 'search', 'else': 'None', " + keys, then(call(), "Agent leaves"),
               named("None", call("Miss"))})
        .method("Show", "print J")
        .method("Miss", "print 'none', J")
        .printed();
}

}  // namespace

// Every expected figure is worked out from docs/grouping.md and docs/rules.md.
class GroupingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSumLeavesOutAttributesThatHoldObjects() {
        QCOMPARE(
            Sketch(
                "'attributes': [{'name': 'Tool', 'initial': 'Saw'}], 'resources': [{'name': 'Saw'}, {'name': 'File'}]")
                .flow("A", every(1, 2), {batch(2, "'keep': 'sum'"), call()})
                .method("Show", "print Tool")
                .printed(),
            "Saw@1");
    }

    // The members come at 1, 2 and 4, so together they have waited 3 + 2.
    void keepDecidesWhatABatchInherits() {
        for (const auto& [keys, expected] : {std::pair{"'keep': 'last'", "4 C 3 1 5@4"},
                                             {"'keep': 'first'", "2 A 1 1 5@4"},
                                             {"'keep': 'sum'", "9 C 3 1 5@4"},
                                             {"'keep': 'product', 'entity': 'Box'", "24 Box 3 1 5@4"}}) {
            QCOMPARE(Sketch(kData)
                         .flow("A", at(1), {assign("Weight", "2"), named("Pack", batch(3, keys)), call()})
                         .flow("B", at(2), {then(assign("Weight", "3"), "Pack")})
                         .flow("C", at(4), {then(assign("Weight", "4"), "Pack")})
                         .method("Show",
                                 "print Weight, Entity.Type, Entity.SerialNumber, Entity.CreateTime, Entity.WaitTime")
                         .printed(),
                     expected);
        }
    }

    // The 2s pair up at 3 and the 8s at 4. The 5 leaves alone, 6 after it came.
    void eachValueOfByHasItsOwnTimeout() {
        QCOMPARE(Sketch(kData)
                     .flow("Part", every(1, 5),
                           {kWeigh, batch(2, "'by': 'Weight', 'timeout': 6, 'temporary': true"), call()})
                     .method("Show", "print Weight, NG")
                     .printed(),
                 "2 2@3, 8 2@4, 5 1@6");
    }

    // Pairs form at 1 and 3, and meet at 4. All leave at 6, after waits of 1 + 2, 2, 1 and 0.
    void nestedBatchesPassTheirTimeDown() {
        for (const QStringList& ending : {QStringList(), QStringList{kSplit}, QStringList{kSplit, kSplit}}) {
            const Results results = Sketch(kHoldingCosts + kData)
                                        .flow("Part", every(1, 4),
                                              QStringList{batch(2, "'temporary': true, 'entity': 'Box'"), delay("1"),
                                                          batch(2), delay("2")} +
                                                  ending)
                                        .run();
            QCOMPARE(means(results, "entity/Part/%1", {"total_time", "wait_time", "other_time", "total_cost", "wip"}),
                     "4.5 1.5 3 4.5 3");
            QCOMPARE(means(results, "entity/Box/%1", {"number_in", "number_out"}), "3 3");
            QCOMPARE(row(results, "entity/Box/total_time").count, 0);
        }
    }

    // The parts are inside for 1 and 0 of the 4 minutes; in Arena's mode for 4 and 3, and the second one queues too.
    void aPermanentBatchEndsItsMembers() {
        for (const auto& [run, wip, longest] : {std::tuple{QString(), 0.25, 1}, {kArena, 1.75, 2}}) {
            const Results results =
                Sketch(run + kData).flow("Part", every(1, 2), {batch(2, "'entity': 'Box'"), delay("3")}).run();
            QCOMPARE(mean(results, "entity/Part/wip"), wip);
            QCOMPARE(mean(results, "entity/Part/number_out"), 2);
            QCOMPARE(row(results, "entity/Part/total_time").count, 0);
            QCOMPARE(row(results, "queue/Part 1.Queue/number_waiting").max, longest);
        }
    }

    // The batch costs 2 * (1 + 2 + 4), which is 7 each. Then A pays 3 * (1 + 4) for Ann and Cy, and B 3 * 2 for Bo.
    void unitsGoBackToThoseWhoSeizedThem() {
        const Results results = Sketch(kData)
                                    .flow("A", {},
                                          {seize(units("Ann")), named("Pack", batch(2)), seize(units("Cy")), delay("2"),
                                           kSplit, delay("3")})
                                    .flow("B", {}, {then(seize(units("Bo")), "Pack")})
                                    .run();
        QCOMPARE(means(results, "entity/%1/total_cost", {"A", "B"}), "22 13");
    }

    void membersKeepTheirAttributesUnlessTheyTakeThem() {
        for (const auto& [keys, expected] : {std::pair{"", "5 0@1, 2 0@1"},
                                             {", 'take': ['Colour']", "5 7@1, 2 7@1"},
                                             {", 'take_all': true", "9 7@1, 9 7@1"}}) {
            QCOMPARE(Sketch(kData)
                         .flow("Part", every(1, 2),
                               {kWeigh, batch(2), assign("Weight", "9"), assign("Colour", "7"), kSplit + keys, call()})
                         .method("Show", "print Weight, Colour")
                         .printed(),
                     expected);
        }
    }

    void splittingAPlainEntityWarns() {
        VERIFY_CONTAINS(Sketch().flow("A", {}, {kSplit}).problems(), "nothing_to_split");
    }

    // Three copies share 60% of 10 minutes at 1 a minute.
    void clonesFollowTheOriginalInTheOrderOfTheirRows() {
        QCOMPARE(
            Sketch(kHoldingCosts + kData)
                .flow("Part", at(1),
                      {assign("Weight", "4"), delay("10"),
                       then("'type': 'clone', 'cost_to_copies': 60, 'clones': [{'copies': 2, 'next': 'Red'}, "
                            "{'next': 'Blue'}]",
                            "Look"),
                       named("Blue", then(assign("Colour", "2"), "Look")), named("Red", assign("Colour", "1")),
                       named("Look", call())})
                .method("Show", "print Colour, Weight, IDENT, Entity.CreateTime, Entity.OtherTime, Entity.OtherCost")
                .printed(),
            "0 4 1 1 4 4@11, 1 4 1 1 2 2@11, 1 4 1 1 2 2@11, 2 4 1 1 2 2@11");
    }

    void inArenasModeACopyStartsAfresh() {
        QCOMPARE(Sketch(kArena + kData)
                     .flow("A", {}, {delay("10"), then("'type': 'separate', 'copy': 'A 3'", "A leaves"), call()})
                     .method("Show", "print Entity.CreateTime, Entity.OtherTime")
                     .printed(),
                 "10 0@10");
    }

    void aCopyOfABatchHasCopiesOfItsMembers() {
        QCOMPARE(
            Sketch(kData)
                .flow("Part", every(1, 2), {kWeigh, batch(2), "'type': 'separate', 'copy': 'Part 4'", kSplit, call()})
                .method("Show", "print Weight")
                .printed(),
            "5@1, 2@1, 5@1, 2@1");
    }

    // The frame of weight 8 gets the parts of times 2 and 4; that of weight 2 finds those of 1 and 3 waiting.
    void aMatchWaitsForEachPartnerInItsQuantity() {
        const Sketch sketch =
            parts(named("Pair",
                        "'type': 'match', 'by': 'Weight', 'partners': [{'if': 'Entity.Type <> Part', 'next': 'Look'}, "
                        "{'if': 'true', 'quantity': 2, 'queue': 'Wheels', 'next': 'Look'}]"))
                .flow("Heavy", at(1.5), {then(assign("Weight", "8"), "Pair"), named("Look", call())})
                .flow("Light", at(10), {then(assign("Weight", "2"), "Pair")})
                .method("Show", "print Entity.CreateTime");
        QCOMPARE(sketch.printed(), "1.5@4, 2@4, 4@4, 10@10, 1@10, 3@10");
        // (2.5 + 0) / 2 and (2 + 0 + 9 + 7) / 4.
        QCOMPARE(means(sketch.run(), "queue/%1/waiting_time", {"Pair.Queue", "Wheels"}), "1.25 4.5");
    }

    // The part of time 0, 4 or 2 leaves at 10.
    void aPartnersQueueOrderDecidesWhoGoes() {
        for (const auto& [order, expected] :
             {std::pair{"'fifo'", "10"}, {"'lifo'", "6"}, {"'highest', 'by': 'Weight'", "8"}}) {
            QCOMPARE(times(parts(named("Pair",
                                       "'type': 'match', 'partners': [{'if': 'Entity.Type = Part', 'queue': 'Wheels', "
                                       "'next': 'Part leaves'}, {'if': 'true', 'next': 'Frame leaves'}]"),
                                 QString("'queues': [{'name': 'Wheels', 'order': %1}], ").arg(order))
                               .flow("Frame", then(at(10), "Pair"), {}),
                           {"Part"}),
                     expected);
        }
    }

    void anEntityThatIsNoPartnerIsAnError() {
        VERIFY_CONTAINS(parts("'type': 'match', 'partners': [{'if': 'Weight = 5', 'next': 'Part leaves'}, "
                              "{'if': 'Weight = 8', 'next': 'Part leaves'}]")
                            .problems(),
                        "no_partner");
    }

    // The weights are 5, 2, 8, 2, 8.
    void searchFindsARankInAQueueOrAmongMembers() {
        for (const auto& [keys, expected] : {std::pair{"'if': 'Weight = 2'", "2@10"},
                                             {"'if': 'Weight = 2', 'first': 3", "4@10"},
                                             {"'if': 'Weight = 8', 'first': 5, 'last': 1", "5@10"},
                                             {"'if': 'Weight = 8', 'last': 2", "none 0@10"},
                                             {"'if': 'Weight > Searcher(Weight)'", "3@10"},
                                             {"'if': 'Weight < J'", "4@10"},
                                             {"'lowest': 'Weight'", "2@10"},
                                             {"'highest': 'Weight'", "3@10"},
                                             {"'highest': 'Weight', 'if': 'Weight < Searcher(Weight)'", "1@10"},
                                             {"'lowest': 'Weight', 'if': 'Weight > 8'", "none 0@10"}}) {
            QCOMPARE(searched(QString("'from': 'Shelf.Queue', ") + keys), expected);
            QCOMPARE(searched(QString("'members': true, ") + keys, "'type': 'pickup', 'from': 'Shelf.Queue'"),
                     expected);
        }
        QCOMPARE(searched("'members': true"), "none 0@10");
    }

    void searchTriesPlainNumbers() {
        QCOMPARE(searched("'last': 20, 'if': 'J * J > 50'"), "8@10");
        QCOMPARE(searched("'first': 5, 'last': 1, 'if': 'Weights(J) < Weight'"), "4@10");
        QCOMPARE(searched("'last': 5, 'lowest': 'ABS(Weights(J) - 7)'"), "3@10");
        QCOMPARE(searched("'last': 5, 'if': 'Weights(J) = 3'"), "none 0@10");
    }

    // The third part came at 2. Only a Seize's queue gives no waiting time for it.
    void removeTakesFromAnyQueue() {
        const QString atSeize = seize(units("Ann"), "'name': 'Shelf'");
        for (const auto& [module, run, waits] : {std::tuple{kShelf, QString(), 1},
                                                 {named("Shelf", batch(9)), {}, 1},
                                                 {atSeize, {}, 0},
                                                 {atSeize, kArena, 1}}) {
            const Sketch sketch =
                Sketch(run + kData)
                    .flow("Owner", {}, {seize(units("Ann"))})
                    .flow("Part", every(1, 5), {kWeigh, module})
                    .flow("Agent", at(10),
                          {"'type': 'remove', 'from': 'Shelf.Queue', 'rank': 3, 'removed': 'Agent 2'", call()})
                    .method("Show", "print Weight, Entity.WaitTime, NQ(Shelf.Queue)");
            QCOMPARE(sketch.printed(), "0 0 4@10, 8 8 4@10");
            QCOMPARE(row(sketch.run(), "queue/Shelf.Queue/waiting_time").count, waits);
        }
    }

    // At 10 the part that has waited closest to 7 is that of time 3. On joining, all were equally far from it.
    void aSearchRanksTheQueueAfresh() {
        QCOMPARE(parts(kShelf,
                       "'queues': [{'name': 'Shelf.Queue', 'order': 'lowest', 'at_selection': true, 'by': "
                       "'ABS(TNOW - Entity.CreateTime - 7)'}], ")
                     .flow("Agent", at(10),
                           {"'type': 'search', 'from': 'Shelf.Queue', 'if': 'Entity.CreateTime = 3', 'else': 'Agent 2'",
                            call()})
                     .method("Show", "print J")
                     .printed(),
                 "1@10");
    }

    // Small is behind Big, who wants both units, until Big is taken away at 3.
    void removingABlockedHeadLetsOthersGo() {
        QCOMPARE(times(Sketch("'resources': [{'name': 'Desk', 'capacity': 2}]")
                           .flow("Long", {}, {process(units("Desk"), "10")})
                           .flow("Big", {}, {process(units("Desk", "2"), "1", "'queue': 'Line'")})
                           .flow("Small", {}, {process(units("Desk"), "1", "'queue': 'Line'")})
                           .flow("Agent", at(3), {"'type': 'remove', 'from': 'Line', 'removed': 'Big leaves'"}),
                       {"Big", "Small"}),
                 "3 4");
    }

    void aRankThatIsNotThereIsAnError() {
        for (const char* module : {"'type': 'remove', 'from': 'Shelf.Queue', 'rank': 6, 'removed': 'Part leaves'",
                                   "'type': 'pickup', 'from': 'Shelf.Queue', 'rank': 4, 'quantity': 3",
                                   "'type': 'dropoff', 'quantity': 1, 'dropped': 'Part leaves'"}) {
            VERIFY_CONTAINS(parts().flow("Agent", at(10), {module}).problems(), "bad_index");
        }
    }

    // The parts of times 1 to 3 board at 10. That of time 2 gets off at 14, and the others end with the bus at 16.
    void ridersGetTheCarriersTimeAndPayTheirOwnCost() {
        const Sketch sketch = parts(kShelf, kHoldingCosts)
                                  .flow("Bus", at(10),
                                        {"'type': 'pickup', 'from': 'Shelf.Queue', 'rank': 2, 'quantity': 3",
                                         delay("4", "'allocation': 'transfer'"),
                                         "'type': 'dropoff', 'rank': 2, 'quantity': 1, 'dropped': 'Off'", call(),
                                         then(delay("2"), "Bus leaves"), named("Off", call())})
                                  .method("Show", "print Weight, NG");
        QCOMPARE(sketch.printed(), "0 2@14, 8 0@14");
        const Results results = sketch.run();
        QCOMPARE(means(results, "entity/Part/%1", {"wait_time", "transfer_time", "transfer_cost"}), "8 4 4");
        QCOMPARE(mean(results, "entity/Part/total_cost"), (15 + 12 + 13) / 3.0);
        QCOMPARE(means(results, "entity/Bus/%1", {"total_time", "total_cost"}), "6 12");
    }

    // Bo costs 2 a minute: the part pays for 0-1 and 5-7, and the bus for 1-5.
    void theCarrierPaysForItsRidersResources() {
        const Results results =
            Sketch(kData)
                .flow("Part", {}, {seize(units("Bo")), kShelf, named("Off", delay("2")), release(units("Bo"))})
                .flow("Bus", at(1),
                      {"'type': 'pickup', 'from': 'Shelf.Queue'", delay("4"), "'type': 'dropoff', 'dropped': 'Off'",
                       delay("9")})
                .run();
        QCOMPARE(means(results, "entity/%1/total_cost", {"Part", "Bus"}), "6 8");
    }

    // In the hall 0-10, until its disposal; in the room 1-3 and the booth 1-6.
    void anEntityCanBeInSeveralStorages() {
        const Results results = Sketch()
                                    .flow("A", {},
                                          {store("Hall"), delay("1"), store("Room"), store("Booth"), delay("2"),
                                           store("Room", "unstore"), delay("3"), "'type': 'unstore'", delay("4")})
                                    .run();
        QCOMPARE(means(results, "storage/%1/time_stored", {"Hall", "Room", "Booth"}), "10 2 5");
        QCOMPARE(means(results, "storage/%1/number_stored", {"Hall", "Room", "Booth"}), "1 0.2 0.5");
    }

    // The stays are 0-4 and 1-4.
    void aPermanentBatchTakesOverItsMembersPlaces() {
        QCOMPARE(mean(Sketch().flow("A", every(1, 2), {store("Hall"), batch(2, "'keep': 'last'"), delay("3")}).run(),
                      "storage/Hall/time_stored"),
                 3.5);
    }

    void aCopyIsInNoStorage() {
        VERIFY_CONTAINS(
            Sketch()
                .flow("A", {},
                      {store("Hall"), then("'type': 'separate', 'copy': 'A 3'", "A leaves"), store("Hall", "unstore")})
                .problems(),
            "not_stored");
    }

    void goToLabelJumpsInNoTime() {
        const auto jumpingTo = [](const QString& label) {
            return Sketch().flow("A", {},
                                 {delay("1"), "'type': 'go_to_label', 'label': '" + label + "'", delay("10"),
                                  named("There", "'type': 'label'"), delay("2")});
        };
        QCOMPARE(times(jumpingTo("There"), {"A"}), "3");
        QVERIFY_THROWS_EXCEPTION(Failure, compiled(jumpingTo("A 3").model()));
    }

    void assigningAnEntityItsOwnTypeChangesNothing() {
        QCOMPARE(means(Sketch().flow("A", {}, {assign("Entity.Type", "A")}).run(), "entity/A/number_%1", {"in", "out"}),
                 "1 1");
    }
};

QTEST_GUILESS_MAIN(GroupingTest)
#include "grouping_test.moc"
