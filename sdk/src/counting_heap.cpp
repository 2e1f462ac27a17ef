// Replaces malloc and its kin with counting wrappers, for the allocation pass.
#include <malloc.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>

#include "heap.hpp"

extern "C" {
void* libc_malloc(std::size_t size) asm("__libc_malloc");
void* libc_calloc(std::size_t count, std::size_t size) asm("__libc_calloc");
void* libc_realloc(void* block, std::size_t size) asm("__libc_realloc");
void* libc_memalign(std::size_t alignment, std::size_t size) asm("__libc_memalign");
void libc_free(void* block) asm("__libc_free");
}

namespace {

serbench::HeapCounters counters;

std::int64_t size_of(void* block) { return static_cast<std::int64_t>(malloc_usable_size(block)); }

void* counted(void* block) {
  ++counters.allocations;
  counters.live_bytes += size_of(block);
  counters.peak_bytes = std::max(counters.peak_bytes, counters.live_bytes);
  return block;
}

}  // namespace

serbench::HeapCounters& serbench::heap_counters() { return counters; }

extern "C" {

void* malloc(std::size_t size) noexcept { return counted(libc_malloc(size)); }

void* calloc(std::size_t count, std::size_t size) noexcept {
  return counted(libc_calloc(count, size));
}

void* realloc(void* block, std::size_t size) noexcept {
  counters.live_bytes -= size_of(block);
  return counted(libc_realloc(block, size));
}

void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
  return counted(libc_memalign(alignment, size));
}

void* memalign(std::size_t alignment, std::size_t size) noexcept {
  return aligned_alloc(alignment, size);
}

int posix_memalign(void** block, std::size_t alignment, std::size_t size) noexcept {
  *block = aligned_alloc(alignment, size);
  return *block == nullptr ? ENOMEM : 0;
}

void free(void* block) noexcept {
  counters.live_bytes -= size_of(block);
  libc_free(block);
}

}  // extern "C"
