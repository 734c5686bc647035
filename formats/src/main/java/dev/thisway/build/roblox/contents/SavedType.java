package dev.thisway.build.roblox.contents;

import dev.thisway.build.roblox.tree.InstanceTree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The types of property. Unless a constant says otherwise, a value is its bytes in a binary file. */
@SuppressWarnings("ImmutableEnumChecker") // Its list is immutable, though not marked so.
public enum SavedType {
    /** The four kinds of string are alike in a binary file. A value has no length in front. */
    STRING("String", "string", 0x01),
    PROTECTED_STRING("ProtectedString", "ProtectedString", 0x01),
    BINARY_STRING("BinaryString", "BinaryString", 0x01),
    CONTENT_ID("ContentId", "Content", 0x01),
    BOOL("Bool", "bool", 0x02, false, row(Scalar.BOOL, "")),
    INT("Int32", "int", 0x03, true, row(Scalar.INT, "")),
    FLOAT("Float32", "float", 0x04, true, row(Scalar.FLOAT, "")),
    DOUBLE("Float64", "double", 0x05, false, row(Scalar.DOUBLE, "")),
    UDIM("UDim", "UDim", 0x06, true, List.of(new Field("S", Scalar.FLOAT, 0), new Field("O", Scalar.INT, 4))),
    UDIM2(
            "UDim2",
            "UDim2",
            0x07,
            true,
            List.of(
                    new Field("XS", Scalar.FLOAT, 0),
                    new Field("XO", Scalar.INT, 8),
                    new Field("YS", Scalar.FLOAT, 4),
                    new Field("YO", Scalar.INT, 12))),
    RAY(
            "Ray",
            "Ray",
            0x08,
            false,
            row(Scalar.PLAIN_FLOAT, "origin/X origin/Y origin/Z direction/X direction/Y direction/Z")),
    FACES("Faces", "Faces", 0x09, false, row(Scalar.BYTE, "faces")),
    AXES("Axes", "Axes", 0x0A, false, row(Scalar.BYTE, "axes")),
    BRICK_COLOR("BrickColor", "int", 0x0B, true, row(Scalar.UNSIGNED, "")),
    COLOR3("Color3", "Color3", 0x0C, true, row(Scalar.FLOAT, "R G B")),
    VECTOR2("Vector2", "Vector2", 0x0D, true, row(Scalar.FLOAT, "X Y")),
    VECTOR3("Vector3", "Vector3", 0x0E, true, row(Scalar.FLOAT, "X Y Z")),
    /** Twelve plain floats: the position, then the matrix by rows. */
    CFRAME(
            "CFrame",
            "CoordinateFrame",
            0x10,
            false,
            row(Scalar.PLAIN_FLOAT, "X Y Z R00 R01 R02 R10 R11 R12 R20 R21 R22")),
    ENUM("Enum", "token", 0x12, true, row(Scalar.UNSIGNED, "")),
    /** The number of an instance, or {@link InstanceTree#NONE}, in four bytes. */
    REF("Ref", "Ref", 0x13),
    VECTOR3_INT16("Vector3int16", "Vector3int16", 0x14, false, row(Scalar.SHORT, "X Y Z")),
    /** The floats of the keypoints, with no count in front. */
    NUMBER_SEQUENCE("NumberSequence", "NumberSequence", 0x15),
    COLOR_SEQUENCE("ColorSequence", "ColorSequence", 0x16),
    NUMBER_RANGE("NumberRange", "NumberRange", 0x17),
    RECT("Rect", "Rect2D", 0x18, true, row(Scalar.FLOAT, "min/X min/Y max/X max/Y")),
    PHYSICAL_PROPERTIES("PhysicalProperties", "PhysicalProperties", 0x19),
    COLOR3_UINT8("Color3uint8", "Color3uint8", 0x1A, true, row(Scalar.RGB, "")),
    INT64("Int64", "int64", 0x1B, true, row(Scalar.LONG, "")),
    /** The string itself. */
    SHARED_STRING("SharedString", "SharedString", 0x1C),
    NET_ASSET_REF("NetAssetRef", "NetAssetRef", 0x1C),
    /** A {@link #CFRAME}, or no bytes. */
    OPTIONAL_CFRAME("OptionalCFrame", "OptionalCoordinateFrame", 0x1E),
    UNIQUE_ID("UniqueId", "UniqueId", 0x1F, true, row(Scalar.UNIQUE_ID, "")),
    FONT("Font", "Font", 0x20),
    CAPABILITIES("SecurityCapabilities", "SecurityCapabilities", 0x21, true, row(Scalar.LONG, "")),
    /** An address, or no bytes. */
    CONTENT("Content", "Content", 0x22),
    /** A whole element as an XML file has it. */
    XML_ELEMENT("", "", -1),
    /** Of a binary type that is not known. It cannot be split, so the first value is all of them, from their type on. */
    UNKNOWN("", "", -1);

    /** One number of a value. Its path has the elements that lead to it in XML, with slashes between them. */
    record Field(String path, Scalar scalar, int offset) {}

    private final String schemaName;
    private final String tag;
    private final int id;
    private final boolean interleaved;
    private final List<Field> fields;

    SavedType(String schemaName, String tag, int id) {
        this(schemaName, tag, id, false, List.of());
    }

    SavedType(String schemaName, String tag, int id, boolean interleaved, List<Field> fields) {
        this.schemaName = schemaName;
        this.tag = tag;
        this.id = id;
        this.interleaved = interleaved;
        this.fields = fields;
    }

    private static List<Field> row(Scalar scalar, String paths) {
        List<Field> fields = new ArrayList<>();
        for (String path : paths.split(" ", -1)) {
            fields.add(new Field(path, scalar, fields.size() * scalar.bytes()));
        }
        return List.copyOf(fields);
    }

    /** Each of these three gives the first type that matches, or {@link #UNKNOWN}. */
    public static SavedType ofId(int id) {
        return first(type -> type.id == id);
    }

    public static SavedType ofTag(String tag) {
        return first(type -> type.tag.equals(tag));
    }

    static SavedType named(String schemaName) {
        return first(type -> type.schemaName.equals(schemaName));
    }

    private static SavedType first(Predicate<SavedType> wanted) {
        for (SavedType type : values()) {
            if (type.id > 0 && wanted.test(type)) {
                return type;
            }
        }
        return UNKNOWN;
    }

    /** Returns its element's name in XML. */
    public String tag() {
        return tag;
    }

    /** Returns its number in a binary file. */
    public int id() {
        return id;
    }

    /** Returns whether a binary file has the first byte of every value, then the second of each, and so on. */
    public boolean isInterleaved() {
        return interleaved;
    }

    /** Returns the bytes in a value that is a fixed list of fields, and 0 for the other types. */
    public int width() {
        int width = 0;
        for (Field field : fields) {
            width += field.scalar.bytes();
        }
        return width;
    }

    /** Returns the floats in a keypoint of a sequence, or in a range. */
    public int floatsInGroup() {
        return this == COLOR_SEQUENCE ? 5 : this == NUMBER_SEQUENCE ? 3 : 2;
    }

    List<Field> fields() {
        return fields;
    }
}
