package dev.thisway.build.minecraft.blocks;

/** The last rule: what the properties cannot express. Most models stay upright, and no picture is mirrored. */
final class Body {
    private Body() {}

    static void apply(Draft draft) {
        KnownBlock kind = draft.kind;
        if (kind.isGuess() && !isNoBlock(draft)) {
            draft.report(Causes.GUESSES);
        }
        if (kind.is(Trait.LOPSIDED)
                || (kind.is(Trait.LETTERED) && draft.turn.orientation().isMirror())) {
            draft.report(Causes.ARTWORK);
        }
        if (draft.turn.isUpright()) {
            return;
        }
        if (kind.is(Trait.CIRCUIT)) {
            draft.report(Causes.CIRCUITS);
        } else if (!draft.isShapeSettled()) {
            staysUpright(draft, kind);
        }
    }

    /** In a version that the tables cover, a bare id that they lack is a builder's word for nothing, such as "empty". */
    private static boolean isNoBlock(Draft draft) {
        int version = draft.states.dataVersion();
        return version > 0
                && version <= GameVersions.V26_2
                && !draft.kind.isVanilla()
                && draft.given().properties().isEmpty();
    }

    private static void staysUpright(Draft draft, KnownBlock kind) {
        if (kind.is(Trait.LIQUID)) {
            // A source fills its cell. Whether it would spill depends on its neighbours.
            if (!draft.get("level").equals("0")) {
                draft.reportLoss();
            }
        } else if (kind.is(Trait.HUNG)) {
            draft.report(Causes.SPIN);
        } else if (kind.is(Trait.CUBE)) {
            if (kind.is(Trait.TOPPED) || !draft.get("facing").isEmpty()) {
                draft.report(Causes.ARTWORK);
            }
        } else {
            draft.report(kind.loss().orElse(kind.isVanilla() ? Causes.UPRIGHT : Causes.PROPS));
        }
    }
}
