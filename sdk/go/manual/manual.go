// Package manual does for the generated marshalling methods what struct tags cannot say: a key that
// no tag spells, a field that may be both absent and null, a union, or a tuple of mixed types. As
// such methods usually do, it passes a map, a slice or the member to the same library.
package manual

import "fmt"

// Library is a row's library, with Raw as its type for a value that is not yet decoded.
type Library[Raw ~[]byte] struct {
	Marshal   func(value any) ([]byte, error)
	Unmarshal func(data []byte, out any) error
	// Class tells by its first byte whether a value is a bool, number, text, list or map.
	Class func(first byte) string
	// Reasons is set by the generated code, if it has any such methods.
	Reasons []string
}

// decodeRaw decodes a member or an item. Some libraries leave the raw form of null empty.
func (library *Library[Raw]) decodeRaw(raw Raw, out any) error {
	if len(raw) == 0 {
		return nil
	}
	return library.Unmarshal(raw, out)
}

// Record decodes each member into what `field` returns for its key, or skips it if that is nil.
func (library *Library[Raw]) Record(data []byte, field func(key string) any) error {
	var members map[string]Raw
	if err := library.Unmarshal(data, &members); err != nil {
		return err
	}
	for key, raw := range members {
		if out := field(key); out != nil {
			if err := library.decodeRaw(raw, out); err != nil {
				return err
			}
		}
	}
	return nil
}

// Tuple decodes a list into the fields.
func (library *Library[Raw]) Tuple(data []byte, fields ...any) error {
	items := make([]Raw, 0, len(fields))
	if err := library.Unmarshal(data, &items); err != nil {
		return err
	}
	if len(items) != len(fields) {
		return fmt.Errorf("expected a tuple of %d items, got %d", len(fields), len(items))
	}
	for i, raw := range items {
		if err := library.decodeRaw(raw, fields[i]); err != nil {
			return err
		}
	}
	return nil
}

// Union decodes into what `member` returns for the value's class.
func (library *Library[Raw]) Union(data []byte, member func(class string) any) error {
	class := library.Class(data[0])
	if out := member(class); out != nil {
		return library.Unmarshal(data, out)
	}
	return fmt.Errorf("the union has no member of the class %s", class)
}

// Allocate points a field at a new zero value, and returns that pointer.
func Allocate[T any](field **T) *T {
	*field = new(T)
	return *field
}

// JSONClass is Class for JSON.
func JSONClass(first byte) string {
	switch first {
	case 't', 'f':
		return "bool"
	case '"':
		return "text"
	case '[':
		return "list"
	case '{':
		return "map"
	}
	return "number"
}
