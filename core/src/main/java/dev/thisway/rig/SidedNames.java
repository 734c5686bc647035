package dev.thisway.rig;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Left and right in the names of joints, parts and morph targets. */
public final class SidedNames {
    private static final Map<String, String> OTHER =
            bothWays("left", "right", "Left", "Right", "LEFT", "RIGHT", "l", "r", "L", "R", "左", "右");

    /** A side that stands as a word of its own: {@code LeftArm}, {@code blinkLeft}, {@code Bip01 L Hand}, {@code thigh.l}. */
    private static final Pattern CERTAIN = Pattern.compile("(?:Left|Right)(?![a-z])"
            + "|(?<![A-Za-z])(?:left|right)(?![a-z])"
            + "|(?<![A-Z])(?:LEFT|RIGHT)(?![A-Z])"
            + "|(?<![\\p{L}])[LRlr](?![\\p{L}\\d])"
            + "|[左右]");

    /** What may be a side, as in {@code lefthand}, {@code handL} and {@code lThigh}, or may be part of a word. */
    private static final Pattern POSSIBLE =
            Pattern.compile("left|right|Left|Right|LEFT|RIGHT|[LR](?![a-z])|(?<![A-Za-z])[lr](?![a-z])|[左右]");

    /** Exporters number every node in turn, as in {@code b_LeftHand_011} and {@code Bone_L.001}. */
    private static final Pattern RUNNING_NUMBER = Pattern.compile("[._ -]\\d+$");

    /** Longer names are only tried with their certain sides, so that time stays in proportion to their length. */
    private static final int LONGEST_TRIED = 256;

    private SidedNames() {}

    /** Returns a name with left and right exchanged. One that names no side for certain comes back as it is. */
    public static String opposite(String name) {
        return CERTAIN.matcher(name).replaceAll(SidedNames::otherThan);
    }

    /**
     * Pairs names that differ only by their side. Since both must be in the list, this also accepts spellings that
     * {@link #opposite} leaves alone, and running numbers that differ. Equal names are paired in order.
     *
     * @return for each name the index of its partner, or its own if it has none
     */
    public static int[] partners(List<String> names) {
        int[] partners = new int[names.size()];
        for (int i = 0; i < partners.length; i++) {
            partners[i] = i;
        }
        pair(names, partners, UnaryOperator.identity());
        pair(names, partners, name -> RUNNING_NUMBER.matcher(name).replaceFirst(""));
        return partners;
    }

    private static void pair(List<String> names, int[] partners, UnaryOperator<String> shorten) {
        Map<String, Deque<Integer>> waiting = new HashMap<>();
        for (int i = 0; i < partners.length; i++) {
            if (partners[i] != i) {
                continue;
            }
            String name = shorten.apply(names.get(i));
            for (String other : spellingsOfOtherSide(name)) {
                Deque<Integer> found = waiting.get(other);
                if (found != null && !found.isEmpty()) {
                    partners[i] = found.removeFirst();
                    partners[partners[i]] = i;
                    break;
                }
            }
            if (partners[i] == i) {
                waiting.computeIfAbsent(name, unused -> new ArrayDeque<>()).addLast(i);
            }
        }
    }

    private static List<String> spellingsOfOtherSide(String name) {
        List<String> spellings = new ArrayList<>(List.of(opposite(name)));
        if (name.length() <= LONGEST_TRIED) {
            for (MatchResult side : POSSIBLE.matcher(name).results().toList()) {
                spellings.add(name.substring(0, side.start()) + otherThan(side) + name.substring(side.end()));
            }
        }
        spellings.removeIf(name::equals);
        return spellings;
    }

    private static String otherThan(MatchResult side) {
        return OTHER.getOrDefault(side.group(), side.group());
    }

    private static Map<String, String> bothWays(String... pairs) {
        Map<String, String> other = new HashMap<>();
        for (int i = 0; i < pairs.length; i++) {
            other.put(pairs[i], pairs[i ^ 1]);
        }
        return Map.copyOf(other);
    }
}
