#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>

#include "serbench/binding.hpp"
#include "serbench/facts.hpp"

namespace serbench {

struct Row {
  std::string name;
  Facts facts;
  // Null if the adapter was not built for that type.
  std::unique_ptr<Binding> (*bind)(std::string_view type, const Preparation& preparation);
};

// Answers the core for the row that argv[1] names, until the core closes the channel.
int serve(int argc, char** argv, std::initializer_list<Row> rows);

}  // namespace serbench
