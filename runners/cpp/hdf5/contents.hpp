// Every dataset of a file, for the compliance cases.
#pragma once

#include "handle.hpp"

namespace h5 {

using serbench::Value;

template <class N>
Value::List read_numbers(hid_t dataset, std::size_t count) {
  std::vector<N> numbers(count);
  checked(H5Dread(dataset, type_of(numbers), H5S_ALL, H5S_ALL, H5P_DEFAULT, numbers.data()));
  return {numbers.begin(), numbers.end()};
}

// The library converts whatever padding the file has to a closing NUL.
inline Value::List read_strings(hid_t dataset, hid_t stored, std::size_t count) {
  const Handle type(H5Tcopy(stored));
  const std::size_t width = H5Tget_size(stored) + 1;
  checked(H5Tset_size(type, width));
  checked(H5Tset_strpad(type, H5T_STR_NULLTERM));
  std::string text(count * width, '\0');
  checked(H5Dread(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, text.data()));
  Value::List strings;
  for (std::size_t index = 0; index < count; ++index) {
    strings.emplace_back(&text[index * width]);
  }
  return strings;
}

inline Value::List read_values(hid_t dataset, std::size_t count) {
  const Handle type(H5Dget_type(dataset));
  const H5T_class_t kind = H5Tget_class(type);
  if (kind == H5T_INTEGER) {
    return H5Tget_sign(type) == H5T_SGN_NONE ? read_numbers<std::uint64_t>(dataset, count)
                                             : read_numbers<std::int64_t>(dataset, count);
  }
  if (kind == H5T_FLOAT) {
    return read_numbers<double>(dataset, count);
  }
  if (kind != H5T_STRING || H5Tis_variable_str(type) != 0) {
    serbench::unsupported("the adapter has no value for this datatype");
  }
  return read_strings(dataset, type, count);
}

inline Value contents(hid_t file) {
  std::vector<std::string> names;
  const auto note = [](hid_t /*root*/, const char* name, const H5O_info2_t* about, void* found) {
    if (about->type == H5O_TYPE_DATASET) {
      static_cast<std::vector<std::string>*>(found)->emplace_back(name);
    }
    return 0;
  };
  checked(H5Ovisit3(file, H5_INDEX_NAME, H5_ITER_INC, note, &names, H5O_INFO_BASIC));
  Value::Map datasets;
  for (const std::string& name : names) {
    const Handle dataset(H5Dopen2(file, name.c_str(), H5P_DEFAULT));
    const Handle space(H5Dget_space(dataset));
    serbench::Extents shape(static_cast<std::size_t>(checked(H5Sget_simple_extent_ndims(space))));
    checked(H5Sget_simple_extent_dims(space, shape.data(), nullptr));
    datasets.emplace_back(name,
                          serbench::nested(read_values(dataset, serbench::product(shape)), shape));
  }
  return datasets;
}

}  // namespace h5
