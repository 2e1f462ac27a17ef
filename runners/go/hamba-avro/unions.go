package main

import (
	"reflect"

	"github.com/hamba/avro/v2"

	"serbench/sdk/go/serbench"
)

func resolveSchema(schema avro.Schema) avro.Schema {
	if reference, ok := schema.(*avro.RefSchema); ok {
		return reference.Schema()
	}
	return schema
}

// getBranchName returns the library's name for a branch of a union.
func getBranchName(schema avro.Schema) string {
	schema = resolveSchema(schema)
	if named, ok := schema.(avro.NamedSchema); ok {
		return named.FullName()
	}
	if logical := getLogicalType(schema); logical != "" {
		return string(schema.Type()) + "." + string(logical)
	}
	return string(schema.Type())
}

func getLogicalType(schema avro.Schema) avro.LogicalType {
	if typed, ok := schema.(avro.LogicalTypeSchema); ok && typed.Logical() != nil {
		return typed.Logical().Type()
	}
	return ""
}

// unionRegistry registers the Go type of each member of a union, as the library needs for a
// UnionConverter.
type unionRegistry struct {
	api   avro.API
	types map[string]reflect.Type
}

func (registry unionRegistry) register(schema avro.Schema, goType reflect.Type) {
	_, isConverter := reflect.Zero(goType).Interface().(avro.UnionConverter)
	if goType.Kind() == reflect.Pointer {
		goType = goType.Elem()
	}
	switch typed := resolveSchema(schema).(type) {
	case *avro.RecordSchema:
		for i, field := range typed.Fields() {
			registry.register(field.Type(), goType.Field(i).Type)
		}
	case *avro.ArraySchema:
		registry.register(typed.Items(), goType.Elem())
	case *avro.MapSchema:
		registry.register(typed.Values(), goType.Elem())
	case *avro.UnionSchema:
		branches := typed.Types()
		if branches[0].Type() == avro.Null {
			branches = branches[1:]
		}
		for i, branch := range branches {
			branchType := goType
			if isConverter {
				branchType = goType.Field(i).Type.Elem()
				registry.add(branch, branchType)
			}
			registry.register(branch, branchType)
		}
	}
}

func (registry unionRegistry) add(branch avro.Schema, goType reflect.Type) {
	name := getBranchName(branch)
	switch typed := branch.(type) {
	case *avro.ArraySchema:
		name += ":" + getBranchName(typed.Items())
	case *avro.MapSchema:
		name += ":" + getBranchName(typed.Values())
	}
	if registered, isRegistered := registry.types[name]; isRegistered && registered != goType {
		panic(serbench.Unsupported(
			"hamba/avro has one Go type for union branches of one name, and this type needs two"))
	}
	registry.types[name] = goType
	registry.api.Register(name, reflect.Zero(goType).Interface())
}
