// The cases of a row with `compiles_proto`. Its untyped build compiles the cases' .proto files, and
// values cross the protocol as binary protobuf messages.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "catalog/manifest.hpp"
#include "compliance/case.hpp"

namespace serbench {

// Returns one description of all .proto files of the protobuf cases. Its `roots` are the messages
// that cases name, and its `conflicts` the files that are left out because they redefine a file or
// a type of an earlier case. Throws InputError.
Json describe_case_schemas(std::span<const Case> cases);

class ProtoCase {
 public:
  // Throws RunnerError if `description` lacks the case's message.
  ProtoCase(const Json& description, const Case& test_case);

  // Throws RunnerError if `payload` has a field that `row` cannot generate code for.
  void check_payload(const RowSpec& row, std::string_view payload) const;
  // Returns the instance to load. Throws RunnerError if `row` cannot hold `value`.
  std::string encode_instance(const RowSpec& row, const Value& value) const;
  // Converts a row's wire-encoded result to the wire encoding of the value that it holds.
  std::string decode_result(std::string_view result) const;

 private:
  const Json* messages_;
  std::string root_;
};

}  // namespace serbench
