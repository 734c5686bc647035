package dev.thisway.text.scene;

import dev.thisway.engine.Engine;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import dev.thisway.text.Kind;
import dev.thisway.text.Placement;
import dev.thisway.text.table.CsvCells;
import dev.thisway.text.value.ChoiceException;
import dev.thisway.text.value.NumberGroup;
import dev.thisway.text.value.PlainDecimal;
import dev.thisway.text.value.RotationWriter;
import dev.thisway.text.value.Settings;
import dev.thisway.text.value.Settings.Switch;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes converted objects as a CSV table, with the columns that any of them needs. */
public final class SceneTable {
    private SceneTable() {}

    /** Returns what there is to say about it. */
    public static List<String> write(Scene scene, Settings settings, Writer out) throws IOException {
        Engine engine = settings.conversion().to();
        NumberGroup turn = settings.form() == null ? NumberGroup.QUATERNION : NumberGroup.of(settings.form(), engine);
        Map<Kind, NumberGroup> groups = new EnumMap<>(Map.of(
                Kind.POSITION,
                NumberGroup.POSITION,
                Kind.ROTATION,
                turn,
                Kind.SCALE,
                NumberGroup.SCALE,
                Kind.DIRECTION,
                NumberGroup.DIRECTION));
        groups.keySet()
                .retainAll(scene.objects().stream()
                        .flatMap(object -> Stream.concat(
                                object.placement().kinds().stream(),
                                object.coordinates().stream().map(SceneObject.Coordinate::kind)))
                        .collect(Collectors.toSet()));
        boolean hasCameras = !settings.has(Switch.NO_CAMERA)
                && scene.objects().stream()
                        .anyMatch(object -> object.placement().isCamera());
        List<String> header = new ArrayList<>(hasCameras ? List.of("name", "type") : List.of("name"));
        groups.values().forEach(group -> header.addAll(group.namesIn(engine)));
        boolean raw = settings.has(Switch.RAW_CELLS);
        StringBuilder table = new StringBuilder(CsvCells.row(header, raw));
        RotationWriter rotations =
                new RotationWriter(settings, turn, settings.to().unitOrDegrees(), settings.has(Switch.CONTINUOUS));
        for (SceneObject object : scene.objects()) {
            List<String> cells = new ArrayList<>(List.of(object.name()));
            cells.addAll(hasCameras ? List.of(object.placement().isCamera() ? "camera" : "") : List.of());
            try {
                Placement result = object.convertedBy(settings);
                groups.forEach((kind, group) -> add(cells, group, engine, numbersOf(result, kind, rotations)));
                for (SceneObject.Coordinate part : object.coordinatesConvertedBy(settings)) {
                    String column = (part.kind() == Kind.SCALE ? "s" : "") + part.axis();
                    cells.set(header.indexOf(column), PlainDecimal.toText(part.value()));
                }
            } catch (IllegalArgumentException e) {
                throw ChoiceException.at(object.name(), e);
            }
            table.append(CsvCells.row(cells, raw));
        }
        out.append(table);
        return rotations.unrolled() == 0
                ? List.of()
                : List.of("rotations that lost their roll: " + rotations.unrolled());
    }

    private static double @Nullable [] numbersOf(Placement result, Kind kind, RotationWriter rotations) {
        Vec3 vector = result.vector(kind);
        Rotation rotation = result.rotation();
        return vector != null
                ? NumberGroup.numbers(vector)
                : kind == Kind.ROTATION && rotation != null ? rotations.numbers(rotation) : null;
    }

    private static void add(List<String> cells, NumberGroup group, Engine engine, double @Nullable [] numbers) {
        for (String name : group.namesIn(engine)) {
            cells.add(numbers == null ? "" : PlainDecimal.toText(numbers[group.names.indexOf(name)]));
        }
    }
}
