package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.Compound;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Coordinates in tags of their own, such as {@code HomePosX}, {@code target_x}, {@code TXD} or {@code xTile}. Some have
 * no y.
 *
 * @param name what rules call it: the keys without their letter
 */
record SpreadTriple(String name, String x, String y, String z) {
    /** @param tags are a map, as there may be very many */
    static List<SpreadTriple> among(Map<String, Object> tags) {
        List<SpreadTriple> found = new ArrayList<>();
        tags.forEach((key, tag) -> {
            int letter = letterIn(key);
            if (letter >= 0 && tag instanceof Number && tags.get(withLetter(key, letter, 2)) instanceof Number) {
                String start = key.substring(0, letter > 0 && key.charAt(letter - 1) == '_' ? letter - 1 : letter);
                found.add(new SpreadTriple(
                        start + key.substring(letter + 1),
                        key,
                        withLetter(key, letter, 1),
                        withLetter(key, letter, 2)));
            }
        });
        return found;
    }

    static boolean mayBeAmong(Compound tags) {
        for (int i = 0; i < tags.size(); i++) {
            if (letterIn(tags.keyAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static int letterIn(String key) {
        if (key.length() < 2) {
            return -1;
        }
        return key.endsWith("_x") ? key.length() - 1 : key.startsWith("x") ? 0 : key.lastIndexOf('X');
    }

    private static String withLetter(String key, int letter, int further) {
        return key.substring(0, letter) + (char) (key.charAt(letter) + further) + key.substring(letter + 1);
    }

    List<String> keys() {
        return List.of(x, y, z);
    }

    boolean hasY(Map<String, Object> tags) {
        return tags.get(y) instanceof Number;
    }

    /** Returns the coordinates as a compound of x, y and z. */
    Compound gather(Map<String, Object> tags) {
        return Compound.EMPTY
                .with("x", tags.getOrDefault(x, 0))
                .with("y", hasY(tags) ? tags.getOrDefault(y, 0) : 0)
                .with("z", tags.getOrDefault(z, 0));
    }

    void spread(Compound xyz, Map<String, Object> tags) {
        tags.put(x, xyz.number("x"));
        tags.put(z, xyz.number("z"));
        if (hasY(tags)) {
            tags.put(y, xyz.number("y"));
        }
    }
}
