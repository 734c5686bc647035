package dev.thisway.build.roblox.rules;

import dev.thisway.build.Cause;
import dev.thisway.build.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Why something in a Roblox file is not exact. */
public enum RobloxCause {
    ARTWORK(Verdict.PLACED, "on the right face or in the right place; images, text and truss braces are not mirrored"),
    MESHES(Verdict.NEAREST, "meshes and unions would be put in the mirrored place, but keep their shape"),
    TERRAIN(Verdict.NEAREST, "the terrain would stay where it is"),
    LIMITS(Verdict.NEAREST, "these limits differ by axis, so an oblique turn would put them on the nearest axes"),
    JOINTS(Verdict.NEAREST, "these joints hold to something that stays behind, and would come apart"),
    PRECISION(Verdict.NEAREST, "so far from the origin, positions are coarse, and these parts would slip out of place"),
    PROPERTIES(Verdict.UNKNOWN, "saved in a form that Studio does not write; they would be left as they are");

    private final Verdict verdict;
    private final String explanation;

    RobloxCause(Verdict verdict, String explanation) {
        this.verdict = verdict;
        this.explanation = explanation;
    }

    public static List<Cause> all() {
        return Stream.of(values()).map(RobloxCause::cause).toList();
    }

    Cause cause() {
        return new Cause(name().toLowerCase(Locale.ROOT), verdict, explanation);
    }
}
