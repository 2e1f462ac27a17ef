package main

import (
	"bytes"
	"strings"

	"github.com/vmihailenco/msgpack/v5"

	"serbench/sdk/go/serbench"
)

func bindUntyped(serbench.Map) serbench.Codec {
	timed := bind(serbench.AnyRoot)
	return serbench.Codec{
		ToMessage: func(value any) any { return serbench.Natural(value, toLibrary) },
		Serialize: timed.Serialize,
		Deserialize: func(input []byte) (any, error) {
			if hasNonStringKey(input) {
				panic(serbench.Unsupported(
					"a key that is not a string needs SetMapDecoder, which is not timed"))
			}
			message, err := timed.Deserialize(input)
			if err != nil && strings.Contains(err.Error(), "unknown ext id") {
				panic(serbench.Unsupported(
					"an application's extension type needs RegisterExt, which is not timed"))
			}
			return message, err
		},
		ToDomain: func(message any) any { return *message.(*any) },
	}
}

// hasNonStringKey is false for malformed input, which the timed decoder is left to refuse.
func hasNonStringKey(input []byte) bool {
	found := false
	decoder := msgpack.NewDecoder(bytes.NewReader(input))
	decoder.SetMapDecoder(func(decoder *msgpack.Decoder) (any, error) {
		entryCount, err := decoder.DecodeMapLen()
		for index := 0; err == nil && index < 2*entryCount; index++ {
			var item any
			item, err = decoder.DecodeInterface()
			_, isString := item.(string)
			found = found || index%2 == 0 && !isString
		}
		return nil, err
	})
	_, err := decoder.DecodeInterface()
	return found && err == nil
}

func toLibrary(value any) any {
	if tagged, _ := value.(serbench.Tagged); tagged.Name == "timestamp" {
		return tagged.Time()
	}
	return nil
}
