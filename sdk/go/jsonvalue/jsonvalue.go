// Package jsonvalue runs the JSON libraries, which share one API, on untyped values.
package jsonvalue

import (
	"encoding/json"
	"maps"
	"math/big"
	"slices"

	"serbench/sdk/go/serbench"
)

// Codec makes a row's codec untyped. It must be bound to serbench.AnyRoot.
//
// The timed options read every number into a float64. `numbers` is the same library's reading with
// UseNumber, and only tells whether the input has an integer that needs that option.
func Codec(codec serbench.Codec, numbers func(input []byte, out any) error) serbench.Codec {
	return serbench.Codec{
		ToMessage: func(value any) any { return serbench.Natural(value, convertBigInteger) },
		Serialize: codec.Serialize,
		Deserialize: func(input []byte) (any, error) {
			value, err := codec.Deserialize(input)
			if err != nil {
				return nil, err
			}
			var exact any
			if numbers(input, &exact) == nil && hasInexactInteger(exact) {
				panic(serbench.Unsupported(
					"an integer that a float64 cannot hold needs UseNumber, which is not timed"))
			}
			return *value.(*any), nil
		},
	}
}

func convertBigInteger(value any) any {
	if number, isBig := value.(*big.Int); isBig {
		return json.Number(number.String())
	}
	return nil
}

func hasInexactInteger(value any) bool {
	switch typed := value.(type) {
	case []any:
		return slices.ContainsFunc(typed, hasInexactInteger)
	case map[string]any:
		return hasInexactInteger(slices.Collect(maps.Values(typed)))
	case json.Number:
		if integer, isInteger := new(big.Int).SetString(string(typed), 10); isInteger {
			_, accuracy := integer.Float64()
			return accuracy != big.Exact
		}
	}
	return false
}
