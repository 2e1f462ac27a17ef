// Joins an adapter to one data type: prepare, and the operations of each scope and I/O mode.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "serbench/adapter.hpp"
#include "serbench/emit.hpp"
#include "serbench/extract.hpp"
#include "serbench/loop.hpp"
#include "serbench/streams.hpp"
#include "serbench/wire.hpp"

namespace serbench {

struct Preparation {
  // Wire-encoded instances.
  std::vector<std::string_view> instances;
  // For an untyped reader of a format that needs one, and for the extents of arrays.
  Value schema;
  // Read everything back, whatever part the type asks for.
  bool whole = false;
};

// One scope and I/O mode of a prepared row.
struct Route {
  bool end_to_end = false;
  bool stream = false;
  std::vector<const void*> messages;
  std::unique_ptr<Operation> write;
  std::unique_ptr<Operation> read;
};

class Binding {
 public:
  Binding();
  Binding(const Binding&) = delete;
  Binding& operator=(const Binding&) = delete;
  virtual ~Binding();

  std::span<Route> routes() { return routes_; }
  Sink& sink() { return sink_; }
  Source& source() { return source_; }

 protected:
  enum class Scope : std::uint8_t { kLibrary, kEndToEnd };
  enum class Io : std::uint8_t { kBytes, kStream };

  // Where the pool's objects lie.
  struct Pool {
    const void* first;
    std::size_t stride;
    std::size_t count;
  };

  // Takes ownership of the operations.
  void add(Scope scope, Io io, Pool pool, Operation* write, Operation* read);
  // Results may point into the adapter, so they go before it does.
  void drop_routes();

 private:
  std::vector<Route> routes_;
  Sink sink_;
  Source source_;
};

namespace detail {

struct CopyBytes {
  std::string operator()(const auto& buffer) const { return std::string(bytes(buffer).text()); }
};

// Defined in graph.hpp and part.hpp, which types.hpp includes for the types that need them.
template <class T>
struct GraphCodec;
template <class T>
struct Slicer;

// From and to the protocol's encoding. See transfer.hpp.
template <class T>
void load(std::string_view encoded, T& out);
template <class T>
std::string store(const T& value);

struct EncodeDomain {
  std::string operator()(const auto& value) const { return detail::store(value); }
};

template <class T>
struct PartOf {
  struct Type {};
};
template <HasPart T>
struct PartOf<T> {
  using Type = T::Part;
};

template <class A>
A make_adapter(const Value& schema) {
  if constexpr (requires { A::from_schema(schema); }) {
    return A::from_schema(schema);
  } else {
    return A();
  }
}

// Without kWithStreams, the adapter's stream members are never called, so they are not compiled.
// Untimed members are `cold`, which stops GCC from inlining the library into them as well.
template <class A, class T, bool kWithStreams>
class TypedBinding final : public Binding {
  static_assert(Adapter<A, T>, "see serbench/adapter.hpp for what an adapter must provide");
  using Message = A::Message;

 public:
  [[gnu::cold]] explicit TypedBinding(const Preparation& preparation)
      : values_(preparation.instances.size()),
        adapter_(make_adapter<A>(preparation.schema)),
        messages_(WritesDomain<A, T> ? 0 : values_.size()) {
    for (std::size_t index = 0; index < values_.size(); ++index) {
      detail::load(preparation.instances[index], values_[index]);
    }
    if constexpr (HasPart<T>) {
      add_part_route(preparation.whole);
    } else {
      add_library_routes();
      if constexpr (!WritesDomain<A, T> || !ReadsDomain<A, T>) {
        add_end_to_end_routes();
      }
    }
  }

  [[gnu::cold]] ~TypedBinding() override { drop_routes(); }

 private:
  Pool value_pool() const { return {values_.data(), sizeof(T), values_.size()}; }

  Pool message_pool() {
    if (messages_.empty()) {
      return value_pool();
    }
    return {&messages_.front().get(), sizeof(Slot<Message>), messages_.size()};
  }

  decltype(auto) message_of(const T& value) {
    if constexpr (WritesDomain<A, T>) {
      return value;
    } else {
      return adapter_.to_message(value);
    }
  }

