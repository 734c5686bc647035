package dev.thisway.build.roblox.binary;

import dev.thisway.build.roblox.tree.InstanceTree;
import java.util.HashMap;
import java.util.Map;

/** Finds instances by the numbers that a file calls them. Roblox counts from 0, but any numbers will do. */
final class Referents {
    private static final int NOTHING = -1;

    /** One more than each instance, so that 0 is none. */
    private final int[] counted;

    private final Map<Integer, Integer> others = new HashMap<>();
    private final int[] byInstance;

    Referents(int instances) {
        this.counted = new int[instances];
        this.byInstance = new int[instances];
    }

    /** Returns false if the referent is taken. */
    boolean add(int referent, int instance) {
        if (referent == NOTHING || find(referent) != InstanceTree.NONE) {
            return false;
        }
        byInstance[instance] = referent;
        if (referent >= 0 && referent < counted.length) {
            counted[referent] = instance + 1;
        } else {
            others.put(referent, instance);
        }
        return true;
    }

    static boolean isNothing(int referent) {
        return referent == NOTHING;
    }

    /** Returns the instance, or {@link InstanceTree#NONE}. */
    int find(int referent) {
        return referent >= 0 && referent < counted.length
                ? counted[referent] - 1
                : others.getOrDefault(referent, InstanceTree.NONE);
    }

    int referentOf(int instance) {
        return instance == InstanceTree.NONE ? NOTHING : byInstance[instance];
    }
}
