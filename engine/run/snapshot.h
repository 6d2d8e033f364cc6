#pragma once

#include "engine/model/kind.h"
#include "engine/results/output.h"
#include "engine/results/series.h"
#include "engine/run/method_view.h"

#include <QStringList>

#include <memory>
#include <optional>

namespace sojourn {

/// The animated replication at one moment. It shares nothing with the run, so any thread may read it.
struct Snapshot {
    // What is in a submodel is there once for each use. Its id is the same in all; `instance` tells them apart: the
    // name of the Submodel module, with those around it in front, as in "Line 1.Cell A". It is empty in the main model.

    static constexpr int kJump = -2;

    /// An entity went along the connector from one module to another, which takes no simulated time.
    struct Move {
        std::uint64_t entity = 0;  ///< Its serial number.
        int type = 0;              ///< Index into `entityTypes`.
        ObjectId from = ObjectId::None;
        int exit = 0;  ///< Index into exitsOf(from), or kJump where there is no connector.
        ObjectId to = ObjectId::None;
        QString instance;  ///< That `from` is in.
        int members = 0;   ///< How many it has batched or picked up.
    };

    /// An entity on its way from a Route or PickStation to a station.
    struct Travel {
        std::uint64_t entity = 0;
        int type = 0;
        ObjectId from = ObjectId::None;
        ObjectId to = ObjectId::None;
        QString fromInstance;
        QString toInstance;
        double progress = 0;  ///< From 0 to 1.
        int members = 0;
    };
    struct Module {
        ObjectId id = ObjectId::None;
        std::int64_t waiting = 0;       ///< Entities that wait here for resources, or are held.
        std::int64_t delayed = 0;       ///< Entities whose time is passing here.
        std::vector<int> waitingTypes;  ///< Of the first few who wait, the head first.
        QString instance;
        std::int64_t interrupted = 0;  ///< Entities whose delay here is stopped until they get a resource back.
        std::optional<double> stored;  ///< At a Store: the number in its storage.
    };
    struct Resource {
        ObjectId id = ObjectId::None;
        StateName state;
        double busy = 0;
        double capacity = 0;  ///< May be infinity.
        QString instance;
        double failed = 0;  ///< Units that are down.
    };

    double time = 0;  ///< In the base unit.
    std::optional<double> length;
    QString units;
    std::uint64_t events = 0;
    QStringList entityTypes;
    std::vector<Move> moves;      ///< Since the previous snapshot, oldest first. Bounded, and empty in fast-forward.
    std::vector<Travel> travels;  ///< Bounded.
    std::vector<Module> modules;
    std::vector<Resource> resources;
    std::vector<OutputLine> output;             ///< Printed since the previous snapshot.
    std::shared_ptr<const MethodView> methods;  ///< Only while it is paused or after an error, in a model with methods.
    std::shared_ptr<const Series> series;       ///< The same pointer as before where it has not been rebuilt.
};

}  // namespace sojourn
