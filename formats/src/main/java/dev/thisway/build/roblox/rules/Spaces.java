package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Tree;
import dev.thisway.space.Affine;
import dev.thisway.space.Vec3;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Says what a move looks like in each {@link Space}. In the world it is the move itself. In a frame that makes the move
 * too, nothing is left of it but that frame's flip. In a frame P that stays, it is P⁻¹·move·P.
 */
final class Spaces {
    /** Enum.ActuatorRelativeTo. The other value, 0, is Attachment0. */
    private static final int ATTACHMENT1 = 1;

    private static final int WORLD = 2;

    private final Scene scene;
    private final Affine move;
    private final Mapping inWorld;
    private final boolean mirror;
    private final Movers movers;
    private final Flips flips;
    private final Findings findings;
    private final BitSet reversedParts = new BitSet();
    private final Map<Integer, Integer> handles = new HashMap<>();

    Spaces(Scene scene, Affine move, Movers movers, Findings findings) throws BadInputException {
        this.scene = scene;
        this.move = move;
        this.inWorld = new Mapping(move);
        this.mirror = move.matrix().determinant() < 0;
        this.movers = movers;
        this.flips = new Flips(scene);
        this.findings = findings;
        double[] frame = Frames.identity();
        for (int part : scene.parts()) {
            // A part that was saved inside out comes right by a flip without a mirror, or a mirror without a flip.
            reversedParts.set(part, scene.readFrame(part, frame) ? inWorld.reverses(frame) : mirror);
        }
        for (int held : scene.all("Tool", "Flag", "Accessory", "Accoutrement", "Hat")) {
            handles.put(held, Tree.NONE);
        }
        for (int part : handles.isEmpty() ? new int[0] : scene.parts()) {
            if (handles.containsKey(scene.tree().parent(part))
                    && scene.name(part).equals("Handle")) {
                handles.put(scene.tree().parent(part), part);
            }
        }
    }

    boolean isMirror() {
        return mirror;
    }

    Flip flipOf(int instance) {
        return flips.of(instance);
    }

    /** Returns whether an instance's own axes are flipped. */
    boolean isFlipped(int instance) {
        return movers.moves(instance) && (scene.family(instance) == Family.PART ? reversedParts.get(instance) : mirror);
    }

    /** Returns the move in the space of one of an instance's properties. */
    Mapping of(Space space, int instance) throws BadInputException {
        return switch (space) {
            case WORLD -> inWorld;
            case HOLDER -> scene.holder(instance) == Tree.NONE ? inWorld : within(scene.holder(instance), instance);
            case RELATIVE_TO -> relativeTo("RelativeTo", instance);
            case FORCE_RELATIVE_TO -> relativeTo("ForceRelativeTo", instance);
            case TARGET -> fromTarget(scene.reference(instance, "Target"));
            default -> within(owner(space, instance), instance);
        };
    }

    /** Returns the instance in whose frame a value is given. Where there is none, the instance stands for itself. */
    int owner(Space space, int instance) throws BadInputException {
        int parent = scene.tree().parent(instance);
        int owner = switch (space) {
            case PARENT -> scene.family(parent).isFixed() ? Tree.NONE : parent;
            case ADORNEE ->
                scene.reference(instance, "Adornee") == Tree.NONE ? parent : scene.reference(instance, "Adornee");
            case HANDLE -> handles.getOrDefault(instance, Tree.NONE);
            case PART0 -> scene.reference(instance, "Part0");
            case PART1 -> scene.reference(instance, "Part1");
            default -> instance;
        };
        return scene.family(owner).holdsAttachments() ? owner : instance;
    }

    private Mapping relativeTo(String property, int constraint) throws BadInputException {
        boolean isForce = Set.of("VectorForce", "Torque").contains(scene.className(constraint));
        int relativeTo = scene.table(constraint).token(property, scene.row(constraint), isForce ? 0 : WORLD);
        if (relativeTo == WORLD) {
            return inWorld;
        }
        int attachment = scene.reference(constraint, relativeTo == ATTACHMENT1 ? "Attachment1" : "Attachment0");
        return within(attachment == Tree.NONE ? constraint : attachment, constraint);
    }

    private Mapping fromTarget(int target) {
        if (target == Tree.NONE) {
            return inWorld;
        }
        return movers.moves(target) ? new Mapping(new Affine(Vec3.ZERO, move.matrix())) : Mapping.IDENTITY;
    }

    /** Returns the move in an owner's frame, for a value of {@code user}. */
    Mapping within(int owner, int user) throws BadInputException {
        if (movers.moves(owner)) {
            return isFlipped(owner) ? flips.of(owner).mapping() : Mapping.IDENTITY;
        }
        Optional<Affine> frame = invertibleFrame(owner, user);
        return frame.isEmpty()
                ? Mapping.IDENTITY
                : new Mapping(frame.get().then(move).then(frame.get().inverse()));
    }

    /** Returns, in the new frame of a part that moves, where things are that stay behind. */
    Mapping leftBehindBy(int part, int user) throws BadInputException {
        Optional<Affine> frame = invertibleFrame(part, user);
        if (frame.isEmpty()) {
            return Mapping.IDENTITY;
        }
        Affine after = within(part, user).toAffine().then(frame.get()).then(move);
        return new Mapping(frame.get().then(after.inverse()));
    }

    private Optional<Affine> invertibleFrame(int owner, int user) throws BadInputException {
        Optional<Affine> frame = scene.worldFrame(owner).filter(Frames::isInvertible);
        if (frame.isEmpty()) {
            findings.add(RobloxCause.JOINTS, scene.className(user), user);
        }
        return frame;
    }
}
