package main

import (
	"strings"
	"unicode"
)

// A dialect is how a library's users would declare their types.
type dialect struct {
	// The key of the struct tag, and the suffix of the marshalling methods. A library with methods
	// writes a self-describing format, in which an enum is its symbol and a tuple is a list.
	tag, methods string
	// formatKey returns a key as the tag must hold it, or "" if it cannot.
	formatKey func(key string) string
	// arrays makes a tuple of one type an array.
	arrays bool
	// asList is the field that makes the library write a struct as a list.
	asList string
}

var dialects = map[string]dialect{
	"json": {tag: "json", methods: "JSON", formatKey: formatJSONKey, arrays: true},
	"cbor": {tag: "cbor", methods: "CBOR", formatKey: formatCBORKey, arrays: true,
		asList: "_ struct{} `cbor:\",toarray\"`"},
	"msgpack": {tag: "msgpack", methods: "Msgpack", formatKey: formatMsgpackKey, arrays: true,
		asList: "_msgpack struct{} `msgpack:\",as_array\"`"},
	"avro":     {tag: "avro"},
	"gob":      {arrays: true},
	"protobuf": {},
	"plain":    {},
}

// The rule of encoding/json, which sonic and go-json share.
func formatJSONKey(key string) string {
	for _, character := range key {
		allowed := strings.ContainsRune("!#$%&()*+-./:;<=>?@[]^_{|}~ ", character)
		if !allowed && !unicode.IsLetter(character) && !unicode.IsDigit(character) {
			return ""
		}
	}
	return key
}

func formatCBORKey(key string) string {
	if strings.Contains(key, ",") {
		return ""
	}
	return key
}

func formatMsgpackKey(key string) string {
	if key == "-" || strings.ContainsAny(key, `'\`) || strings.TrimSpace(key) != key {
		return ""
	}
	if strings.ContainsAny(key, ",:") {
		return "'" + key + "'"
	}
	return key
}
