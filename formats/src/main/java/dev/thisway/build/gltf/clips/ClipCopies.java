package dev.thisway.build.gltf.clips;

import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.rig.SidedNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Copies clips, under the names that their mirror images should have. */
final class ClipCopies {
    private ClipCopies() {}

    /** Adds a copy of each clip after the last, and returns the copies. */
    static List<JsonObject> add(Model model) {
        List<JsonObject> clips = model.root().objects("animations");
        Map<String, Integer> uses = new HashMap<>();
        clips.forEach(clip -> uses.put(clip.text("name"), 1));
        List<JsonObject> copies = new ArrayList<>();
        for (JsonObject clip : clips) {
            String name = clip.text("name");
            String opposite = SidedNames.opposite(name);
            String wanted = uses.containsKey(opposite) ? (name.isEmpty() ? "" : name + "_") + "mirrored" : opposite;
            String free = wanted;
            while (uses.containsKey(free)) {
                free = wanted + "_" + uses.merge(wanted, 1, Integer::sum);
            }
            uses.put(free, 1);
            JsonObject copy = clip.copy().set("name", free);
            model.root().add("animations", copy);
            copies.add(copy);
        }
        return copies;
    }
}
