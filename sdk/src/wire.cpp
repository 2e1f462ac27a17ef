#include "serbench/wire.hpp"

#include <limits>
#include <stdexcept>

namespace serbench::wire {
namespace {

[[noreturn]] void malformed(const std::string& reason) {
  throw std::runtime_error("malformed value: " + reason);
}

template <class N>
void append(std::string& output, N number) {
  output.append(reinterpret_cast<const char*>(&number), sizeof number);
}

template <class N>
N load(std::string_view content) {
  N number{};
  std::memcpy(&number, content.data(), sizeof number);
  return number;
}

}  // namespace

std::string encode(const Value& value) {
  std::string output;
  Writer(output).value(value);
  return output;
}

Value decode(std::string_view input) {
  Value value = Reader(input).value();
  if (!input.empty()) {
    malformed("bytes follow its end");
  }
  return value;
}

void Writer::null() { output_->push_back('n'); }

void Writer::boolean(bool flag) { output_->push_back(flag ? 't' : 'f'); }

void Writer::int64(std::int64_t number) {
  output_->push_back('i');
  append(*output_, number);
}

void Writer::uint64(std::uint64_t number) {
  output_->push_back(std::in_range<std::int64_t>(number) ? 'i' : 'u');
  append(*output_, number);
}

void Writer::float64(double number) {
  output_->push_back('d');
  append(*output_, number);
}

void Writer::string(std::string_view text) { sized('s', text); }

void Writer::bytes(Bytes data) { sized('b', data.text()); }

void Writer::begin_list(std::size_t count) {
  output_->push_back('l');
  length(count);
}

void Writer::begin_map(std::size_t count) {
  output_->push_back('m');
  length(count);
}

void Writer::value(const Value& value) {
  std::visit(Overloaded{
                 [&](Value::Null) { null(); },
                 [&](bool flag) { boolean(flag); },
                 [&](std::int64_t number) { int64(number); },
                 [&](std::uint64_t number) { uint64(number); },
                 [&](const Value::BigInt& number) { sized('z', number.digits); },
                 [&](double number) { float64(number); },
                 [&](const std::string& text) { string(text); },
                 [&](const Value::Blob& blob) { sized('b', blob.data); },
                 [&](const Value::List& list) {
                   begin_list(list.size());
                   for (const Value& item : list) {
                     this->value(item);
                   }
                 },
                 [&](const Value::Map& map) {
                   begin_map(map.size());
                   for (const auto& [name, member] : map) {
                     this->value(name);
                     this->value(member);
                   }
                 },
                 [&](const Value::Tagged& tagged) {
                   tag(tagged.tag);
                   this->value(tagged.content.front());
                 },
                 [&](const Numbers& any) {
                   std::visit([&](const auto& list) { numbers(std::span(list)); }, any);
                 },
             },
             value.data());
}

void Writer::length(std::size_t count) {
  if (count > std::numeric_limits<std::uint32_t>::max()) {
    malformed("longer than 2^32 - 1");
  }
  append(*output_, static_cast<std::uint32_t>(count));
}

void Writer::sized(char tag, std::string_view content) {
  output_->push_back(tag);
  length(content.size());
  output_->append(content);
}

void Writer::packed(char element, Bytes content) {
  output_->push_back('a');
  sized(element, content.text());
}

Kind Reader::kind() const {
  switch (peek()) {
    case 'n':
      return Kind::kNull;
    case 't':
    case 'f':
      return Kind::kBool;
    case 'i':
      return Kind::kInt;
    case 'u':
      return Kind::kUint;
    case 'd':
      return Kind::kFloat;
    case 's':
      return Kind::kString;
    case 'b':
      return Kind::kBytes;
    case 'l':
    case 'a':
      return Kind::kList;
    case 'm':
      return Kind::kMap;
    default:
      return Kind::kOther;
  }
}

bool Reader::is_null() {
  const bool null = peek() == 'n';
  take(null ? 1 : 0);
  return null;
}

bool Reader::boolean() {
  const bool flag = peek() == 't';
  expect(flag ? 't' : 'f');
  return flag;
}

std::int64_t Reader::int64() {
  expect('i');
  return load<std::int64_t>(take(sizeof(std::int64_t)));
}

std::uint64_t Reader::uint64() {
  expect(peek() == 'i' ? 'i' : 'u');
  return load<std::uint64_t>(take(sizeof(std::uint64_t)));
}

double Reader::float64() {
  expect('d');
  return load<double>(take(sizeof(double)));
}

std::string_view Reader::string() { return take(open('s')); }

Bytes Reader::bytes() { return serbench::bytes(take(open('b'))); }

Reader::Members Reader::members() { return {*this, open('m')}; }

bool Reader::Members::next() {
  if (left_ == 0) {
    return false;
  }
  --left_;
  key_ = reader_.string();
  return true;
}

Value Reader::value(int depth) {
  if (depth > kMaxDepth) {
    malformed("nested deeper than " + std::to_string(kMaxDepth));
  }
  switch (peek()) {
    case 'n':
      take(1);
      return {};
    case 't':
    case 'f':
      return boolean();
    case 'i':
      return int64();
    case 'u':
      return uint64();
    case 'z':
      return Value::BigInt{std::string(take(open('z')))};
    case 'd':
      return float64();
    case 's':
      return string();
    case 'b':
      return Value::blob(bytes());
    case 'a':
      return any_numbers();
    case 'g': {
      std::string name(tag());
      return Value::tagged(std::move(name), value(depth + 1));
    }
    case 'l': {
      Value::List list;
      items([&](Reader item) { list.push_back(item.value(depth + 1)); });
      return list;
    }
    default: {
      Value::Map map;
      for (std::size_t left = open('m'); left > 0; --left) {
        Value name = value(depth + 1);
        map.emplace_back(std::move(name), value(depth + 1));
      }
      return map;
    }
  }
}

char Reader::peek() const {
  if (input_->empty()) {
    malformed("it ends early");
  }
  return input_->front();
}

std::string_view Reader::take(std::size_t count) {
  if (count > input_->size()) {
    malformed("it ends early");
  }
  const std::string_view front = input_->substr(0, count);
  input_->remove_prefix(count);
  return front;
}

void Reader::expect(char tag) {
  const char found = take(1).front();
  if (found != tag) {
    malformed("unexpected tag " + std::to_string(static_cast<unsigned char>(found)));
  }
}

std::size_t Reader::length() { return load<std::uint32_t>(take(sizeof(std::uint32_t))); }

std::size_t Reader::open(char tag) {
  expect(tag);
  return length();
}

std::string_view Reader::packed(char element, std::size_t width) {
  expect('a');
  const std::string_view content = take(open(element));
  if (content.size() % width != 0) {
    malformed("a packed list ends inside a number");
  }
  return content;
}

Numbers Reader::any_numbers() {
  const auto read = [&]<class N>(std::vector<N> list) -> Numbers {
    numbers(list);
    return list;
  };
  switch (input_->size() > 1 ? (*input_)[1] : 'd') {
    case kElementTag<std::int32_t>:
      return read(std::vector<std::int32_t>());
    case kElementTag<std::int64_t>:
      return read(std::vector<std::int64_t>());
    case kElementTag<std::uint64_t>:
      return read(std::vector<std::uint64_t>());
    case kElementTag<float>:
      return read(std::vector<float>());
    default:
      return read(std::vector<double>());
  }
}

}  // namespace serbench::wire
