package main

import (
	"errors"
	"math/big"
	"reflect"

	"github.com/fxamacker/cbor/v2"

	"serbench/sdk/go/serbench"
)

func bindUntyped(serbench.Map) serbench.Codec {
	codec := bind(serbench.AnyRoot)
	return serbench.Codec{
		ToMessage: func(value any) any { return serbench.Natural(value, toLibrary) },
		Serialize: codec.Serialize,
		Deserialize: func(input []byte) (any, error) {
			message, err := codec.Deserialize(input)
			if _, unhashable := errors.AsType[*cbor.InvalidMapKeyTypeError](err); unhashable {
				panic(serbench.Unsupported("%v", err))
			}
			return message, err
		},
		ToDomain: func(message any) any { return serbench.Rewrite(*message.(*any), fromLibrary) },
	}
}

func toLibrary(value any) any {
	switch typed := value.(type) {
	case *big.Int:
		return typed
	case serbench.Tagged:
		switch typed.Name {
		case "simple":
			return cbor.SimpleValue(typed.Value.(int64))
		case "cbor":
			parts := typed.Value.([]any)
			number := reflect.ValueOf(parts[0]).Convert(reflect.TypeFor[uint64]()).Uint()
			return cbor.Tag{Number: number, Content: serbench.Natural(parts[1], toLibrary)}
		}
	}
	return nil
}

func fromLibrary(value any) any {
	switch typed := value.(type) {
	case cbor.ByteString:
		return typed.Bytes()
	case cbor.SimpleValue:
		return serbench.Tagged{Name: "simple", Value: uint8(typed)}
	case cbor.Tag:
		content := serbench.Rewrite(typed.Content, fromLibrary)
		return serbench.Tagged{Name: "cbor", Value: []any{typed.Number, content}}
	}
	return value
}
