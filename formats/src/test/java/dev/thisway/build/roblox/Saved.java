package dev.thisway.build.roblox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BuildOption;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.roblox.binary.BinaryReader;
import dev.thisway.build.roblox.tree.NumberColumn;
import dev.thisway.build.roblox.tree.RobloxDocument;
import dev.thisway.build.roblox.tree.ValueType;
import dev.thisway.build.roblox.xml.XmlReader;
import dev.thisway.cube.Moves;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A file read back from disk, value by value. */
final class Saved {
    final byte[] bytes;
    final RobloxDocument document;

    Saved(Path file) throws IOException {
        bytes = Files.readAllBytes(file);
        document = BinaryReader.recognises(bytes) ? BinaryReader.read(file, bytes) : XmlReader.read(file, bytes);
    }

    /** Writes a result, with every loss allowed, and reads it back. */
    static Saved of(TurnedBuild turned, Path folder) throws IOException {
        Path file = folder.resolve("result");
        Files.deleteIfExists(file);
        turned.allow("all").write(file);
        return new Saved(file);
    }

    /** Opens some instances in an encoding, and makes moves. */
    static TurnedBuild turn(Encoding encoding, Path folder, Item root, Moves moves, BuildOption... options)
            throws IOException {
        return RobloxBuild.open(encoding.save(folder, root), options).turn(moves);
    }

    /** Returns the causes in a report, with "!" after those that are losses. */
    static Set<String> causes(TurnedBuild turned) {
        return turned.report().findings().stream()
                .map(finding ->
                        finding.cause().id() + (finding.cause().verdict().isLoss() ? "!" : ""))
                .collect(Collectors.toSet());
    }

    int size() {
        return document.tree().size();
    }

    String className(int instance) {
        return document.tableOf(instance).className();
    }

    String name(int instance) throws IOException {
        return document.tableOf(instance).text("Name", document.tree().row(instance));
    }

    int find(String name) throws IOException {
        for (int instance = 0; instance < size(); instance++) {
            if (name(instance).equals(name)) {
                return instance;
            }
        }
        throw new AssertionError("nothing is called " + name);
    }

    String text(String name, String property) throws IOException {
        return new String(bytes(name, property), UTF_8);
    }

    byte[] bytes(String name, String property) throws IOException {
        return document.tableOf(find(name)).bytes(property, document.tree().row(find(name)));
    }

    /** Returns the instances of a class. */
    List<Integer> all(String className) {
        return IntStream.range(0, size())
                .filter(instance -> className(instance).equals(className))
                .boxed()
                .toList();
    }

    int parent(int instance) {
        return document.tree().parent(instance);
    }

    int reference(int instance, String property) throws IOException {
        return document.tableOf(instance).reference(property, document.tree().row(instance));
    }

    /** Returns no numbers if the instance lacks the property. */
    double[] numbers(int instance, String property, ValueType type) throws IOException {
        NumberColumn column = document.tableOf(instance).column(property, type);
        int row = document.tree().row(instance);
        double[] numbers = new double[column.has(row) ? type.width() : 0];
        if (column.has(row)) {
            column.read(row, numbers);
        }
        return numbers;
    }

    boolean hasFrame(int instance, String property) throws IOException {
        return numbers(instance, property, ValueType.FRAME).length > 0;
    }

    CFrame frame(int instance, String property) throws IOException {
        double[] n = numbers(instance, property, ValueType.FRAME);
        return CFrame.of(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9], n[10], n[11]);
    }

    CFrame frame(String name, String property) throws IOException {
        return frame(find(name), property);
    }

    Vec3 vector(int instance, String property) throws IOException {
        double[] n = numbers(instance, property, ValueType.VECTOR);
        return new Vec3(n[0], n[1], n[2]);
    }

    Vec3 vector(String name, String property) throws IOException {
        return vector(find(name), property);
    }

    double number(String name, String property) throws IOException {
        return numbers(find(name), property, ValueType.FLOAT)[0];
    }

    int token(String name, String property) throws IOException {
        return (int) numbers(find(name), property, ValueType.TOKEN)[0];
    }
}
