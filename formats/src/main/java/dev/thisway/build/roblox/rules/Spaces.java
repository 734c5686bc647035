package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Tree;
import dev.thisway.space.Affine;
import dev.thisway.space.Vec3;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says what a move looks like in each {@link Space}. In the world it is the move itself. In a frame that makes the move
 * too, nothing is left of it but that frame's flip. From a frame P to one Q that stays, it is Q⁻¹·move·P.
 */
final class Spaces {
    /** Enum.ActuatorRelativeTo. The other value, 0, is Attachment0. */
    private static final int ATTACHMENT1 = 1;

    private static final int WORLD = 2;

    private final Scene scene;
    private final Mapping inWorld;
    private final Movers movers;
    private final @Nullable Flips flips;
    private final Map<Integer, Affine> standIns;
    private final Findings findings;
    private final Map<Integer, Integer> handles = new HashMap<>();

    /**
     * @param flips for a mirror only
     * @param standIns for each part that a copy leaves out, the frame of the part that lies on its image
     */
    Spaces(
            Scene scene,
            Affine move,
            Movers movers,
            @Nullable Flips flips,
            Map<Integer, Affine> standIns,
            Findings findings)
            throws BadInputException {
        this.scene = scene;
        this.inWorld = new Mapping(move);
        this.movers = movers;
        this.flips = flips;
        this.standIns = standIns;
        this.findings = findings;
        for (int held : scene.all("Tool", "Flag", "Accessory", "Accoutrement", "Hat")) {
            handles.put(held, Tree.NONE);
        }
        if (isMirror() && !handles.isEmpty()) {
            findHandles();
        }
    }

    private void findHandles() throws BadInputException {
        for (int part : scene.parts()) {
            int parent = scene.tree().parent(part);
            if (handles.containsKey(parent) && scene.name(part).equals("Handle")) {
                handles.put(parent, part);
            }
        }
    }

    boolean isMirror() {
        return flips != null;
    }

    Flip flipOf(int instance) {
        return flips == null ? Flip.X : flips.of(instance);
    }

    /** Returns whether an instance's own axes are flipped. */
    boolean isFlipped(int instance) {
        return isMirror() && movers.moves(instance);
    }

    /** Returns the move in the space of one of an instance's properties. */
    Mapping of(Space space, int instance) throws BadInputException {
        return switch (space) {
            case WORLD -> inWorld;
            case SELF -> flipped(instance);
            case HOLDER -> scene.holder(instance) == Tree.NONE ? inWorld : within(scene.holder(instance), instance);
            case RELATIVE_TO -> relativeTo("RelativeTo", instance);
            case FORCE_RELATIVE_TO -> relativeTo("ForceRelativeTo", instance);
            case FROM_TARGET -> fromTarget(scene.reference(instance, "Target"));
            default -> within(owner(space, instance), instance);
        };
    }

    private Mapping flipped(int instance) {
        return isFlipped(instance) ? flipOf(instance).mapping() : Mapping.IDENTITY;
    }

    /** Returns the instance in whose frame a value is given. Where there is none, the instance stands for itself. */
    private int owner(Space space, int instance) throws BadInputException {
        int parent = scene.tree().parent(instance);
        int above = scene.family(parent).isFixed() ? Tree.NONE : parent;
        int owner = switch (space) {
            case ADORNEE ->
                scene.reference(instance, "Adornee") == Tree.NONE ? above : scene.reference(instance, "Adornee");
            case HANDLE -> handles.getOrDefault(instance, Tree.NONE);
            case PART0 -> scene.reference(instance, "Part0");
            case PART1 -> scene.reference(instance, "Part1");
            case END_EFFECTOR -> scene.reference(instance, "EndEffector");
            case TARGET -> scene.reference(instance, "Target");
            default -> above;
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
        return movers.moves(target)
                ? new Mapping(new Affine(Vec3.ZERO, inWorld.toAffine().matrix()))
                : Mapping.IDENTITY;
    }

    /** Returns the move in an owner's frame, for a value of {@code user}. */
    Mapping within(int owner, int user) throws BadInputException {
        Affine standIn = standIns.isEmpty() ? null : standIns.get(owner);
        if (movers.moves(owner) && standIn == null) {
            return flipped(owner);
        }
        Optional<Affine> frame = scene.worldFrame(owner).filter(Frames::isInvertible);
        if (frame.isEmpty()) {
            findings.add(RobloxCause.JOINTS, scene.className(user), user);
            return Mapping.IDENTITY;
        }
        Affine after = standIn == null ? frame.get() : standIn;
        Affine local = frame.get().then(inWorld.toAffine()).then(after.inverse());
        return new Mapping(standIn == null ? local : new Affine(Vec3.ZERO, Frames.withoutResidue(local.matrix())));
    }
}
