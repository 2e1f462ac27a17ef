// Fields in order, numbers as they lie in memory, 32-bit lengths, and no more.
#pragma once

#include <cstring>
#include <serbench/serbench.hpp>

namespace codec {

using Length = std::uint32_t;

template <class V>
concept Flat = std::same_as<V, std::string> || std::same_as<V, serbench::ByteString> ||
               serbench::NumberList<V>;

class Writer {
 public:
  template <class V>
  serbench::Bytes write(const V& value) {
    used_ = 0;
    put(value);
    return serbench::bytes(buffer_.data(), used_);
  }

 private:
  void append(const void* data, std::size_t size) {
    if (size > buffer_.size() - used_) [[unlikely]] {
      buffer_.resize(2 * (used_ + size));
    }
    std::memcpy(buffer_.data() + used_, data, size);
    used_ += size;
  }

  template <class V>
  void put(const V& value) {
    if constexpr (std::is_scalar_v<V>) {
      append(&value, sizeof value);
    } else if constexpr (Flat<V>) {
      put(static_cast<Length>(value.size()));
      append(value.data(), value.size() * sizeof(value[0]));
    } else if constexpr (serbench::Struct<V>) {
      serbench::for_each_field(value, [this](auto /*field*/, const auto& member) { put(member); });
    } else if constexpr (serbench::Optional<V>) {
      put(value.has_value());
      if (value) {
        put(*value);
      }
    } else if constexpr (serbench::Union<V>) {
      put(static_cast<std::uint8_t>(value.index()));
      std::visit([this](const auto& held) { put(held); }, value);
    } else if constexpr (serbench::Map<V>) {
      put(static_cast<Length>(value.size()));
      for (const auto& [key, member] : value) {
        put(key);
        put(member);
      }
    } else {
      put(static_cast<Length>(value.size()));
      for (const typename V::value_type& item : value) {
        put(item);
      }
    }
  }

  std::vector<char> buffer_;
  std::size_t used_ = 0;
};

class Reader {
 public:
  explicit Reader(serbench::Bytes input) : rest_(input.text()) {}

  template <class V>
  void get(V& out) {
    if constexpr (std::is_scalar_v<V>) {
      std::memcpy(&out, take(sizeof out), sizeof out);
    } else if constexpr (std::same_as<V, std::string>) {
      const auto size = next<Length>();
      const char* data = take(size);
      out.resize_and_overwrite(size, [&](char* text, std::size_t /*room*/) {
        std::memcpy(text, data, size);
        return size;
      });
    } else if constexpr (Flat<V>) {
      const auto count = next<Length>();
      const char* data = take(count * sizeof(out[0]));
      out.resize(count);
      std::copy_n(data, count * sizeof(out[0]), reinterpret_cast<char*>(out.data()));
    } else if constexpr (serbench::Struct<V>) {
      serbench::for_each_field(out, [this](auto /*field*/, auto& member) { get(member); });
    } else if constexpr (serbench::Optional<V>) {
      next<bool>() ? get(serbench::engage(out)) : out.reset();
    } else if constexpr (serbench::Union<V>) {
      get_alternative(out, std::make_index_sequence<std::variant_size_v<V>>());
    } else if constexpr (serbench::Map<V>) {
      out.clear();
      for (auto left = next<Length>(); left > 0; --left) {
        get(out.try_emplace(out.end(), next<std::string>())->second);
      }
    } else {
      out.resize(next<Length>());
      for (auto&& item : out) {
        get(item);
      }
    }
  }

  void get(std::vector<bool>::reference item) { item = next<bool>(); }

 private:
  template <class V>
  V next() {
    V value{};
    get(value);
    return value;
  }

  template <std::size_t... kIndex>
  void get_alternative(auto& out, std::index_sequence<kIndex...> /*indices*/) {
    const auto index = next<std::uint8_t>();
    ((index == kIndex ? get(serbench::engage<kIndex>(out)) : void()), ...);
  }

  const char* take(std::size_t size) {
    if (size > rest_.size()) [[unlikely]] {
      serbench::reject("the input ends early");
    }
    const char* front = rest_.data();
    rest_.remove_prefix(size);
    return front;
  }

  std::string_view rest_;
};

}  // namespace codec
