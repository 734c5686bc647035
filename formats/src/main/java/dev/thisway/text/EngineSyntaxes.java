package dev.thisway.text;

import static dev.thisway.engine.AngleUnit.DEGREES;
import static dev.thisway.engine.AngleUnit.RADIANS;
import static dev.thisway.text.TextPattern.Style.FLOAT;
import static dev.thisway.text.TextPattern.Style.WITH_POINT;

import dev.thisway.engine.Engine;
import java.util.List;
import java.util.Map;

/** The table of every engine's text. {@link TextPattern} explains the slots. */
final class EngineSyntaxes {
    static final String XYZ = "$x, $y, $z";
    static final String XYZW = "$qx, $qy, $qz, $qw";
    static final String ROWS = "$m00, $m01, $m02, $m10, $m11, $m12, $m20, $m21, $m22";
    static final String ROWS_3X4 = "$m00, $m01, $m02, $x, $m10, $m11, $m12, $y, $m20, $m21, $m22, $z";
    static final String COLUMNS_4X4 =
            "$m00, $m10, $m20, $0, $m01, $m11, $m21, $0, $m02, $m12, $m22, $0, $x, $y, $z, $1";

    private static final String ABC = "$a, $b, $c";
    private static final String SCALE = "$sx, $sy, $sz";
    private static final String ANGLES = "$rx, $ry, $rz";
    private static final String AXIS = "$axis_x, $axis_y, $axis_z";
    static final String WXYZ = "$qw, $qx, $qy, $qz";
    private static final String COLUMNS = "$m00, $m10, $m20, $m01, $m11, $m21, $m02, $m12, $m22";
    private static final String GODOT_COLUMNS =
            "Vector3($m00, $m10, $m20), Vector3($m01, $m11, $m21), Vector3($m02, $m12, $m22)";
    private static final String JSON_VECTOR = "{\"x\":$a,\"y\":$b,\"z\":$c}";

    private static final Map<String, EngineSyntax> ALL = Map.ofEntries(
            Map.entry("xna", xna()),
            Map.entry("roblox", roblox()),
            Map.entry("unity", unity()),
            Map.entry("unreal", unreal()),
            Map.entry(
                    "godot",
                    godotScript("Transform3D", "Quaternion")
                            .labels("position = ", "rotation = ", "quaternion = ", "scale = ")),
            Map.entry(
                    "godot3",
                    godotScript("Transform", "Quat")
                            .labels("translation = ", "rotation = ", "transform.basis = Basis(%s)", "scale = ")),
            Map.entry("tscn", godotScene()),
            Map.entry("opencv", new EngineSyntax(RADIANS).lists(ROWS_3X4)),
            Map.entry("opengl", new EngineSyntax(RADIANS).lists(ROWS_3X4)),
            Map.entry("blender", blender()),
            Map.entry("threejs", threejs()),
            Map.entry("gltf", gltf()),
            Map.entry("minecraft", minecraft()),
            Map.entry("luanti", luanti()),
            Map.entry("source", source()),
            Map.entry("ros", ros()));

    private EngineSyntaxes() {}

    /** An engine that a user defined has no forms of its own, and so gets plain numbers. */
    static EngineSyntax of(Engine engine) {
        return ALL.getOrDefault(engine.name(), new EngineSyntax(DEGREES));
    }

    /** Its matrices are for row vectors, so their rows are the columns here. */
    private static EngineSyntax xna() {
        return new EngineSyntax(RADIANS)
                .dividingWholeNumbers()
                .labels("position = %s;", "rotation = %s;", "rotation = %s;", "scale = %s;")
                .writes(
                        FLOAT,
                        "Quaternion.CreateFromYawPitchRoll($yaw, $pitch, $roll)",
                        "new Quaternion(" + XYZW + ")",
                        "new Matrix(" + COLUMNS_4X4 + ")",
                        "Quaternion.CreateFromAxisAngle(new Vector3(" + AXIS + "), $angle)",
                        "new Vector3(" + ABC + ")")
                .reads(
                        "{X:$a Y:$b Z:$c}",
                        "<" + ABC + ">",
                        "{X:$qx Y:$qy Z:$qz W:$qw}",
                        "{M11:$m00 M12:$m10 M13:$m20 M14:$0} {M21:$m01 M22:$m11 M23:$m21 M24:$0}"
                                + " {M31:$m02 M32:$m12 M33:$m22 M34:$0} {M41:$x M42:$y M43:$z M44:$1}",
                        "Matrix.CreateFromYawPitchRoll($yaw, $pitch, $roll)",
                        "Matrix.CreateRotationX($rx)",
                        "Matrix.CreateRotationY($ry)",
                        "Matrix.CreateRotationZ($rz)",
                        "Matrix.CreateFromAxisAngle(new Vector3(" + AXIS + "), $angle)",
                        "Matrix.CreateTranslation(" + XYZ + ")",
                        "Matrix.CreateTranslation(new Vector3(" + XYZ + "))",
                        "Matrix.CreateScale(" + SCALE + ")")
                .lists(COLUMNS, COLUMNS_4X4);
    }

