package main

import (
	"math"
	"math/big"
	"reflect"
	"time"

	"github.com/hamba/avro/v2"

	"serbench/sdk/go/serbench"
)

func bindUntyped(caseSchema serbench.Map) serbench.Codec {
	schema, err := avro.ParseWithCache(caseSchema.Get("json").(string), "", &avro.SchemaCache{})
	if err != nil {
		return serbench.Codec{
			Serialize:   func(any) ([]byte, error) { return nil, err },
			Deserialize: func([]byte) (any, error) { return nil, err },
		}
	}
	codec := bind(config.Freeze(), schema, serbench.AnyRoot)
	codec.ToMessage = func(value any) any { return toLibrary(schema, value) }
	codec.ToDomain = func(message any) any { return fromLibrary(schema, *message.(*any)) }
	return codec
}

// toLibrary gives a value the Go types that the library requires under this schema.
func toLibrary(schema avro.Schema, value any) any {
	switch typed := resolveSchema(schema).(type) {
	case *avro.RecordSchema:
		record := map[string]any{}
		for _, field := range typed.Fields() {
			record[field.Name()] = toLibrary(field.Type(), value.(serbench.Map).Get(field.Name()))
		}
		return record
	case *avro.ArraySchema:
		items := []any{}
		for _, item := range value.([]any) {
			items = append(items, toLibrary(typed.Items(), item))
		}
		return items
	case *avro.MapSchema:
		entries := map[string]any{}
		for _, entry := range value.(serbench.Map) {
			entries[entry.Key.(string)] = toLibrary(typed.Values(), entry.Value)
		}
		return entries
	case *avro.UnionSchema:
		for _, branch := range typed.Types() {
			if acceptsValue(resolveSchema(branch), value) {
				return map[string]any{getBranchName(branch): toLibrary(branch, value)}
			}
		}
		panic(serbench.Fault("no branch of the union accepts %v", value))
	case *avro.FixedSchema:
		fixed := reflect.ArrayOf(typed.Size(), reflect.TypeFor[byte]())
		return reflect.ValueOf(value).Convert(fixed).Interface()
	}
	switch schema.Type() {
	case avro.Int:
		return int32(value.(int64))
	case avro.Float:
		return float32(value.(float64))
	}
	return value
}

func acceptsValue(branch avro.Schema, value any) bool {
	kind := branch.Type()
	switch typed := value.(type) {
	case bool:
		return kind == avro.Boolean
	case int64:
		return kind == avro.Long || kind == avro.Int && typed == int64(int32(typed))
	case float64:
		fitsFloat32 := typed == float64(float32(typed)) || math.IsNaN(typed)
		return kind == avro.Double || kind == avro.Float && fitsFloat32
	case string:
		return kind == avro.String || kind == avro.Enum
	case []byte:
		return kind == avro.Bytes || kind == avro.Fixed
	case []any:
		return kind == avro.Array
	case serbench.Map:
		return kind == avro.Record || kind == avro.Map
	}
	return kind == avro.Null
}

func fromLibrary(schema avro.Schema, value any) any {
	members, isMap := value.(map[string]any)
	switch typed := resolveSchema(schema).(type) {
	case *avro.RecordSchema:
		for _, field := range typed.Fields() {
			members[field.Name()] = fromLibrary(field.Type(), members[field.Name()])
		}
	case *avro.ArraySchema:
		items, _ := value.([]any)
		for i, item := range items {
			items[i] = fromLibrary(typed.Items(), item)
		}
	case *avro.MapSchema:
		for key, item := range members {
			members[key] = fromLibrary(typed.Values(), item)
		}
	case *avro.UnionSchema:
		// A branch that the library has no Go type for comes in a map of one, under its name.
		for _, branch := range typed.Types() {
			if item, found := members[getBranchName(branch)]; isMap && found {
				return fromLibrary(branch, item)
			}
		}
	default:
		return fromScalar(typed, value)
	}
	return value
}

func fromScalar(schema avro.Schema, value any) any {
	switch typed := value.(type) {
	case *big.Rat:
		scale := schema.(avro.LogicalTypeSchema).Logical().(*avro.DecimalLogicalSchema).Scale()
		return serbench.Tagged{Name: "decimal", Value: typed.FloatString(scale)}
	case time.Duration:
		clock := time.Time{}.Add(typed).Format("15:04:05.999999999")
		return serbench.Tagged{Name: "local-time", Value: clock}
	case time.Time:
		switch getLogicalType(schema) {
		case avro.Date:
			return serbench.Tagged{Name: "local-date", Value: typed.Format(time.DateOnly)}
		case avro.LocalTimestampMillis, avro.LocalTimestampMicros:
			text := typed.Format("2006-01-02T15:04:05.999999999")
			return serbench.Tagged{Name: "local-datetime", Value: text}
		}
	}
	if fixed := reflect.ValueOf(value); fixed.Kind() == reflect.Array {
		data := make([]byte, fixed.Len())
		reflect.Copy(reflect.ValueOf(data), fixed)
		return data
	}
	return value
}
