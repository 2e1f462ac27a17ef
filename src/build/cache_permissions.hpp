#pragma once

namespace serbench {

// Sets mode 0700 on the build cache and the compilers' caches, creating them if necessary: they
// hold generated code, which has a user's field names. Throws WriteError.
void make_caches_private();

}  // namespace serbench
