// Reads BSON in place with bson_iter_t.
#pragma once

#include <bson/bson.h>

#include <serbench/serbench.hpp>

struct Members;

// The element at which an iterator stands.
struct Node {
  using Kind = serbench::Kind;

  Kind kind() const {
    switch (bson_iter_type(&element)) {
      case BSON_TYPE_NULL:
        return Kind::kNull;
      case BSON_TYPE_BOOL:
        return Kind::kBool;
      case BSON_TYPE_INT32:
      case BSON_TYPE_INT64:
        return Kind::kInt;
      case BSON_TYPE_DOUBLE:
        return Kind::kFloat;
      case BSON_TYPE_UTF8:
        return Kind::kString;
      case BSON_TYPE_BINARY:
        return Kind::kBytes;
      case BSON_TYPE_ARRAY:
        return Kind::kList;
      case BSON_TYPE_DOCUMENT:
        return Kind::kMap;
      default:
        return Kind::kOther;
    }
  }
  bool boolean() const { return bson_iter_bool(&element); }
  std::int64_t int64() const { return bson_iter_as_int64(&element); }
  double float64() const { return bson_iter_double(&element); }
  std::string_view string() const {
    std::uint32_t size = 0;
    const char* text = bson_iter_utf8(&element, &size);
    return {text, size};
  }
  serbench::Bytes bytes() const {
    std::uint32_t size = 0;
    const std::uint8_t* data = nullptr;
    bson_iter_binary(&element, nullptr, &size, &data);
    return {data, size};
  }
  Members members() const;
  void items(auto&& visit) const;
  serbench::Value other() const;

  const bson_iter_t& element;
};

struct Members {
  // Filled in place: an iterator is too large to clear or copy for each container.
  explicit Members(std::invocable<bson_iter_t*> auto start) {
    if (!start(&iterator)) {
      serbench::reject("the library cannot iterate over a document");
    }
  }

  bool next() {
    const bool more = bson_iter_next(&iterator);
    if (!more && iterator.err_off != 0) {
      serbench::reject("bson_iter_next found a corrupt element");
    }
    return more;
  }
  std::string_view key() const {
    return {bson_iter_key_unsafe(&iterator), bson_iter_key_len(&iterator)};
  }
  Node value() const { return {iterator}; }

  bson_iter_t iterator;
};

// A whole document, which is no element.
struct Root {
  Members members() const {
    return Members([this](bson_iter_t* iterator) {
      return bson_iter_init_from_data(iterator, data.data(), data.size());
    });
  }

  serbench::Bytes data;
};

inline Members Node::members() const {
  return Members([this](bson_iter_t* iterator) { return bson_iter_recurse(&element, iterator); });
}

void Node::items(auto&& visit) const {
  for (Members list = members(); list.next();) {
    visit(list.value());
  }
}
