#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "channel.hpp"
#include "requests.hpp"

namespace serbench {
namespace {

Value failure(const char* kind, const char* reason) {
  return Value::Map{{"error", kind}, {"reason", reason}};
}

Value answer(Requests& requests, const Value& request) {
  try {
    return requests.answer(request);
  } catch (const Rejected& error) {
    return failure("rejected", error.what());
  } catch (const Unsupported& error) {
    return failure("unsupported", error.what());
  } catch (const Mismatch& error) {
    return failure("mismatch", error.what());
  } catch (const std::bad_alloc& error) {
    return failure("memory", error.what());
  } catch (const std::exception& error) {
    return failure("adapter", error.what());
  }
}

}  // namespace

int serve(int argc, char** argv, std::initializer_list<Row> rows) {
  const std::string_view name = argc > 1 ? argv[1] : "";
  const Row* row = std::ranges::find(rows, name, &Row::name);
  if (row == rows.end()) {
    std::fprintf(stderr, "this runner has no row named '%s'\n", name.data());
    return 2;
  }
  channel::send(describe(row->facts));
  Requests requests(*row);
  while (const std::optional<Value> request = channel::receive()) {
    channel::send(answer(requests, *request));
  }
  return 0;
}

}  // namespace serbench
