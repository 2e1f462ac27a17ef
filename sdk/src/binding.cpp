#include "serbench/binding.hpp"

namespace serbench {

Binding::Binding() = default;
Binding::~Binding() = default;

void Binding::add(Scope scope, Io io, Pool pool, Operation* write, Operation* read) {
  Route& route = routes_.emplace_back();
  route.end_to_end = scope == Scope::kEndToEnd;
  route.stream = io == Io::kStream;
  route.write.reset(write);
  route.read.reset(read);
  for (std::size_t index = 0; index < pool.count; ++index) {
    route.messages.push_back(static_cast<const char*>(pool.first) + (index * pool.stride));
  }
}

void Binding::drop_routes() { routes_.clear(); }

}  // namespace serbench