    /** Studio's Properties take a vector as three plain numbers. */
    private static EngineSyntax roblox() {
        String angles = "CFrame.Angles(" + ANGLES + ")";
        String position = "CFrame.new(" + XYZ + ")";
        return new EngineSyntax(RADIANS)
                .rigid()
                .labels("Position: ", "Orientation: ", "rotation: ", "scale: ")
                .writes(
                        "CFrame.new(" + XYZ + ", " + ROWS + ")",
                        "CFrame.new(" + XYZ + ", " + XYZW + ")",
                        "CFrame.fromAxisAngle(Vector3.new(" + AXIS + "), $angle)")
                .reads(TextPattern.of("<" + ABC + ">").in(DEGREES))
                .reads(position, "CFrame.new(Vector3.new(" + XYZ + "))")
                .reads(TextPattern.of("Vector3.new(" + ABC + ")").in(DEGREES))
                .reads(TextPattern.of("CFrame.fromOrientation(" + ANGLES + ")").inOrder("YXZ"))
                .reads(TextPattern.of("CFrame.fromEulerAnglesYXZ(" + ANGLES + ")")
                        .inOrder("YXZ"))
                .reads(TextPattern.of("CFrame.fromEulerAnglesXYZ(" + ANGLES + ")")
                        .inOrder("XYZ"))
                .reads(TextPattern.of(angles).inOrder("XYZ"))
                .lists(XYZ + ", " + ROWS);
    }

    private static EngineSyntax unity() {
        return new EngineSyntax(DEGREES)
                .printsBrackets()
                .dividingWholeNumbers()
                .labels("Position: ", "Rotation: ", "Rotation: ", "Scale: ")
                .writes(
                        "UnityEditor.TransformWorldPlacementJSON:{\"position\":{\"x\":$x,\"y\":$y,\"z\":$z},"
                                + "\"rotation\":{\"x\":$qx,\"y\":$qy,\"z\":$qz,\"w\":$qw},"
                                + "\"scale\":{\"x\":$sx,\"y\":$sy,\"z\":$sz}}",
                        "Vector3($a,$b,$c)",
                        "Quaternion($qx,$qy,$qz,$qw)")
                .writes(FLOAT, "Quaternion.AngleAxis($angle, new Vector3(" + AXIS + "))")
                .reads(
                        "new Vector3(" + ABC + ")",
                        "new Quaternion(" + XYZW + ")",
                        "Quaternion.Euler(" + ANGLES + ")",
                        "Quaternion.Euler(new Vector3(" + ANGLES + "))",
                        JSON_VECTOR,
                        "{\"x\":$qx,\"y\":$qy,\"z\":$qz,\"w\":$qw}");
    }

    /** The Details panel pastes one row at a time. */
    private static EngineSyntax unreal() {
        String quaternion = "(X=$qx,Y=$qy,Z=$qz,W=$qw)";
        return new EngineSyntax(DEGREES)
                .dividingWholeNumbers()
                .labels("Location: ", "Rotation: ", "Rotation: ", "Scale: ")
                .writes(
                        "(Pitch=$pitch,Yaw=$yaw,Roll=$roll)",
                        "(Rotation=" + quaternion + ",Translation=(X=$x,Y=$y,Z=$z),Scale3D=(X=$sx,Y=$sy,Z=$sz))",
                        quaternion,
                        "(X=$a,Y=$b,Z=$c)")
                .reads(
                        "X=$a Y=$b Z=$c",
                        "X=$qx Y=$qy Z=$qz W=$qw",
                        "P=$pitch Y=$yaw R=$roll",
                        "$x,$y,$z|$pitch,$yaw,$roll|$sx,$sy,$sz",
                        "FVector(" + ABC + ")",
                        "FRotator($pitch, $yaw, $roll)",
                        "FQuat(" + XYZW + ")")
                .lists(COLUMNS, COLUMNS_4X4);
    }

    /** GDScript's constructors take a basis by columns. */
    private static EngineSyntax godotScript(String transform, String quaternion) {
        return readingGodot(new EngineSyntax(RADIANS)
                .writes(
                        transform + "(" + GODOT_COLUMNS + ", Vector3(" + XYZ + "))",
                        "Vector3(" + ABC + ")",
                        quaternion + "(" + XYZW + ")",
                        "Basis(" + GODOT_COLUMNS + ")",
                        quaternion + "(Vector3(" + AXIS + "), $angle)"));
    }

