package serbench

import (
	"encoding/binary"
	"math"
	"math/big"
	"reflect"
	"time"
)

// Map keeps its members in order, and its keys may be any value.
type Map []Member

// Member is an entry of a Map.
type Member struct{ Key, Value any }

// Get returns the value of a text key, or nil.
func (members Map) Get(key string) any {
	for _, member := range members {
		if member.Key == key {
			return member.Value
		}
	}
	return nil
}

// Tagged is a value such as a date or an extension; docs/compliance.md names them.
type Tagged struct {
	Name  string
	Value any
}

var little = binary.LittleEndian

// reader consumes the wire encoding.
type reader struct{ rest []byte }

func (r *reader) take(size int) []byte {
	taken := r.rest[:size:size]
	r.rest = r.rest[size:]
	return taken
}

func (r *reader) readTag() byte     { return r.take(1)[0] }
func (r *reader) readCount() int    { return int(little.Uint32(r.take(4))) }
func (r *reader) readSized() []byte { return r.take(r.readCount()) }

// readHeader skips the tag of a list or a map, and returns its count.
func (r *reader) readHeader() int { return int(little.Uint32(r.take(5)[1:])) }

// ReadValue decodes the wire encoding into nil, bool, int64, uint64, *big.Int, float64, string,
// []byte, []any, Map or Tagged. Bytes borrow the input.
func ReadValue(encoded []byte) any {
	return (&reader{encoded}).readValue()
}

func (r *reader) readValue() any { return r.readContent(r.readTag()) }

func (r *reader) readContent(tag byte) any {
	switch tag {
	case 'n':
		return nil
	case 't', 'f':
		return tag == 't'
	case 'j':
		return int64(int32(r.readCount()))
	case 'i':
		return int64(little.Uint64(r.take(8)))
	case 'u':
		return little.Uint64(r.take(8))
	case 'z':
		number, _ := new(big.Int).SetString(string(r.readSized()), 10)
		return number
	case 'e':
		return float64(math.Float32frombits(little.Uint32(r.take(4))))
	case 'd':
		return math.Float64frombits(little.Uint64(r.take(8)))
	case 's':
		return string(r.readSized())
	case 'b':
		return r.readSized()
	case 'l':
		items := make([]any, r.readCount())
		for i := range items {
			items[i] = r.readValue()
		}
		return items
	case 'm':
		members := make(Map, r.readCount())
		for i := range members {
			members[i] = Member{r.readValue(), r.readValue()}
		}
		return members
	case 'g':
		return Tagged{string(r.readSized()), r.readValue()}
	case 'a':
		items := []any{}
		for itemTag, numbers := r.readTag(), (reader{r.readSized()}); len(numbers.rest) > 0; {
			items = append(items, numbers.readContent(itemTag))
		}
		return items
	}
	panic(Fault("unknown wire tag %q", tag))
}

// writer produces the wire encoding, of domain values and of what libraries decode into `any`.
type writer struct{ out []byte }

func encodeValue(value any) []byte {
	var w writer
	w.writeValue(reflect.ValueOf(value))
	return w.out
}

func (w *writer) writeHeader(tag byte, count int) {
	w.out = little.AppendUint32(append(w.out, tag), uint32(count))
}

func (w *writer) writeWord(tag byte, word uint64) {
	w.out = little.AppendUint64(append(w.out, tag), word)
}

func (w *writer) writeSized(tag byte, content string) {
	w.writeHeader(tag, len(content))
	w.out = append(w.out, content...)
}

func (w *writer) writeValue(value reflect.Value) {
	switch kind := value.Kind(); {
	case kind == reflect.Invalid:
		w.out = append(w.out, 'n')
	case kind == reflect.Pointer || kind == reflect.Interface:
		w.writeValue(value.Elem())
	case Shapes[value.Type()].Kind != "":
		w.writeShaped(Shapes[value.Type()], value)
	case kind == reflect.Struct:
		w.writeStruct(value)
	case kind == reflect.Slice || kind == reflect.Array:
		w.writeList(value)
	case kind == reflect.Map:
		w.writeHeader('m', value.Len())
		for key, item := range value.Seq2() {
			w.writeValue(key)
			w.writeValue(item)
		}
	case kind == reflect.Bool && value.Bool():
		w.out = append(w.out, 't')
	case kind == reflect.Bool:
		w.out = append(w.out, 'f')
	case kind == reflect.String:
		w.writeSized('s', value.String())
	case value.Type() == reflect.TypeFor[Unsigned]():
		w.writeValue(reflect.ValueOf(uint64(value.Int())))
	case value.CanInt():
		w.writeWord('i', uint64(value.Int()))
	case value.CanFloat():
		w.writeWord('d', math.Float64bits(value.Float()))
	case value.Uint() > math.MaxInt64:
		w.writeWord('u', value.Uint())
	default:
		w.writeWord('i', value.Uint())
	}
}

// The element tags of packed numbers.
var packedTags = map[reflect.Type]byte{
	reflect.TypeFor[[]int32]():    'j',
	reflect.TypeFor[[]int64]():    'i',
	reflect.TypeFor[[]uint64]():   'u',
	reflect.TypeFor[[]Unsigned](): 'u',
	reflect.TypeFor[[]float32]():  'e',
	reflect.TypeFor[[]float64]():  'd',
}

func (w *writer) writeList(list reflect.Value) {
	switch itemType, tag := list.Type().Elem(), packedTags[list.Type()]; {
	case tag != 0:
		w.out = append(w.out, 'a')
		w.writeSized(tag, string(Must(binary.Append(nil, little, list.Interface()))))
		return
	case itemType.Kind() == reflect.Uint8 && list.Kind() == reflect.Slice:
		w.writeSized('b', string(list.Bytes()))
		return
	case itemType == reflect.TypeFor[Member]():
		w.writeHeader('m', list.Len())
	default:
		w.writeHeader('l', list.Len())
	}
	for i := range list.Len() {
		w.writeValue(list.Index(i))
	}
}

func (w *writer) writeStruct(value reflect.Value) {
	switch typed := value.Interface().(type) {
	case interface{ markOptional() }:
		w.writeValue(getContent(value))
	case Member:
		w.writeValue(value.Field(0))
		w.writeValue(value.Field(1))
	case Tagged:
		w.writeSized('g', typed.Name)
		w.writeValue(value.Field(1))
	case time.Time:
		w.writeValue(reflect.ValueOf(Tagged{"timestamp", []any{typed.Unix(), typed.Nanosecond()}}))
	case big.Int:
		if typed.IsInt64() {
			w.writeWord('i', uint64(typed.Int64()))
		} else if typed.IsUint64() {
			w.writeWord('u', typed.Uint64())
		} else {
			w.writeSized('z', typed.String())
		}
	default:
		panic(Fault("the library returned a %T, which the protocol cannot encode", typed))
	}
}
