package dev.thisway.build.roblox.contents;

import dev.thisway.build.roblox.tree.InstanceTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A whole file. Instances are numbered from 0.
 *
 * @param parents by instance, with {@link InstanceTree#NONE} for a root
 * @param order every instance once, with siblings in their order
 * @param referents what an XML file calls its first instances; the others are given new names
 * @param sharedStrings those that {@link SavedType#XML_ELEMENT}s name, by their key
 * @param otherChunks the tag and body of each chunk of a binary file that is not understood
 */
public record FileContents(
        List<SavedClass> classes,
        List<Integer> parents,
        List<Integer> order,
        List<String> referents,
        Map<String, String> metadata,
        Map<String, byte[]> sharedStrings,
        List<Map.Entry<String, byte[]>> otherChunks) {
    public FileContents with(List<SavedClass> others) {
        return new FileContents(others, parents, order, referents, metadata, sharedStrings, otherChunks);
    }

    /** Returns the children of each parent in order, and the roots as those of {@link InstanceTree#NONE}. */
    public Map<Integer, List<Integer>> children() {
        Map<Integer, List<Integer>> children = new HashMap<>();
        for (int instance : order) {
            children.computeIfAbsent(parents.get(instance), added -> new ArrayList<>())
                    .add(instance);
        }
        return children;
    }
}
