// Conversions between domain values and Avro values of the types in schema.avsc.
#pragma once

#include <avro.h>

#include <serbench/domain.hpp>
#include <serbench/errors.hpp>

namespace avro_c {

// A union cannot hold a union, so a field that may be both absent and null puts a record between.
template <class V>
concept TwiceOptional = serbench::Optional<V> && serbench::Optional<typename V::value_type>;

inline void check(int status) {
  if (status != 0) {
    serbench::reject(avro_strerror());
  }
}

inline std::size_t size_of(avro_value_t parent) {
  std::size_t size = 0;
  check(avro_value_get_size(&parent, &size));
  return size;
}

inline avro_value_t child(avro_value_t parent, std::size_t index, const char** name = nullptr) {
  avro_value_t found{};
  check(avro_value_get_by_index(&parent, index, &found, name));
  return found;
}

inline avro_value_t append(avro_value_t array) {
  avro_value_t item{};
  check(avro_value_append(&array, &item, nullptr));
  return item;
}

inline avro_value_t add(avro_value_t map, const std::string& key) {
  avro_value_t member{};
  check(avro_value_add(&map, key.c_str(), &member, nullptr, nullptr));
  return member;
}

inline avro_value_t select(avro_value_t choice, std::size_t index) {
  avro_value_t branch{};
  check(avro_value_set_branch(&choice, static_cast<int>(index), &branch));
  return branch;
}

inline std::size_t discriminant(avro_value_t choice) {
  int index = 0;
  check(avro_value_get_discriminant(&choice, &index));
  return static_cast<std::size_t>(index);
}

inline avro_value_t current_branch(avro_value_t choice) {
  avro_value_t branch{};
  check(avro_value_get_current_branch(&choice, &branch));
  return branch;
}

// Strings and bytes are lent, not copied. Avro C counts a string's NUL in its size.
template <class V>
int put_scalar(const V& value, avro_value_t* target) {
  if constexpr (std::same_as<V, bool>) {
    return avro_value_set_boolean(target, static_cast<int>(value));
  } else if constexpr (std::same_as<V, std::int32_t>) {
    return avro_value_set_int(target, value);
  } else if constexpr (std::integral<V>) {
    return avro_value_set_long(target, static_cast<std::int64_t>(value));
  } else if constexpr (std::same_as<V, float>) {
    return avro_value_set_float(target, value);
  } else if constexpr (std::same_as<V, double>) {
    return avro_value_set_double(target, value);
  } else if constexpr (serbench::Enum<V>) {
    return avro_value_set_enum(target, static_cast<int>(value));
  } else if constexpr (std::same_as<V, std::string>) {
    avro_wrapped_buffer_t lent;
    avro_wrapped_buffer_new(&lent, value.c_str(), value.size() + 1);
    return avro_value_give_string_len(target, &lent);
  } else {
    avro_wrapped_buffer_t lent;
    // The writer refuses a null pointer, even to no bytes.
    const char* data = value.size() == 0 ? "" : serbench::bytes(value).chars();
    avro_wrapped_buffer_new(&lent, data, value.size());
    return avro_value_give_bytes(target, &lent);
  }
}

template <class V>
V get_scalar(const avro_value_t* source) {
  if constexpr (std::same_as<V, std::int32_t> || std::same_as<V, bool> || serbench::Enum<V>) {
    int number = 0;
    if constexpr (std::same_as<V, bool>) {
      check(avro_value_get_boolean(source, &number));
    } else if constexpr (serbench::Enum<V>) {
      check(avro_value_get_enum(source, &number));
    } else {
      check(avro_value_get_int(source, &number));
    }
    return static_cast<V>(number);
  } else if constexpr (std::integral<V>) {
    std::int64_t number = 0;
    check(avro_value_get_long(source, &number));
    return static_cast<V>(number);
  } else if constexpr (std::same_as<V, float>) {
    float number = 0;
    check(avro_value_get_float(source, &number));
    return number;
  } else if constexpr (std::same_as<V, double>) {
    double number = 0;
    check(avro_value_get_double(source, &number));
    return number;
  } else if constexpr (std::same_as<V, std::string_view>) {
    const char* text = nullptr;
    std::size_t size = 0;
    check(avro_value_get_string(source, &text, &size));
    return {text, size - 1};
  } else {
    const void* data = nullptr;
    std::size_t size = 0;
    check(avro_value_get_bytes(source, &data, &size));
    return serbench::bytes(data, size);
  }
}

// The target must be new or reset. A union's alternatives start at `first_branch`.
template <class V>
void put(const V& value, avro_value_t target, std::size_t first_branch = 0) {
  if constexpr (serbench::Struct<V>) {
    serbench::for_each_field(value, [&]<class F>(F /*field*/, const auto& member) {
      put(member, child(target, F::kNumber - 1));
    });
  } else if constexpr (serbench::List<V>) {
    for (const typename V::value_type& item : value) {
      put(item, append(target));
    }
  } else if constexpr (serbench::Map<V>) {
    for (const auto& [key, member] : value) {
      put(member, add(target, key));
    }
  } else if constexpr (serbench::Optional<V>) {
    if (!value) {
      select(target, 0);
    } else if constexpr (TwiceOptional<V>) {
      put(*value, child(select(target, 1), 0));
    } else if constexpr (serbench::Union<typename V::value_type>) {
      put(*value, target, 1);
    } else {
      put(*value, select(target, 1));
    }
  } else if constexpr (serbench::Union<V>) {
    const avro_value_t branch = select(target, first_branch + value.index());
    std::visit([&](const auto& held) { put(held, branch); }, value);
  } else {
    check(put_scalar(value, &target));
  }
}

template <class V>
void get(avro_value_t source, V& out, std::size_t first_branch = 0) {
  if constexpr (serbench::Struct<V>) {
    serbench::for_each_field(out, [&]<class F>(F /*field*/, auto& member) {
      get(child(source, F::kNumber - 1), member);
    });
  } else if constexpr (serbench::List<V>) {
    out.resize(size_of(source));
    for (std::size_t index = 0; index < out.size(); ++index) {
      const avro_value_t item = child(source, index);
      if constexpr (std::is_scalar_v<typename V::value_type>) {
        out[index] = get_scalar<typename V::value_type>(&item);
      } else {
        get(item, out[index]);
      }
    }
  } else if constexpr (serbench::Map<V>) {
    out.clear();
    for (std::size_t index = 0, size = size_of(source); index < size; ++index) {
      const char* key = nullptr;
      const avro_value_t member = child(source, index, &key);
      get(member, out.try_emplace(out.end(), key)->second);
    }
  } else if constexpr (serbench::Optional<V>) {
    if (discriminant(source) == 0) {
      out.reset();
    } else if constexpr (TwiceOptional<V>) {
      get(child(current_branch(source), 0), serbench::engage(out));
    } else if constexpr (serbench::Union<typename V::value_type>) {
      get(source, serbench::engage(out), 1);
    } else {
      get(current_branch(source), serbench::engage(out));
    }
  } else if constexpr (serbench::Union<V>) {
    const std::size_t held = discriminant(source) - first_branch;
    [&]<std::size_t... kIndex>(std::index_sequence<kIndex...> /*indices*/) {
      ((held == kIndex ? get(current_branch(source), serbench::engage<kIndex>(out)) : void()), ...);
    }(std::make_index_sequence<std::variant_size_v<V>>{});
  } else if constexpr (std::same_as<V, std::string>) {
    out = get_scalar<std::string_view>(&source);
  } else if constexpr (std::same_as<V, serbench::ByteString>) {
    const auto data = get_scalar<serbench::Bytes>(&source);
    out.assign(data.begin(), data.end());
  } else {
    out = get_scalar<V>(&source);
  }
}

}  // namespace avro_c
