package dev.thisway.build.luanti;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BuildOption;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.grid.Blocks;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.files.Builds;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;

/** Makes and reads small builds. */
final class Fixtures {
    private Fixtures() {}

    static Moves moves(Orientation turn) {
        return Moves.of(turn, Compass.Y_UP_Z_NORTH);
    }

    static LuantiBuild open(Path file, BuildOption... options) throws IOException {
        return (LuantiBuild) Builds.open(file, options);
    }

    static LuantiBuild result(TurnedBuild turned) throws IOException {
        return (LuantiBuild) turned.allow("all").result();
    }

    static Map<Cell, Node> nodesOf(LuantiBuild build) {
        Blocks<Node> nodes = build.nodes();
        Map<Cell, Node> all = new LinkedHashMap<>();
        for (int index = 0; index < nodes.layout().cellCount(); index++) {
            all.put(nodes.layout().cellAt(index), nodes.stateAt(index));
        }
        return all;
    }

    static Path write(Path file, String bytes) throws IOException {
        return Files.writeString(file, bytes, ISO_8859_1);
    }

    /** Writes a schematic byte by byte, without the code under test. A cell is a name index, param1 and param2. */
    static byte[] schematic(int version, int[] size, int[] layers, List<String> names, int[]... cells)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeBytes("MTSM");
        for (int number : new int[] {version, size[0], size[1], size[2]}) {
            out.writeShort(number);
        }
        for (int layer : version >= 3 ? layers : new int[0]) {
            out.write(layer);
        }
        out.writeShort(names.size());
        for (String name : names) {
            out.writeUTF(name);
        }
        try (DataOutputStream body = new DataOutputStream(new DeflaterOutputStream(bytes))) {
            for (int[] cell : cells) {
                body.writeShort(cell[0]);
            }
            for (int column = 1; column <= 2; column++) {
                for (int[] cell : cells) {
                    body.write(cell[column]);
                }
            }
        }
        return bytes.toByteArray();
    }
}
