package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.contents.FileContents;
import dev.thisway.build.roblox.contents.InstanceAdder;
import dev.thisway.build.roblox.contents.SavedClass;
import dev.thisway.build.roblox.contents.SavedColumn;
import dev.thisway.build.roblox.contents.SavedType;
import dev.thisway.build.roblox.tree.ClassTable;
import dev.thisway.build.roblox.tree.InstanceTree;
import dev.thisway.build.roblox.tree.RobloxDocument;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A file, its images, and which of their instances are taken into one file. */
final class FileImages {
    /** Values that differ by less than a thousandth are mostly rounded alike. */
    private static final double PER_UNIT = 1000;

    private static final List<String> KIND =
            List.of("Color3uint8", "Color", "BrickColor", "Material", "Transparency", "CanCollide", "Anchored");

    /** Besides those of the type UniqueId, which copies are given anew. A weld's frames follow from its parts. */
    private static final Set<String> INCIDENTAL = Set.of("CFrame0", "CFrame1", "ScriptGuid", "SourceAssetId");

    private static final Set<String> WHOLE_PART_MOVERS =
            Set.of("BodyAngularVelocity", "BodyForce", "BodyGyro", "BodyPosition", "BodyVelocity", "RocketPropulsion");

    /** An image, with what stands for each of its instances in the one file, where that is not the original. */
    private record Image(RobloxDocument document, FileContents contents, Map<Integer, ImageInstance> standIns) {}

    private final RobloxScene scene;
    private final List<Image> images = new ArrayList<>();
    private final List<ImageInstance> added = new ArrayList<>();
    private final Map<ImageInstance, List<ImageInstance>> children = new HashMap<>();
    private final Map<List<Object>, SpelledProperty> properties = new HashMap<>();

    FileImages(RobloxScene scene, RobloxDocument original) throws BadInputException {
        this.scene = scene;
        addImage(original);
        for (int position = 0; position < scene.tree().size(); position++) {
            adopt(new ImageInstance(0, scene.tree().topDown(position)));
        }
    }

    /** Returns the number of the image. */
    int addImage(RobloxDocument image) throws BadInputException {
        images.add(new Image(image, image.contents(), new HashMap<>()));
        return images.size() - 1;
    }

    void identify(int image, int instance, ImageInstance standIn) {
        images.get(image).standIns.put(instance, standIn);
    }

    /** Returns what stands for an instance of an image in the one file. */
    ImageInstance standingFor(int image, int instance) {
        return images.get(image).standIns.getOrDefault(instance, new ImageInstance(0, instance));
    }

    void take(int image, BitSet instances) {
        for (int position = 0; position < scene.tree().size(); position++) {
            int instance = scene.tree().topDown(position);
            if (instances.get(instance)) {
                added.add(new ImageInstance(image, instance));
                adopt(new ImageInstance(image, instance));
            }
        }
    }

    private void adopt(ImageInstance child) {
        children.computeIfAbsent(parentOf(child), parent -> new ArrayList<>()).add(child);
    }

    private ImageInstance parentOf(ImageInstance child) {
        return standingFor(child.image(), scene.tree().parent(child.instance()));
    }

    List<ImageInstance> childrenOf(ImageInstance parent) {
        return children.getOrDefault(parent, List.of());
    }

    private SavedClass classOf(ImageInstance copied) {
        return images.get(copied.image()).contents.classes().get(scene.tree().table(copied.instance()));
    }

    List<Object> kindOf(int part) {
        List<Object> kind = new ArrayList<>();
        for (String property : KIND) {
            kind.add(classOf(new ImageInstance(0, part))
                    .column(property)
                    .map(column -> column.values().get(scene.row(part)))
                    .map(ByteBuffer::wrap));
        }
        return kind;
    }

    /** Returns the instances that one refers to. */
    List<Integer> targetsOf(int instance) {
        List<Integer> targets = new ArrayList<>();
        for (SavedColumn column : classOf(new ImageInstance(0, instance)).columns()) {
            byte[] value = column.type() == SavedType.REF ? column.values().get(scene.row(instance)) : null;
            if (value != null && SavedColumn.instanceOf(value) != InstanceTree.NONE) {
                targets.add(SavedColumn.instanceOf(value));
            }
        }
        return targets;
    }

