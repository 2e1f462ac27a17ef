# C libraries on the C++ SDK's loop, with its compiler, flags, domain structs and build template.
name: C
like: cpp
