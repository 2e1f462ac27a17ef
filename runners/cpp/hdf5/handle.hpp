// HDF5's identifiers, closed at the end of their scope, and its errors as rejections.
#pragma once

#include <hdf5.h>

#include <serbench/files.hpp>

namespace h5 {

template <class Result>
Result checked(Result result) {
  if (result < 0) {
    std::string reason = "HDF5 failed";
    const auto keep_innermost = [](unsigned /*depth*/, const H5E_error2_t* error, void* text) {
      *static_cast<std::string*>(text) = error->desc;
      return 0;
    };
    H5Ewalk2(H5E_DEFAULT, H5E_WALK_DOWNWARD, keep_innermost, &reason);
    serbench::reject(reason);
  }
  return result;
}

class Handle {
 public:
  explicit Handle(hid_t id) : id_(checked(id)) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() { H5Idec_ref(id_); }

  operator hid_t() const { return id_; }

 private:
  hid_t id_;
};

template <class N>
hid_t type_of(const std::vector<N>& /*numbers*/) {
  if constexpr (std::floating_point<N>) {
    return std::same_as<N, float> ? H5T_NATIVE_FLOAT : H5T_NATIVE_DOUBLE;
  } else if constexpr (std::signed_integral<N>) {
    return std::same_as<N, std::int32_t> ? H5T_NATIVE_INT32 : H5T_NATIVE_INT64;
  } else {
    return H5T_NATIVE_UINT64;
  }
}

}  // namespace h5
