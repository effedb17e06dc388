#pragma once

#include "core/format/sdm_run.h"

#include <numeric>
#include <vector>

namespace crosshatch::internal {

/// Receives what a reader finds, in the order of the input.
class RecordSink {
public:
    virtual ~RecordSink() = default;

    virtual void add(const Record& record) = 0;

    /// Override this to take clean .sdm lines wholesale. The view lasts only for the call. Which
    /// lines come this way depends on how the input was cut into chunks, so both must agree.
    virtual void addRun(const SdmRun& run)
    {
        const bool withOffsets = wantsCellOffsets();
        for (std::size_t index = 0; index < run.size(); ++index) {
            Record record = run.record(index);
            record.cellOffsets.resize(withOffsets ? Cell::count : 0);
            std::iota(record.cellOffsets.begin(), record.cellOffsets.end(), record.span.begin);
            add(record);
        }
    }

    /// Asked while an archive is unpacked, since one call to its reader can then last long.
    virtual bool wantsMore() { return true; }
    virtual bool wantsCellOffsets() const { return false; }
};

/// Keeps every record.
class AllRecords final : public RecordSink {
public:
    void add(const Record& record) override { found.push_back(record); }

    std::vector<Record> found;
};

} // namespace crosshatch::internal
