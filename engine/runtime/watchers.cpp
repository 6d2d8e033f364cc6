#include "engine/runtime/watchers.h"

#include <numeric>

namespace sojourn {

Watchers::Watchers(const Program& program) {
    const std::array<std::size_t, 8> counts = {program.initialCells.size(),
                                               program.queues.size(),
                                               program.resources.size(),
                                               program.entityTypes.size(),
                                               program.records.size(),
                                               static_cast<std::size_t>(program.averageNames.size()),
                                               1,
                                               1};
    std::exclusive_scan(counts.begin(), counts.end(), firstKeys_.begin(), std::size_t{0});
    firstReaders_.resize(program.scripts.hasConditions ? firstKeys_.back() + 1 : 0, kNoId);
}

WatcherId Watchers::open(const WakeCondition& condition, std::uint32_t owner, int hold, std::uint64_t ticket) {
    const WatcherId id = watchers_.allocate();
    Watcher& watcher = watchers_[id];
    watcher = {.condition = &condition,
               .owner = owner,
               .hold = hold,
               .ticket = ticket,
               .claim = watcher.claim,
               .generation = watcher.generation};
    return id;
}

void Watchers::close(WatcherId id) {
    forgetReads(id);
    ++watchers_[id].generation;
    ++watchers_[id].claim;
    watchers_.free(id);
}

void Watchers::forgetReads(WatcherId id) {
    watchers_[id].isStale = false;
    for (std::uint32_t next = std::exchange(watchers_[id].firstRead, kNoId); next != kNoId;
         next = reads_[next].nextOfReader) {
        const Read& read = reads_[next];
        (read.previousOfKey != kNoId ? reads_[read.previousOfKey].nextOfKey : firstReaders_[read.key]) = read.nextOfKey;
        if (read.nextOfKey != kNoId) {
            reads_[read.nextOfKey].previousOfKey = read.previousOfKey;
        }
        reads_.free(next);
    }
}

void Watchers::noteRead(WatcherId id, Watched what, std::size_t index) {
    const std::size_t key = firstKeys_[static_cast<std::size_t>(what)] + index;
    // One watcher is tested at a time, so if it has read this already, it is the first of the readers.
    const std::uint32_t first = firstReaders_[key];
    if (first != kNoId && reads_[first].reader == id) {
        return;
    }
    const std::uint32_t read = firstReaders_[key] = reads_.allocate();
    reads_[read] = {key, id, std::exchange(watchers_[id].firstRead, read), kNoId, first};
    if (first != kNoId) {
        reads_[first].previousOfKey = read;
    }
}

[[gnu::noinline]] void Watchers::markReaders(std::size_t key) {
    for (std::uint32_t read = firstReaders_[key]; read != kNoId; read = reads_[read].nextOfKey) {
        markStale(reads_[read].reader);
    }
}

void Watchers::noteChangeToStatistics() {
    for (std::size_t key = firstKeys_[static_cast<std::size_t>(Watched::Resource)]; key < firstReaders_.size(); ++key) {
        markReaders(key);
    }
}

void Watchers::markStale(WatcherId id) {
    if (!std::exchange(watchers_[id].isStale, true)) {
        stale_.push_back({id, watchers_[id].generation});
    }
}

}  // namespace sojourn
