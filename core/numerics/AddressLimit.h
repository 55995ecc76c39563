#pragma once

// For a process whose address space is limited, as by `ulimit -v` on a cluster. Without a limit these do nothing.

namespace tissuary {

/// Has all threads share one heap, since each would otherwise reserve 64 MB. Call it before any is started.
void shareOneHeap();

/// oneDNN generates its code on first use, and crashes if it gets no memory for that. This has it generate the code at
/// once, or throws std::bad_alloc.
void prepareProducts();

} // namespace tissuary
