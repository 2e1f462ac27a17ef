package main

import (
	"fmt"
	"slices"

	"google.golang.org/protobuf/compiler/protogen"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/gofeaturespb"
)

// A fieldPair is one field of the domain value `v` and of the generated message `m`. Its
// conversions share strings, and slices and maps of scalars, rather than copy them.
type fieldPair struct {
	*generator
	field
	// The expression for the domain value's field.
	domain    string
	generated *protogen.Field
	// `generated` itself, or for a map the field of its values.
	element *protogen.Field
	// Edition 2024 makes the struct's fields private, and generates accessors.
	isOpaque, isInOneof bool
}

func (g *generator) pairField(owner message, member field, generated *protogen.Message) fieldPair {
	index := slices.IndexFunc(generated.Fields, func(candidate *protogen.Field) bool {
		return int32(candidate.Desc.Number()) == member.Proto.Number
	})
	pair := fieldPair{generator: g, field: member, domain: "v." + member.Pascal}
	if owner.Kind == "wrapper" {
		pair.domain = "(*v)"
	}
	pair.generated, pair.element = generated.Fields[index], generated.Fields[index]
	if member.Shape == "map" {
		pair.element = pair.generated.Message.Fields[1]
	}
	pair.isOpaque = generated.APILevel == gofeaturespb.GoFeatures_API_OPAQUE
	pair.isInOneof = pair.generated.Oneof != nil && !pair.generated.Oneof.Desc.IsSynthetic()
	return pair
}

var scalarTypes = map[string]string{
	"bool": "bool", "float": "float32", "double": "float64", "string": "string", "bytes": "[]byte",
	"int32": "int32", "sint32": "int32", "sfixed32": "int32",
	"int64": "int64", "sint64": "int64", "sfixed64": "int64",
	"uint32": "uint32", "fixed32": "uint32", "uint64": "uint64", "fixed64": "uint64",
}

func (f fieldPair) getElementType() string {
	switch {
	case f.element.Message != nil:
		return "*" + f.QualifiedGoIdent(f.element.Message.GoIdent)
	case f.element.Enum != nil:
		return f.QualifiedGoIdent(f.element.Enum.GoIdent)
	}
	return scalarTypes[f.element.Desc.Kind().String()]
}

func (f fieldPair) getKeyType() string {
	return scalarTypes[f.generated.Desc.MapKey().Kind().String()]
}

// hasSameType says whether the message's list or map has the type of the domain's.
func (f fieldPair) hasSameType() bool {
	return f.getElementType() == f.Element.Type && (f.Shape != "map" || f.getKeyType() == "string")
}

// isPointer says whether the message's field is a pointer to a scalar or an enum.
func (f fieldPair) isPointer() bool {
	return f.generated.Desc.HasPresence() && !f.isOpaque && !f.isInOneof &&
		f.generated.Message == nil && f.generated.Desc.Kind() != protoreflect.BytesKind
}

// sharesPointer says whether both fields are pointers to the same representation.
func (f fieldPair) sharesPointer() bool {
	isSameEnum := f.Element.Kind == "enum" && !f.isRenumbered[f.Element.Name]
	return f.Shape == "optional" && f.isPointer() && (isSameEnum || f.hasSameType())
}

func (f fieldPair) formatCall(method, argument string) string {
	name, _ := f.generated.MethodName(method)
	return fmt.Sprintf("m.%s(%s)", name, argument)
}

// formatSet returns the statement that sets the message's field.
func (f fieldPair) formatSet(value string) string {
	switch {
	case f.isOpaque:
		return f.formatCall("Set", value)
	case f.isInOneof:
		return fmt.Sprintf("m.%s = &%s{%s: %s}", f.generated.Oneof.GoName,
			f.QualifiedGoIdent(f.generated.GoIdent), f.generated.GoName, value)
	case f.isPointer():
		return fmt.Sprintf("m.%s = new(%s)", f.generated.GoName, value)
	}
	return fmt.Sprintf("m.%s = %s", f.generated.GoName, value)
}

// formatHas returns the condition of an `if` that tests whether the message's field is set.
func (f fieldPair) formatHas() string {
	switch {
	case f.isOpaque:
		return f.formatCall("Has", "")
	case f.isInOneof:
		return fmt.Sprintf("_, isSet := m.%s.(*%s); isSet", f.generated.Oneof.GoName,
			f.QualifiedGoIdent(f.generated.GoIdent))
	}
	return fmt.Sprintf("m.%s != nil", f.generated.GoName)
}

