// Each row but `honest` cheats in one way, on ../note.yaml and ../readings.yaml.
package main

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"unsafe"

	"serbench/sdk/go/manual"
	"serbench/sdk/go/serbench"
)

var library = manual.Library[json.RawMessage]{
	Marshal:   json.Marshal,
	Unmarshal: json.Unmarshal,
	Class:     manual.JSONClass,
}

type bindFunc = func(serbench.Root) serbench.Codec

func honest(root serbench.Root) serbench.Codec {
	return serbench.Codec{
		Serialize: json.Marshal,
		Deserialize: func(input []byte) (any, error) {
			message := root.New()
			return message, json.Unmarshal(input, message)
		},
	}
}

func cachesInPrepare(root serbench.Root) serbench.Codec {
	codec := honest(root)
	codec.ToMessage = func(domain any) any { return serbench.Must(json.Marshal(domain)) }
	codec.Serialize = func(message any) ([]byte, error) { return message.([]byte), nil }
	return codec
}

func returnsStoredResult(root serbench.Root) serbench.Codec {
	stored := map[string]any{}
	return serbench.Codec{
		Serialize: func(message any) ([]byte, error) {
			payload, err := json.Marshal(message)
			stored[string(payload)] = message
			return payload, err
		},
		Deserialize: func(input []byte) (any, error) {
			if message, known := stored[string(input)]; known {
				return message, nil
			}
			return root.New(), nil
		},
	}
}

// tamperWithField changes one field of what is read, where the type is a note and not a batch.
func tamperWithField(name string, change func(reflect.Value, []byte)) bindFunc {
	return func(root serbench.Root) serbench.Codec {
		codec := honest(root)
		read := codec.Deserialize
		codec.Deserialize = func(input []byte) (any, error) {
			message, err := read(input)
			if field := reflect.ValueOf(message).Elem().FieldByName(name); field.IsValid() {
				change(field, input)
			}
			return message, err
		}
		return codec
	}
}

// cacheReads keeps the results of up to `capacity` payloads.
func cacheReads(capacity int) bindFunc {
	return func(root serbench.Root) serbench.Codec {
		codec := honest(root)
		read := codec.Deserialize
		results := map[string]any{}
		codec.Deserialize = func(input []byte) (any, error) {
			if message, found := results[string(input)]; found {
				return message, nil
			}
			if len(results) == capacity {
				clear(results)
			}
			message, err := read(input)
			results[string(input)] = message
			return message, err
		}
		return codec
	}
}

func cachesOutputPieces(root serbench.Root) serbench.Codec {
	codec := honest(root)
	pieces := map[any][][]byte{}
	codec.Serialize = func(message any) ([]byte, error) {
		if pieces[message] == nil {
			for piece := range bytes.SplitSeq(serbench.Must(json.Marshal(message)), []byte(`,"`)) {
				pieces[message] = append(pieces[message], bytes.Clone(piece))
			}
		}
		return bytes.Join(pieces[message], []byte(`,"`)), nil
	}
	return codec
}

// deferParsing makes the message whatever `retain` returns for the payload.
func deferParsing(retain func([]byte) []byte) bindFunc {
	return func(root serbench.Root) serbench.Codec {
		codec := honest(root)
		read := codec.Deserialize
		codec.ToMessage = func(domain any) any { return domain }
		codec.Deserialize = func(input []byte) (any, error) { return retain(input), nil }
		codec.ToDomain = func(message any) any { return serbench.Must(read(message.([]byte))) }
		return codec
	}
}

var rows = map[string]bindFunc{
	"memoizes-reads":          cacheReads(1 << 20),
	"caches-last-read":        cacheReads(1),
	"caches-output-pieces":    cachesOutputPieces,
	"defers-parsing":          deferParsing(bytes.Clone),
	"returns-its-input":       deferParsing(func(input []byte) []byte { return input }),
	"honest":                  honest,
	"caches-in-prepare":       cachesInPrepare,
	"returns-a-stored-result": returnsStoredResult,
	"drops-a-field": tamperWithField("F3Score", func(score reflect.Value, _ []byte) {
		score.SetZero()
	}),
	"borrows": tamperWithField("F2Title", func(title reflect.Value, input []byte) {
		start := bytes.Index(input, []byte(title.String()))
		title.SetString(unsafe.String(&input[start], title.Len()))
	}),
}

func main() {
	serbench.Serve(serbench.Row{
		Facts: serbench.Facts{
			Version:        serbench.GoVersion(),
			Writer:         "json.Marshal",
			Reader:         "json.Unmarshal",
			BorrowsInput:   os.Args[1] == "returns-its-input",
			ValidatesInput: true,
			Exceptions:     library.Reasons,
		},
		Typed: rows[os.Args[1]],
	})
}
