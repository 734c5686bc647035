package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.rig.PoseMap;
import dev.thisway.rig.Sides;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A model that animations can drive, with its joints under the names by which they find them. */
final class Rig {
    /** The limbs of R6 and R15 bodies. Their own axes are always the body's, however the joints were posed. */
    private static final Pattern STANDARD_LIMB = Pattern.compile(
            "HumanoidRootPart|Head|(Upper|Lower)?Torso|(Left|Right)( Arm| Leg|(Upper|Lower)(Arm|Leg)|Hand|Foot)");

    /** Axes that are about ten degrees apart still play an animation alike. */
    private static final double ALIKE = 0.17;

    private static final Matrix3 LEFT_FOR_RIGHT = Matrix3.from(Orientation.mirror(Axis.X));

    /**
     * What one track of an animation drives.
     *
     * @param above the name of the part or bone that it hangs from
     * @param axes those that its poses are given in, as the rig's root sees them
     */
    private record Joint(String above, Matrix3 axes) {}

    private final Map<String, Joint> joints = new HashMap<>();

    /** A motor, an animation constraint or a bone, with what it hangs from and what it moves. */
    record Link(int joint, int above, int limb) {}

    Rig(RobloxScene scene, List<Link> links) throws BadInputException {
        Set<Integer> driven = new HashSet<>();
        links.forEach(link -> driven.add(link.limb));
        Matrix3 intoRoot = Matrix3.IDENTITY;
        for (Link link : links) {
            if (!driven.contains(link.above)) {
                intoRoot = axesOf(scene.worldFrame(link.above)).transposed();
                break;
            }
        }
        for (Link link : links) {
            String name = scene.name(link.limb);
            Matrix3 axes = axesInLimb(scene, link);
            if (!isStandardLimb(name) || link.joint == link.limb) {
                axes = intoRoot.times(axesOf(scene.worldFrame(link.limb))).times(axes);
            }
            joints.putIfAbsent(name, new Joint(scene.name(link.above), axes));
        }
    }

    private static Matrix3 axesInLimb(RobloxScene scene, Link link) throws BadInputException {
        return switch (scene.family(link.joint)) {
            case JOINT -> axesOf(scene.savedFrame(link.joint, "C1"));
            case CONSTRAINT -> axesOf(scene.frame(scene.reference(link.joint, "Attachment1")));
            default -> Matrix3.IDENTITY;
        };
    }

    private static Matrix3 axesOf(Optional<Affine> frame) {
        return frame.filter(FrameNumbers::isRigid).map(Affine::matrix).orElse(Matrix3.IDENTITY);
    }

    static boolean isStandardLimb(String name) {
        return STANDARD_LIMB.matcher(name).matches();
    }

    boolean drives(String name) {
        return joints.containsKey(name);
    }

    /** Returns the reflection that takes a joint's poses to its partner's, unless it has no partner. */
    Optional<Matrix3> reflectionOf(String name, Axis across) {
        Joint joint = joints.get(name);
        Joint partner = joints.get(Sides.opposite(name));
        if (joint == null
                || partner == null
                || !partner.above.equals(Sides.opposite(joint.above))
                || joint.axes.determinant() * partner.axes.determinant() < 0) {
            return Optional.empty();
        }
        return Optional.of(PoseMap.reflection(partner.axes, joint.axes, Matrix3.from(Orientation.mirror(across))));
    }

    /** Returns whether its mirror image, with left and right exchanged, plays the same animations as it does. */
    boolean isItsOwnImage() {
        for (String name : joints.keySet()) {
            Optional<Matrix3> reflection = reflectionOf(name, Axis.X);
            if (reflection.isPresent() ? reflection.get().distanceTo(LEFT_FOR_RIGHT) > ALIKE : !isStandardLimb(name)) {
                return false;
            }
        }
        return true;
    }
}
