#pragma once

#include <cstdint>
#include <vector>

namespace sojourn {

inline constexpr std::uint32_t kNoId = ~std::uint32_t{0};

/// Records with stable ids. A freed one is handed out again as it was left, so that it keeps its memory.
template <class Record>
class Pool {
public:
    /// Invalidates references to records.
    std::uint32_t allocate() {
        if (unused_.empty()) {
            records_.emplace_back();
            return static_cast<std::uint32_t>(records_.size() - 1);
        }
        const std::uint32_t id = unused_.back();
        unused_.pop_back();
        return id;
    }

    void free(std::uint32_t id) { unused_.push_back(id); }

    Record& operator[](std::uint32_t id) { return records_[id]; }
    const Record& operator[](std::uint32_t id) const { return records_[id]; }
    /// Unused ones too.
    const std::vector<Record>& all() const { return records_; }
    std::size_t inUse() const { return records_.size() - unused_.size(); }

private:
    std::vector<Record> records_;
    std::vector<std::uint32_t> unused_;
};

}  // namespace sojourn
