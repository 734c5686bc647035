# Reduces rbx-dom's reflection database to schema.txt, whose head describes the rows.

.Classes as $classes
| .Enums as $enums

| def lineage: ., ($classes[.].Superclass // empty | lineage);

  def serialization: .Kind.Canonical.Serialization;

  # The property of which this is a spelling.
  def meaning: .Kind.Alias.AliasFor // (serialization | objects | .Migrate.To | [.] | flatten[0]) // .Name;

  def saved_type:
    if .DataType.Enum then "Enum"
    elif .Name == "Source" then "ProtectedString"
    else .DataType.Value | if IN("Attributes", "Tags", "MaterialColors") then "BinaryString" else . end
    end;

  # Old files save some properties that today's do not. Only those matter whose type a file does not show.
  # The names with spaces are those of settings of Studio itself.
  def is_listed:
    (.Name | contains(" ") | not)
    and (serialization != "DoesNotSerialize" or (saved_type | IN("String", "BinaryString", "ContentId", "BrickColor")));

  def is_sided: .DataType.Enum and ($enums[.DataType.Enum].items // {} | keys | any(test("Left|Right|Front|Back|Axis|^[XYZ]+$")));

  # A default as the texts that XML has for it. The database has null for an infinity.
  def texts:
    to_entries[0] | .key as $type | .value
    | if $type == "Color3uint8" then [4278190080 + .[0] * 65536 + .[1] * 256 + .[2]]
      elif $type == "PhysicalProperties" then (select(. == "Default") | [false])
      elif $type == "Font" then (select(.weight == "Regular") | [.family, 400, .style, .cachedFaceId // ""])
      elif $type == "Faces" or $type == "Axes" then (select(length == 6 or ($type == "Axes" and length == 3)) | [pow(2; length) - 1])
      elif $type == "ColorSequence" then [[.keypoints[] | .time, .color[], 0 | tostring] | join(" ")]
      elif $type == "NumberSequence" or $type == "NumberRange" then [[.. | numbers | tostring] | join(" ")]
      elif $type | IN("Content", "Attributes", "Tags", "MaterialColors", "OptionalCFrame") then []
      else [.. | scalars | if . == null then "INF" else . end]
      end
    | "=" + (map(tostring | @uri) | join(","));

  def own_default($class; $property):
    $classes[$class].DefaultProperties[$property | meaning] // empty
    | select($property.Name != "Name" and (keys[0] | . == ($property | saved_type) or IN($property.DataType.Value, "String")))
    | texts;

  ([$classes | keys[] | {class: ., above: lineage}] | group_by(.above) | map({(.[0].above): map(.class)}) | add) as $below

| def usual_default($class; $property):
    [own_default($below[$class][]; $property)] | group_by(.) | max_by(length)[0] // "-";

  def row($default):
    [.Name, saved_type, meaning, $default,
     (select(serialization == "DoesNotSerialize") | "unsaved"), (select(is_sided) | "sided")]
    | if .[2] == .[0] then .[2] = "-" else . end | join(" ");

  ($classes | map_values(.Name as $class
    | .Properties | map_values(select(is_listed) | .usual = usual_default($class; .)))) as $declared

| "# The classes of Roblox \(.Version[1]) and their saved properties. tables/renew makes it from rbx-dom's reflection database.",
  "#",
  "# class NAME SUPERCLASS [service]",
  "# PROPERTY TYPE MEANING DEFAULT [unsaved] [sided]",
  "#     MEANING is the property of which this is another spelling. DEFAULT is \"=\" and the texts that XML has for it,",
  "#     percent-encoded. \"sided\" marks an enum that names sides or axes.",
  "# default PROPERTY DEFAULT",
  "#     for this class alone, of a property that it inherits",
  "# modes PROPERTY VALUE...",
  "#     of a constraint's enum",
  ($classes | to_entries | sort_by(.key)[] | .key as $class | .value
   | "class \($class) \(.Superclass // "-")\(if .Tags | index("Service") then " service" else "" end)",
     ($declared[$class] | to_entries | sort_by(.key)[].value | row(.usual)),
     ($declared[$class | lineage] | to_entries | sort_by(.key)[].value
      | own_default($class; .) as $own | select($own != .usual) | "default \(.Name) \($own)"),
     (select([$class | lineage] | index("Constraint")) | $declared[$class][] | select(.DataType.Enum)
      | "modes \(.Name) \([$enums[.DataType.Enum].items[]] | sort | map(tostring) | join(" "))"))
