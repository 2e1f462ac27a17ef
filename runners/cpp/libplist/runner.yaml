library: libplist
url: https://github.com/libimobiledevice/libplist
language: cpp
dom: true
build_seconds: {fixed: 2, per_field: 0.05}
prebuilt: true
needs:
  header: plist/plist.h
  remedy: install libplist-dev 2.2, or put a copy's prefix in CMAKE_PREFIX_PATH
# Release 2.2 has neither a version function nor a macro, so its pkg-config file is read.
flags: >-
  -DLIBPLIST_VERSION=\"$(find library/lib*/ -maxdepth 3 -name libplist-2.0.pc
  -exec sed -n 's/^Version: //p' {} \; -quit)\"
link: -lplist-2.0
rows:
  - name: libplist-binary
    standard: plist
    encoding: binary
    versions: [binary]
    lacks: &c_strings {nul_in_key: &nul libplist's strings end at NUL, nul_in_text: *nul}
    wraps: {u64: u64 as the signed integer with the same bits}
    untyped: true
  - name: libplist-xml
    standard: plist
    encoding: xml
    versions: [xml]
    lacks: *c_strings
    wraps: {u64: u64 as the signed integer with the same bits}
    untyped: true
