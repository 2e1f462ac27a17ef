// The one header that an adapter includes.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "serbench/build.hpp"
#include "serbench/emit.hpp"
#include "serbench/extract.hpp"
#include "serbench/row.hpp"
#include "serbench/touch.hpp"
#include "types.hpp"  // generated for the data types of this build

namespace serbench {

// A row for each type of this build that the adapter's template accepts.
template <template <class> class A>
Row row(std::string name, Facts facts) {  // NOLINT(performance-unnecessary-value-param): moved
  const auto bind = [](std::string_view type, const Preparation& preparation) {
    std::unique_ptr<Binding> binding;
    types::for_each_root([&]<class T>(std::string_view root, std::type_identity<T> /*tag*/) {
      if constexpr (requires {
                      typename A<T>;
                      requires Takes<A<T>, T>;
                    }) {
        if (root == type) {
          binding.reset(new detail::TypedBinding<A<T>, T, types::kWithStreams>(preparation));
        }
      }
    });
    return binding;
  };
  return {.name = std::move(name), .facts = std::move(facts), .bind = bind};
}

}  // namespace serbench