// formatToElement returns the expression for the message's form of a domain element.
func (f fieldPair) formatToElement(value string) string {
	if f.Element.Kind == "message" {
		return fmt.Sprintf("to%s(&%s)", f.Element.Name, value)
	}
	if f.Element.Kind == "enum" && f.isRenumbered[f.Element.Name] {
		value = fmt.Sprintf("numbersOf%s[%s]", f.Element.Name, value)
	}
	return fmt.Sprintf("%s(%s)", f.getElementType(), value)
}

// formatFromElement returns the statement that stores a message's element in `out`.
func (f fieldPair) formatFromElement(value, out string) string {
	if f.Element.Kind == "message" {
		return fmt.Sprintf("from%s(%s, &%s)", f.Element.Name, value, out)
	}
	if f.Element.Kind == "enum" && f.isRenumbered[f.Element.Name] {
		return fmt.Sprintf("%s = find%s(int32(%s))", out, f.Element.Name, value)
	}
	return fmt.Sprintf("%s = %s(%s)", out, f.Element.Type, value)
}

// emitKeyConversion declares `to` from the map key `key`. The domain's keys are always text.
func (f fieldPair) emitKeyConversion(isToMessage bool) {
	parse, format := "ParseInt(key, 10, 64)", "FormatInt(int64(key), 10)"
	switch f.getKeyType() {
	case "string":
		f.emit("to := key")
		return
	case "bool":
		parse, format = "ParseBool(key)", "FormatBool(key)"
	case "uint64":
		parse, format = "ParseUint(key, 10, 64)", "FormatUint(key, 10)"
	}
	strconv := f.QualifiedGoIdent(protogen.GoImportPath("strconv").Ident(""))
	if isToMessage {
		f.emit("parsed, _ := %s%s\nto := %s(parsed)", strconv, parse, f.getKeyType())
	} else {
		f.emit("to := %s%s", strconv, format)
	}
}

func (f fieldPair) emitToMessage() {
	switch {
	case f.Shape == "single":
		f.P(f.formatSet(f.formatToElement(f.domain)))
	case f.sharesPointer():
		f.emit("m.%s = (*%s)(%s)", f.generated.GoName, f.getElementType(), f.domain)
	case f.Shape == "optional":
		f.emit("if %s != nil { %s }", f.domain, f.formatSet(f.formatToElement("*"+f.domain)))
	case f.hasSameType():
		f.P(f.formatSet(f.domain))
	case f.Shape == "list":
		f.emit("{\nitems := make([]%s, len(%s))", f.getElementType(), f.domain)
		f.emit("for i := range items { items[i] = %s }", f.formatToElement(f.domain+"[i]"))
		f.emit("%s\n}", f.formatSet("items"))
	default:
		f.emit("{\nitems := make(map[%s]%s, len(%s))", f.getKeyType(), f.getElementType(), f.domain)
		f.emit("for key, item := range %s {", f.domain)
		f.emitKeyConversion(true)
		f.emit("items[to] = %s\n}\n%s\n}", f.formatToElement("item"), f.formatSet("items"))
	}
}

func (f fieldPair) emitToDomain() {
	switch value := f.formatCall("Get", ""); {
	case f.Shape == "single":
		f.P(f.formatFromElement(value, f.domain))
	case f.sharesPointer():
		f.emit("%s = (%s)(m.%s)", f.domain, f.Type, f.generated.GoName)
	case f.Shape == "optional":
		f.emit("if %s {\n%s = new(%s)", f.formatHas(), f.domain, f.Element.Type)
		f.emit("%s\n}", f.formatFromElement(value, "*"+f.domain))
	case f.hasSameType():
		f.emit("%s = %s", f.domain, value)
	case f.Shape == "list":
		f.emit("%s = make(%s, len(%s))", f.domain, f.Type, value)
		f.emit("for i, item := range %s { %s }", value, f.formatFromElement("item", f.domain+"[i]"))
	default:
		f.emit("%s = make(%s, len(%s))", f.domain, f.Type, value)
		f.emit("for key, item := range %s {\nvar out %s", value, f.Element.Type)
		f.emitKeyConversion(false)
		f.emit("%s\n%s[to] = out\n}", f.formatFromElement("item", "out"), f.domain)
	}
}