  template <class Result>
  const T& domain_of(Result&& result) {
    if constexpr (std::same_as<std::remove_cvref_t<Result>, T>) {
      if constexpr (std::is_lvalue_reference_v<Result>) {
        return result;
      } else {
        out_ = std::forward<Result>(result);
      }
    } else {
      adapter_.to_domain(result, out_);
    }
    return out_;
  }

  decltype(auto) write_domain(const T& value) {
    if constexpr (DirectWriter<A, T>) {
      return adapter_.serialize_domain(value);
    } else {
      return adapter_.serialize(message_of(value));
    }
  }

  const T& read_domain(Bytes input) {
    if constexpr (DirectReader<A, T>) {
      adapter_.deserialize_domain(input, out_);
      return out_;
    } else {
      return domain_of(adapter_.deserialize(input));
    }
  }

  // A part is a domain struct, so there is one scope.
  [[gnu::cold]] void add_part_route(bool whole) {
    const auto write = [this](const T& value) -> decltype(auto) { return write_domain(value); };
    const auto read = [this](Bytes input) -> const T& { return read_domain(input); };
    const auto read_part = [this](Bytes input) -> const PartOf<T>::Type& {
      if constexpr (PartReader<A, T>) {
        adapter_.deserialize_part(input, part_);
      } else {
        Slicer<T>::slice(read_domain(input), part_);
      }
      return part_;
    };
    add(Scope::kLibrary, Io::kBytes, value_pool(), loop<A, T>(write, CopyBytes{}),
        whole ? loop<A, Bytes>(read, EncodeDomain{}) : loop<A, Bytes>(read_part, EncodeDomain{}));
  }

  [[gnu::cold]] void add_library_routes() {
    if constexpr (!WritesDomain<A, T>) {
      for (std::size_t index = 0; index < values_.size(); ++index) {
        messages_[index].fill([&] { return adapter_.to_message(values_[index]); });
      }
    }
    const auto report = [this](auto& result) { return EncodeDomain{}(domain_of(result)); };
    const auto write = [this](const Message& message) -> decltype(auto) {
      return adapter_.serialize(message);
    };
    const auto read = [this](Bytes input) -> decltype(auto) { return adapter_.deserialize(input); };
    add(Scope::kLibrary, Io::kBytes, message_pool(), loop<A, Message>(write, CopyBytes{}),
        loop<A, Bytes>(read, report));

    if constexpr (kWithStreams && Streams<A>) {
      const auto write_stream = [this](const Message& message) {
        adapter_.write(message, sink().restart());
        return sink().written();
      };
      const auto read_stream = [this](Bytes input) -> decltype(auto) {
        return adapter_.read(source().restart(input));
      };
      add(Scope::kLibrary, Io::kStream, message_pool(), loop<A, Message>(write_stream, CopyBytes{}),
          loop<A, Bytes>(read_stream, report));
    }
  }

  [[gnu::cold]] void add_end_to_end_routes() {
    const auto write = [this](const T& value) -> decltype(auto) { return write_domain(value); };
    const auto read = [this](Bytes input) -> const T& { return read_domain(input); };
    add(Scope::kEndToEnd, Io::kBytes, value_pool(), loop<A, T>(write, CopyBytes{}),
        loop<A, Bytes>(read, EncodeDomain{}));

    if constexpr (kWithStreams && Streams<A>) {
      const auto write_stream = [this](const T& value) {
        if constexpr (DirectStreamWriter<A, T>) {
          adapter_.write_domain(value, sink().restart());
        } else {
          adapter_.write(message_of(value), sink().restart());
        }
        return sink().written();
      };
      const auto read_stream = [this](Bytes input) -> const T& {
        if constexpr (DirectStreamReader<A, T>) {
          adapter_.read_domain(source().restart(input), out_);
          return out_;
        } else {
          return domain_of(adapter_.read(source().restart(input)));
        }
      };
      add(Scope::kEndToEnd, Io::kStream, value_pool(), loop<A, T>(write_stream, CopyBytes{}),
          loop<A, Bytes>(read_stream, EncodeDomain{}));
    }
  }

  std::vector<T> values_;
  A adapter_;
  std::vector<Slot<Message>> messages_;
  T out_{};
  [[no_unique_address]] PartOf<T>::Type part_{};
};

}  // namespace detail
}  // namespace serbench