    /**
     * Returns what is equal for two instances of which one would add nothing to the other. That includes two movers or
     * constraints in one place, which would fight, or double a force.
     */
    List<Object> fingerprint(ImageInstance copied) throws BadInputException {
        int row = scene.row(copied.instance());
        ClassTable table = images.get(copied.image()).document.tableOf(copied.instance());
        List<Object> print = new ArrayList<>(List.of(table.className()));
        if (WHOLE_PART_MOVERS.contains(table.className())) {
            return print;
        }
        if (scene.family(copied.instance()) == ClassFamily.CONSTRAINT
                && !table.className().equals("Beam")
                && !targetsOf(copied.instance()).isEmpty()) {
            for (String end : List.of("Attachment0", "Attachment1")) {
                print.add(spotOf(standingFor(copied.image(), scene.reference(copied.instance(), end))));
            }
            print.add(scene.name(copied.instance()));
            return print;
        }
        Set<String> done = new HashSet<>(INCIDENTAL);
        for (PropertyRule rule : PropertyRule.of(table.className(), scene.family(copied.instance()))
                .values()) {
            double[] value = new double[rule.kind().type().width()];
            if (!rule.isRange() && propertyOf(table, rule).read(row, value)) {
                Arrays.stream(value).forEach(number -> print.add(Math.round(number * PER_UNIT)));
                done.addAll(rule.names());
            }
        }
        Map<String, Object> others = new HashMap<>();
        for (SavedColumn column : classOf(copied).columns()) {
            boolean isCompared = column.type() != SavedType.UNIQUE_ID && column.type() != SavedType.UNKNOWN;
            byte[] value = isCompared && !done.contains(column.property())
                    ? column.values().get(row)
                    : null;
            if (value != null) {
                others.put(
                        column.property(),
                        column.type() == SavedType.REF
                                ? standingFor(copied.image(), SavedColumn.instanceOf(value))
                                : ByteBuffer.wrap(value));
            }
        }
        print.add(others);
        return print;
    }

    /** Returns what an attachment is on, and where, whichever way it faces. */
    private List<Object> spotOf(ImageInstance attachment) throws BadInputException {
        if (scene.family(attachment.instance()) != ClassFamily.ATTACHMENT) {
            return List.of(attachment);
        }
        ClassTable table = images.get(attachment.image()).document.tableOf(attachment.instance());
        PropertyRule rule = PropertyRule.of(table.className(), ClassFamily.ATTACHMENT, "CFrame");
        double[] frame = new double[rule.kind().type().width()];
        if (!propertyOf(table, rule).read(scene.row(attachment.instance()), frame)) {
            return List.of(attachment);
        }
        List<Object> spot = new ArrayList<>(List.of(parentOf(attachment)));
        Arrays.stream(frame, 0, 3).forEach(number -> spot.add(Math.round(number * PER_UNIT)));
        return spot;
    }

    private SpelledProperty propertyOf(ClassTable table, PropertyRule rule) throws BadInputException {
        SpelledProperty property = properties.get(List.of(table, rule));
        if (property == null) {
            property = SpelledProperty.of(table, rule);
            properties.put(List.of(table, rule), property);
        }
        return property;
    }

    /** Returns the original with all that was taken. */
    FileContents merge(InstanceTally findings) throws BadInputException {
        Map<ImageInstance, Integer> numbers = new HashMap<>();
        added.forEach(copied -> numbers.put(copied, scene.tree().size() + numbers.size()));
        Function<ImageInstance, Integer> numberOf = copied -> numbers.getOrDefault(copied, copied.instance());
        InstanceAdder additions = new InstanceAdder(images.get(0).contents);
        for (ImageInstance copied : added) {
            additions.add(
                    scene.tree().table(copied.instance()),
                    classOf(copied),
                    scene.row(copied.instance()),
                    numberOf.apply(parentOf(copied)),
                    target -> numberOf.apply(standingFor(copied.image(), target)));
        }
        FileContents merged = additions.toContents(!scene.document().isXml());
        for (Map.Entry<Integer, String> lost : additions.leftOut()) {
            findings.addProperty(RobloxCause.TYPES, lost.getKey(), lost.getValue());
        }
        return merged;
    }
}
