// Package serbench implements the runner protocol and the timed loop. The core checks the results.
package serbench

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// Row is what an adapter offers.
type Row struct {
	Facts
	// Typed binds the library to a data type. Its domain values are pointers to the root's struct.
	Typed func(root Root) Codec
	// Untyped binds it to the values of ReadValue, for compliance cases. It may be nil.
	Untyped func(schema Map) Codec
}

// Codec is a library bound to one type. An error means that the library rejected the input.
type Codec struct {
	// Serialize and Deserialize are on the clock. A result need only live until the next call.
	Serialize   func(message any) ([]byte, error)
	Deserialize func(input []byte) (any, error)
	// ToMessage and ToDomain are nil where the library's message is the domain value.
	ToMessage func(domain any) any
	ToDomain  func(message any) any
}

// Facts are what a row declares about itself; docs/protocol.md defines them.
type Facts struct {
	Version        string
	Claims         []string
	Options        []string
	Writer         string
	Reader         string
	Generated      bool
	Positional     bool
	ReusesBuffer   bool
	BorrowsInput   bool
	ValidatesInput bool
	// Exceptions are the reasons for departures from the timing contract, of kind "other".
	Exceptions []string
}

func (facts Facts) describe() Map {
	message, fields := "struct", "named"
	if facts.Generated {
		message = "generated"
	}
	if facts.Positional {
		fields = "positional"
	}
	exceptions := []any{}
	for _, reason := range facts.Exceptions {
		exceptions = append(exceptions, Map{{"kind", "other"}, {"reason", reason}})
	}
	return Map{
		{"protocol", 2},
		{"version", facts.Version},
		{"claims", facts.Claims},
		{"options", facts.Options},
		{"writer", facts.Writer},
		{"reader", facts.Reader},
		{"message", message},
		{"fields", fields},
		{"reuses_buffer", facts.ReusesBuffer},
		{"reuses_result", false},
		{"borrows_input", facts.BorrowsInput},
		{"validates_input", facts.ValidatesInput},
		{"stream_mode", ""},
		{"exceptions", exceptions},
	}
}

// GoVersion is the version of the standard library that is linked.
func GoVersion() string {
	return strings.TrimPrefix(runtime.Version(), "go")
}

// ModuleVersion is the version of a module that is linked.
func ModuleVersion(path string) string {
	build, _ := debug.ReadBuildInfo()
	for _, module := range build.Deps {
		if module.Path == path {
			return strings.TrimPrefix(module.Version, "v")
		}
	}
	panic("the module " + path + " is not linked")
}

// Failure is a panic that ends one request. Any other panic is a crash.
type Failure struct {
	kind   string
	reason string
}

// Unsupported says that the library has no way to hold a value.
func Unsupported(format string, arguments ...any) Failure {
	return Failure{"unsupported", fmt.Sprintf(format, arguments...)}
}

// Mismatch says that what the library read does not fit the type.
func Mismatch(format string, arguments ...any) Failure {
	return Failure{"mismatch", fmt.Sprintf(format, arguments...)}
}

// Fault says that the adapter or the request is wrong.
func Fault(format string, arguments ...any) Failure {
	return Failure{"adapter", fmt.Sprintf(format, arguments...)}
}

// Must returns the result of a call that is not expected to fail, such as one in set-up.
func Must[T any](result T, err error) T {
	if err != nil {
		panic(Fault("%v", err))
	}
	return result
}
