// The one header of an adapter that writes arrays to a file or a directory. Its class has:
//
//   A(span<const Array>)                 prepare: declares arrays like these
//   write(path, span<const Array>)       creates the file, writes all of it and closes it
//   read(path, span<Array>)              opens it, reads each array's box and closes it
//   contents(path) -> Value              untyped: every variable, by name, as nested lists
//   using Error                          optional, as for any adapter
//
// Each call gets a new path in the core's scratch directory. Files are put there, collected and
// deleted off the clock.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "serbench/array.hpp"
#include "serbench/row.hpp"

namespace serbench {

// As the manifest's `storage`.
enum class Storage : std::uint8_t { kFile, kFolder };

namespace detail {

// A directory of numbered files, for one direction.
class NumberedFiles {
 public:
  NumberedFiles(const char* name, Storage storage) : storage_(storage) {
    const char* scratch = std::getenv("SERBENCH_SCRATCH");
    if (scratch == nullptr) {
      throw std::runtime_error("the row's manifest does not declare its 'storage'");
    }
    directory_ = std::filesystem::path(scratch) / name;
  }

  void clear() const {
    std::filesystem::remove_all(directory_);
    std::filesystem::create_directory(directory_);
  }

  std::string path(std::size_t number) const { return directory_ / std::to_string(number); }

  std::string collect(std::size_t number) const {
    if (storage_ == Storage::kFile) {
      return read(path(number));
    }
    std::map<std::string, Value> files;
    for (const auto& entry : std::filesystem::directory_iterator(path(number))) {
      files.emplace(entry.path().filename(), Value::Blob{read(entry.path())});
    }
    return wire::encode(Value::Map(files.begin(), files.end()));
  }

  void put(std::size_t number, Bytes payload) const {
    const std::filesystem::path destination = path(number);
    if (storage_ == Storage::kFile) {
      write(destination, payload.text());
      return;
    }
    std::filesystem::create_directory(destination);
    const Value files = wire::decode(payload.text());
    for (const auto& [name, content] : files.as<Value::Map>()) {
      write(destination / std::filesystem::path(name.text()).filename(),
            content.as<Value::Blob>().data);
    }
  }

 private:
  static std::string read(const std::filesystem::path& file) {
    std::string content(std::filesystem::file_size(file), '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.exceptions(std::ios::failbit);
    stream.read(content.data(), std::ssize(content));
    return content;
  }

  static void write(const std::filesystem::path& file, std::string_view content) {
    std::ofstream stream(file, std::ios::binary);
    if (!(stream << content << std::flush)) {
      throw std::runtime_error("cannot write " + file.string());
    }
  }

  Storage storage_;
  std::filesystem::path directory_;
};

template <class A>
void call_library(auto&& call) {
  try {
    call();
  } catch (const Unsupported&) {
    throw;
  } catch (const typename ErrorOf<A>::Type& error) {
    reject(error.what());
  }
}

template <class A>
class WriteFiles final : public Operation {
 public:
  WriteFiles(A& adapter, Storage storage) : adapter_(&adapter), files_("written", storage) {}

  void ready(std::span<const void* const> /*inputs*/) override { release(); }

  void run(std::span<const void* const> inputs, std::size_t passes) override {
    call_library<A>([&] {
      for (; passes > 0; --passes) {
        for (const void* input : inputs) {
          adapter_->write(files_.path(++written_), *static_cast<const std::vector<Array>*>(input));
        }
      }
    });
  }

  std::string result() override { return files_.collect(written_); }
  void release() override { files_.clear(); }

 private:
  A* adapter_;
  NumberedFiles files_;
  std::size_t written_ = 0;
};

template <class A>
class ReadFiles final : public Operation {
 public:
  // Without buffers to read into, it reads untyped.
  ReadFiles(A& adapter, Storage storage, std::vector<Array> room)
      : adapter_(&adapter), files_("given", storage), buffers_(std::move(room)) {}

  // Files stay in place from one window to the next, as payloads in memory do.
  void ready(std::span<const void* const> inputs) override {
    if (std::ranges::equal(inputs, last_read_)) {
      return;
    }
    release();
    for (const void* input : inputs) {
      files_.put(paths_.size(), *static_cast<const Bytes*>(input));
      paths_.push_back(files_.path(paths_.size()));
    }
  }

  void run(std::span<const void* const> inputs, std::size_t passes) override {
    last_read_.clear();
    call_library<A>([&] {
      for (; passes > 0; --passes) {
        for (const std::string& path : paths_) {
          if (buffers_.empty()) {
            contents_ = adapter_->contents(path);
          } else {
            adapter_->read(path, buffers_);
          }
        }
      }
    });
    last_read_.assign_range(inputs);
  }

  std::string result() override {
    Value::Map fields;
    for (const Array& array : buffers_) {
      fields.emplace_back(array.name, array.values);
    }
    return buffers_.empty() ? wire::encode(contents_) : wire::encode(std::move(fields));
  }

  void release() override {
    files_.clear();
    paths_.clear();
    last_read_.clear();
  }

 private:
  A* adapter_;
  NumberedFiles files_;
  std::vector<Array> buffers_;
  std::vector<std::string> paths_;
  std::vector<const void*> last_read_;
  Value contents_;
};

template <class A>
class FileBinding final : public Binding {
 public:
  FileBinding(const Preparation& preparation, bool typed, Storage storage) {
    if (typed && preparation.schema.is<Value::Null>()) {
      unsupported("every field must be an array");
    }
    const Value* layouts = typed ? &preparation.schema.at("arrays") : nullptr;
    for (const std::string_view instance : preparation.instances) {
      instances_.push_back(arrays_of(wire::decode(instance), layouts));
    }
    const auto first = instances_.empty() ? std::span<const Array>() : instances_.front();
    std::vector<Array> room;
    for (const Array& array : typed ? first : std::span<const Array>()) {
      room.push_back(room_for(array, preparation.whole ? nullptr : layouts->find(array.name)));
    }
    adapter_.emplace(first);
    add(Scope::kLibrary, Io::kBytes,
        {instances_.data(), sizeof(std::vector<Array>), instances_.size()},
        new WriteFiles<A>(*adapter_, storage),
        new ReadFiles<A>(*adapter_, storage, std::move(room)));
  }

  ~FileBinding() override { drop_routes(); }

 private:
  std::vector<std::vector<Array>> instances_;
  std::optional<A> adapter_;
};

}  // namespace detail

// Shapes arrive with the instances, so one build serves every type of arrays.
template <class A, Storage kStorage = Storage::kFile>
Row file_row(const std::string& name, const Facts& facts) {
  const auto bind = [](std::string_view type,
                       const Preparation& preparation) -> std::unique_ptr<Binding> {
    return std::make_unique<detail::FileBinding<A>>(preparation, type != "*", kStorage);
  };
  return {.name = name, .facts = facts, .bind = bind};
}

}  // namespace serbench
