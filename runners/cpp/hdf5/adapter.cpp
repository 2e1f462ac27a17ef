// HDF5's C API: a contiguous dataset for each array, and a hyperslab for the window.
#include <list>

#include "contents.hpp"

namespace {

using h5::checked;
using h5::Handle;
using serbench::Array;

hid_t space_of(const serbench::Extents& extents) {
  return H5Screate_simple(static_cast<int>(extents.size()), extents.data(), nullptr);
}

class Hdf5 {
 public:
  explicit Hdf5(std::span<const Array> arrays) {
    checked(H5Pset_obj_track_times(creation_, false));
    for (const Array& array : arrays) {
      spaces_.emplace_back(space_of(array.shape));
    }
  }

  void write(const std::string& path, std::span<const Array> arrays) {
    const Handle file(H5Fcreate(path.c_str(), H5F_ACC_EXCL, H5P_DEFAULT, H5P_DEFAULT));
    for (auto space = spaces_.begin(); const Array& array : arrays) {
      const auto write_all = [&](const auto& numbers) {
        const hid_t type = h5::type_of(numbers);
        const Handle dataset(H5Dcreate2(file, array.name.c_str(), type, *space++, H5P_DEFAULT,
                                        creation_, H5P_DEFAULT));
        checked(H5Dwrite(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, numbers.data()));
      };
      std::visit(write_all, array.values);
    }
  }

  void read(const std::string& path, std::span<Array> arrays) {
    const Handle file(H5Fopen(path.c_str(), H5F_ACC_RDONLY, H5P_DEFAULT));
    for (Array& array : arrays) {
      const Handle dataset(H5Dopen2(file, array.name.c_str(), H5P_DEFAULT));
      const Handle box(H5Dget_space(dataset));
      checked(H5Sselect_hyperslab(box, H5S_SELECT_SET, array.start.data(), nullptr,
                                  array.count.data(), nullptr));
      const auto read_box = [&](auto& numbers) {
        checked(
            H5Dread(dataset, h5::type_of(numbers), H5S_BLOCK, box, H5P_DEFAULT, numbers.data()));
      };
      std::visit(read_box, array.values);
    }
  }

  serbench::Value contents(const std::string& path) {
    return h5::contents(Handle(H5Fopen(path.c_str(), H5F_ACC_RDONLY, H5P_DEFAULT)));
  }

 private:
  Handle creation_{H5Pcreate(H5P_DATASET_CREATE)};
  std::list<Handle> spaces_;
};

}  // namespace

int main(int argc, char** argv) {
  H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
  unsigned major = 0;
  unsigned minor = 0;
  unsigned release = 0;
  H5get_libversion(&major, &minor, &release);
  const serbench::Facts facts{
      .version = serbench::dotted(major, minor, release),
      .claims = {"superblock-0", "superblock-2"},
      .options = {"no modification times"},
      .writer = "H5Fcreate, H5Dcreate2, H5Dwrite",
      .reader = "H5Fopen, H5Sselect_hyperslab, H5Dread",
      .reuses_result = true,
  };
  return serbench::serve(argc, argv, {serbench::file_row<Hdf5>("hdf5", facts)});
}
