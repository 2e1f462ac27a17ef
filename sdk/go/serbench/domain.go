package serbench

import (
	"encoding/binary"
	"reflect"
	"slices"
	"strings"
)

// Root is a type that is timed.
type Root struct {
	// Name is that of its message in the IDLs.
	Name string
	// New returns a pointer to a zero value.
	New func() any
}

// Shape says how a generated type holds a value of the data model.
type Shape struct {
	// Kind is record, tuple, union, wrapper or enum.
	Kind string
	// Names are the fields' keys, an enum's symbols, or for a union the wire tags of each member.
	Names []string
	// Omittable is, for each field of a record, whether unset means absent rather than null.
	Omittable []bool
	// Values are what an enum holds for each of its symbols.
	Values []any
}

// The generated code fills Roots, by the protocol's name for each type, and Shapes.
var (
	Roots  = map[string]Root{}
	Shapes = map[reflect.Type]Shape{}
)

// Unsigned is a u64 in a format that has only the signed integer with the same bits.
type Unsigned int64

// Optional replaces a pointer where a library cannot tell a pointer to zero from nil.
type Optional[T any] struct {
	Valid bool
	Value T
}

func (Optional[T]) markOptional() {}

// getContent returns what a pointer or an Optional holds, which is invalid if it is unset.
func getContent(optional reflect.Value) reflect.Value {
	if optional.Kind() == reflect.Pointer {
		return optional.Elem()
	}
	if optional.Field(0).Bool() {
		return optional.Field(1)
	}
	return reflect.Value{}
}

// initContent sets a pointer or an Optional to a zero value, and returns that value.
func initContent(optional reflect.Value) reflect.Value {
	if optional.Kind() == reflect.Pointer {
		optional.Set(reflect.New(optional.Type().Elem()))
	} else {
		optional.Field(0).SetBool(true)
	}
	return getContent(optional)
}

// parseInstance decodes an instance into its struct, which borrows nothing.
func (root Root) parseInstance(encoded []byte) any {
	domain := root.New()
	(&reader{encoded}).readInto(reflect.ValueOf(domain).Elem())
	return domain
}

// Empty slices and maps are not left nil, which most libraries would write as null.
func (r *reader) readInto(out reflect.Value) {
	shape, hasShape := Shapes[out.Type()]
	switch tag, kind := r.rest[0], out.Kind(); {
	case hasShape:
		r.readShaped(shape, out)
	case tag == 'n':
		r.readTag()
	case kind == reflect.Pointer || kind == reflect.Struct:
		r.readInto(initContent(out))
	case tag == 'b':
		out.SetBytes(append([]byte{}, r.readValue().([]byte)...))
	case tag == 'a':
		r.take(2)
		numbers := r.readSized()
		count := len(numbers) / int(out.Type().Elem().Size())
		out.Set(reflect.MakeSlice(out.Type(), count, count))
		Must(binary.Decode(numbers, little, out.Interface()))
	case tag == 'l':
		count := r.readHeader()
		if kind == reflect.Slice {
			out.Set(reflect.MakeSlice(out.Type(), count, count))
		}
		for i := range count {
			r.readInto(out.Index(i))
		}
	case tag == 'm':
		count := r.readHeader()
		out.Set(reflect.MakeMapWithSize(out.Type(), count))
		for range count {
			key, item := reflect.ValueOf(r.readValue()), reflect.New(out.Type().Elem()).Elem()
			r.readInto(item)
			out.SetMapIndex(key, item)
		}
	default:
		out.Set(reflect.ValueOf(r.readValue()).Convert(out.Type()))
	}
}

func (r *reader) readShaped(shape Shape, out reflect.Value) {
	switch shape.Kind {
	case "enum":
		out.Set(reflect.ValueOf(shape.Values[slices.Index(shape.Names, r.readValue().(string))]))
	case "wrapper":
		r.readInto(out.Field(0))
	case "union":
		hasTag := func(tags string) bool { return strings.IndexByte(tags, r.rest[0]) >= 0 }
		r.readInto(initContent(out.Field(slices.IndexFunc(shape.Names, hasTag))))
	case "tuple":
		for i := range r.readHeader() {
			r.readInto(out.Field(i))
		}
	default:
		index := 0
		for range r.readHeader() {
			// Fields usually come in order, which spares a search.
			key := r.readValue().(string)
			if index == len(shape.Names) || shape.Names[index] != key {
				index = slices.Index(shape.Names, key)
			}
			if shape.Omittable[index] {
				r.readInto(initContent(out.Field(index)))
			} else {
				r.readInto(out.Field(index))
			}
			index++
		}
	}
}

func (w *writer) writeShaped(shape Shape, value reflect.Value) {
	switch shape.Kind {
	case "enum":
		index := slices.Index(shape.Values, value.Interface())
		if index < 0 {
			panic(Mismatch("expected a symbol of the enum %v, got %v", value.Type(), value))
		}
		w.writeSized('s', shape.Names[index])
	case "wrapper":
		w.writeValue(value.Field(0))
	case "union":
		for i := range shape.Names {
			if member := getContent(value.Field(i)); member.IsValid() {
				w.writeValue(member)
				return
			}
		}
		panic(Mismatch("expected one member of the union %v to be set, got none", value.Type()))
	case "tuple":
		w.writeHeader('l', len(shape.Names))
		for i := range shape.Names {
			w.writeValue(value.Field(i))
		}
	default:
		w.writeHeader('m', 0)
		countOffset, count := len(w.out)-4, uint32(0)
		for i, name := range shape.Names {
			if !shape.Omittable[i] || getContent(value.Field(i)).IsValid() {
				w.writeSized('s', name)
				w.writeValue(value.Field(i))
				count++
			}
		}
		little.PutUint32(w.out[countOffset:], count)
	}
}
