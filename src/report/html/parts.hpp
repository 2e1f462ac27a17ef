// The page's data, in pieces that are compressed one by one so that a view unpacks only its own.
// dashboard/src/data/schema.ts gives their shapes.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/json.hpp"

namespace serbench {

class Parts {
 public:
  // Returns the part's index. `build` is called by pack(), on any thread.
  std::size_t add(std::function<Json()> build);

  // A JSON array of Base64 texts, which nothing in the data can turn into markup.
  std::string pack() const;

 private:
  std::vector<std::function<Json()>> builders_;
};

// Objects of one shape, as an array for each path such as "children/0/io", with null where an
// object lacks it. That halves the size, even after compression.
class Columns {
 public:
  void add(Json object);
  Json take() { return {{"count", count_}, {"columns", std::move(columns_)}}; }

 private:
  void flatten(Json& value, std::string& path);

  std::size_t count_ = 0;
  Json columns_ = Json::object();
};

}  // namespace serbench
