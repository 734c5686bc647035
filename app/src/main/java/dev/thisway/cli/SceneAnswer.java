package dev.thisway.cli;

import dev.thisway.text.scene.Scene;
import dev.thisway.text.scene.SceneObject;
import dev.thisway.text.scene.SceneTable;
import dev.thisway.text.value.ChoiceException;
import dev.thisway.text.value.Decimals;
import dev.thisway.text.value.Settings;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;

/** The answer for many objects: a paragraph each, a table, or JSON. */
record SceneAnswer(Settings settings, Scene scene, boolean asTable, boolean json) implements ConvertCommand.Answer {
    @Override
    public List<String> writeTo(Writer out) throws IOException {
        int count = scene.objects().size();
        Set<String> notes = new LinkedHashSet<>(List.of(count + (count == 1 ? " object" : " objects")));
        notes.addAll(scene.notes());
        long cameras = scene.objects().stream()
                .filter(object -> object.placement().isCamera())
                .count();
        if (cameras > 0 && !settings.has(Settings.Switch.NO_CAMERA)) {
            notes.add("converted as cameras or lights: " + cameras);
        }
        if (asTable) {
            notes.addAll(SceneTable.write(scene, settings, out));
            return List.copyOf(notes);
        }
        List<Map<String, Object>> objects = new ArrayList<>();
        StringJoiner text = new StringJoiner("\n");
        int unrolled = 0;
        for (SceneObject object : scene.objects()) {
            PasteAnswer answer = answerFor(object);
            unrolled += answer.hasDroppedRoll() ? 1 : 0;
            Map<String, Double> parts = new TreeMap<>();
            object.coordinatesConvertedBy(settings)
                    .forEach(part -> parts.put(part.kind() + "." + part.axis(), part.value()));
            if (json) {
                Map<String, Object> element = new LinkedHashMap<>(Map.of("name", object.name()));
                element.putAll(answer.toJson());
                element.putAll(parts);
                objects.add(element);
            } else {
                StringBuilder paragraph = new StringBuilder(object.name().isEmpty() ? "" : comment(object.name()));
                parts.forEach(
                        (part, value) -> paragraph.append(comment(part + " = " + Decimals.significant(value, 15))));
                text.add(paragraph.append(object.placement().kinds().isEmpty() ? "" : answer.text()));
            }
        }
        out.write(json ? PasteAnswer.jsonOf(objects) : text.toString());
        if (unrolled > 0) {
            notes.add("rotations that lost their roll: " + unrolled);
        }
        return List.copyOf(notes);
    }

    private PasteAnswer answerFor(SceneObject object) {
        try {
            return new PasteAnswer(settings, List.of(object), List.of(), json);
        } catch (IllegalArgumentException e) {
            throw ChoiceException.at(object.name(), e);
        }
    }

    /** A name is a comment in the target's language, so that it stays text where the answer is pasted. */
    private String comment(String name) {
        String mark = switch (settings.conversion().to().name()) {
            case "roblox", "luanti" -> "--";
            case "xna", "unity", "unreal", "threejs", "source" -> "//";
            case "tscn" -> ";";
            default -> "#";
        };
        return mark + " " + Terminal.safe(name) + "\n";
    }
}