    /** A scene file lists a basis by rows. */
    private static EngineSyntax godotScene() {
        return readingGodot(new EngineSyntax(RADIANS)
                .labels("position = ", "rotation = ", "quaternion = ", "scale = ")
                .writes(
                        "Transform3D(" + ROWS + ", " + XYZ + ")",
                        "Vector3(" + ABC + ")",
                        "Quaternion(" + XYZW + ")",
                        "Basis(" + ROWS + ")"));
    }

    /** Godot 4 prints a basis by columns, and Godot 3 by rows. */
    private static EngineSyntax readingGodot(EngineSyntax syntax) {
        String printed = "[X: ($m00, $m10, $m20), Y: ($m01, $m11, $m21), Z: ($m02, $m12, $m22)";
        for (String transform : List.of("Transform3D(", "Transform(")) {
            syntax.reads(transform + ROWS + ", " + XYZ + ")", transform + GODOT_COLUMNS + ", Vector3(" + XYZ + "))");
        }
        for (String quaternion : List.of("Quaternion(", "Quat(")) {
            syntax.reads(quaternion + XYZW + ")", quaternion + "Vector3(" + AXIS + "), $angle)");
        }
        return syntax.printsBrackets()
                .dividingWholeNumbers()
                .reads(
                        ROWS + " - " + XYZ,
                        printed + "]",
                        printed + ", O: (" + XYZ + ")]",
                        "Basis(" + ROWS + ")",
                        "Basis(" + GODOT_COLUMNS + ")",
                        "Basis(Vector3(" + AXIS + "), $angle)")
                .reads(TextPattern.of("Basis.from_euler(Vector3(" + ANGLES + "))")
                        .inOrder("YXZ"))
                .reads(TextPattern.of("Quaternion.from_euler(Vector3(" + ANGLES + "))")
                        .inOrder("YXZ"));
    }

    /** An object ignores a rotation that is not in its mode. */
    private static EngineSyntax blender() {
        String object = "bpy.context.object.";
        String rows = "($m00, $m01, $m02), ($m10, $m11, $m12), ($m20, $m21, $m22)";
        String rows4 = "($m00, $m01, $m02, $x), ($m10, $m11, $m12, $y), ($m20, $m21, $m22, $z), ($0, $0, $0, $1)";
        return new EngineSyntax(RADIANS)
                .printsBrackets()
                .labels(
                        object + "location = ",
                        object + "rotation_mode = '$order'\n" + object + "rotation_euler = ",
                        object + "rotation_mode = 'QUATERNION'\n" + object + "rotation_quaternion = ",
                        object + "scale = ")
                .writes(
                        "Euler((" + ANGLES + "), '$order')",
                        "Quaternion((" + WXYZ + "))",
                        "Matrix((" + rows4 + "))",
                        "Matrix((" + rows + "))",
                        "Quaternion((" + AXIS + "), $angle)",
                        "Vector((" + ABC + "))")
                .reads(
                        "<Euler (x=$rx, y=$ry, z=$rz), order='$order'>",
                        "Euler((" + ANGLES + "))",
                        "<Quaternion (w=$qw, x=$qx, y=$qy, z=$qz)>",
                        "<Vector (" + ABC + ")>",
                        "Matrix.Translation((" + XYZ + "))",
                        "Matrix.Rotation($rx, $size, 'X')",
                        "Matrix.Rotation($ry, $size, 'Y')",
                        "Matrix.Rotation($rz, $size, 'Z')",
                        "<Matrix 3x3 " + rows.replace("),", ")") + ">",
                        "<Matrix 4x4 " + rows4.replace("),", ")") + ">")
                .lists(WXYZ, XYZ + ", " + WXYZ);
    }

    private static EngineSyntax threejs() {
        return new EngineSyntax(RADIANS)
                .printsBrackets()
                .labels(
                        "object.position.copy(%s);",
                        "object.rotation.copy(%s);", "object.quaternion.copy(%s);", "object.scale.copy(%s);")
                .writes(
                        "new THREE.Euler(" + ANGLES + ", '$order')",
                        "new THREE.Quaternion(" + XYZW + ")",
                        "new THREE.Matrix4().fromArray([" + COLUMNS_4X4 + "])",
                        "new THREE.Quaternion().setFromAxisAngle(new THREE.Vector3(" + AXIS + "), $angle)",
                        "new THREE.Vector3(" + ABC + ")")
                .reads(
                        JSON_VECTOR,
                        "{\"isEuler\":true,\"_x\":$rx,\"_y\":$ry,\"_z\":$rz,\"_order\":\"$order\"}",
                        "{\"isQuaternion\":true,\"_x\":$qx,\"_y\":$qy,\"_z\":$qz,\"_w\":$qw}",
                        "{\"_x\":$rx,\"_y\":$ry,\"_z\":$rz,\"_order\":\"$order\"}",
                        "Euler {isEuler: true, _x: $rx, _y: $ry, _z: $rz, _order: '$order'}",
                        "Vector3 {x: $a, y: $b, z: $c}",
                        "[" + ANGLES + ", \"$order\"]",
                        "{\"elements\":[" + COLUMNS_4X4 + "]}",
                        "{\"elements\":[" + COLUMNS + "]}",
                        "{\"matrix\":[" + COLUMNS_4X4 + "]}",
                        "new THREE.Euler(" + ANGLES + ")",
                        "position.set(" + XYZ + ")",
                        "rotation.set(" + ANGLES + ")",
                        "quaternion.set(" + XYZW + ")",
                        "scale.set(" + SCALE + ")")
                .lists(COLUMNS, COLUMNS_4X4);
    }

