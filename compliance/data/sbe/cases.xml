<?xml version="1.0" encoding="UTF-8"?>
<!-- The messages of 1.0.json. -->
<sbe:messageSchema xmlns:sbe="http://fixprotocol.io/2016/sbe" package="compliance" id="77"
                   version="1" byteOrder="littleEndian">
  <types>
    <composite name="messageHeader">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="templateId" primitiveType="uint16"/>
      <type name="schemaId" primitiveType="uint16"/>
      <type name="version" primitiveType="uint16"/>
    </composite>
    <composite name="groupSizeEncoding">
      <type name="blockLength" primitiveType="uint16"/>
      <type name="numInGroup" primitiveType="uint16"/>
    </composite>
    <composite name="Text">
      <type name="length" primitiveType="uint16"/>
      <type name="varData" primitiveType="uint8" length="0" characterEncoding="UTF-8"/>
    </composite>
    <type name="Code" primitiveType="char" length="4"/>
    <type name="Draught" primitiveType="int16" presence="optional"/>
    <enum name="Tide" encodingType="uint8">
      <validValue name="Ebb">1</validValue>
      <validValue name="Flood">2</validValue>
    </enum>
  </types>
  <sbe:message name="SbeFixed" id="1">
    <field name="i8" id="1" type="int8"/>
    <field name="i64" id="2" type="int64"/>
    <field name="u64" id="3" type="uint64"/>
    <field name="f64" id="4" type="double"/>
    <field name="code" id="5" type="Code"/>
    <field name="tide" id="6" type="Tide"/>
    <field name="draught" id="7" type="Draught" offset="32"/>
  </sbe:message>
  <sbe:message name="SbeVoyage" id="2">
    <field name="number" id="10" type="int32"/>
    <group name="legs" id="11">
      <field name="miles" id="12" type="uint16"/>
      <group name="stops" id="13">
        <field name="hours" id="14" type="int8"/>
      </group>
    </group>
    <data name="note" id="15" type="Text"/>
  </sbe:message>
</sbe:messageSchema>
