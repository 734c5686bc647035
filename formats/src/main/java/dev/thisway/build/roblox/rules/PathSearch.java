package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Suggestion;
import dev.thisway.build.UsageException;
import dev.thisway.build.roblox.tree.InstanceTree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the instance at a path such as {@code Workspace.Map.House}. Names may themselves hold dots and slashes. */
final class PathSearch {
    private static final Pattern NUMBERED = Pattern.compile("(.*)\\[([1-9]\\d{0,8})]", Pattern.DOTALL);
    private static final int NAMES_TO_SUGGEST = 8;

    private final RobloxScene scene;

    /** The instance that matched the most of a path, from which to suggest a way on. */
    private int furthest = InstanceTree.NONE;

    private PathSearch(RobloxScene scene) {
        this.scene = scene;
    }

    /**
     * Takes dots or slashes between names. {@code game.} and a place's {@code Workspace.} may be left out, and {@code
     * [2]} at the end picks the second of several matches.
     *
     * @throws UsageException unless that is exactly one instance
     */
    static int find(RobloxScene scene, String path) throws BadInputException {
        PathSearch search = new PathSearch(scene);
        List<Integer> found = search.matches(path);
        Matcher numbered = NUMBERED.matcher(path);
        if (found.isEmpty() && numbered.matches()) {
            found = search.matches(numbered.group(1));
            int number = Integer.parseInt(numbered.group(2));
            if (number <= found.size()) {
                return found.get(number - 1);
            }
            if (!found.isEmpty()) {
                throw new UsageException("'" + numbered.group(1) + "' ends at [" + found.size() + "]");
            }
        }
        if (found.size() > 1) {
            throw new UsageException(
                    found.size() + " instances are at '" + path + "', numbered [1] to [" + found.size() + "]",
                    new Suggestion("only", path + "[1]"));
        }
        if (found.isEmpty()) {
            throw new UsageException("nothing is at '" + path + "'; " + search.suggestion());
        }
        return found.get(0);
    }

    private List<Integer> matches(String path) throws BadInputException {
        String usual = path.replaceFirst("^(game[./]|/)", "").replaceFirst("^workspace\\b", "Workspace");
        List<Integer> found = new ArrayList<>();
        for (String spelling : List.of(path, usual, "Workspace." + path)) {
            if (found.isEmpty()) {
                walk(spelling, found);
            }
        }
        return found;
    }

    private void walk(String path, List<Integer> found) throws BadInputException {
        InstanceTree tree = scene.tree();
        // Where the path goes on after each instance that matches so far.
        Map<Integer, Integer> rests = new HashMap<>(Map.of(InstanceTree.NONE, 0));
        for (int position = 0; position < tree.size(); position++) {
            int instance = tree.topDown(position);
            Integer from = rests.get(tree.parent(instance));
            if (from == null || !path.startsWith(scene.name(instance), from)) {
                continue;
            }
            int end = from + scene.name(instance).length();
            if (end == path.length()) {
                found.add(instance);
            } else if (path.charAt(end) == '.' || path.charAt(end) == '/') {
                rests.put(instance, end + 1);
                furthest = furthest == InstanceTree.NONE || furthest == tree.parent(instance) ? instance : furthest;
            }
        }
    }

    private String suggestion() throws BadInputException {
        InstanceTree tree = scene.tree();
        BitSet withParts = new BitSet();
        for (int part : scene.parts()) {
            tree.markUpwards(part, withParts);
        }
        Set<String> names = new LinkedHashSet<>();
        for (int position = 0; position < tree.size(); position++) {
            int instance = tree.topDown(position);
            if (tree.parent(instance) == furthest && withParts.get(instance) && names.size() < NAMES_TO_SUGGEST) {
                names.add(scene.name(instance));
            }
        }
        String place = furthest == InstanceTree.NONE ? "the file" : scene.path(furthest);
        String more = names.size() == NAMES_TO_SUGGEST ? " and perhaps more" : "";
        return place + " has " + (names.isEmpty() ? "no parts" : String.join(", ", names)) + more;
    }
}