    private static EngineSyntax gltf() {
        String translation = "\"translation\": [" + XYZ + "]";
        String rotation = "\"rotation\": [" + XYZW + "]";
        String scale = "\"scale\": [" + SCALE + "]";
        return new EngineSyntax(RADIANS)
                .writes(
                        "{" + translation + ", " + rotation + "}",
                        "{" + translation + ", " + rotation + ", " + scale + "}",
                        "{" + rotation + "}",
                        "{" + rotation + ", " + scale + "}",
                        "{" + translation + "}",
                        "{" + translation + ", " + scale + "}",
                        "{" + scale + "}",
                        "{\"matrix\": [" + COLUMNS_4X4 + "]}")
                .reads(translation)
                .lists(COLUMNS_4X4);
    }

    /** A teleport holds an entity's position, yaw and pitch. A display's transformation holds any rotation. */
    private static EngineSyntax minecraft() {
        String display = "transformation:{translation:[$x,$y,$z],left_rotation:%s,scale:[$sx,$sy,$sz],"
                + "right_rotation:[$0,$0,$0,$1]}";
        String axisAngle = "{axis:[$axis_x,$axis_y,$axis_z],angle:$angle}";
        return new EngineSyntax(DEGREES)
                .writes(WITH_POINT, "/tp @s $x $y $z $yaw $pitch", "/tp @s ~ ~ ~ $yaw $pitch", "/tp @s $x $y $z")
                .writes(
                        FLOAT,
                        display.replace("%s", "[$qx,$qy,$qz,$qw]"),
                        "transformation:[" + ROWS_3X4.replace(" ", "") + ",$0,$0,$0,$1]")
                .writes(TextPattern.of(display.replace("%s", axisAngle))
                        .in(FLOAT)
                        .in(RADIANS))
                .reads(
                        "execute in $any run tp $any $x $y $z $yaw $pitch",
                        "tp $any $x $y $z $yaw $pitch",
                        "tp $any $x $y $z",
                        "tp $x $y $z",
                        "summon $any $x $y $z",
                        "summon $any ~ ~ ~")
                .reads(TextPattern.of(axisAngle).in(RADIANS))
                .reads(TextPattern.of("{angle:$angle,axis:[" + AXIS + "]}").in(RADIANS))
                .lists("$yaw, $pitch", XYZ + ", $yaw, $pitch", ROWS_3X4 + ", $0, $0, $0, $divisor");
    }

    private static EngineSyntax luanti() {
        return new EngineSyntax(RADIANS)
                .printsBrackets()
                .labels("position = ", "rotation = ", "rotation = ", "scale = ")
                .writes("vector.new(" + ABC + ")");
    }

    private static EngineSyntax source() {
        return new EngineSyntax(DEGREES)
                .rigid()
                .writes("setpos $x $y $z;setang $pitch $yaw $roll", "setang $pitch $yaw $roll", "setpos $x $y $z")
                .reads("setpos_exact $x $y $z", "setang_exact $pitch $yaw $roll")
                .lists(ROWS_3X4);
    }

    /** YAML in one line, as {@code ros2 topic pub} takes a pose. */
    private static EngineSyntax ros() {
        String position = "position: {x: $x, y: $y, z: $z}";
        String orientation = "orientation: {x: $qx, y: $qy, z: $qz, w: $qw}";
        return new EngineSyntax(RADIANS)
                .writes(
                        "{" + position + ", " + orientation + "}",
                        "{" + orientation + "}",
                        "{" + position + "}",
                        "rpy=\"$roll $pitch $yaw\"")
                .reads(
                        "xyz=\"$x $y $z\"",
                        "origin rpy=\"$roll $pitch $yaw\"",
                        JSON_VECTOR,
                        "{\"x\":$qx,\"y\":$qy,\"z\":$qz,\"w\":$qw}");
    }
}
