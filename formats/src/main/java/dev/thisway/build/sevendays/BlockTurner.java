package dev.thisway.build.sevendays;

import dev.thisway.build.Cause;
import dev.thisway.build.UsageException;
import dev.thisway.build.Verdict;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.sevendays.catalog.BlockKind;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.build.sevendays.catalog.Evidence;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import dev.thisway.sevendays.BlockFace;
import dev.thisway.sevendays.BlockRotation;
import dev.thisway.sevendays.BlockWord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of each block word under one turn. */
final class BlockTurner {
    private final Orientation turn;
    private final boolean movesUp;
    private final BlockWord form;
    private final PrefabBlockTypes types;
    private final NameTable names;
    private final Map<String, Integer> ids;
    private final Map<Integer, String> addedNames = new LinkedHashMap<>();
    private final Map<Integer, Outcome<Integer>> outcomes = new HashMap<>();
    private int lastFreeId;

    BlockTurner(Orientation turn, BlockWord form, PrefabBlockTypes types, NameTable names) {
        this.turn = turn;
        this.movesUp = !Prefab.COMPASS.isUpright(turn);
        this.form = form;
        this.types = types;
        this.names = names;
        this.ids = turn.isMirror() ? names.ids() : new HashMap<>();
    }

    /** Returns the twins that the name table lacked, by the ids given to them. */
    Map<Integer, String> addedNames() {
        return addedNames;
    }

    BlockType typeOf(int word) {
        return types.typeOf(form.id(word));
    }

    String nameOf(int word) {
        return names.nameOf(form.id(word));
    }

    /** Returns the new word, and every reason why it is not exact. */
    Outcome<Integer> outcomeOf(int word) {
        Outcome<Integer> outcome = outcomes.get(word);
        if (outcome == null) {
            List<Cause> causes = new ArrayList<>();
            int image = image(word, causes);
            outcome = new Outcome<>(image, causes);
            outcomes.put(word, outcome);
        }
        return outcome;
    }

    /** Returns whether the new rotation is the geometric image of the old. */
    boolean isTrueRotation(int word) {
        for (Cause cause : outcomeOf(word).causes()) {
            if (cause.verdict() == Verdict.NEAREST) {
                return false;
            }
        }
        return true;
    }

    private int image(int word, List<Cause> causes) {
        if (form.id(word) == 0) {
            return word;
        }
        BlockType type = typeOf(word);
        BlockKind kind =
                type.kind() == BlockKind.UNLISTED && form.hasSpareRotation(word) ? BlockKind.PLANT : type.kind();
        lossOf(kind, type).ifPresent(causes::add);
        int image = word;
        if (kind.isOriented() && !turn.equals(Orientation.IDENTITY)) {
            image = form.withRotation(word, rotationOf(form.rotation(word), type, causes));
        }
        if (turn.isMirror() && !type.twin().isEmpty()) {
            image = form.withId(image, idOf(type.twin()));
        }
        if (form.hasDecal(word) && form.meta(word) < BlockFace.COUNT) {
            image = form.withMeta(
                    image, BlockFace.of(form.meta(word)).afterTurn(turn).number());
        }
        addLooks(word, kind, causes);
        return image;
    }

    /** Returns the loss that any block of a kind suffers, however it is turned. */
    private Optional<Cause> lossOf(BlockKind kind, BlockType type) {
        return Optional.ofNullable(
                switch (kind) {
                    case TERRAIN -> movesUp ? PrefabCause.TERRAIN : null;
                    case WATER -> movesUp ? PrefabCause.WATER : null;
                    case PLANT -> movesUp ? PrefabCause.PLANTS : null;
                    case UNLISTED -> movesUp || turn.isMirror() ? PrefabCause.UNLISTED : null;
                    case SHAPE, DETAILED, PROP ->
                        turn.isMirror() ? doubtOf(type.mirroring().evidence()) : null;
                    case INVISIBLE -> null;
                });
    }

    private static @Nullable Cause doubtOf(Evidence evidence) {
        if (evidence.isKnown()) {
            return null;
        }
        return evidence.isGuess() ? PrefabCause.GUESSES : PrefabCause.SHAPES;
    }

    private void addLooks(int word, BlockKind kind, List<Cause> causes) {
        if (turn.isMirror() && kind.isOriented() && MultiBlocks.isOffset(typeOf(word), form.rotation(word))) {
            causes.add(PrefabCause.OFFSETS);
        }
        if (turn.isMirror() && kind == BlockKind.PROP) {
            causes.add(PrefabCause.PROPS);
        }
        boolean hasTurnedDecal = form.hasDecal(word) && !turn.equals(Orientation.IDENTITY);
        if (hasTurnedDecal || (turn.isMirror() && kind == BlockKind.DETAILED)) {
            causes.add(PrefabCause.ARTWORK);
        }
    }

    private BlockRotation rotationOf(BlockRotation before, BlockType type, List<Cause> causes) {
        Optional<BlockRotation> exact = before.afterTurn(turn, type.mirror());
        if (exact.isEmpty()) {
            causes.add(PrefabCause.DIAGONALS);
        }
        BlockRotation wanted = exact.isPresent()
                ? exact.get()
                : BlockRotation.from(before.squarePart().afterTurn(turn, type.mirror()));
        // The game loads whatever a prefab holds, so a block that already breaks its limits may go on doing so.
        if (type.allowed().contains(wanted) || !type.allowed().contains(before)) {
            return wanted;
        }
        causes.add(PrefabCause.UPRIGHT);
        return type.allowed().toList().stream()
                .min(Comparator.comparingInt(allowed -> distance(wanted, allowed)))
                .orElse(before);
    }

    private static int distance(BlockRotation wanted, BlockRotation allowed) {
        int disturbance = Symmetry.disturbance(wanted.squarePart().differenceTo(allowed.squarePart()));
        return 2 * disturbance + (allowed.isDiagonal() ? 1 : 0);
    }

    private int idOf(String name) {
        Integer listed = ids.get(name);
        if (listed != null && listed > 0 && listed <= form.largestId()) {
            return listed;
        }
        do {
            lastFreeId++;
        } while (names.has(lastFreeId));
        if (lastFreeId > form.largestId()) {
            throw new UsageException("its name table has no free id for " + name);
        }
        addedNames.put(lastFreeId, name);
        ids.put(name, lastFreeId);
        return lastFreeId;
    }
}
