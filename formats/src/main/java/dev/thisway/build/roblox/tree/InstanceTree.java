package dev.thisway.build.roblox.tree;

import dev.thisway.build.BadInputException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Which instance is whose parent, and where its properties are. Instances are numbered from 0. */
public final class InstanceTree {
    /** The parent of a root, and the target of a reference to nothing. */
    public static final int NONE = -1;

    /** Levels of instances within instances. */
    public static final int MAX_DEPTH = 1000;

    public static final int MAX_INSTANCES = 20_000_000;

    private final int[] parents;
    private final int[] parentsFirst;
    private final int[] tables;
    private final int[] rows;

    /**
     * Checks and indexes a hierarchy.
     *
     * @param listed every instance once, with siblings in their order
     */
    public InstanceTree(Path file, List<ClassTable> classes, int[] parents, int[] listed) throws BadInputException {
        this.parents = parents;
        this.parentsFirst = byDepth(listed, depths(file, parents));
        this.tables = new int[parents.length];
        this.rows = new int[parents.length];
        for (int index = 0; index < classes.size(); index++) {
            ClassTable table = classes.get(index);
            for (int row = 0; row < table.rows(); row++) {
                tables[table.instance(row)] = index;
                rows[table.instance(row)] = row;
            }
        }
    }

    /** Returns what to say of a file that nests too deeply. */
    public static String tooDeep() {
        return "it is nested past the limit of " + MAX_DEPTH + " levels";
    }

    public static void checkCount(Path file, long instances) throws BadInputException {
        if (instances > MAX_INSTANCES) {
            throw new BadInputException(
                    file, "it claims " + instances + " instances, which is past the limit of " + MAX_INSTANCES);
        }
    }

    private static int[] depths(Path file, int[] parents) throws BadInputException {
        int[] depths = new int[parents.length];
        for (int instance = 0; instance < parents.length; instance++) {
            int steps = 0;
            int known = instance;
            while (known != NONE && depths[known] == 0 && steps <= MAX_DEPTH) {
                known = parents[known];
                steps++;
            }
            int depth = steps + (known == NONE ? 0 : depths[known]);
            if (depth > MAX_DEPTH) {
                throw new BadInputException(file, tooDeep() + ", or an instance is its own ancestor");
            }
            for (int above = instance; above != known; above = parents[above]) {
                depths[above] = depth--;
            }
        }
        return depths;
    }

    private static int[] byDepth(int[] listed, int[] depths) {
        int[] starts = new int[MAX_DEPTH + 2];
        for (int depth : depths) {
            starts[depth + 1]++;
        }
        for (int depth = 1; depth < starts.length; depth++) {
            starts[depth] += starts[depth - 1];
        }
        int[] sorted = new int[listed.length];
        for (int instance : listed) {
            sorted[starts[depths[instance]]++] = instance;
        }
        return sorted;
    }

    public int size() {
        return parents.length;
    }

    public int parent(int instance) {
        return parents[instance];
    }

    /** Returns the instance at a position in an order that has parents before children, and siblings as saved. */
    public int topDown(int position) {
        return parentsFirst[position];
    }

    /** Returns the index of an instance's {@link ClassTable}. */
    public int table(int instance) {
        return tables[instance];
    }

    public int row(int instance) {
        return rows[instance];
    }

    /** Returns for each instance the nearest of some instances that it is or is below, or {@link #NONE}. */
    public int[] nearestAmong(int[] wanted) {
        int[] nearest = new int[size()];
        Arrays.fill(nearest, NONE);
        if (wanted.length == 0) {
            return nearest;
        }
        for (int instance : wanted) {
            if (instance != NONE) {
                nearest[instance] = instance;
            }
        }
        for (int instance : parentsFirst) {
            if (nearest[instance] == NONE && parents[instance] != NONE) {
                nearest[instance] = nearest[parents[instance]];
            }
        }
        return nearest;
    }

    /** Adds an instance and all above it to a set that already holds all above its members. */
    public void markUpwards(int instance, BitSet marked) {
        int at = instance;
        while (at != NONE && !marked.get(at)) {
            marked.set(at);
            at = parents[at];
        }
    }

    /** Returns each instance's parent. */
    public List<Integer> parents() {
        return Arrays.stream(parents).boxed().toList();
    }

    /** Returns the instances in the order of {@link #topDown}. */
    public List<Integer> topDown() {
        return Arrays.stream(parentsFirst).boxed().toList();
    }
}
