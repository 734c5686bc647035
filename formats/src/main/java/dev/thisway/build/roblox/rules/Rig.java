package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.rig.PoseMap;
import dev.thisway.rig.SidedNames;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** A model that animations can drive, with its joints under the names by which they find them. */
final class Rig {
    /** The limbs of R6 and R15 bodies. Their own axes are always the body's, however the joints were posed. */
    private static final Pattern STANDARD_LIMB = Pattern.compile(
            "HumanoidRootPart|Head|(Upper|Lower)?Torso|(Left|Right)( Arm| Leg|(Upper|Lower)(Arm|Leg)|Hand|Foot)");

    /** Axes that are about ten degrees apart still play an animation alike. */
    private static final double ALIKE = 0.17;

    /** A joint may miss its partner's image by this share of the rig's reach, or by a few hundredths of a stud. */
    private static final double SHARE_OF_REACH = 0.1;

    private static final double LEAST_SLACK = 0.05;

    private static final Matrix3 LEFT_FOR_RIGHT = Matrix3.from(Orientation.mirror(Axis.X));

    /**
     * What one track of an animation drives.
     *
     * @param above the name of the part or bone that it hangs from
     * @param axes those that its poses are given in, as the rig's root sees them
     * @param place where it is from the middle of the rig; an R6 or R15 limb may be posed anywhere, and has none
     */
    private record Joint(String above, Matrix3 axes, Optional<Vec3> place) {}

    private final Map<String, Joint> joints = new LinkedHashMap<>();
    private final Map<String, String> partners = new HashMap<>();
    private final double slack;

    /** A motor, an animation constraint or a bone, with what it hangs from and what it moves. */
    record Link(int joint, int above, int limb) {}

    Rig(RobloxScene scene, List<Link> links) throws BadInputException {
        Set<Integer> driven = new HashSet<>();
        links.forEach(link -> driven.add(link.limb));
        List<Link> topmost =
                links.stream().filter(link -> !driven.contains(link.above)).toList();
        Affine intoMiddle = middleOf(scene, topmost).inverse();
        // An animal has a Head and a Torso too, with any axes.
        boolean isBody = false;
        for (Link link : links) {
            String name = scene.name(link.limb);
            isBody |= isStandardLimb(name) && !SidedNames.opposite(name).equals(name);
        }
        double reach = 0;
        for (Link link : links) {
            String name = scene.name(link.limb);
            Affine inLimb = frameInLimb(scene, link);
            Affine inRig = inLimb.then(rigid(scene.worldFrame(link.limb))).then(intoMiddle);
            reach = Math.max(reach, inRig.position().length());
            joints.putIfAbsent(
                    name,
                    isBody && isStandardLimb(name) && link.joint != link.limb
                            ? new Joint(scene.name(link.above), inLimb.matrix(), Optional.empty())
                            : new Joint(scene.name(link.above), inRig.matrix(), Optional.of(inRig.position())));
        }
        this.slack = Math.max(LEAST_SLACK, SHARE_OF_REACH * reach);
        List<String> names = List.copyOf(joints.keySet());
        int[] paired = SidedNames.partners(names);
        for (int i = 0; i < paired.length; i++) {
            partners.put(names.get(i), names.get(paired[i]));
        }
    }

    /** Returns the root's frame. A mesh's centre may be off its skeleton's, so a lone first bone gives the place. */
    private static Affine middleOf(RobloxScene scene, List<Link> topmost) throws BadInputException {
        if (topmost.isEmpty()) {
            return Affine.IDENTITY;
        }
        Link first = topmost.get(0);
        Affine root = rigid(scene.worldFrame(first.above));
        return topmost.size() == 1 && first.joint == first.limb
                ? new Affine(rigid(scene.worldFrame(first.limb)).position(), root.matrix())
                : root;
    }

    private static Affine frameInLimb(RobloxScene scene, Link link) throws BadInputException {
        return switch (scene.family(link.joint)) {
            case JOINT -> rigid(scene.savedFrame(link.joint, "C1"));
            case CONSTRAINT -> rigid(scene.frame(scene.reference(link.joint, "Attachment1")));
            default -> Affine.IDENTITY;
        };
    }

    private static Affine rigid(Optional<Affine> frame) {
        return frame.filter(FrameNumbers::isRigid).orElse(Affine.IDENTITY);
    }

    static boolean isStandardLimb(String name) {
        return STANDARD_LIMB.matcher(name).matches();
    }

    boolean drives(String name) {
        return joints.containsKey(name);
    }

    /** Returns the name on the other side. Among its own joints, it also pairs such as {@code LegL} and {@code LegR}. */
    String partnerOf(String name) {
        String partner = partners.getOrDefault(name, name);
        return partner.equals(name) ? SidedNames.opposite(name) : partner;
    }

    /** Returns the reflection that takes a joint's poses to its partner's, unless it has no partner at its image. */
    Optional<Matrix3> reflectionOf(String name, Axis across) {
        return reflectionOf(name, across, this::partnerOf);
    }

    private Optional<Matrix3> reflectionOf(String name, Axis across, UnaryOperator<String> pairing) {
        Joint joint = joints.get(name);
        Joint partner = joints.get(pairing.apply(name));
        if (joint == null
                || partner == null
                || !partner.above.equals(pairing.apply(joint.above))
                || joint.axes.determinant() * partner.axes.determinant() < 0) {
            return Optional.empty();
        }
        if (joint.place.isPresent() && partner.place.isPresent()) {
            Vec3 image = joint.place.get().turned(Orientation.mirror(across));
            if (image.minus(partner.place.get()).length() > slack) {
                return Optional.empty();
            }
        }
        return Optional.of(PoseMap.reflection(partner.axes, joint.axes, Matrix3.from(Orientation.mirror(across))));
    }

    /** Returns whether its mirror image, with left and right exchanged, plays the same animations as it does. */
    boolean isItsOwnImage() {
        for (String name : joints.keySet()) {
            Optional<Matrix3> reflection = reflectionOf(name, Axis.X, SidedNames::opposite);
            if (reflection.isPresent() ? reflection.get().distanceTo(LEFT_FOR_RIGHT) > ALIKE : !isStandardLimb(name)) {
                return false;
            }
        }
        return true;
    }
}
