// An open netCDF file, and the library's errors as rejections.
#pragma once

#include <netcdf.h>

#include <serbench/files.hpp>

namespace nc {

inline void check(int status) {
  if (status != NC_NOERR) {
    serbench::reject(nc_strerror(status));
  }
}

// Only `close` reports an error; the destructor is for when another is on its way.
class File {
 public:
  explicit File(const std::invocable<int*> auto& open) { check(open(&id_)); }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() {
    if (id_ >= 0) {
      nc_close(id_);
    }
  }

  void close() { check(nc_close(std::exchange(id_, -1))); }
  operator int() const { return id_; }

 private:
  int id_ = -1;
};

template <class N>
nc_type type_of(const std::vector<N>& /*numbers*/) {
  if constexpr (std::floating_point<N>) {
    return std::same_as<N, float> ? NC_FLOAT : NC_DOUBLE;
  } else if constexpr (std::signed_integral<N>) {
    return std::same_as<N, std::int32_t> ? NC_INT : NC_INT64;
  } else {
    return NC_UINT64;
  }
}

}  // namespace nc
