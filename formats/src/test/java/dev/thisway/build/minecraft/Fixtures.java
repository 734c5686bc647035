package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Report;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.Packing;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.testing.Shared;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Small builds written as text, turned in memory. */
final class Fixtures {
    /** The names that tests give to moves. TIP takes up to north and north to down. */
    private static final Map<String, Moves> MOVES = Map.of(
            "Y90",
            Moves.cw(Axis.Y),
            "Y180",
            Moves.cw(Axis.Y, 180),
            "X180",
            Moves.cw(Axis.X, 180),
            "TIP",
            Moves.cw(Axis.X),
            "UNTIP",
            Moves.ccw(Axis.X),
            "ROLL",
            Moves.cw(Axis.Z),
            "MX",
            Moves.mirror(Axis.X),
            "MY",
            Moves.mirror(Axis.Y),
            "MZ",
            Moves.mirror(Axis.Z));

    /** @param causes the ids in the report, sorted and joined by spaces */
    record Turned(Compound root, String causes, Report report) {
        void is(String expected) {
            assertSame(root, expected);
        }
    }

    private Fixtures() {}

    static Moves moves(String name) {
        return MOVES.get(name);
    }

    static Build open(String snbt, BuildOption... options) throws IOException {
        return open(Snbt.parse(snbt), options);
    }

    private static Build open(Compound tags, BuildOption... options) throws IOException {
        Compound root = asStored(tags);
        return new MinecraftBuild(
                Path.of("fixture"),
                new TagStorage.Binary(new NbtFile("", root, Packing.GZIP)),
                MinecraftFormat.read(root),
                BlockRules.in(List.of(options)),
                DataPack.in(List.of(options)));
    }

    /** Writes tags and reads them back. */
    private static Compound asStored(Compound root) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new NbtFile("", root, Packing.NONE).writeTo(bytes);
        return NbtFile.read(bytes.toByteArray(), ByteOrder.BIG_ENDIAN, ByteCursor.Subject.file(Path.of("tags")))
                .root();
    }

    static SavedBuild savedOf(TurnedBuild turned) throws IOException {
        return ((MinecraftBuild) turned.allow("all").result()).saved();
    }

    static Turned turn(String snbt, String move, BuildOption... options) throws IOException {
        return turn(Snbt.parse(snbt), move, options);
    }

    static Turned turn(Compound root, String move, BuildOption... options) throws IOException {
        TurnedBuild turned = open(root, options).turn(moves(move));
        String causes = turned.report().findings().stream()
                .map(found -> found.cause().id())
                .distinct()
                .sorted()
                .collect(Collectors.joining(" "));
        return new Turned(asStored(savedOf(turned).toRoot()), causes, turned.report());
    }

    static void assertSame(Object tag, String expected) {
        assertThat(Snbt.print(tag)).isEqualTo(Snbt.print(Snbt.parse(expected)));
    }

    /** Returns the real files that can be turned. */
    static List<Path> samples() {
        return Shared.files("minecraft/samples", "").stream()
                .filter(file -> file.toString().matches(".*\\.(schem|litematic|nbt)"))
                .toList();
    }
}
