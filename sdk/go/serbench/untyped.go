package serbench

import (
	"math/big"
	"reflect"
	"time"
)

// AnyRoot makes a typed codec read any value into an `any`.
var AnyRoot = Root{New: func() any { return new(any) }}

// Natural turns a value of ReadValue into what Go libraries take: a Map becomes a map.
// `other` converts tagged values and big integers, or returns nil if it cannot.
func Natural(value any, other func(any) any) any {
	switch typed := value.(type) {
	case []any:
		return mapSlice(typed, func(item any) any { return Natural(item, other) })
	case Map:
		return toGoMap(typed, other)
	case Tagged, *big.Int:
		if converted := other(value); converted != nil {
			return converted
		}
		panic(Unsupported("the library has no type for %v", value))
	}
	return value
}

func toGoMap(members Map, other func(any) any) any {
	byText, byAny := map[string]any{}, map[any]any{}
	for _, member := range members {
		key, item := Natural(member.Key, other), Natural(member.Value, other)
		if key != nil && !reflect.ValueOf(key).Comparable() {
			panic(Unsupported("a Go map cannot have a %T as a key", key))
		}
		if text, isText := key.(string); isText {
			byText[text] = item
		}
		byAny[key] = item
	}
	if len(byText) == len(byAny) {
		return byText
	}
	return byAny
}

// Time converts the content of a "timestamp" tag.
func (tagged Tagged) Time() time.Time {
	parts := tagged.Value.([]any)
	return time.Unix(parts[0].(int64), parts[1].(int64)).UTC()
}

// Rewrite copies a tree that a library decoded into `any`, with `leaf` applied to all else in it.
func Rewrite(value any, leaf func(any) any) any {
	switch typed := value.(type) {
	case []any:
		return mapSlice(typed, func(item any) any { return Rewrite(item, leaf) })
	case map[any]any:
		members := Map{}
		for key, item := range typed {
			members = append(members, Member{Rewrite(key, leaf), Rewrite(item, leaf)})
		}
		return members
	}
	return leaf(value)
}

func mapSlice[In, Out any](items []In, convert func(In) Out) []Out {
	converted := make([]Out, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
